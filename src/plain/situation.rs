//! What a sighted player would notice after a move, spoken as it changes.

use super::dialogue::{Dialogue, Situation};
use super::reading::some_of;
use crate::core::logic::capital;
use crate::core::{Conflict, Diagonal, DiagonalRule};
use crate::game::format_time;

impl Dialogue {
    /// With the assist off, they show only on a full board, as on the screen.
    fn shown_conflicts(&self) -> Vec<Conflict> {
        let board = self.position().board();
        if self.config.assists.conflicts || board.empty_count() == 0 { board.conflicts() } else { Vec::new() }
    }

    pub(super) fn name_conflicts(&self, conflicts: &[Conflict]) -> Option<String> {
        let named = conflicts.iter().map(|conflict| conflict.describe(self.symbol(conflict.digit())));
        let label = if conflicts.len() == 1 { "Conflict" } else { "Conflicts" };
        (!conflicts.is_empty()).then(|| format!("{label}: {}.", some_of(named)))
    }

    fn situation(&self) -> Situation {
        let position = self.position();
        Situation {
            conflicts: self.shown_conflicts(),
            ruled_out: Diagonal::BOTH.into_iter().filter(|&it| position.is_ruled_out(it)).collect(),
            dead_end: self.session.dead_end(),
            is_solved: self.game().is_solved(),
        }
    }

    pub(super) fn announce_changes(&mut self) {
        let (before, now) = (std::mem::take(&mut self.known), self.situation());
        self.announce_conflicts(&before.conflicts, &now.conflicts);
        for diagonal in Diagonal::BOTH {
            let name = capital(&diagonal.to_string());
            match [&before, &now].map(|situation| situation.ruled_out.contains(&diagonal)) {
                [false, true] => self.say(format!("{name} is ruled out.")),
                [true, false] if self.position().board().diagonal() == DiagonalRule::Either => {
                    self.say(format!("{name} is open again."));
                }
                _ => {}
            }
        }
        if let Some(reason) = now.dead_end.as_ref().filter(|_| now.dead_end != before.dead_end) {
            self.say(format!("This branch is dead: {reason}. Type drop to leave it."));
        }
        if now.is_solved && !before.is_solved {
            let time = format!(" in {}", format_time(self.session.time()));
            let help = if self.game().is_assisted() { ", assisted" } else { "" };
            self.say(match self.game().is_solved_by_solver() {
                true => "Solved by the solver.".to_owned(),
                false => format!("Solved{}{help}.", if self.config.timer { &time } else { "" }),
            });
        }
        self.known = now;
    }

    fn announce_conflicts(&mut self, before: &[Conflict], now: &[Conflict]) {
        let remains =
            |old: &&Conflict| now.iter().any(|it| (it.digit(), it.house()) == (old.digit(), old.house()));
        let gone: Vec<String> = before
            .iter()
            .filter(|old| !remains(old))
            .map(|old| old.summary(self.symbol(old.digit())))
            .collect();
        // With the assist off, a conflict may only have gone out of sight.
        if self.config.assists.conflicts && !gone.is_empty() {
            match now {
                [] => self.say("No conflicts now."),
                _ => self.say(format!("Cleared: {}.", some_of(gone))),
            }
        }
        let arisen: Vec<Conflict> =
            now.iter().filter(|conflict| !before.contains(conflict)).cloned().collect();
        self.say_all(self.name_conflicts(&arisen));
    }
}
