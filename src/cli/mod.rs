//! The command line: arguments, one file a subcommand, and the batch pipeline that they share.

mod batch;
mod check;
mod convert;
mod count;
mod input;
mod options;
mod report;
mod solve;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::report::Status;

/// A Sudoku puzzle explorer for the terminal
#[derive(Parser)]
#[command(name = "ninefold", version)]
struct Arguments {
    /// Read settings from this file instead of the usual one
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Check),
    Solve(solve::Solve),
    Count(count::Count),
    Convert(convert::Convert),
}

/// Runs the program on its command-line arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let status = run(arguments).unwrap_or_else(|error| {
        report::to_stderr(&format!("ninefold: {error:#}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

fn run(arguments: Arguments) -> anyhow::Result<Status> {
    match arguments.command {
        Command::Check(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Count(command) => command.run(),
        Command::Convert(command) => command.run(),
    }
}
