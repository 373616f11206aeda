//! Asking for a rule's number or digits.

use std::sync::Arc;

use super::apply;
use crate::core::logic::{capital, list};
use crate::core::{Placement, Rule, ValueWanted};
use crate::tui::app::App;
use crate::tui::screen::{Asking, Prompt, Screen};

/// What is typed for a rule that is to have no number.
const NO_NUMBER: &str = "none";

/// The rule takes the place of `old`. Enter alone takes the number that the givens show, or else the old value.
pub(super) fn ask(app: &mut App, placement: Placement, old: Option<Rule>) {
    let board = app.position().board();
    let (noun, wanted) = (placement.kind.noun(), placement.value_wanted(board));
    let old_number = old.as_ref().and_then(|old| old.number_on(board.size()));
    let likeliest = |numbers: &[u32]| {
        let only = numbers.first().copied().filter(|_| numbers.len() == 1);
        let kept = old_number.filter(|number| numbers.contains(number));
        placement.number_shown_by(&app.position().givens()).or(kept).or(only).map(|it| it.to_string())
    };
    let (label, suggestion) = match &wanted {
        ValueWanted::Number(numbers) => {
            (format!("The number for the {noun}, {}:", name_numbers(numbers)), likeliest(numbers))
        }
        ValueWanted::NumberOrNone(numbers) => (
            format!("The total of the {noun}, {}, or {NO_NUMBER}:", name_numbers(numbers)),
            likeliest(numbers).or(Some(NO_NUMBER.to_owned())),
        ),
        ValueWanted::Digits => (
            format!("The digits of the {noun}, side by side:"),
            old.as_ref().map(|old| old.digits().iter().map(|&digit| app.symbol(digit)).collect()),
        ),
        ValueWanted::Nothing => return,
    };
    let accept = move |app: &mut App, prompt: Prompt| match read(app, &placement, &wanted, prompt.name()) {
        Ok(rule) => apply(app, old.as_slice(), Some(rule)),
        // A value is a key or two, so it is quicker to type anew than to rub out.
        Err(cause) => app.ask_again(Prompt { text: String::new(), ..prompt }, capital(&cause) + "."),
    };
    app.ui.screen = Screen::Prompt(Prompt {
        asking: Asking::Value,
        label,
        suggestion: suggestion.unwrap_or_default(),
        text: String::new(),
        error: None,
        accept: Arc::new(accept),
    });
}

/// `from 3 to 17`, `5 or 10`.
fn name_numbers(numbers: &[u32]) -> String {
    match *numbers {
        [least, _, .., most] if (most - least) as usize + 1 == numbers.len() => {
            format!("from {least} to {most}")
        }
        _ => list(numbers, "or"),
    }
}

fn read(app: &App, placement: &Placement, wanted: &ValueWanted, typed: &str) -> Result<Rule, String> {
    let board = app.position().board();
    let rule = match wanted {
        ValueWanted::NumberOrNone(_) if typed.eq_ignore_ascii_case(NO_NUMBER) => {
            placement.with_number(None, board)
        }
        ValueWanted::Number(numbers) | ValueWanted::NumberOrNone(numbers) => {
            let number = typed.parse().ok().filter(|number| numbers.contains(number));
            let number = number.ok_or_else(|| format!("it must be {}", name_numbers(numbers)))?;
            placement.with_number(Some(number), board)
        }
        ValueWanted::Digits | ValueWanted::Nothing => {
            let digit = |symbol: char| {
                let digit = app.session.alphabet().digit_on(board.shape(), symbol.to_ascii_uppercase());
                digit.ok_or_else(|| format!("this board has no digit {symbol}"))
            };
            let digits = typed.chars().filter(|symbol| !matches!(symbol, ' ' | ',')).map(digit);
            match digits.collect::<Result<Vec<_>, _>>()? {
                digits if digits.is_empty() => return Err("type at least one digit".to_owned()),
                digits => placement.with_digits(digits, board),
            }
        }
    };
    rule.map_err(|error| error.to_string())
}
