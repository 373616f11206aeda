//! Notes about choices that a person might not expect. Each kind is told once for a file.
//!
//! A doubt about a puzzle waits for as long as the puzzle does, since a map after it may settle it.

use crate::core::{Board, Rule};
use crate::format::Boxes;
use crate::format::error::Place;
use crate::format::rules::has_regions;
use crate::format::text::excerpt;
use crate::format::variants::Mention;

/// Enough of a line to know it by.
const LONGEST_QUOTE: usize = 60;

/// Words that may state a rule.
struct Suspicion {
    mention: Mention,
    line: usize,
    words: String,
}

#[derive(Default)]
pub(super) struct Remarks {
    untaken: Vec<String>,
    kinds_told: Vec<&'static str>,
    /// From the lines since the newest puzzle.
    about_next: Vec<Suspicion>,
    /// Those that the newest puzzle's rules do not explain.
    about_newest: Vec<Suspicion>,
    /// The boxes that were chosen to fit the newest puzzle's clues, and its line.
    guessed_boxes: Option<(usize, Boxes)>,
}

impl Remarks {
    /// `detail` follows the words of its kind.
    pub fn tell(&mut self, line: usize, kind: &'static str, detail: &str) {
        if !self.kinds_told.contains(&kind) {
            self.kinds_told.push(kind);
            self.untaken.push(format!("line {line}: {kind}{detail}"));
        }
    }

    pub fn has_untaken(&self) -> bool {
        !self.untaken.is_empty()
    }

    /// Whether there is nothing to tell, and no doubt that may come to be told.
    pub fn is_empty(&self) -> bool {
        !self.has_untaken()
            && self.about_next.is_empty()
            && self.about_newest.is_empty()
            && self.guessed_boxes.is_none()
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untaken)
    }

    pub fn suspect(&mut self, mention: Mention, line: Place) {
        if self.about_next.iter().all(|earlier| earlier.mention != mention) {
            let words = line.text.split_whitespace().filter(|word| word.len() < LONGEST_QUOTE);
            let shown = Some(words.collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty());
            let shown =
                shown.unwrap_or_else(|| line.text.rsplit([',', ';']).next().unwrap_or_default().to_owned());
            self.about_next.push(Suspicion {
                mention,
                line: line.line,
                words: excerpt(&shown, LONGEST_QUOTE),
            });
        }
    }

    /// For a refusal that has named the rule.
    pub fn drop_suspicions(&mut self) {
        self.about_next.clear();
        self.about_newest.clear();
    }

    pub fn guess_boxes(&mut self, line: usize, boxes: Boxes) {
        self.guessed_boxes = Some((line, boxes));
    }

    /// Takes the lines so far to be about the newest puzzle, and drops the doubts that its rules explain.
    #[inline]
    pub fn compare_with(&mut self, rules: &[Rule], is_diagonal_stated: bool) {
        if self.about_next.is_empty() && self.about_newest.is_empty() {
            return;
        }
        self.about_newest.append(&mut self.about_next);
        self.about_newest.retain(|it| !it.mention.is_met_by(rules, is_diagonal_stated));
    }

    /// The same, after a map has added to the newest puzzle.
    pub fn compare_again(&mut self, board: &Board, is_diagonal_stated: bool) {
        self.compare_with(board.extra_rules(), is_diagonal_stated);
        self.guessed_boxes.take_if(|_| has_regions(board.extra_rules()));
    }

    /// Tells the doubts about the newest puzzle, which can no longer change.
    #[inline]
    pub fn settle(&mut self) {
        if !self.about_newest.is_empty() || self.guessed_boxes.is_some() {
            self.tell_doubts();
        }
    }

    fn tell_doubts(&mut self) {
        let gravest = self.about_newest.drain(..).min_by_key(|it| it.mention == Mention::Diagonal);
        if let Some(Suspicion { mention, line, words }) = gravest {
            let kind = match mention {
                Mention::Diagonal => "this may mean the diagonal rule, which --diagonal both applies: ",
                _ => "this may be a rule, which is not applied: ",
            };
            self.tell(line, kind, &format!("\"{words}\""));
        }
        if let Some((line, boxes)) = self.guessed_boxes.take() {
            let kind = "the clues conflict under the usual boxes, so they are read with ";
            self.tell(line, kind, &format!("{boxes} boxes; --boxes says otherwise"));
        }
    }
}
