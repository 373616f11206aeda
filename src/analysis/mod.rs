//! Questions about a game. Nothing here changes one.

mod agreement;
mod combinations;
mod entry_check;
mod exercise;
mod findings;
mod hint_basis;
mod review;
mod rule_comparison;
mod strong_links;
mod weak_spots;

pub(crate) use self::agreement::Agreement;
pub(crate) use self::combinations::{CellSum, Remaining, combinations_left};
pub(crate) use self::entry_check::{AnswerKey, EntryCheck, Reference};
pub(crate) use self::exercise::{Exercise, Grade, Judgement};
pub(crate) use self::findings::Findings;
pub(crate) use self::hint_basis::{AvailableStep, Fault, HintBasis};
pub(crate) use self::review::Review;
pub(crate) use self::rule_comparison::{MOST_COUNTED, RuleComparison, name_count, other_rule};
pub(crate) use self::strong_links::{StrongLink, bivalue_cells};
pub(crate) use self::weak_spots::WeakSpot;
