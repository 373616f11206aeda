//! Refusing a variant, for the parts of the program that know only houses and the diagonal rule.

use crate::core::Board;
use crate::core::logic::list;

/// `killer cages`, `arrows and killer cages`. `None` for a puzzle that every part can take.
pub(crate) fn variant_of(board: &Board) -> Option<String> {
    let names = board.variant_names();
    (!names.is_empty()).then(|| list(names, "and"))
}

/// Why a variant is refused. `action` is what cannot be done with it, such as `played`.
pub(crate) fn refusal(variant: &str, action: &str) -> String {
    format!(
        "this puzzle has {variant}, which cannot be {action} yet; `ninefold solve` and `check` can take it"
    )
}
