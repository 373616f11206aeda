//! The bottom row: the main keys, each of which takes a click too.

use super::buttons::Row;
use super::text::{key_and_label, styled};
use crate::config::Key;
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::mouse::Button;
use crate::tui::screen::{Confirm, Screen, Topic};
use crate::tui::styles::Layers;
use crate::tui::ui::Mode;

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

/// As many of the main keys as fit. Help and quit always do where they work, and so does the palette,
/// which leads to all the rest.
pub(super) fn row(app: &App, width: u16) -> Row {
    let keys: &[_] = match &app.ui.screen {
        Screen::Prompt(_) => &[("Tab", "complete"), ("Enter", "save"), ("Esc", "cancel")],
        Screen::Confirm(Confirm { topic: Topic::UnsavedGames, .. }) => &[("Enter", "save"), ("Esc", "stay")],
        Screen::Confirm(_) => &[("Enter", "yes"), ("Esc", "no")],
        Screen::Settings { .. } => return Row::default(),
        _ => &[],
    };
    if !keys.is_empty() {
        return fixed_keys(app, Layers::NONE, keys, width);
    }
    let mut main = main_keys(app);
    let mut always = Vec::from_iter(main.pop_if(|(action, _)| *action == Action::Palette));
    if !matches!(app.ui.screen, Screen::Tour(_)) {
        always.extend([(Action::Help, "help"), (Action::Quit, "quit")]);
    }
    let item = |&(action, label): &(Action, &str)| {
        let words = key_and_label(app, Layers::NONE, &app.keys(action).first()?.to_string(), label);
        Some(Row::button(words, Button::Action(action)))
    };
    let gap = styled(app, Layers::NONE, "  ");
    let with = |main: &[_], always: &[_]| Row::spaced(main.iter().chain(always).filter_map(item), &gap);
    let choices = (0..=main.len()).rev().map(|count| with(&main[..count], &always));
    let mut choices = choices.chain((1..always.len()).map(|first| with(&[], &always[first..])));
    choices.find(|row| row.width() <= width).unwrap_or_default()
}

/// The actions to offer in the footer, the most useful first.
fn main_keys(app: &App) -> Vec<(Action, &'static str)> {
    if let Some(tour) = app.tour() {
        let is_modal = matches!(app.ui.screen, Screen::Tour(_));
        let moves = is_modal && tour.lessons.len() > 1;
        let [next, previous] =
            if tour.rows.is_empty() { [Action::Right, Action::Left] } else { [Action::Down, Action::Up] };
        let first = [
            tour.has_more().then_some((Action::Hint, "more")),
            moves.then_some((next, "next")),
            (moves && tour.at > 0).then_some((previous, "back")),
            tour.bookmark.filter(|&at| at != tour.at).map(|_| (Action::Mistakes, "mistake")),
        ];
        let offers = tour.lesson().offers.iter().map(|offer| (offer.action, offer.label));
        let last = [Some((Action::Cancel, "close")), (tour.page > 0).then_some((Action::HintBack, "less"))];
        return first.into_iter().flatten().chain(offers).chain(last.into_iter().flatten()).collect();
    }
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
        Mode::Givens(_) => vec![
            (Action::Edit, "play"),
            (Action::Undo, "undo"),
            (Action::Diagonal, "diagonal"),
            (Action::Explore, "explore"),
            (Action::Doctor, "doctor"),
            (Action::Palette, "commands"),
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
        _ => vec![
            (Action::Notes, "notes"),
            (Action::Undo, "undo"),
            (Action::Hint, "hint"),
            (Action::Diagonal, "diag"),
            (Action::Solve, "solve"),
            (Action::Open, "open"),
            (Action::Generate, "new"),
            (Action::Palette, "more"),
        ],
    }
}
