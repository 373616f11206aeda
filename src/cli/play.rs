//! `ninefold play`.

use std::ffi::{OsStr, OsString};
use std::io::{self, Cursor, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{anyhow, bail};
use clap::Args;

use super::input::Input;
use super::options::Rules;
use super::report::{self, Status};
use crate::config::{Config, Zoom};
use crate::format::text::counted;
use crate::plain::{self, Source};
use crate::store::bundled;
use crate::tui::{self, Collection, OpenError};

/// Play in the terminal (the default)
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold play\n  ninefold play collection.sdm --index 12 --zoom compact\n  ninefold play --plain puzzle.txt"
)]
pub(super) struct Play {
    /// A path, - for standard input, or a puzzle or link typed in place [default: the last game]
    #[arg(value_name = "INPUT")]
    input: Option<OsString>,

    /// Start at this puzzle of a collection, counted from 1
    #[arg(long, value_name = "N", requires = "input")]
    index: Option<NonZeroUsize>,

    /// How large to draw the board
    #[arg(long, ignore_case = true)]
    zoom: Option<Zoom>,

    /// Play by typed commands and lines of text, for screen readers and scripts
    #[arg(long)]
    plain: bool,

    #[command(flatten)]
    rules: Rules,
}

impl Play {
    pub fn run(self, mut config: Config) -> anyhow::Result<Status> {
        config.zoom = self.zoom.unwrap_or(config.zoom);
        let overrides = self.rules.diagonal.is_some() || self.rules.boxes.is_some();
        let input = self.input.as_deref().or(overrides.then_some(OsStr::new(bundled::FIRST_FILE)));
        let warning = if self.plain {
            let Rules { diagonal, boxes } = self.rules;
            let source =
                input.map(plain_source).transpose()?.map(|source| Source { diagonal, boxes, ..source });
            plain::run(&config, source, self.index.map(|index| index.get() - 1), plain_source)?
        } else {
            let collection = input.map(|input| self.read(input)).transpose()?;
            if !io::stdout().is_terminal() {
                bail!("play needs a terminal; play --plain and the other commands work without one");
            }
            tui::run(config, collection)?
        };
        if let Some(warning) = warning {
            report::to_stderr(&format!("ninefold: {warning}"));
        }
        Ok(Status::Success)
    }

    fn read(&self, argument: &OsStr) -> anyhow::Result<Collection> {
        let mut input = Input::open(argument)?;
        if argument == "-" && io::stdin().is_terminal() {
            // The game is about to take the keyboard, so all of this must be read first.
            let mut typed = Vec::new();
            input.bytes.read_to_end(&mut typed)?;
            input.bytes = Box::new(Cursor::new(typed));
        }
        let Input { name, bytes } = input;
        let title = title(argument, &name);
        Collection::read(title, self.rules.reader(bytes), self.index.map(|index| index.get() - 1)).map_err(
            |error| match error {
                OpenError::Read(error) => anyhow!(report::describe(&name, &error)),
                OpenError::TooFew(count) => anyhow!("{name} has only {}", counted(count, "puzzle")),
            },
        )
    }
}

fn title(argument: &OsStr, name: &str) -> String {
    if Path::new(argument).exists() || name.starts_with("puzzles/") { name } else { "Puzzle" }.to_owned()
}

fn plain_source(argument: &OsStr) -> anyhow::Result<Source> {
    if argument == "-" {
        bail!("with --plain, standard input holds the commands; name a file or type the puzzle in place");
    }
    let Input { name, bytes } = Input::open(argument)?;
    Ok(Source { title: title(argument, &name), name, bytes, diagonal: None, boxes: None })
}
