//! What a cell's branches have in common, which is then true whichever of them is right.

use crate::core::logic::{Candidate, Singles};
use crate::core::{Coord, Digit, DigitSet};
use crate::game::{Branch, Game, NodeId, Position};

/// What follows when every candidate of a cell has its branch.
pub(crate) struct Agreement {
    pub fork: NodeId,
    pub cell: Coord,
    /// The digits that every living branch places. `None` if all are dead.
    pub digits: Option<Vec<(Coord, Digit)>>,
    /// Whether a branch has entries that singles do not force, so that it is only as sound as those.
    leans_on_player: bool,
}

impl Agreement {
    /// To follow whatever is said of it.
    pub fn caveat(&self) -> &'static str {
        if self.leans_on_player { " That holds only if your own entries on them are right." } else { "" }
    }

    pub fn all(game: &Game, branches: &[Branch]) -> Vec<Agreement> {
        let place = |branch: &Branch| Some((game.parent(branch.root), branch.supposition?.0));
        let mut places: Vec<(NodeId, Coord)> = branches.iter().filter_map(place).collect();
        places.sort_unstable();
        places.dedup();
        let agreement = |(fork, cell): (NodeId, Coord)| {
            let before = game.position_at(fork);
            let siblings = || branches.iter().filter(|branch| place(branch) == Some((fork, cell)));
            let tried: DigitSet = siblings().filter_map(|branch| Some(branch.supposition?.1)).collect();
            let candidates = game.grid_at(fork).candidates(before.shape().index_of(cell));
            if before.square(cell).digit.is_some() || !(candidates - tried).is_empty() {
                return None;
            }
            let goes_beyond_singles = |branch: &Branch| {
                let mut forced = game.grid_at(branch.root);
                forced.place_singles(Singles::All, |_, _| true);
                let is_unforced = |mark: Candidate| forced.values()[mark.cell] != mark.digit.get();
                game.dead_end_in(&forced, before.board()).is_none()
                    && Candidate::all(game.position_at(branch.tip).board()).any(is_unforced)
            };
            let living = siblings().filter(|branch| game.dead_end_at(branch.tip).is_none());
            let ends: Vec<Position> = living.map(|branch| game.position_at(branch.tip)).collect();
            let is_agreed = |&(cell, digit): &(Coord, Digit)| {
                before.square(cell).digit.is_none()
                    && ends.iter().all(|end| end.square(cell).digit == Some(digit))
            };
            Some(Agreement {
                fork,
                cell,
                leans_on_player: siblings().any(goes_beyond_singles),
                digits: ends.first().map(|end| end.board().filled().filter(is_agreed).collect()),
            })
        };
        places.into_iter().filter_map(agreement).collect()
    }
}
