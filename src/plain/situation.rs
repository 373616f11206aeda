//! What a sighted player would notice after a move, spoken as it changes.

use super::dialogue::{Dialogue, Situation};
use super::reading::some_of;
use crate::core::logic::capital;
use crate::core::{BrokenRule, Conflict, Diagonal, DiagonalRule};
use crate::game::format_time;

impl Dialogue {
    /// One line for each.
    pub(super) fn name_broken_rules<'a>(
        &self,
        rules: impl IntoIterator<Item = &'a BrokenRule>,
    ) -> Vec<String> {
        let named = |rule: &BrokenRule| format!("Broken: {}.", rule.describe(&|digit| self.symbol(digit)));
        rules.into_iter().map(named).collect()
    }

    pub(super) fn name_conflicts(&self, conflicts: &[Conflict]) -> Option<String> {
        let named = conflicts.iter().map(|conflict| conflict.describe(self.symbol(conflict.digit())));
        let label = if conflicts.len() == 1 { "Conflict" } else { "Conflicts" };
        (!conflicts.is_empty()).then(|| format!("{label}: {}.", some_of(named)))
    }

    fn situation(&self) -> Situation {
        let position = self.position();
        let board = position.board();
        // With the assist off, faults show only on a full board, as on the screen.
        let shows_faults = self.config.assists.conflicts || board.empty_count() == 0;
        Situation {
            conflicts: if shows_faults { board.conflicts() } else { Vec::new() },
            broken_rules: if shows_faults { board.broken_rules() } else { Vec::new() },
            doubt_about_finish: self.session.doubt_about_finish(),
            ruled_out: Diagonal::BOTH.into_iter().filter(|&it| position.is_ruled_out(it)).collect(),
            dead_end: self.session.dead_end(),
            is_solved: self.game().is_solved(),
        }
    }

    pub(super) fn announce_changes(&mut self) {
        let (before, now) = (std::mem::take(&mut self.known), self.situation());
        self.announce_faults(&before, &now);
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
        let doubt = now.doubt_about_finish.filter(|_| now.doubt_about_finish != before.doubt_about_finish);
        self.say_all(doubt.map(str::to_owned));
        self.known = now;
    }

    fn announce_faults(&mut self, before: &Situation, now: &Situation) {
        let stays = |old: &&Conflict| {
            now.conflicts.iter().any(|it| (it.digit(), it.house()) == (old.digit(), old.house()))
        };
        let stays_broken = |old: &&BrokenRule| now.broken_rules.iter().any(|it| it.rule() == old.rule());
        let cleared = before.conflicts.iter().filter(|old| !stays(old));
        let mended = before.broken_rules.iter().filter(|old| !stays_broken(old));
        let mut gone: Vec<String> = cleared
            .map(|old| old.summary(self.symbol(old.digit())))
            .chain(mended.map(|old| old.rule().title()))
            .collect();
        gone.dedup();
        // With the assist off, a fault may only have gone out of sight.
        if self.config.assists.conflicts && !gone.is_empty() {
            match now.conflicts.len() + now.broken_rules.len() {
                0 => self.say("No conflicts now."),
                _ => self.say(format!("Cleared: {}.", some_of(gone))),
            }
        }
        let arisen: Vec<Conflict> =
            now.conflicts.iter().filter(|it| !before.conflicts.contains(it)).cloned().collect();
        self.say_all(self.name_conflicts(&arisen));
        let newly_broken = now.broken_rules.iter().filter(|it| !before.broken_rules.contains(it));
        self.say_all(self.name_broken_rules(newly_broken));
    }
}
