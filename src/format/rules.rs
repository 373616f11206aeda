//! Rules in words: box shapes, and the tags that follow a line.

use std::fmt;
use std::str::FromStr;

use super::text::excerpt;
use super::variants;
use crate::core::{Board, Coord, DiagonalRule, Shape};

/// A choice of boxes, written `RxC` (rows by columns) or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boxes(Option<Shape>);

/// Text that names no [`Boxes`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("boxes are RxC (rows by columns, at most 25 cells) or none, not {0:?}")]
pub struct ParseBoxesError(String);

impl Boxes {
    /// The size of board that these boxes make, unless there are none.
    pub(crate) fn size(self) -> Option<usize> {
        self.0.map(Shape::size)
    }

    /// The shape of a board of this size with these boxes.
    pub(crate) fn shape(self, size: usize) -> Result<Shape, String> {
        match self.0 {
            None => Shape::latin(size).map_err(|error| error.to_string()),
            Some(shape) if shape.size() == size => Ok(shape),
            Some(_) => Err(format!("{self} boxes do not fit a {size}x{size} board")),
        }
    }
}

impl From<Shape> for Boxes {
    fn from(shape: Shape) -> Boxes {
        Boxes(shape.box_size().map(|_| shape))
    }
}

impl FromStr for Boxes {
    type Err = ParseBoxesError;

    fn from_str(text: &str) -> Result<Boxes, ParseBoxesError> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Boxes(None));
        }
        let shape = text
            .split_once(['x', 'X', '×'])
            .and_then(|(rows, cols)| Shape::boxed(rows.trim().parse().ok()?, cols.trim().parse().ok()?).ok());
        shape.map(Boxes::from).ok_or_else(|| ParseBoxesError(excerpt(text, 20)))
    }
}

impl fmt::Display for Boxes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.and_then(Shape::box_size) {
            Some((rows, cols)) => write!(f, "{rows}x{cols}"),
            None => f.write_str("none"),
        }
    }
}

/// What a file or a user has stated about the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tags {
    pub size: Option<usize>,
    pub boxes: Option<Boxes>,
    pub diagonal: Option<DiagonalRule>,
}

impl Tags {
    /// The board's rules, stated in full.
    pub fn all_of(board: &Board) -> Tags {
        Tags { size: None, boxes: Some(board.shape().into()), diagonal: Some(board.diagonal()) }
    }

    /// What a reader of the board's `line` could not assume.
    pub fn needed_by(board: &Board) -> Tags {
        let shape = board.shape();
        let assumed = Shape::standard(shape.size()) == Ok(shape) && better_shape(board).is_none();
        Tags {
            size: Some(shape.size()).filter(|&size| size < 6),
            boxes: (!assumed).then(|| shape.into()),
            diagonal: Some(board.diagonal()).filter(|&rule| rule != DiagonalRule::Off),
        }
    }

    /// Picks `size=`, `boxes=` and `diagonal=` out of a comment.
    pub fn parse(comment: &str) -> Result<Tags, String> {
        let mut tags = Tags::default();
        for (key, value) in words(comment).filter_map(|word| word.split_once('=')) {
            match key.to_ascii_lowercase().as_str() {
                "size" => tags.size = value.parse().ok(),
                "boxes" => tags.boxes = Some(value.parse().map_err(|error| format!("{error}"))?),
                "diagonal" => tags.diagonal = Some(value.parse().map_err(|error| format!("{error}"))?),
                _ => {}
            }
        }
        Ok(tags)
    }

    /// These tags, with `other` filling in what they leave unstated.
    pub fn or(self, other: Tags) -> Tags {
        Tags {
            size: self.size.or(other.size),
            boxes: self.boxes.or(other.boxes),
            diagonal: self.diagonal.or(other.diagonal),
        }
    }
}

fn words(comment: &str) -> impl Iterator<Item = &str> + Clone {
    comment.split(|c: char| c.is_whitespace() || "#,;\"".contains(c)).filter(|word| !word.is_empty())
}

/// A tag that [`Tags::parse`] passes over.
pub(super) enum OtherTag<'a> {
    /// A rule that Ninefold lacks, by its usual name.
    Lacking(&'static str),
    Unknown(&'a str),
}

impl OtherTag<'_> {
    /// The rules that are a tag by their name alone.
    const BARE: [&'static str; 5] = ["anti-knight", "anti-king", "disjoint", "windoku", "non-consecutive"];

    /// The first rule among a comment's other tags, or else the first unknown name.
    pub fn in_comment(comment: &str) -> Option<OtherTag<'_>> {
        let is_bare = |word: &&str| OtherTag::BARE.iter().any(|name| name.eq_ignore_ascii_case(word));
        let is_known =
            |key: &str| ["size", "boxes", "diagonal"].iter().any(|it| it.eq_ignore_ascii_case(key));
        let is_name =
            |key: &str| !key.is_empty() && key.chars().all(|c| c.is_alphabetic() || "-_".contains(c));
        let mut tags = words(comment)
            .filter_map(|word| word.split_once('='))
            .filter(|(key, _)| is_name(key) && !is_known(key));
        // A figure such as `ratio=0.4` describes the puzzle, and a rule that is off is none.
        let is_rule = |value: &str| !value.contains('.') && !matches!(value, "off" | "no" | "false" | "0");
        let keys = tags.clone().filter(|(_, value)| is_rule(value)).map(|(key, _)| key);
        // In a sentence, a name may be a remark and no rule.
        let is_all_tags = || {
            comment
                .split_whitespace()
                .all(|word| word.contains(['=', '#']) || words(word).all(|it| is_bare(&it)))
        };
        let bare = words(comment).filter(is_bare).take(1).filter(|_| is_all_tags());
        let lacking = keys.chain(bare).find_map(variants::named_by_rule);
        lacking.map(OtherTag::Lacking).or_else(|| tags.next().map(|(key, _)| OtherTag::Unknown(key)))
    }
}

/// Each tag, with a space before it.
impl fmt::Display for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.iter().try_for_each(|size| write!(f, " size={size}"))?;
        self.boxes.iter().try_for_each(|boxes| write!(f, " boxes={boxes}"))?;
        self.diagonal.iter().try_for_each(|rule| write!(f, " diagonal={rule}"))
    }
}

/// Every shape of this size that has boxes.
pub(crate) fn boxed_shapes(size: usize) -> impl Iterator<Item = Shape> {
    (2..size)
        .filter(move |rows| size.is_multiple_of(*rows))
        .filter_map(move |rows| Shape::boxed(rows, size / rows).ok())
}

/// The shape whose boxes are these regions under any labels, or that has none if they are the rows.
/// `regions` has a label for each cell.
pub(super) fn shape_of_regions<T: PartialEq>(regions: &[T]) -> Option<Shape> {
    /// Each label as the index of the first cell that has it, so that equal partitions are equal.
    fn renumbered<T: PartialEq>(labels: &[T]) -> Vec<Option<usize>> {
        labels.iter().map(|label| labels.iter().position(|other| other == label)).collect()
    }
    let latin = Shape::latin(regions.len().isqrt()).ok().filter(|it| it.cell_count() == regions.len())?;
    let wanted = renumbered(regions);
    let matches = |label: &dyn Fn(Coord) -> Option<usize>| {
        renumbered(&latin.coords().map(label).collect::<Vec<_>>()) == wanted
    };
    let is_lines = || matches(&|cell| Some(cell.row())) || matches(&|cell| Some(cell.col()));
    boxed_shapes(latin.size())
        .find(|shape| matches(&|cell| shape.box_of(cell)))
        .or_else(|| is_lines().then_some(latin))
}

/// The one other box shape that the clues fit, if they conflict under the board's own.
#[inline]
pub(super) fn better_shape(board: &Board) -> Option<Shape> {
    // A 9×9 has no other, and is spared the call: this runs for every line of a collection.
    if board.shape() == Shape::CLASSIC { None } else { only_fitting_shape(board) }
}

fn only_fitting_shape(board: &Board) -> Option<Shape> {
    let fits = |shape: &Shape| Board::from_checked(*shape, board.values().into()).conflicts().is_empty();
    if fits(&board.shape()) {
        return None;
    }
    let mut fitting = boxed_shapes(board.size()).filter(fits);
    fitting.next().filter(|_| fitting.next().is_none())
}
