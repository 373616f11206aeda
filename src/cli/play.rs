//! `ninefold play`.

use std::ffi::{OsStr, OsString};
use std::io::{self, Cursor, IsTerminal, Read};
use std::num::NonZeroUsize;

use anyhow::{anyhow, bail};
use clap::Args;

use super::options::ReadOptions;
use super::report::{self, Status};
use crate::config::{Config, Zoom};
use crate::core::Cancel;
use crate::plain;
use crate::session::{Collection, Input, OpenError, Opening};
use crate::store::bundled;
use crate::tui;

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
    rules: ReadOptions,
}

impl Play {
    pub fn run(self, mut config: Config) -> anyhow::Result<Status> {
        config.zoom = self.zoom.unwrap_or(config.zoom);
        // With other boxes or more rules, the last game would be another puzzle.
        let overrides = self.rules.overrides();
        let diagonal = overrides.diagonal_over(None);
        let needs_file = overrides.boxes.is_some() || !overrides.added.rules.is_empty();
        let input = self.input.as_deref().or(needs_file.then_some(OsStr::new(bundled::FIRST_FILE)));
        let opening = match input {
            Some(input) => Opening::File(Box::new(self.read(input)?)),
            None => Opening::LastGame(diagonal),
        };
        let is_saved = if self.plain {
            plain::run(&config, opening)?
        } else if io::stdout().is_terminal() {
            tui::run(config, opening)?
        } else {
            bail!("play needs a terminal; play --plain and the other commands work without one");
        };
        if is_saved {
            return Ok(Status::Success);
        }
        report::to_stderr("ninefold: moves were lost, because the game could not be saved");
        Ok(Status::Failure)
    }

    fn read(&self, argument: &OsStr) -> anyhow::Result<Collection> {
        let mut input = if self.plain { Input::open_in_game(argument, None) } else { Input::open(argument) }?;
        if argument == "-" && io::stdin().is_terminal() {
            // The game is about to take the keyboard, so all of this must be read first.
            let mut typed = Vec::new();
            input.bytes.read_to_end(&mut typed)?;
            input.bytes = Box::new(Cursor::new(typed));
        }
        let index = self.index.map(|index| index.get() - 1);
        Collection::read(input, self.rules.overrides(), index, &Cancel::new()).map_err(|error| match error {
            OpenError::Read { name, error } => anyhow!(report::describe(&name, &error)),
            other => other.into(),
        })
    }
}
