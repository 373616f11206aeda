//! What is drawn on a variant's board: the decorations of its rules, and the setter's own drawings.

use unicode_width::UnicodeWidthChar;

use super::app::App;
use crate::core::{Decoration, Rule};
use crate::format::text::printable;
use crate::game::Position;

/// A longer label of the setter's is cut short, so that it cannot crowd out the board.
const LONGEST_LABEL: usize = 9;

pub(super) struct Drawn<'a> {
    pub decoration: Decoration,
    /// `None` for a drawing of the setter's, which stands for no rule that can be checked.
    pub rule: Option<&'a Rule>,
}

/// The setter's drawings come first, so that the rules lie over them.
pub(super) fn all_drawn<'a>(app: &App, position: &'a Position) -> Vec<Drawn<'a>> {
    let drawings =
        app.game().start().drawings().iter().map(|it| Drawn { decoration: it.clone(), rule: None });
    let of_rule = |(rule, decorations): (&'a Rule, Vec<Decoration>)| {
        decorations.into_iter().map(move |decoration| Drawn { decoration, rule: Some(rule) })
    };
    let rules = position.board().rules().decorations(&|digit| app.symbol(digit));
    drawings.chain(rules.into_iter().flat_map(of_rule)).collect()
}

/// A label in at most `room` characters, each one column wide. A plus says that some are left out.
pub(super) fn fit_label(label: &str, room: usize) -> Vec<char> {
    let narrow = |symbol: char| match symbol.width() {
        Some(0) | None => None,
        Some(1) => Some(symbol),
        Some(_) => Some('*'),
    };
    let mut symbols: Vec<char> = printable(label.trim()).chars().filter_map(narrow).collect();
    let room = room.min(LONGEST_LABEL);
    if symbols.len() > room {
        symbols.truncate(room.saturating_sub(1));
        symbols.push('+');
    }
    symbols
}
