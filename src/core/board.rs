//! A grid of digits, with the rules that it is played under.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{BoardError, Coord, DiagonalRule, Digit, Rule, RuleError, Rules, Shape};

/// A grid of digits and empty cells, with its shape, its diagonal rule and any extra rules.
///
/// Every digit fits the board, but digits may conflict: see [`Board::conflicts`].
/// Two boards are equal when they have the same size and the same digits, whatever their rules.
///
/// ```
/// use ninefold::core::{Board, Coord, Digit, Shape};
///
/// let mut board = Board::empty(Shape::latin(2)?);
/// board.set(Coord::new(0, 1)?, Digit::new(2))?;
/// assert_eq!(board.rows().collect::<Vec<_>>(), [[0, 2], [0, 0]]);
/// assert!(board.set(Coord::new(5, 5)?, None).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Board {
    rules: Rules,
    values: Box<[u8]>,
}

impl Board {
    /// A board with no digits, and the diagonal rule off.
    pub fn empty(shape: Shape) -> Board {
        Board::from_checked(shape, vec![0; shape.cell_count()].into())
    }

    /// A board with no rules beyond its shape, for values that are already known to fit it.
    pub(crate) fn from_checked(shape: Shape, values: Box<[u8]>) -> Board {
        Board::under(Rules::new(shape), values)
    }

    /// For values that are already known to fit the rules' shape.
    pub(super) fn under(rules: Rules, values: Box<[u8]>) -> Board {
        debug_assert_eq!(values.len(), rules.shape().cell_count());
        debug_assert!(values.iter().all(|&value| usize::from(value) <= rules.shape().size()));
        Board { rules, values }
    }

    /// A board with the same rules and other values, which must fit the shape.
    pub(crate) fn with_values(&self, values: &[u8]) -> Board {
        Board::under(self.rules.clone(), values.into())
    }

    /// The same digits under other rules, which must be for a board of this size.
    #[must_use]
    pub(crate) fn with_rules(self, rules: Rules) -> Board {
        Board::under(rules, self.values)
    }

    /// The same digits under another diagonal rule.
    #[must_use]
    pub fn with_diagonal(self, diagonal: DiagonalRule) -> Board {
        Board { rules: self.rules.with_diagonal(diagonal), ..self }
    }

    /// The same digits with other boxes. The size must stay the same.
    ///
    /// Boxes take the place of a jigsaw's regions. Its other extra rules stay, and must still fit.
    pub fn with_shape(self, shape: Shape) -> Result<Board, BoardError> {
        BoardError::unless_length(self.values.len(), shape)?;
        if shape == self.shape() {
            return Ok(self);
        }
        let kept = self.extra_rules().iter().filter(|rule| !rule.replaces_boxes()).cloned();
        Ok(Board { rules: self.rules.with_extras(shape, kept)?, ..self })
    }

    /// The same digits with these rules added to those that the board has.
    ///
    /// A jigsaw's regions take the place of the boxes.
    ///
    /// ```
    /// use ninefold::core::{Board, Shape, Solver};
    ///
    /// let rules = ["thermo=r1c1,r1c2,r1c3,r1c4".parse()?, "cage=7:r2c1,r3c1".parse()?];
    /// let board = Board::empty(Shape::boxed(2, 2)?).with_extra_rules(rules)?;
    /// assert_eq!(board.extra_rules()[0].name(), "cage");
    /// assert_eq!(Solver::new().count(&board, 100)?, 6);
    /// assert!(board.with_extra_rules(["odd=r5c5".parse()?]).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_extra_rules(self, rules: impl IntoIterator<Item = Rule>) -> Result<Board, RuleError> {
        let all = self.extra_rules().iter().cloned().chain(rules);
        Ok(Board { rules: self.rules.with_extras(self.shape(), all)?, ..self })
    }

    /// The same digits, shape and diagonal rule. A jigsaw becomes a Latin square.
    #[must_use]
    pub(crate) fn without_extra_rules(self) -> Board {
        Board { rules: Rules::new(self.shape()).with_diagonal(self.diagonal()), ..self }
    }

    /// The rules beyond the rows, columns, boxes and diagonals.
    ///
    /// They come in a fixed order and form, so equal puzzles have equal lists. A mark that was given for
    /// several cells at once, such as `odd`, is a rule for each.
    pub fn extra_rules(&self) -> &[Rule] {
        self.rules.extras()
    }

    /// What makes the board a variant, as in `killer cages`. Both diagonals, or either, do not.
    pub(crate) fn variant_names(&self) -> Vec<&'static str> {
        let mut names: Vec<&str> = self.extra_rules().iter().map(|rule| rule.kind().plural).collect();
        names.dedup();
        if !DiagonalRule::ALL.contains(&self.diagonal()) {
            names.push("a single named diagonal");
        }
        names
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the digits and the rules are both the same. `==` compares only the digits.
    pub(crate) fn is_same_puzzle(&self, other: &Board) -> bool {
        self == other && self.rules == other.rules
    }

    /// Whether the digits, the boxes and the extra rules are the same, whatever the diagonal rules.
    pub(crate) fn has_same_clues(&self, other: &Board) -> bool {
        self == other && self.rules.has_same_extras(&other.rules)
    }

    /// The board's size and boxes.
    pub fn shape(&self) -> Shape {
        self.rules.shape()
    }

    /// The number of rows, which is also the number of columns and of digits.
    pub fn size(&self) -> usize {
        self.shape().size()
    }

    /// What the diagonals must hold.
    pub fn diagonal(&self) -> DiagonalRule {
        self.rules.diagonal()
    }

    /// The digit in a cell. `None` if the cell is empty or off the board.
    pub fn get(&self, cell: Coord) -> Option<Digit> {
        self.shape().contains(cell).then(|| Digit::new(self.values[self.shape().index_of(cell)]))?
    }

    /// Puts a digit in a cell, or empties it. The digit may conflict with others.
    pub fn set(&mut self, cell: Coord, digit: Option<Digit>) -> Result<(), BoardError> {
        self.shape().coord(cell.row(), cell.col())?;
        BoardError::unless_in_range(digit.map_or(0, Digit::get), cell, self.shape())?;
        self.put(cell, digit);
        Ok(())
    }

    /// [`Board::set`] for a cell and digit that are already known to fit.
    pub(crate) fn put(&mut self, cell: Coord, digit: Option<Digit>) {
        self.values[self.rules.shape().index_of(cell)] = digit.map_or(0, Digit::get);
    }

    /// Every cell's value, row by row, with 0 for empty.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The rows, from the top, with 0 for empty.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.values.chunks(self.size())
    }

    /// The filled cells and their digits, row by row.
    pub fn filled(&self) -> impl Iterator<Item = (Coord, Digit)> {
        self.shape().coords().zip(&self.values).filter_map(|(cell, &value)| Some((cell, Digit::new(value)?)))
    }

    /// The number of empty cells.
    pub fn empty_count(&self) -> usize {
        self.values.iter().filter(|&&value| value == 0).count()
    }

    /// Whether this board has the same size as `other` and every digit that `other` has.
    pub(crate) fn extends(&self, other: &Board) -> bool {
        self.size() == other.size()
            && self.values.iter().zip(&other.values).all(|(&mine, &theirs)| theirs == 0 || mine == theirs)
    }
}

/// It leaves out the compiled layouts, which would bury the digits.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut board = f.debug_struct("Board");
        board.field("shape", &self.shape()).field("diagonal", &self.diagonal());
        if !self.extra_rules().is_empty() {
            board.field("extra_rules", &self.extra_rules());
        }
        board.field("values", &self.values).finish()
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.values == other.values
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.values.hash(state);
    }
}
