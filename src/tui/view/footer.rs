//! The bottom row: the main keys, each of which takes a click too.

use super::buttons::Row;
use super::text::{key_and_label, styled};
use super::value_prompt;
use crate::config::Key;
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::mouse::Button;
use crate::tui::screen::{Asking, Confirm, Screen, Topic};
use crate::tui::styles::Layers;
use crate::tui::tour::{Tour, TourKind};
use crate::tui::ui::Mode;

const ALWAYS: [(Action, &str); 2] = [(Action::Help, "help"), (Action::Quit, "quit")];

/// Keys that no setting changes, each with a word for what it does. Those that matter most come last,
/// and are the ones that a narrow window keeps.
pub(super) fn fixed_keys(app: &App, beneath: Layers, keys: &[(&str, &str)], width: u16) -> Row {
    let item = |&(names, label): &(&str, &str)| {
        let key = names.rsplit(' ').next().and_then(|name| Key::parse(name).ok());
        Row::button(key_and_label(app, beneath, names, label), key.map(Button::Key))
    };
    let gap = styled(app, beneath, "  ");
    let mut choices = (0..keys.len()).map(|first| Row::spaced(keys[first..].iter().map(item), &gap));
    choices.find(|row| row.width() <= width).unwrap_or_default()
}

/// The whole row, with its keys in the middle.
pub(super) fn row(app: &App, width: u16) -> Row {
    let fixed = |keys: &[_]| fixed_keys(app, Layers::NONE, keys, width).centered();
    match (&app.ui.screen, app.tour()) {
        (Screen::Prompt(prompt), _) if prompt.asking == Asking::Value => {
            value_prompt::keys(app, width).centered()
        }
        (Screen::Prompt(_), _) => fixed(&[("Tab", "complete"), ("Enter", "save"), ("Esc", "cancel")]),
        (Screen::Confirm(Confirm { topic: Topic::UnsavedGames, .. }), _) => {
            fixed(&[("Enter", "save"), ("Esc", "stay")])
        }
        // A question's answers are on its own line, away from the key that was just clicked.
        (Screen::Confirm(_) | Screen::Settings { .. }, _) => Row::default(),
        (Screen::Tour(tour), _) => fitting(app, tour_keys(tour, true), &[], width).centered(),
        (_, Some(hint)) => hint_row(app, hint, width),
        (_, None) => game_row(app, width).centered(),
    }
}

/// The palette leads to all the rest, so it stays in a narrow window.
fn game_row(app: &App, width: u16) -> Row {
    let mut main = main_keys(app);
    let palette = main.pop_if(|(action, _)| *action == Action::Palette);
    fitting(app, main, &Vec::from_iter(palette.into_iter().chain(ALWAYS)), width)
}

/// `more` stands just where `hint` did, so that clicking on and on never comes to apply the hint.
fn hint_row(app: &App, hint: &Tour, width: u16) -> Row {
    let (game, asks) = (game_row(app, width), Button::Action(Action::Hint));
    let start = game.start_of(asks).map(|start| (width - game.width()) / 2 + start);
    let more = item(app, (Action::Hint, "more")).unwrap_or_default();
    let more = if hint.has_more() { more } else { styled(app, None, " ".repeat(more.width().into())).into() };
    let mut keys = tour_keys(hint, false);
    keys.retain(|&(action, _)| action != Action::Hint);
    let rest =
        |start: u16| fitting(app, keys.clone(), &ALWAYS, width.saturating_sub(start + more.width() + 2));
    match start.filter(|&start| rest(start).width() == rest(0).width()) {
        Some(start) => {
            let lead = Row::from(styled(app, None, " ".repeat(start.into()))).then(more.clone());
            Row::spaced([lead, rest(start)], &styled(app, None, "  "))
        }
        None => fitting(app, tour_keys(hint, false), &ALWAYS, width).centered(),
    }
}

fn item(app: &App, (action, label): (Action, &str)) -> Option<Row> {
    let words = key_and_label(app, Layers::NONE, &app.keys(action).first()?.to_string(), label);
    Some(Row::button(words, Button::Action(action)))
}

/// As many of the main keys as fit before those that always show.
fn fitting(app: &App, main: Vec<(Action, &str)>, always: &[(Action, &str)], width: u16) -> Row {
    let gap = styled(app, Layers::NONE, "  ");
    let with = |main: &[_], always: &[_]| {
        Row::spaced(main.iter().chain(always).filter_map(|&key| item(app, key)), &gap)
    };
    let choices = (0..=main.len()).rev().map(|count| with(&main[..count], always));
    let mut choices = choices.chain((1..always.len()).map(|first| with(&[], &always[first..])));
    choices.find(|row| row.width() <= width).unwrap_or_default()
}

/// `is_modal` says that the tour has the keyboard.
fn tour_keys(tour: &Tour, is_modal: bool) -> Vec<(Action, &'static str)> {
    let moves = is_modal && tour.lessons.len() > 1;
    let [next, previous] = match tour.kind {
        TourKind::Course => [Action::Accept, Action::Left],
        _ if tour.rows.is_empty() => [Action::Right, Action::Left],
        _ => [Action::Down, Action::Up],
    };
    let first = [
        tour.has_more().then_some((Action::Hint, "more")),
        tour.slide.inner.as_ref().map(|_| (Action::Follow, "open")),
        (moves && tour.at + 1 < tour.lessons.len()).then_some((next, "next")),
        (moves && tour.at > 0).then_some((previous, "back")),
        tour.bookmark.filter(|&at| at != tour.at).map(|_| (Action::Mistakes, "mistake")),
    ];
    let offers = tour.lesson().offers.iter().map(|offer| (offer.action, offer.label));
    let last = [
        Some((Action::Cancel, if tour.is_in_inner_chain() { "back" } else { "close" })),
        (tour.page > 0).then_some((Action::HintBack, "less")),
    ];
    first.into_iter().flatten().chain(offers).chain(last.into_iter().flatten()).collect()
}

/// The actions to offer in the footer, the most useful first.
fn main_keys(app: &App) -> Vec<(Action, &'static str)> {
    let has_next = app.session.collection().is_some_and(|file| file.len() > 1);
    match app.ui.tools.mode {
        _ if matches!(app.ui.screen, Screen::Paused) => vec![(Action::Pause, "resume")],
        Mode::Digits | Mode::Marks(_) if app.position().is_supposing() => vec![
            (Action::Follow, "follow"),
            (Action::Keep, "keep"),
            (Action::Drop, "drop"),
            (Action::WhatIf, "what if"),
            (Action::Branches, "tree"),
            (Action::Undo, "undo"),
        ],
        _ if app.session.drill().is_some() => vec![
            (Action::NextPuzzle, "next"),
            (Action::Hint, "hint"),
            (Action::Undo, "undo"),
            (Action::Notes, "notes"),
            (Action::Focus, "focus"),
            (Action::Cancel, "leave"),
            (Action::Palette, "more"),
        ],
        Mode::Givens(_) if !app.position().board().extra_rules().is_empty() => vec![
            (Action::Edit, "play"),
            (Action::Undo, "undo"),
            (Action::AddRule, "rule"),
            (Action::ChangeRule, "change"),
            (Action::RemoveRule, "remove"),
            (Action::Explore, "explore"),
            (Action::Doctor, "doctor"),
            (Action::Palette, "more"),
        ],
        Mode::Givens(_) => vec![
            (Action::Edit, "play"),
            (Action::Undo, "undo"),
            (Action::AddRule, "rule"),
            (Action::Diagonal, "diagonal"),
            (Action::Explore, "explore"),
            (Action::Doctor, "doctor"),
            (Action::Palette, "more"),
        ],
        _ if app.game().is_solved() && !app.ui.tools.explorer.wants_candidates => vec![
            (Action::NextPuzzle, "next"),
            (Action::Review, "review"),
            (Action::Generate, "new"),
            (Action::Open, "open"),
            (Action::Undo, "undo"),
            (Action::Palette, "more"),
        ],
        _ if app.ui.tools.explorer.wants_candidates => vec![
            (Action::Explore, "close"),
            (Action::Doctor, "doctor"),
            (Action::WhatIf, "what if"),
            (Action::Diagonal, "diagonal"),
            (Action::Palette, "more"),
        ],
        _ => [
            (Action::Notes, "notes"),
            (Action::Undo, "undo"),
            (Action::Hint, "hint"),
            (Action::ShowRules, "rules"),
            (Action::NextPuzzle, "next"),
            (Action::Diagonal, "diag"),
            (Action::Solve, "solve"),
            (Action::Open, "open"),
            (Action::Generate, "new"),
            (Action::Corner, "corner"),
            (Action::Palette, "more"),
        ]
        .into_iter()
        .filter(|&(action, _)| app.is_variant() || action != Action::ShowRules)
        .filter(|&(action, _)| has_next || action != Action::NextPuzzle)
        .collect(),
    }
}
