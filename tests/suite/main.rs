//! The integration tests, in one binary so that they link once.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod board;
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
#[cfg(unix)]
mod picture;
mod plain;
mod printing;
#[cfg(unix)]
mod pty;
mod public_api;
mod released;
#[cfg(unix)]
mod released_saves;
mod samples;
#[cfg(unix)]
mod saves;
mod solver;
#[cfg(unix)]
mod terminal;
mod writing;
