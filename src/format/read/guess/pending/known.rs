//! How rows of a known layout join the pending rows, and leave them as puzzles or as rows to be judged.

use super::PendingRows;
use crate::format::error::Place;
use crate::format::limits;
use crate::format::read::guess::classic::{self, ClassicGrid};
use crate::format::read::guess::known_rows::KnownRow;
use crate::format::read::guess::row::TextRow;
use crate::format::read::queue::PuzzleQueue;

impl PendingRows {
    /// Whether nothing so far bears on how nine more rows of nine are read.
    pub fn takes_classic_rows(&self) -> bool {
        self.rows.is_empty() && self.has_no_leanings()
    }

    /// Whether the rows before give no reason to read the next as progress, or as small puzzles.
    fn has_no_leanings(&self) -> bool {
        !self.has_star_corners && self.small_width != Some(classic::SIZE)
    }

    /// Takes in a line if it is a row of the known layout.
    #[inline]
    pub fn push_known(&mut self, line: usize, text: &[u8], queue: &mut PuzzleQueue) -> bool {
        let Some(symbols) = self.known.read(text) else { return false };
        let (after_gap, after_divider) =
            (std::mem::take(&mut self.after_gap), std::mem::take(&mut self.after_divider));
        if self.known.len() + 1 >= limits::WAITING_ROWS {
            self.end_known(queue);
            if !self.rows.is_empty() {
                (self.after_gap, self.after_divider) = (after_gap, after_divider);
                return false;
            }
        }
        self.known.push(KnownRow { line, after_gap, after_divider }, symbols);
        if self.known.len().is_multiple_of(classic::SIZE) {
            self.prepare_to_guess();
        }
        true
    }

    /// If this line is the only row that waits, takes its layout for that of the rows to come.
    pub fn learn_from(&mut self, line: Place) {
        if let [row] = &self.rows[..]
            && (row.line, &*row.text) == (line.line, line.text)
            && self.has_no_leanings()
        {
            self.known.learn_layout(row);
            if let Some(symbols) = self.known.read(row.text.as_bytes()) {
                let TextRow { line, after_gap, after_divider, .. } = *row;
                self.known.push(KnownRow { line, after_gap, after_divider }, symbols);
                self.rows.clear();
            }
        }
    }

    /// Makes the rows fit to be judged with a line that needs guessing.
    pub fn prepare_to_guess(&mut self) {
        if !self.known.are_grids() {
            self.known.spell_out(&mut self.rows);
        }
    }

    /// Reads the known rows if there is nothing to judge, and else spells them out.
    pub(super) fn end_known(&mut self, queue: &mut PuzzleQueue) {
        if self.known.is_empty() {
            return;
        }
        if !self.known.are_grids() || !self.has_no_leanings() || !queue.takes_classic() {
            return self.known.spell_out(&mut self.rows);
        }
        self.grid_width = Some(classic::SIZE);
        for (line, grid) in self.known.grids() {
            let holds = self.known.are_simple_sudoku();
            queue.push_grid(&mut self.expects_progress, holds, |queue| {
                queue.push_classic(line, grid.to_board())
            });
        }
        self.known.clear();
    }

    /// Reads a grid that came whole.
    pub fn push_classic_grid(&mut self, line: usize, grid: ClassicGrid, queue: &mut PuzzleQueue) {
        self.grid_width = Some(classic::SIZE);
        queue.push_grid(&mut self.expects_progress, false, |queue| queue.push_classic(line, grid.to_board()));
    }

    /// Takes in a line if it is a line of a frame that has been met before.
    pub fn take_known_divider(&mut self, text: &[u8]) -> bool {
        let is_known = self.known.has_divider(text);
        self.after_divider |= is_known;
        is_known
    }
}
