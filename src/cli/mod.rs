//! The command line: arguments, one file a subcommand, and the batch pipeline that they share.

mod batch;
mod check;
mod convert;
mod count;
mod doctor;
mod explain;
mod generate;
mod hints;
mod manual;
mod options;
mod play;
mod print;
mod rate;
mod report;
mod solve;
mod steps;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use self::report::Status;
use crate::config::{self, Config};
use crate::format::text::printable;
use crate::tui;

/// A Sudoku puzzle explorer for the terminal
#[derive(Parser)]
#[command(name = "ninefold", version)]
#[command(override_usage = "ninefold [INPUT]\n       ninefold <COMMAND> [OPTIONS] [INPUT]...")]
#[command(after_help = "With no command, ninefold plays: INPUT if there is one, or else your last game.\n\n\
    Examples:\n  ninefold\n  ninefold puzzle.txt\n  ninefold solve puzzle.txt\n  ninefold generate --count 12 | ninefold print --output book.pdf")]
struct Arguments {
    /// Read settings from this file instead of the usual one
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Check(check::Check),
    Solve(solve::Solve),
    Count(count::Count),
    Convert(convert::Convert),
    Rate(rate::Rate),
    Hints(hints::Hints),
    Explain(explain::Explain),
    Doctor(doctor::Doctor),
    Generate(generate::Generate),
    Print(print::Print),
    /// List the solving techniques, each with its level
    #[command(after_help = "Example:\n  ninefold techniques | grep wing")]
    Techniques,
    /// List the kinds of rule, each with an example and its meaning
    #[command(after_help = "Example:\n  ninefold rules | grep arrow")]
    Rules,
    /// Print the default settings, with comments
    #[command(after_help = "Example:\n  ninefold config > ~/.config/ninefold/config.toml")]
    Config,
    /// Print the manual page
    #[command(after_help = "Example:\n  ninefold man | man -l -")]
    Man,
    /// Print a script that completes commands and options in a shell
    #[command(
        after_help = "Examples:\n  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold\n  \
        ninefold completions fish > ~/.config/fish/completions/ninefold.fish"
    )]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

/// Runs the program on its command-line arguments.
pub fn main() -> ExitCode {
    // On Windows it is the program that expands `*.txt`, and not the shell.
    let arguments = parse(&with_default_command(wild::args_os().collect()));
    let status = run(arguments).unwrap_or_else(|error| {
        report::to_stderr(&format!("ninefold: {error:#}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

/// Exits on bad usage. clap quotes the bad word as it is, escape codes and all.
fn parse(words: &[OsString]) -> Arguments {
    Arguments::try_parse_from(words).unwrap_or_else(|error| {
        let harmless: Vec<OsString> =
            words.iter().map(|word| printable(&word.to_string_lossy()).into()).collect();
        if harmless == words || !error.use_stderr() {
            error.exit();
        }
        let reworded = Arguments::try_parse_from(harmless).err().filter(clap::Error::use_stderr);
        report::to_stderr(&reworded.unwrap_or(error).to_string());
        std::process::exit(Status::BadInput as i32)
    })
}

/// Puts `play` in front of arguments that name no command.
fn with_default_command(mut words: Vec<OsString>) -> Vec<OsString> {
    let mut at = 1;
    while let Some(word) =
        words.get(at).and_then(|word| word.to_str()).filter(|word| word.starts_with("--config"))
    {
        at += if word.contains('=') { 1 } else { 2 };
    }
    let is_command = |word: &str| {
        // A near miss that names no file goes to the parser too, which suggests the right word.
        let is_near = |name: &str| {
            name == word || strsim::damerau_levenshtein(name, word) == 1 && !PathBuf::from(word).exists()
        };
        ["help", "-h", "--help", "-V", "--version"].contains(&word)
            || Arguments::command().get_subcommands().any(|command| is_near(command.get_name()))
    };
    if !words.get(at).and_then(|word| word.to_str()).is_some_and(is_command) {
        words.insert(words.len().min(1), "play".into());
    }
    words
}

fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let load = || Config::load(arguments.config.as_deref(), tui::default_keymap());
    // Only the game uses settings, but a file that was named must be sound.
    let named = arguments.config.as_ref().map(|_| load()).transpose()?;
    match arguments.command {
        Command::Play(command) => command.run(named.map_or_else(load, Ok)?),
        Command::Check(command) => command.batch.run(&command),
        Command::Solve(command) => command.run(),
        Command::Count(command) => command.batch.run(&command),
        Command::Convert(command) => command.run(),
        Command::Rate(command) => command.batch.run(&command),
        Command::Hints(command) => command.batch.run(&command),
        Command::Explain(command) => command.batch.run(&command),
        Command::Doctor(command) => command.batch.run(&command),
        Command::Generate(command) => command.run(),
        Command::Print(command) => command.run(),
        Command::Techniques => print_text(manual::techniques()),
        Command::Rules => print_text(manual::rules()),
        Command::Config => print_text(config::DEFAULTS),
        Command::Man => print_text(manual::page(Arguments::command())?),
        Command::Completions { shell } => print_text(manual::completions(Arguments::command(), shell)),
    }
}

fn print_text(text: impl AsRef<[u8]>) -> anyhow::Result<Status> {
    report::to_stdout(text.as_ref());
    Ok(Status::Success)
}
