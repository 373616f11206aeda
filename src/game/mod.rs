//! A puzzle in play: moves, notes, the history tree and elapsed time.

mod branches;
mod clock;
mod description;
mod forks;
mod history;
mod judging;
mod marking;
mod moves;
mod position;
mod reopening;
mod square;
mod what_if;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use self::branches::Branch;
use self::clock::Clock;
pub(crate) use self::clock::format_time;
pub(crate) use self::history::{History, NodeId, PlayedMove};
pub(crate) use self::moves::{Move, MoveKind, RuleState};
pub(crate) use self::position::Position;
pub(crate) use self::square::{Colour, MarkKind, NoteColours, NoteKind, Square};
use self::what_if::WhatIf;
use crate::core::DiagonalRule;
use crate::format::Puzzle;

/// How the player first finished a game. Later moves do not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    pub time: Duration,
    pub assisted: bool,
    /// The move that did it.
    pub node: NodeId,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    /// The puzzle as it was opened, with any progress that its file held.
    start: Puzzle,
    position: Position,
    history: History,
    clock: Clock,
    is_draft: bool,
    is_assisted: bool,
    finish: Option<Finish>,
}

impl Game {
    pub fn new(start: Puzzle) -> Game {
        Game {
            position: Position::of(&start),
            start,
            history: History::default(),
            clock: Clock::default(),
            is_draft: false,
            is_assisted: false,
            finish: None,
        }
    }

    /// A game whose moves set the givens rather than solve the puzzle.
    pub fn draft(start: Puzzle) -> Game {
        Game { is_draft: true, ..Game::new(start) }
    }

    pub fn is_draft(&self) -> bool {
        self.is_draft
    }

    /// Whether the program has given away any part of the answer.
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// Nothing takes this back. False if the game was assisted already.
    pub fn mark_assisted(&mut self) -> bool {
        !std::mem::replace(&mut self.is_assisted, true)
    }

    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    /// Goes to a node from which redo leads to `redo_to`, and no further.
    pub fn stand_at(&mut self, current: NodeId, redo_to: NodeId) {
        self.go_to(redo_to);
        self.history.forget_redo();
        self.go_to(current);
    }

    /// Sets what a save holds and its moves do not tell.
    pub fn restore(
        &mut self,
        elapsed: Duration,
        finish: Option<Finish>,
        dropped: impl Iterator<Item = NodeId>,
    ) {
        (self.clock, self.finish) = (Clock::stopped_at(elapsed), finish);
        self.history.restore_dropped(dropped);
    }

    pub fn start(&self) -> &Puzzle {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The puzzle as it stands, with the player's progress.
    pub fn puzzle(&self) -> Puzzle {
        self.position.to_puzzle(&self.start)
    }

    /// The diagonal rules to switch between: the usual three, the puzzle's own, and the one in force.
    pub fn diagonal_rules(&self) -> Vec<DiagonalRule> {
        let mut rules = DiagonalRule::ALL.to_vec();
        rules.extend([self.start.givens().diagonal(), self.position.board().diagonal()]);
        rules.sort_by_key(|&rule| rule as usize);
        rules.dedup();
        rules
    }

    pub fn is_solved(&self) -> bool {
        !self.is_draft && self.is_solution(&self.position)
    }

    /// Whether it stands solved by a move in which the program did most of the puzzle.
    pub fn is_solved_by_solver(&self) -> bool {
        let Some(step) = self.history.step(self.history.current()).filter(|_| self.is_solved()) else {
            return false;
        };
        let filled = step.inverse.squares.iter().filter(|(_, before)| before.digit.is_none()).count();
        let is_most = filled > 1 && 2 * filled > self.position.givens().empty_count();
        step.action.kind == MoveKind::Solve || step.action.kind == MoveKind::Hint && is_most
    }

    pub fn has_moves(&self) -> bool {
        !self.history.steps().is_empty()
    }

    pub fn is_in_progress(&self) -> bool {
        self.has_moves() && !self.is_solved()
    }

    /// Makes a move. False if it would change nothing.
    pub fn play(&mut self, action: Move, now: Instant) -> bool {
        let Some(action) = action.without_no_ops(&self.position) else {
            return false;
        };
        self.is_assisted |= action.kind.is_assistance();
        self.replay(action, self.elapsed(now));
        true
    }

    /// Makes a move that was first made at time `at`.
    pub fn replay(&mut self, action: Move, at: Duration) {
        let inverse = self.position.apply(&action);
        let start = || Arc::new(WhatIf::starting_from(&self.position.after(&inverse)));
        let so_far = || self.what_if(self.history.current()).cloned().unwrap_or_else(start);
        let what_if = self.position.is_supposing().then(so_far);
        self.history.push(action, inverse, what_if, at);
        if self.finish.is_none() && self.is_solved() && !self.is_solved_by_solver() {
            let (time, node) = (at.saturating_sub(self.history.restarted_at()), self.history.current());
            self.finish = Some(Finish { time, assisted: self.is_assisted, node });
        }
    }

    pub fn undo(&mut self) -> bool {
        self.history.back().map(|step| self.position.apply(&step.inverse)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.history.forward().map(|step| self.position.apply(&step.action)).is_some()
    }

    /// Undoes and redoes until the game stands at a node of its history.
    pub fn go_to(&mut self, target: NodeId) {
        let (back, forward) = self.history.route(target);
        for _ in 0..back {
            self.undo();
        }
        for node in forward {
            self.history.prefer(node);
            self.redo();
        }
    }

    pub fn position_at(&self, node: NodeId) -> Position {
        let (back, forward) = self.history.route(node);
        let (mut position, mut at) = (self.position.clone(), self.history.current());
        for _ in 0..back {
            let Some(step) = self.history.step(at) else { break };
            position.apply(&step.inverse);
            at = step.parent;
        }
        forward
            .into_iter()
            .filter_map(|node| self.history.step(node))
            .for_each(|step| _ = position.apply(&step.action));
        position
    }

    /// All the time spent on the game.
    pub fn elapsed(&self, now: Instant) -> Duration {
        self.clock.elapsed(now)
    }

    /// What the timer shows: the time since the game was last restarted.
    pub fn time(&self, now: Instant) -> Duration {
        self.elapsed(now).saturating_sub(self.history.restarted_at())
    }

    pub fn run_clock(&mut self, running: bool, now: Instant) {
        self.clock.run(running, now);
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }
}

#[cfg(test)]
mod tests;
