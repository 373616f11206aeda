//! Setting the givens. A draft is a game of its own, so undo never crosses between puzzles.

use super::refusal::unless;
use super::{Answer, Arrival, Progress, Refusal, Route, Session, Task};
use crate::core::doctor::{self, Change};
use crate::core::{Board, Shape, Symmetry};
use crate::format::Puzzle;
use crate::game::Game;
use crate::store::{Opened, Store};

impl Session {
    /// Starts a draft of the puzzle as it stands.
    pub fn edit_givens(&mut self) -> Task<Arrival> {
        if self.game.is_draft() {
            return Refusal::Drafting.into();
        }
        let (mut game, draft) = (self.game.clone(), Game::draft(self.game.puzzle()));
        game.run_clock(false, self.now);
        let edited = self.slot.clone().map(|slot| Opened { game, slot, warning: None });
        let task = self.switch(Route::IntoDraft, |store| store.begin(draft));
        self.edited = edited;
        task
    }

    pub fn start_empty_draft(&mut self, shape: Shape) -> Task<Arrival> {
        self.collection = None;
        let draft = Game::draft(Puzzle::new(Board::empty(shape)).with_title("My puzzle"));
        self.switch(Route::Direct, |store| store.begin(draft))
    }

    /// Whether going back to the game that is being edited would lose anything.
    pub fn has_changed_givens(&self) -> bool {
        self.edited.is_some() && &self.game.puzzle() != self.game.start()
    }

    /// Plays the draft, or goes back to the game that it came from if nothing has changed.
    pub fn finish_draft(&mut self) -> Task<Arrival> {
        if !self.game.is_draft() || self.edited.is_some() && !self.has_changed_givens() {
            return self.abandon_draft();
        }
        let puzzle = self.game.puzzle();
        self.leave_draft(Route::TypedIn, |store| store.open_typed(puzzle))
    }

    pub fn abandon_draft(&mut self) -> Task<Arrival> {
        match self.edited.take() {
            Some(edited) => self.leave_draft(Route::BackFromDraft, |_| edited),
            None if self.game.is_draft() => Refusal::NoGameToReturnTo.into(),
            None => Refusal::NotDrafting.into(),
        }
    }

    /// Takes up another game, and deletes the draft once that is on disk.
    fn leave_draft(
        &mut self,
        route: Route,
        open: impl FnOnce(&Store) -> Opened + Send + 'static,
    ) -> Task<Arrival> {
        let (draft_slot, is_assisted, now) = (self.slot.clone(), self.game.is_assisted(), self.now);
        self.switch(route, move |store| {
            let opened = open(store).assisted_if(is_assisted);
            if let Some(draft) = draft_slot {
                store.replace_draft(draft, &opened, now);
            }
            opened
        })
    }

    /// Sets and empties givens as one move, in a draft or in play.
    pub fn set_givens(&mut self, changes: &[Change]) {
        self.play(self.position().set_givens(changes));
    }

    /// Gives the number of cells that it changed.
    fn replace_givens(&mut self, new: &Board) -> usize {
        let old = self.position().givens();
        let changed = new.shape().coords().filter(|&cell| old.get(cell) != new.get(cell));
        let changes: Vec<Change> = changed.map(|cell| (cell, new.get(cell))).collect();
        self.set_givens(&changes);
        changes.len()
    }

    /// How many solutions the givens have, counted to two. It gives none of them away.
    pub fn count_givens_solutions(&self) -> Task<u64> {
        let givens = self.position().givens();
        Task::new(move |worker| Ok(Answer::of(worker.solver().count(&givens, 2)?)))
    }

    /// Adds clues until there is one solution, and gives how many.
    pub fn make_unique(&self, symmetry: Symmetry) -> Task<usize> {
        let givens = self.position().givens();
        Task::new(move |worker| {
            let watch = |left| worker.progress(Progress::SearchesLeft(left));
            let unique = doctor::make_unique(&givens, symmetry, &worker.solver(), watch)?;
            let unique = unique.ok_or(Refusal::GivensUnsolvable)?;
            Ok(Answer::new(move |session| {
                if unique != givens {
                    session.mark_assisted();
                }
                session.replace_givens(&unique)
            }))
        })
    }

    /// Gives how many clues it removed, and how many more would take too long to judge.
    pub fn make_minimal(&self, symmetry: Symmetry) -> Task<(usize, usize)> {
        let givens = self.position().givens();
        Task::new(move |worker| {
            unless(worker.solver().count(&givens, 2)? == 1, Refusal::NotUnique)?;
            let watch = |left| worker.progress(Progress::SearchesLeft(left));
            let (minimal, unproved) = doctor::make_minimal(&givens, symmetry, &worker.solver(), watch)?;
            Ok(Answer::new(move |session| (session.replace_givens(&minimal), unproved)))
        })
    }
}
