//! What if: trying a digit on a branch, following it, and keeping or dropping the result.

use super::refusal::unless;
use super::{Answer, Refusal, Session, Task};
use crate::analysis::Agreement;
use crate::core::{Coord, Digit};
use crate::game::{Branch, NodeId};

pub(crate) struct Tree {
    pub branches: Vec<(Branch, BranchEnd)>,
    pub agreements: Vec<Agreement>,
}

/// How a branch stands at its tip.
pub(crate) struct BranchEnd {
    /// Why it cannot be finished, if that is plain to see.
    pub dead_end: Option<String>,
    pub empty_count: usize,
    pub is_solved: bool,
}

impl Session {
    pub fn suppose(&mut self, cell: Coord, digit: Digit) -> Result<(), Refusal> {
        unless(!self.game.is_draft(), Refusal::Drafting)?;
        let square = self.position().square(cell);
        unless(square.digit.is_none() || square.tentative, Refusal::BranchInFilledCell(cell))?;
        if let Some(action) = self.game.prepare_to_suppose(cell, digit, self.note_assists.clears) {
            self.play(action);
        }
        self.position_changed();
        Ok(())
    }

    /// Places the singles that follow, on a branch or off one, and gives them. It is assisted play.
    pub fn follow_singles(&mut self) -> Result<Vec<(Coord, Digit)>, Refusal> {
        unless(!self.game.is_draft(), Refusal::Drafting)?;
        let before = self.position().board().clone();
        unless(self.play(self.game.follow_singles(self.note_assists.clears)), Refusal::NoSingle)?;
        Ok(self.position().board().filled().filter(|&(cell, _)| before.get(cell).is_none()).collect())
    }

    /// Whether following the singles would finish the puzzle, with nothing being tried.
    pub fn singles_give_all_away(&self) -> bool {
        let after = self.position().after(&self.game.follow_singles(false));
        let is_in_play = !self.game.is_draft() && !self.game.is_solved();
        is_in_play && !after.is_supposing() && self.game.is_solution(&after)
    }

    /// Why the branch that is being tried cannot be finished, if that is plain to see.
    pub fn dead_end(&self) -> Option<String> {
        let current = self.game.history().current();
        self.position().is_supposing().then(|| self.game.dead_end_at(current))?
    }

    /// Makes the tentative entries ordinary ones, even at a dead end, which it then gives.
    pub fn keep_branch(&mut self) -> Result<Option<String>, Refusal> {
        let dead_end = self.dead_end();
        unless(self.play(self.position().keep()), Refusal::NothingIsTried)?;
        Ok(dead_end)
    }

    /// Gives the digit that the branch tried.
    pub fn drop_current_branch(&mut self) -> Result<(Coord, Digit), Refusal> {
        let &(root, cell, digit) = self.game.suppositions().first().ok_or(Refusal::NothingIsTried)?;
        self.drop_branch(root);
        Ok((cell, digit))
    }

    pub fn drop_branch(&mut self, root: NodeId) {
        self.game.drop_branch(root);
        self.position_changed();
    }

    /// Goes back to the fork, and enters what its branches agree on.
    pub fn enter_agreed(&mut self, agreement: &Agreement) {
        self.go_to(agreement.fork);
        let digits = agreement.digits.as_deref().unwrap_or_default();
        self.play(self.position().enter_all(digits, self.note_assists.clears));
    }

    pub fn tree(&self) -> Task<Tree> {
        let game = self.game.clone();
        Task::new(move |worker| {
            let all = game.branches();
            let (agreements, mut branches) = (Agreement::all(&game, &all), Vec::new());
            for branch in all {
                worker.cancel.check()?;
                let (dead_end, tip) = (game.dead_end_at(branch.tip), game.position_at(branch.tip));
                let (empty_count, is_solved) = (tip.board().empty_count(), game.is_solution(&tip));
                branches.push((branch, BranchEnd { dead_end, empty_count, is_solved }));
            }
            Ok(Answer::of(Tree { branches, agreements }))
        })
    }
}
