//! Setting the givens. A draft is a game of its own, so undo never crosses between puzzles.

use super::{Answer, Arrival, Refusal, Route, Session, Task};
use crate::core::doctor::Change;
use crate::core::{Board, Shape};
use crate::format::Puzzle;
use crate::game::Game;
use crate::store::{Opened, Store};

impl Session {
    /// Starts a draft of the puzzle as it stands.
    pub fn edit_givens(&mut self) -> Task<Arrival> {
        if self.game.is_draft() {
            return Refusal::Drafting.into();
        }
        if let Err(refusal) = self.outside_drills() {
            return refusal.into();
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

    /// How many solutions the givens have, counted to two. It gives none of them away.
    pub fn count_givens_solutions(&self) -> Task<u64> {
        let givens = self.position().givens();
        Task::new(move |worker| Ok(Answer::of(worker.solver().count(&givens, 2)?)))
    }
}
