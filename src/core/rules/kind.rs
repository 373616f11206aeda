//! What a row of the table of kinds says: how a rule is written and drawn, what it means, and what it
//! compiles to.

use std::ops::RangeInclusive;

use super::combinations::Target;
use super::fault::Fault;
use super::kinds::KINDS;
use super::primitives::Primitives;
use super::recipe::Recipe;
use super::{Decoration, Rule, Setting};
use crate::core::Shape;

/// One kind of rule, such as the thermometer.
pub(crate) struct Kind {
    /// What its tag starts with.
    pub name: &'static str,
    /// What a puzzle with such rules has: `killer cages`.
    pub plural: &'static str,
    /// A tag that fits a 9×9.
    pub example: &'static str,
    /// What its tag means, for someone who writes one.
    pub meaning: &'static str,
    /// Whether other rules spare the cells that have this mark, so that it can loosen a puzzle.
    pub(in crate::core) exempts: bool,
    /// How to make puzzles with such rules, if the generator can.
    pub(super) recipe: Option<Recipe>,
    /// What one of them is called: `cage`.
    pub(super) noun: &'static str,
    pub(super) value: ValueForm,
    pub(super) cells: CellForm,
    /// The size of the largest board that it works on.
    pub(super) largest_size: usize,
    /// Names one rule in a sentence.
    pub(super) title: fn(&Rule) -> String,
    /// Says what is wrong with a rule, beyond what the forms of its value and cells catch.
    pub(super) validate: fn(&Rule, &Setting) -> Result<(), String>,
    pub(super) compile: fn(&Rule, &Setting, &mut Primitives),
    /// Words a fault, where it has better words than those that all kinds share.
    pub(super) describe: fn(&Fault) -> Option<String>,
    /// What it asks, for a player who sees it drawn.
    pub(super) sentence: fn(&Rule, &Setting) -> String,
    /// Names one rule in a list, where its noun and its value would not do.
    pub(super) label: fn(&Rule) -> Option<String>,
    pub(super) decorate: fn(&Rule, &Setting) -> Vec<Decoration>,
    /// The ways in which it can add up, if its combinations are worth listing.
    pub(super) targets: fn(&Rule, &Setting) -> Vec<Target>,
}

/// The numbers that a rule could have on a board of a size.
type NumberRange = fn(&Rule, u32) -> RangeInclusive<u32>;

/// What stands between a tag's name and its cells.
#[derive(Clone, Copy)]
pub(super) enum ValueForm {
    None,
    Required(NumberRange),
    Optional(NumberRange),
    /// A number that may be left out for the usual one, which depends on the board's size.
    Usually(fn(u32) -> u32, NumberRange),
    /// Digits in any order, each once.
    DigitSet,
    /// Digits in any order, which may repeat.
    DigitList,
    /// A symbol for each cell of the board.
    Regions,
}

/// The cells that a rule takes, and whether their order means anything.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CellForm {
    /// The rule is about the whole board.
    None,
    /// A mark in one cell. A tag with several cells stands for a rule in each.
    Each,
    /// Two different cells, in any order.
    Pair,
    OrderedPair,
    /// Different cells in any order, and no more of them than there are digits.
    Group,
    /// Any cells in any order. One that is listed twice counts twice.
    List,
    /// A path that means the same from either end. It may come back to a cell.
    Line,
    DirectedLine,
    /// Two lists of one length, whose cells go together place by place.
    MatchedHalves,
    /// Two lists of one length, each in any order.
    Halves,
    /// A whole row or column, from the side that its clue is on.
    Straight,
    /// A whole diagonal of any length, from the side that its clue is on.
    Slanting,
}

impl Kind {
    /// What a kind's row takes for whatever it leaves unsaid: a line with no value.
    pub(super) const USUAL: Kind = Kind {
        name: "",
        plural: "",
        example: "",
        meaning: "",
        exempts: false,
        recipe: None,
        noun: "",
        value: ValueForm::None,
        cells: CellForm::Line,
        largest_size: Shape::MAX_SIZE,
        title: usual_title,
        validate: |_, _| Ok(()),
        compile: |_, _, _| {},
        describe: |_| None,
        sentence: |rule, _| rule.kind().meaning.to_owned(),
        label: |_| None,
        decorate: |_, _| Vec::new(),
        targets: |_, _| Vec::new(),
    };

    /// Every kind, in the order in which tags are written.
    pub fn all() -> impl Iterator<Item = &'static Kind> {
        KINDS.iter().copied()
    }

    /// The kind with this name, in any case, and with its words joined in any way.
    pub fn named(name: &str) -> Option<&'static Kind> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b"-_ ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        Kind::all().find(|kind| letters(kind.name).eq(letters(name)))
    }

    /// The kind that an unknown name may have been meant for: by a slip, or by a player's word for it.
    pub fn nearest(name: &str) -> Option<&'static Kind> {
        let name = Some(name.to_ascii_lowercase()).filter(|name| (4..30).contains(&name.len()))?;
        let slips = |kind: &&Kind| strsim::damerau_levenshtein(kind.name, &name);
        let is_called = |kind: &&Kind| kind.plural.split([' ', '-']).any(|word| word.starts_with(&name));
        let closest = Kind::all().min_by_key(slips).filter(|kind| slips(kind) <= name.len() / 4);
        closest.or_else(|| Kind::all().find(is_called))
    }

    /// Whether its tag is just its name.
    pub fn is_bare(&self) -> bool {
        self.cells == CellForm::None && matches!(self.value, ValueForm::None)
    }
}

fn usual_title(rule: &Rule) -> String {
    let Kind { noun, value, cells, .. } = rule.kind();
    let noun = match (value, rule.number()) {
        (ValueForm::Required(_) | ValueForm::Optional(_), Some(total)) => format!("{total} {noun}"),
        _ => (*noun).to_owned(),
    };
    match (cells, rule.cells()) {
        (_, []) => format!("the {noun} rule"),
        (CellForm::Pair | CellForm::OrderedPair, [first, last]) => {
            format!("the {noun} between {first} and {last}")
        }
        (CellForm::Straight | CellForm::Slanting, [first, .., last]) => {
            format!("the {noun} from {first} to {last}")
        }
        (_, [first, ..]) => format!("the {noun} at {first}"),
    }
}
