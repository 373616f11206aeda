//! The number pad: each digit with how many are still to be placed, and what a click on one makes.

use ratatui::text::{Line, Span};

use super::buttons::Row;
use super::text::styled;
use crate::config::Role;
use crate::core::Digit;
use crate::game::MarkKind;
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::mouse::Button;
use crate::tui::styles::Layers;
use crate::tui::ui::Mode;

/// The columns of a digit's key.
const KEY: usize = 3;
const NARROWEST_TOOL: usize = 6;

const MODES: [(Mode, &str, Option<Action>); 3] = [
    (Mode::Digits, "digit", None),
    (Mode::Marks(MarkKind::Note), "notes", Some(Action::Notes)),
    (Mode::Marks(MarkKind::Corner), "corner", Some(Action::Corner)),
];

const TOOLS: [(Action, &str); 4] =
    [(Action::Undo, "undo"), (Action::Redo, "redo"), (Action::Clear, "erase"), (Action::Pause, "pause")];

/// The fullest pad that has no more than `room` rows. It is empty if none is that short.
pub(super) fn rows(app: &App, width: u16, room: usize) -> Vec<Row> {
    let config = &app.ui.config;
    let digits: Vec<Digit> = app.position().shape().digits().iter().collect();
    let row_count = digits.len().div_ceil((usize::from(width) / KEY).max(1));
    let keys: Vec<&[Digit]> = digits.chunks(digits.len().div_ceil(row_count)).collect();
    let digit_rows = |has_counts: bool| -> Vec<Row> {
        keys.iter().enumerate().flat_map(|(row, digits)| key_rows(app, row, digits, has_counts)).collect()
    };
    let heading = || vec![Row::from(styled(app, Role::Faint, "Left to place"))];
    let bar_width = (keys[0].len() * KEY).max(9 * KEY).min(width.into());
    let [modes, tools] = [modes(app, bar_width), tools(app, bar_width)];
    let blank = vec![Row::default()];
    let choices = match (config.mouse, config.assists.remaining) {
        (false, false) => Vec::new(),
        (false, true) => vec![[heading(), digit_rows(true)].concat()],
        (true, has_counts) => vec![
            [
                if has_counts { heading() } else { Vec::new() },
                digit_rows(has_counts),
                blank,
                modes.clone(),
                tools.clone(),
            ]
            .concat(),
            [digit_rows(has_counts), modes.clone(), tools.clone()].concat(),
            [digit_rows(false), modes.clone(), tools].concat(),
            [digit_rows(false), modes].concat(),
        ],
    };
    choices.into_iter().find(|rows| rows.len() <= room).unwrap_or_default()
}

fn key_rows(app: &App, row: usize, digits: &[Digit], has_counts: bool) -> Vec<Row> {
    let board = app.position().board();
    let (mut symbols, mut counts) = (Row::default(), Row::default());
    for (column, &digit) in digits.iter().enumerate() {
        let placed = board.values().iter().filter(|&&value| value == digit.get()).count();
        let shade = Layers::from(Role::shade_at(row, column));
        let (role, count) = match board.size().saturating_sub(placed) {
            0 if has_counts => (Role::Faint, "-".to_owned()),
            left => (Role::Title, left.to_string()),
        };
        let key = |span: Span<'static>| Row::button(span, Button::Value(digit));
        symbols = symbols.then(key(styled(app, shade.with(role), format!("{:^KEY$}", app.symbol(digit)))));
        counts = counts.then(key(styled(app, shade.with(Role::Note), format!("{count:>2} "))));
    }
    [symbols].into_iter().chain(has_counts.then_some(counts)).collect()
}

/// The width of one of `count` buttons that share a row.
fn share(width: usize, count: usize, index: usize) -> usize {
    width * (index + 1) / count - width * index / count
}

/// A draft has no marks, and so no modes.
fn modes(app: &App, width: usize) -> Vec<Row> {
    let button = |(index, (mode, name, action)): (usize, (Mode, &str, Option<Action>))| {
        let width = share(width, MODES.len(), index);
        let key = action.and_then(|action| app.keys(action).first()).map(|key| format!("{key} "));
        let key = key.filter(|key| key.len() + name.len() < width).unwrap_or_default();
        let is_on = mode == app.ui.tools.mode;
        let behind = Layers::from(Role::shade_at(0, index)).with(is_on.then_some(Role::Cursor));
        let spare = width.saturating_sub(key.len() + name.len());
        let parts = [
            (Role::Key, " ".repeat(spare / 2) + &key),
            (Role::Faint, name.to_owned() + &" ".repeat(spare.div_ceil(2))),
        ];
        let spans =
            parts.map(|(role, text)| styled(app, behind.with(if is_on { Role::Title } else { role }), text));
        Row::button(Line::from_iter(spans), Button::Mode(mode))
    };
    (!app.game().is_draft())
        .then(|| MODES.into_iter().enumerate().map(button).collect())
        .into_iter()
        .collect()
}

fn tools(app: &App, width: usize) -> Vec<Row> {
    let tools = &TOOLS[..TOOLS.len().min(width / NARROWEST_TOOL)];
    let button = |(index, &(action, name)): (usize, &(Action, &str))| {
        let layers = Layers::from(Role::shade_at(1, index)).with(Role::Faint);
        Row::button(
            styled(app, layers, format!("{name:^0$}", share(width, tools.len(), index))),
            Button::Action(action),
        )
    };
    vec![tools.iter().enumerate().map(button).collect()]
}
