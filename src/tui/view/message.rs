//! The lines under the board: what the program has to say or to ask.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::buttons::{Canvas, Row, plain_rows};
use super::cell::sign_of;
use super::text::{self, styled};
use super::{Scene, drill, explorer, finish, footer, panel, value_prompt};
use crate::config::Role;
use crate::core::logic::capital;
use crate::core::{Coord, Digit};
use crate::game::Colour;
use crate::session::{Progress, Refusal};
use crate::tui::actions::{Action, setting};
use crate::tui::app::App;
use crate::tui::input::unmodified;
use crate::tui::mouse::Button;
use crate::tui::screen::{Asking, Confirm, Piece, Screen, Topic};
use crate::tui::styles::Layers;
use crate::tui::ui::{Awaiting, Mode};

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (window, room) = (canvas.buffer.area, scene.geometry.message);
    // While one of these has the keyboard, a click on the game ends it.
    let (stray, on_words) = match scene.app.ui.screen {
        Screen::Confirm(_) | Screen::Prompt(_) => {
            (Some(Button::Key(unmodified(KeyCode::Esc))), Button::Nothing)
        }
        Screen::Paused => (Some(Button::Action(Action::Pause)), Button::Action(Action::Pause)),
        _ if scene.app.jobs.awaited().is_some() => (None, Button::Action(Action::Cancel)),
        _ => (None, Button::Dismiss),
    };
    stray.into_iter().for_each(|button| canvas.cover(button));
    let footer = footer::row(scene.app, window.width);
    canvas.rows([footer], Rect::new(0, window.height - 1, window.width, 1));
    let mut rows = rows(scene, window.width);
    rows.truncate(most_lines(window.height));
    let height = rows.len() as u16;
    // A long message takes the footer's row first, and only then the board's.
    let top = (room.y + u16::from(room.height > height + 1)).min(window.height - height);
    let area = Rect::new(0, top, window.width, height);
    text::clear(scene.app, Layers::NONE, area, canvas.buffer);
    canvas.add(area, on_words);
    canvas.rows(rows.into_iter().map(Row::centered), area);
}

fn most_lines(window_height: u16) -> usize {
    usize::from(window_height / 2)
}

fn rows(scene: &Scene, width: u16) -> Vec<Row> {
    let app = scene.app;
    let wrapped = |(role, text): Piece| text::wrapped(app, role, &text, width);
    match (&app.ui.screen, app.ui.tools.awaiting) {
        (Screen::Prompt(prompt), _) if prompt.asking == Asking::Value => {
            value_prompt::rows(scene, prompt, width)
        }
        (Screen::Prompt(prompt), _) => {
            let suggestion = if prompt.text.is_empty() { &prompt.suggestion } else { "" };
            let typed = Line::from_iter([
                styled(app, None, text::tail(&prompt.text, usize::from(width) - 2)),
                styled(app, Role::Cursor, " "),
                styled(app, Role::Faint, suggestion),
            ]);
            let error = prompt.error.iter().flat_map(|error| wrapped((Some(Role::Warning), error.clone())));
            let mut lines: Vec<_> =
                error.chain(wrapped((Some(Role::Key), prompt.label.to_owned()))).chain([typed]).collect();
            // However long the error is, what is being typed must show.
            let mut rows =
                plain_rows(lines.split_off(lines.len().saturating_sub(most_lines(app.ui.size.height))));
            // It is covering the footer, so the keys that a mouse needs go after the name.
            if rows.len() > scene.geometry.message.height.into()
                && let Some(typed) = rows.pop()
            {
                let keys = footer::fixed_keys(
                    app,
                    Layers::NONE,
                    &[("Esc", "cancel"), ("Enter", "save")],
                    width.saturating_sub(typed.width() + 4),
                );
                rows.push(typed.then(styled(app, None, "    ")).then(keys));
            }
            rows
        }
        (Screen::Confirm(confirm), _) => question(app, confirm, width),
        (Screen::Board, Some(Awaiting::Colour(note))) => vec![swatches(app, note)],
        _ => plain_rows(message(scene).map(wrapped).unwrap_or_default()),
    }
}

/// Its answers take clicks, since it may be covering the footer.
fn question(app: &App, confirm: &Confirm, width: u16) -> Vec<Row> {
    let mut rows = plain_rows(text::wrapped(app, Role::Key, &confirm.question, width));
    // That question has three answers, and names them itself.
    if matches!(confirm.topic, Topic::UnsavedGames) {
        return rows;
    }
    let answer =
        |words: &str, code| Row::button(styled(app, Role::Key, words), Button::Key(unmodified(code)));
    let answers = answer("Enter: yes, ", KeyCode::Enter).then(answer("Esc: no", KeyCode::Esc));
    match rows.pop_if(|last| last.width() + 1 + answers.width() <= width) {
        Some(last) => rows.push(last.then(styled(app, None, " ")).then(answers)),
        None => rows.push(answers),
    }
    rows
}

/// The colours to choose from, for cells or for one of their notes.
fn swatches(app: &App, note: Option<Digit>) -> Row {
    let swatch = |colour: Colour| {
        let sign =
            sign_of(Role::COLOURS[colour.index()]).filter(|_| !app.ui.styles.is_shaded() && note.is_none());
        let role = if note.is_some() { Role::NOTE_COLOURS } else { Role::COLOURS }[colour.index()];
        let words = format!(" {}{}", colour.number(), sign.unwrap_or(' '));
        Row::button(styled(app, role, words), Button::Colour(Some(colour))).then(styled(app, None, " "))
    };
    let (opening, action) = match note {
        Some(digit) => (format!("Colour the {}: ", app.symbol(digit)), Action::ColourNote),
        None => ("Colour: ".to_owned(), Action::Colour),
    };
    let repeats = format!(" {} repeats the last", app.key_for(action));
    Row::from(styled(app, None, opening))
        .then(Colour::all().map(swatch).collect::<Row>())
        .then(Row::button(styled(app, Role::Faint, " 0 wipes,"), Button::Colour(None)))
        .then(Row::button(styled(app, Role::Faint, repeats), Button::Action(action)))
}

fn message(scene: &Scene) -> Option<Piece> {
    let app = scene.app;
    if matches!(app.ui.screen, Screen::Paused) {
        return Some((None, format!("{} resumes.", app.key_for(Action::Pause))));
    }
    if app.ui.tools.awaiting == Some(Awaiting::Focus) {
        return Some((
            Some(Role::Key),
            format!("Focus: type a digit, or {} for none.", app.key_for(Action::Focus)),
        ));
    }
    if app.ui.tools.awaiting == Some(Awaiting::NoteToColour) {
        return Some((Some(Role::Key), "Colour which candidate? Type its digit.".to_owned()));
    }
    if app.ui.tools.starts_branch && app.ui.message.is_none() {
        return Some((Some(Role::Key), format!("What if? Type a digit to try in {}.", app.ui.tools.cursor)));
    }
    if app.tour().is_some() && app.ui.message.is_none() {
        return None;
    }
    if let Some(job) = app.jobs.awaited() {
        let progress = match app.jobs.progress {
            Some(Progress::SearchesLeft(left)) => format!(" {left} to go."),
            Some(Progress::MovesLeft(left)) => format!(" {left} moves to go."),
            Some(Progress::PuzzlesTried(tried)) => format!(" {tried} tried."),
            None => String::new(),
        };
        let way_out =
            if job.holds_events() { "" } else { &format!(" {} cancels.", app.key_for(Action::Cancel)) };
        return Some((None, format!("{}...{progress}{way_out}", job.label()?)));
    }
    if let Some(message) = app.ui.message.as_ref().or(app.ui.news.answer.as_ref()) {
        let notice = app.ui.notice.as_ref().map(|notice| format!(" {notice}")).unwrap_or_default();
        return Some((message.role, format!("{}{notice}", message.text)));
    }
    if let Some(notice) = &app.ui.notice {
        return Some((None, notice.clone()));
    }
    if let Some(drill) = drill::in_short(scene).filter(|_| !panel::has_room_for_news(scene)) {
        return Some(drill);
    }
    if let Some(faults) = faults(scene) {
        return Some((Some(Role::Warning), faults));
    }
    if let Some(own) = app.ui.tools.rule_to_go_back_to {
        return Some((Some(Role::Warning), app.explain(&Refusal::RuleUnsolvable(own))));
    }
    let found: Vec<String> = explorer::sections(app).into_iter().flatten().map(|(_, fact)| fact).collect();
    if !panel::has_room_for_news(scene) && !found.is_empty() {
        return Some((None, found.join("; ")));
    }
    if matches!(app.ui.tools.mode, Mode::Givens(_)) {
        return Some((None, setting::guidance(app)));
    }
    let welcome = app.ui.is_new_player.then(|| (Some(Role::Faint), welcome(app)));
    finish::in_short(app).filter(|_| !panel::has_room_for_news(scene)).or(welcome)
}

/// The first few repeats and broken rules. The cursor's own are the ones that were just made.
fn faults(Scene { app, conflicts, broken, .. }: &Scene) -> Option<String> {
    let is_elsewhere = |cells: &[Coord]| !cells.contains(&app.ui.tools.cursor);
    let repeats = conflicts.iter().map(|it| (is_elsewhere(it.cells()), it.summary(app.symbol(it.digit()))));
    let rules =
        broken.iter().map(|it| (is_elsewhere(it.cells()), capital(&it.describe(&|digit| app.symbol(digit)))));
    let mut faults: Vec<(bool, String)> = repeats.chain(rules).collect();
    faults.sort_by_key(|&(is_elsewhere, _)| is_elsewhere);
    let first = |count: usize| {
        let more =
            Some(faults.len().saturating_sub(count)).filter(|&more| more > 0).map(|it| format!("{it} more"));
        faults.iter().take(count).map(|(_, words)| words.clone()).chain(more).collect::<Vec<_>>().join("; ")
    };
    // Two broken rules may be too long for the line, and would then hide the footer.
    let is_too_long = !broken.is_empty() && first(2).len() > app.ui.size.width.into();
    (!faults.is_empty()).then(|| first(if is_too_long { 1 } else { 2 }))
}

/// The longest that is one line.
fn welcome(app: &App) -> String {
    let (help, click) =
        (app.keys_to_type(Action::Help), if app.ui.config.mouse { " or a click" } else { "" });
    let long = format!("New here? Arrows{click} pick a cell, a digit fills it, {help} tells the rest.");
    let mut choices = [long, format!("Arrows move, digits fill, {help} helps.")].into_iter();
    choices.find(|line| line.len() <= app.ui.size.width.into()).unwrap_or(format!("New here? Press {help}"))
}
