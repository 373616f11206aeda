//! A board with everything else that a file says about it.

use std::collections::BTreeMap;

use super::text::{excerpt, printable};
use super::{Alphabet, drawings, limits};
use crate::core::{Board, BoardError, Coord, Decoration, DiagonalRule, Digit, DigitSet};

/// The givens and their rules, with a title, an author, an alphabet and a player's progress.
///
/// ```
/// use ninefold::core::{Board, Coord, Digit, Shape};
/// use ninefold::format::Puzzle;
///
/// let mut puzzle = Puzzle::new(Board::from_line(Shape::latin(2)?, "1...")?).with_title("Tiny");
/// puzzle.enter(Coord::new(0, 1)?, Digit::new(2))?;
/// assert_eq!(puzzle.givens().values(), [1, 0, 0, 0]);
/// assert_eq!(puzzle.position().values(), [1, 2, 0, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    givens: Board,
    /// Absent from most puzzles of a collection, which keeps those small.
    details: Option<Box<Details>>,
}

#[derive(Clone, Debug, Default)]
struct Details {
    title: Option<String>,
    author: Option<String>,
    alphabet: Alphabet,
    rules_text: Option<String>,
    embedded_solution: Option<Board>,
    /// What the file draws besides its rules.
    drawings: Vec<Decoration>,
    has_unchecked_rule: bool,
    position: Option<Board>,
    notes: Vec<DigitSet>,
    /// For the cells whose notes do not strike out all that they lack.
    note_meanings: BTreeMap<Coord, NoteMeaning>,
    corner_marks: BTreeMap<Coord, DigitSet>,
    /// A cell whose candidates the file struck out to the last. Empty notes cannot say that.
    struck_out: Option<Coord>,
    /// What the file said that Ninefold does not follow.
    warning: Option<String>,
    /// The same for a rule in its text or drawings. It is apart because a game has its own words for that.
    rule_warning: Option<String>,
}

/// What a cell's notes say about the digits that they lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoteMeaning {
    /// Nothing, since they never listed every candidate.
    Partial,
    /// That these are struck out. Any others are missing only because of an entry.
    Strikes(DigitSet),
}

impl Puzzle {
    /// An untitled puzzle that nobody has started.
    pub fn new(givens: Board) -> Puzzle {
        Puzzle { givens, details: None }
    }

    /// The clues, with the shape and the diagonal rule.
    pub fn givens(&self) -> &Board {
        &self.givens
    }

    /// The clues, if the file said nothing else.
    pub(super) fn only_givens(&self) -> Option<&Board> {
        self.details.is_none().then_some(&self.givens)
    }

    /// The clues and the player's entries.
    pub fn position(&self) -> &Board {
        self.details.as_ref().and_then(|details| details.position.as_ref()).unwrap_or(&self.givens)
    }

    /// The candidates that are noted in a cell. Empty where nothing is noted.
    pub fn notes(&self, cell: Coord) -> DigitSet {
        let shape = self.givens.shape();
        let details = self.details.as_ref().filter(|_| shape.contains(cell));
        details.and_then(|details| details.notes.get(shape.index_of(cell))).copied().unwrap_or_default()
    }

    /// The title. It holds no control characters.
    pub fn title(&self) -> Option<&str> {
        self.details.as_ref()?.title.as_deref()
    }

    /// The author. It holds no control characters.
    pub fn author(&self) -> Option<&str> {
        self.details.as_ref()?.author.as_deref()
    }

    /// The symbols that the puzzle was written in.
    pub fn alphabet(&self) -> Alphabet {
        self.details.as_ref().map(|details| details.alphabet).unwrap_or_default()
    }

    /// The puzzle with another title. An empty one removes it.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Puzzle {
        self.details().title = caption(title);
        self
    }

    /// The puzzle with another author. An empty one removes it.
    #[must_use]
    pub fn with_author(mut self, author: &str) -> Puzzle {
        self.details().author = caption(author);
        self
    }

    /// The rules in the setter's own words. Its only control characters are the ends of its lines.
    pub(crate) fn rules_text(&self) -> Option<&str> {
        self.details.as_ref()?.rules_text.as_deref()
    }

    /// An empty text removes it, and one past the limit is cut there.
    #[must_use]
    pub(crate) fn with_rules_text(mut self, text: &str) -> Puzzle {
        let lines: Vec<String> = text.trim().lines().map(|line| printable(line.trim_end())).collect();
        let mut text = lines.join("\n");
        if let Some((end, _)) = text.char_indices().nth(limits::RULES_TEXT) {
            text.replace_range(end.., "...");
        }
        if !text.is_empty() || self.rules_text().is_some() {
            self.details().rules_text = Some(text).filter(|text| !text.is_empty());
        }
        self
    }

    /// What the file draws besides its rules. Only the rules text can say what it means.
    pub(crate) fn drawings(&self) -> &[Decoration] {
        self.details.as_ref().map_or(&[], |details| &details.drawings)
    }

    /// Any that pass a limit are left out.
    #[must_use]
    pub(crate) fn with_drawings(mut self, drawings: Vec<Decoration>) -> Puzzle {
        if drawings != self.drawings() {
            self.details().drawings = drawings::within_limits(drawings, self.givens.shape());
        }
        self
    }

    /// Whether its text or its drawings may add a rule to those that its board has.
    pub(crate) fn has_unchecked_rule(&self) -> bool {
        self.details.as_ref().is_some_and(|details| details.has_unchecked_rule)
    }

    #[must_use]
    pub(crate) fn with_unchecked_rule(mut self, has_one: bool) -> Puzzle {
        if has_one != self.has_unchecked_rule() {
            self.details().has_unchecked_rule = has_one;
        }
        self
    }

    /// The solution that the file states. It may be wrong, so no solver reads it.
    pub(crate) fn embedded_solution(&self) -> Option<&Board> {
        self.details.as_ref()?.embedded_solution.as_ref()
    }

    /// Only its digits count. A grid that is not full, or is of another size, is no solution and is left out.
    #[must_use]
    pub(crate) fn with_embedded_solution(mut self, solution: Board) -> Puzzle {
        if solution.size() == self.givens.size() && !solution.values().contains(&0) {
            self.details().embedded_solution = Some(self.givens.with_values(solution.values()));
        }
        self
    }

    /// The puzzle, to be shown in other symbols.
    #[must_use]
    pub fn with_alphabet(mut self, alphabet: Alphabet) -> Puzzle {
        if alphabet != self.alphabet() {
            self.details().alphabet = alphabet;
        }
        self
    }

    /// Records a player's entry, or clears it. A given stays as it is.
    pub fn enter(&mut self, cell: Coord, digit: Option<Digit>) -> Result<(), BoardError> {
        if self.givens.get(cell).is_none() {
            let mut position = self.position().clone();
            position.set(cell, digit)?;
            self.details().position = Some(position);
        }
        Ok(())
    }

    /// Records the candidates of a cell. Digits too large for the board are left out.
    pub fn note(&mut self, cell: Coord, digits: DigitSet) -> Result<(), BoardError> {
        let shape = self.givens.shape();
        shape.coord(cell.row(), cell.col())?;
        let notes = &mut self.details().notes;
        notes.resize(shape.cell_count(), DigitSet::EMPTY);
        notes[shape.index_of(cell)] = digits & shape.digits();
        self.details().note_meanings.remove(&cell);
        Ok(())
    }

    /// A cell with no notes takes no meaning.
    pub(crate) fn set_note_meaning(&mut self, cell: Coord, meaning: NoteMeaning) {
        if !self.notes(cell).is_empty() {
            self.details().note_meanings.insert(cell, meaning);
        }
    }

    /// `None` if the notes strike out all that they lack.
    pub(crate) fn note_meaning(&self, cell: Coord) -> Option<NoteMeaning> {
        self.details.as_ref()?.note_meanings.get(&cell).copied()
    }

    pub(crate) fn mark_corners(&mut self, cell: Coord, digits: DigitSet) -> Result<(), BoardError> {
        self.givens.shape().coord(cell.row(), cell.col())?;
        self.details().corner_marks.insert(cell, digits);
        Ok(())
    }

    pub(crate) fn corner_marks(&self, cell: Coord) -> DigitSet {
        self.details.as_ref().and_then(|details| details.corner_marks.get(&cell)).copied().unwrap_or_default()
    }

    pub(crate) fn struck_out_cell(&self) -> Option<Coord> {
        self.details.as_ref()?.struck_out
    }

    pub(super) fn strike_out(&mut self, cell: Coord) {
        self.details().struck_out = Some(cell);
        self.details().warning = Some(format!("every candidate of {cell} is struck out"));
    }

    pub(crate) fn warning(&self) -> Option<&str> {
        self.details.as_ref()?.warning.as_deref()
    }

    /// The warning, and then any about an unchecked rule.
    pub(super) fn all_warnings(&self) -> Option<String> {
        let details = self.details.as_ref()?;
        details.warning.iter().chain(&details.rule_warning).cloned().reduce(|a, b| a + "; " + &b)
    }

    #[must_use]
    pub(super) fn with_warnings(mut self, warnings: &[String], rule_warnings: &[String]) -> Puzzle {
        if !warnings.is_empty() {
            self.details().warning = Some(warnings.join("; "));
        }
        if !rule_warnings.is_empty() {
            self.details().rule_warning = Some(rule_warnings.join("; "));
        }
        self
    }

    /// A cell's notes, or what the rules allow there if it has no whole list of them.
    pub(crate) fn candidates(&self, cell: Coord) -> DigitSet {
        let notes = self.notes(cell);
        if notes.is_empty()
            || self.note_meaning(cell) == Some(NoteMeaning::Partial)
            || self.position().get(cell).is_some()
        {
            self.position().candidates(cell)
        } else {
            notes
        }
    }

    pub(crate) fn has_notes(&self) -> bool {
        self.details.as_ref().is_some_and(|details| details.notes.iter().any(|notes| !notes.is_empty()))
    }

    pub(crate) fn has_progress(&self) -> bool {
        let has_corner_marks = self.details.as_ref().is_some_and(|details| !details.corner_marks.is_empty());
        self.position() != &self.givens || self.has_notes() || has_corner_marks
    }

    /// The same puzzle with its rules changed. `change` must keep the digits.
    pub(crate) fn with_rules(
        mut self,
        change: impl FnOnce(Board) -> Result<Board, BoardError>,
    ) -> Result<Puzzle, BoardError> {
        self.givens = change(self.givens)?;
        Ok(self.with_rules_of_givens())
    }

    #[must_use]
    pub(crate) fn with_diagonal(mut self, rule: DiagonalRule) -> Puzzle {
        self.givens = self.givens.with_diagonal(rule);
        self.with_rules_of_givens()
    }

    fn with_rules_of_givens(mut self) -> Puzzle {
        if let Some(details) = &mut self.details {
            for board in details.position.iter_mut().chain(&mut details.embedded_solution) {
                *board = self.givens.with_values(board.values());
            }
        }
        self
    }

    /// Another board under this puzzle's title, author, rules text and alphabet, and its drawings if the size
    /// is the same.
    #[inline]
    pub(crate) fn recast(&self, givens: Board) -> Puzzle {
        let keep = |old: &Details| Details {
            title: old.title.clone(),
            author: old.author.clone(),
            drawings: if givens.size() == self.givens.size() { old.drawings.clone() } else { Vec::new() },
            alphabet: old.alphabet,
            rules_text: old.rules_text.clone(),
            has_unchecked_rule: old.has_unchecked_rule,
            ..Details::default()
        };
        let details = self.details.as_deref().map(keep).map(Box::new);
        Puzzle { givens, details }
    }

    fn details(&mut self) -> &mut Details {
        self.details.get_or_insert_default()
    }
}

/// Puzzles are equal when their givens, rules, title, author, alphabet and progress are.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Puzzle) -> bool {
        let shape = self.givens.shape();
        let marks = |it: &Puzzle, cell| (it.notes(cell), it.note_meaning(cell), it.corner_marks(cell));
        self.givens.is_same_puzzle(&other.givens)
            && (self.title(), self.author(), self.alphabet())
                == (other.title(), other.author(), other.alphabet())
            && self.position() == other.position()
            && shape.coords().all(|cell| marks(self, cell) == marks(other, cell))
    }
}

impl Eq for Puzzle {}

impl From<Board> for Puzzle {
    fn from(givens: Board) -> Puzzle {
        Puzzle::new(givens)
    }
}

fn caption(text: &str) -> Option<String> {
    Some(excerpt(text.trim(), 1000)).filter(|text| !text.is_empty())
}
