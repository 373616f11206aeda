//! The integration tests, in one binary so that they link once.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod board;
mod coaching;
mod commands;
mod corpus;
mod formats;
mod generating;
mod naive;
mod plain;
mod printing;
#[cfg(unix)]
mod pty;
mod samples;
mod solver;
#[cfg(unix)]
mod terminal;
