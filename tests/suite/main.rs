//! The integration tests, in one binary so that they link once.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod board;
mod broken_rules;
mod coaching;
mod commands;
mod corpus;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod faults;
mod formats;
#[cfg(unix)]
mod generated;
mod generating;
mod layers;
mod links;
mod naive;
#[allow(dead_code, reason = "the library's unit tests use the rest")]
mod naive_rules;
#[cfg(unix)]
mod picture;
mod plain;
mod playing_variants;
mod printing;
mod program;
#[cfg(unix)]
mod pty;
mod public_api;
#[allow(dead_code, reason = "the library's unit tests use the rest")]
mod random_rules;
mod released;
#[cfg(unix)]
mod released_saves;
mod round_trip;
mod samples;
#[cfg(unix)]
mod saves;
mod setting_rules;
mod solver;
#[cfg(unix)]
mod terminal;
mod writing;
