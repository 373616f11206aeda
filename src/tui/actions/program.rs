//! Help, the palette, and the way the program looks and stops.

use super::{Action, GROUPS, editing, entry, learning, setting};
use crate::config::{Key, Role, Setting, Zoom};
use crate::tui::app::{App, Effect};
use crate::tui::explorer::Explorer;
use crate::tui::geometry::Geometry;
use crate::tui::picker::{Choice, PickerKind};
use crate::tui::screen::{Piece, Screen};
use crate::tui::tour::Tour;
use crate::tui::ui::{Mode, Overlay, Selection, Ui};

/// The columns that help gives to keys.
const KEYS_WIDTH: usize = 22;

const LEGEND: [(Role, &str, &str); 13] = [
    (Role::Given, "5", "a given"),
    (Role::Entry, "5", "your entry"),
    (Role::Note, "259", "notes"),
    (Role::Note, ".7  1-6", "on a variant's board: a lone note, and a run of them"),
    (Role::Corner, "¹⁷", "corner marks"),
    (Role::Conflict, "!5!", "a conflict"),
    (Role::Wrong, "5?", "a wrong entry, once you ask"),
    (Role::Tentative, "5*", "an entry on a what-if branch"),
    (Role::Diagonal, "\\ / x", "a diagonal that the rule uses"),
    (Role::RuledOut, "~", "a diagonal that is ruled out"),
    (Role::Good, "+", "a place for the focused digit"),
    (Role::Link, "< > ^ v #", "a strong link: to where it points, or in the box"),
    (Role::Pair, "%", "a cell with two candidates, where there are no shades"),
];

const MOUSE: [(&str, &str); 6] = [
    ("click", "a cell, the number pad, a list, or a key in the footer"),
    ("drag, Ctrl-click", "select cells"),
    ("double click", "select all cells with this digit"),
    ("right click", "on the number pad: note the digit, in any mode"),
    ("wheel", "scroll a list, a page, a hint or a large board"),
    ("Shift-wheel", "scroll the board sideways"),
];

fn keys(app: &App, action: Action) -> String {
    app.keys(action).iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
}

pub(super) fn help(app: &mut App) {
    let row = |keys: String, what: &str| -> Vec<Piece> {
        vec![(Some(Role::Key), format!("{keys:<KEYS_WIDTH$}")), (None, what.to_owned())]
    };
    let mut lines = vec![
        vec![(None, "Fill every row, column and box with each digit once.".to_owned())],
        Vec::new(),
        row("arrows, h j k l".to_owned(), "move"),
        row("1-9, A-Y".to_owned(), "enter a value; letters are capitals"),
        row("Alt and a value".to_owned(), "note it, in any mode. Some terminals take Ctrl too"),
    ];
    for (group, actions) in GROUPS {
        lines.extend([Vec::new(), vec![(Some(Role::Title), (*group).to_owned())]]);
        for &action in *actions {
            let keys = Some(keys(app, action)).filter(|keys| !keys.is_empty());
            lines.push(row(keys.unwrap_or_else(|| app.keys_to_type(action)), action.description()));
        }
    }
    lines.extend([Vec::new(), vec![(Some(Role::Title), "Mouse".to_owned())]]);
    lines.extend(MOUSE.map(|(gesture, what)| row(gesture.to_owned(), what)));
    lines.extend([Vec::new(), vec![(Some(Role::Title), "On the board".to_owned())]]);
    for (role, sample, meaning) in LEGEND {
        let padding = " ".repeat(KEYS_WIDTH - sample.chars().count());
        lines.push(vec![(Some(role), sample.to_owned()), (None, format!("{padding}{meaning}"))]);
    }
    app.show_page("Help", lines);
}

pub(super) fn palette(app: &mut App) {
    let choice = |action: Action| Choice {
        alias: action.name(),
        ..Choice::new(action.description(), keys(app, action), move |app| action.run(app))
    };
    app.pick(PickerKind::Command, Action::all().map(choice).chain(setting::palette_choices(app)).collect());
}

pub(super) fn choose_theme(app: &mut App) {
    let (names, in_use): (Vec<String>, _) =
        (app.ui.config.themes.keys().cloned().collect(), app.ui.config.theme.name.clone());
    let place = names.iter().position(|name| *name == in_use);
    let choice = |name: String| {
        Choice::new(name.clone(), if name == in_use { "in use" } else { "" }, move |app| {
            app.say(format!("Theme: {name}. Your settings keep it."));
            app.choose_setting(Setting::THEME, name.clone());
        })
    };
    app.pick(PickerKind::Theme, names.into_iter().map(choice).collect());
    if let Screen::Picker(picker) = &mut app.ui.screen {
        picker.selected = place.unwrap_or(0);
    }
}

pub(super) fn cycle_zoom(app: &mut App) {
    let metrics = |app: &App| Geometry::of(app).map(|geometry| geometry.metrics);
    let before = metrics(app);
    // A step that would look the same as the last is passed over.
    for _ in 0..2 {
        let (name, zoom) = Zoom::NAMES[(app.ui.config.zoom as usize + 1) % Zoom::NAMES.len()];
        app.ui.config.zoom = zoom;
        app.say(format!("Zoom: {name}"));
        if metrics(app) != before {
            break;
        }
    }
}

pub(super) fn pause(app: &mut App) {
    app.ui.screen = Screen::Paused;
}

pub(super) fn suspend(app: &mut App) {
    app.ui.is_focused = false;
    app.request(Effect::Suspend);
}

pub(super) fn accept(app: &mut App) {
    if app.take_offer(Action::Accept) || app.game().is_draft() && setting::add_again(app) {
        return;
    }
    match app.ui.tools.mode {
        Mode::Givens(_) => editing::toggle(app),
        Mode::Digits | Mode::Marks(_) => entry::place_marked(app),
    }
}

/// Backs out of one thing, the most recent first.
pub(super) fn cancel(app: &mut App) {
    if app.tour_mut().is_some_and(Tour::close_inner) {
        return;
    }
    let Ui { tools, news, .. } = &mut app.ui;
    if app.jobs.awaited().is_some() {
        app.jobs.cancel_awaited();
        app.say("Cancelled.");
    } else if tools.selection != Selection::default() {
        tools.selection = Selection::default();
    } else if matches!(news.overlay, Overlay::Hint(_))
        || !matches!(news.overlay, Overlay::None) && app.session.drill().is_none()
    {
        (news.overlay, news.answer) = (Overlay::None, None);
    } else if std::mem::take(&mut tools.starts_branch) {
        app.say("Cancelled.");
    } else if tools.explorer.wants_candidates || tools.explorer.wants_rules {
        tools.explorer = Explorer::default();
    } else if tools.focus.is_some() || tools.lights_pairs {
        (tools.focus, tools.lights_pairs, tools.lights_links) = (None, false, false);
    } else if app.session.drill().is_some() {
        learning::leave(app);
    } else {
        match tools.mode {
            Mode::Marks(_) => tools.mode = Mode::Digits,
            Mode::Givens(_) => editing::cancel(app),
            Mode::Digits => {
                if app.stop_appraising() {
                    app.say("The rating is stopped.");
                }
            }
        }
    }
}
