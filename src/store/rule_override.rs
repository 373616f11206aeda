//! Opening a game under the diagonal rule that the command line asks for.

use std::time::Instant;

use super::{Opened, Save, Store, file_stem};
use crate::core::DiagonalRule;
use crate::format::Puzzle;
use crate::game::{Game, Move};

impl Store {
    /// The game of this puzzle that began under `rule`, or if that has no moves, one that began under another.
    pub fn open_under(&self, puzzle: Puzzle, rule: DiagonalRule) -> Opened {
        let new = Game::new(puzzle.clone().with_diagonal(rule));
        let own = file_stem(&new);
        let rules = DiagonalRule::ALL.into_iter().chain([DiagonalRule::Main, DiagonalRule::Anti]);
        let stems: Vec<String> =
            rules.map(|rule| file_stem(&Game::new(puzzle.clone().with_diagonal(rule)))).collect();
        let mut saves = self.saves();
        saves.retain(|save| stems.iter().any(|stem| save.is_of(stem)));
        // A game that was finished under another rule has nothing to go on with.
        let is_wanted = |(save, game): &(Save, Game)| {
            let has_rule = save.is_of(&own) || game.position().board().diagonal() == rule;
            game.is_in_progress() || game.has_moves() && has_rule
        };
        let played = saves.iter().filter_map(|save| save.clone().read().ok()).filter(is_wanted);
        match played.map(|(save, _)| save).min_by_key(|save| !save.is_of(&own)) {
            Some(other) if !other.is_of(&own) => saves = vec![other],
            _ => saves.retain(|save| save.is_of(&own)),
        }
        self.resume_first(saves, new)
    }

    /// As [`Store::resume_last`], under `rule`.
    pub fn resume_last_under(&self, fallback: Puzzle, rule: DiagonalRule) -> Opened {
        let last = self.resume_last(fallback);
        if last.game.has_moves() || last.game.is_draft() {
            return last.switched_to(rule);
        }
        // A switch would make a game in progress of a puzzle that was only looked at.
        let Opened { game, slot, warning } = last;
        drop(slot);
        let opened = self.open_under(game.start().clone(), rule).switched_to(rule);
        Opened { warning: warning.or(opened.warning), ..opened }
    }
}

impl Opened {
    /// Switches a saved game's rule by a move that can be undone, and that does not count as play.
    pub fn switched_to(mut self, rule: DiagonalRule) -> Opened {
        if rule != self.game.position().board().diagonal() {
            self.game.play(Move::rule(rule), Instant::now());
            self.slot.start_from(&self.game);
        }
        self
    }
}
