//! Saved games, saving to a file, and quitting without losing moves.

use super::dialogue::{Dialogue, Warning};
use crate::format::text::counted;
use crate::session::{Refusal, Written};

impl Dialogue {
    pub(super) fn list_games(&mut self) -> Result<(), Refusal> {
        let task = self.session.records();
        let games = self.wait(task)?.in_progress;
        for (game, number) in games.iter().zip(1..) {
            let unsaved = if game.has_unsaved_moves() { ", not saved" } else { "" };
            let in_play = if game.is_fork && game.is_in_play { ", in play" } else { "" };
            let variant = game.variant().map(|rules| format!(", with {rules}")).unwrap_or_default();
            self.say(format!("{number}: {}{variant}: {}{in_play}{unsaved}.", game.title(), game.progress()));
        }
        self.say(if games.is_empty() { "No game is in progress." } else { "Type resume and a number." });
        Ok(())
    }

    pub(super) fn resume(&mut self, place: usize) -> Result<(), Refusal> {
        let task = self.session.records();
        match self.wait(task)?.in_progress.into_iter().nth(place) {
            Some(game) => self.switch(|session| session.resume(&game))?,
            None => self.say("There is no such game. Type games for the list."),
        }
        Ok(())
    }

    /// The games that the disk has not taken come before the one in play.
    pub(super) fn save_as(&mut self, name: &str) -> Result<(), Refusal> {
        self.session.flush();
        let Some(export) = self.session.export_unsaved(name).or_else(|| self.session.export(name)) else {
            self.say("Not saved: the name should end in .toml, .txt, .sdk, .sdm, .ss, .csv or .json.");
            return Ok(());
        };
        let is_repeated = self.is_repeated(Warning::Overwriting(export.path.clone()));
        let (export, written) = self.wait(export.write(is_repeated))?;
        let (path, again) = (export.path.display(), "Type the same again to overwrite it.");
        self.say(match written {
            Written::Done => export.confirmation(),
            Written::Failed(cause) => format!("Cannot write {path}: {cause}."),
            Written::Exists { holds_several_puzzles: false } => format!("{path} exists. {again}"),
            Written::Exists { .. } => {
                format!("{path} holds several puzzles, which would all be lost. {again}")
            }
        });
        Ok(())
    }

    pub(super) fn quit(&mut self) -> Result<(), Refusal> {
        let task = self.session.count_unsaved();
        match self.wait(task)? {
            count if count > 0 && !self.is_repeated(Warning::LosingMoves) => self.say(format!(
                "The moves of {} are not saved. Type save and a .toml file somewhere else, or quit again to lose them.",
                counted(count, "game")
            )),
            _ => self.has_quit = true,
        }
        Ok(())
    }

    /// Whether the line just before this one drew the same warning.
    fn is_repeated(&mut self, warning: Warning) -> bool {
        let is_repeated = self.warned == Some((warning.clone(), self.line_number - 1));
        self.warned = Some((warning, self.line_number)).filter(|_| !is_repeated);
        is_repeated
    }
}
