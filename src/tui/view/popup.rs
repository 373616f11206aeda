//! Which dialog shows, and the small ones: a page to read, the request for a new game, and the settings.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::buttons::{Canvas, Row};
use super::dialog::{centred, field, frame, styled};
use super::{calendar, list, text};
use crate::config::{Role, Setting};
use crate::tui::app::App;
use crate::tui::mouse::Button;
use crate::tui::new_game::{Field, NewGame};
use crate::tui::screen::{Page, Screen};

const LARGEST: Size = Size::new(90, 40);
/// It is as narrow as the panel, so that the board shows what a change does.
const SETTINGS_WIDTH: u16 = 31;
const SETTING_NAME_WIDTH: usize = 11;
const MEANING_ROWS: usize = 2;

/// How many lines of a page a window shows.
pub(in crate::tui) fn page_rows(window: Size) -> usize {
    window.height.min(LARGEST.height).saturating_sub(2).into()
}

/// How many columns it has for them.
pub(super) fn page_columns(window: Size) -> usize {
    window.width.min(LARGEST.width).saturating_sub(4).into()
}

/// Whether the game is out of sight. A small dialog stands over it instead.
pub(super) fn fills_window(app: &App) -> bool {
    matches!(app.ui.screen, Screen::Page(_) | Screen::Picker(_) | Screen::Collection { .. })
}

pub(super) fn draw(app: &App, panel: Rect, canvas: &mut Canvas) {
    let large = centred(LARGEST, canvas);
    match (&app.ui.screen, app.session.collection()) {
        (Screen::Page(page), _) => draw_page(app, page, canvas),
        (Screen::NewGame(dialog), _) => draw_new_game(app, dialog, canvas),
        (Screen::Settings { selected }, _) => draw_settings(app, *selected, panel, canvas),
        (Screen::Calendar(dialog), _) => calendar::draw(app, dialog, canvas),
        (Screen::Picker(picker), _) => list::draw_picker(app, picker, large, canvas),
        (Screen::Collection { selected, typed }, Some(collection)) => {
            list::draw_collection(app, collection, *selected, typed, large, canvas)
        }
        _ => {}
    }
}

fn draw_page(app: &App, page: &Page, canvas: &mut Canvas) {
    let (rows, lines) = (page_rows(app.ui.size), (page.lines)(app));
    let scroll = page.scroll.min(lines.len().saturating_sub(rows));
    let keys = [("Down Space", "more"), ("Esc", "close")];
    let has_more = scroll + rows < lines.len();
    let largest = Size::new(LARGEST.width, LARGEST.height.min(lines.len() as u16 + 2));
    let area = frame(app, centred(largest, canvas), page.title, &keys[usize::from(!has_more)..], canvas);
    let lines = lines[scroll..]
        .iter()
        .map(|pieces| pieces.iter().map(|(role, text)| styled(app, *role, text)).collect::<Line>());
    canvas.rows(lines, area);
}

fn draw_new_game(app: &App, dialog: &NewGame, canvas: &mut Canvas) {
    let keys = [("Arrows", "choose"), ("Enter", "start"), ("Esc", "close")];
    let fields = dialog.fields();
    let area = frame(app, centred(Size::new(54, 7 + fields.len() as u16), canvas), "New game", &keys, canvas);
    let row = |(place, which): (usize, Field)| {
        let (name, value) = dialog.name_and_value(which);
        field(app, place, &format!("{name:<11}"), &value, which == dialog.field)
    };
    let other =
        |action| Row::button(styled(app, Role::Key, app.keys_to_type(action)), Button::Action(action));
    let others = Row::spaced(NewGame::OTHER_WAYS.map(other), &styled(app, None, "  "));
    let notes = [
        Row::default(),
        styled(app, Role::Faint, dialog.explanation()).into(),
        Row::from(styled(app, Role::Faint, "Also: ")).then(others),
    ];
    let room = usize::from(area.height).saturating_sub(notes.len());
    let gap = (room > fields.len()).then(Row::default);
    let (chosen, shown) = (fields.iter().position(|&it| it == dialog.field).unwrap_or(0), room.max(4));
    let first = text::first_in_view(chosen, fields.len(), shown);
    let rows = fields.into_iter().enumerate().skip(first).take(shown).map(row);
    canvas.rows(gap.into_iter().chain(rows).chain(notes), area);
}

/// It stands over the foot of the panel, and leaves the message line clear.
fn draw_settings(app: &App, selected: usize, panel: Rect, canvas: &mut Canvas) {
    let (window, count) = (canvas.buffer.area, Setting::ALL.len());
    let width = SETTINGS_WIDTH.min(window.width);
    let height = ((count + MEANING_ROWS) as u16 + 3).min(window.height - 2);
    let x = if panel.x > 0 { panel.x.min(window.width - width) } else { window.width - width };
    let y = panel.bottom().clamp(height, window.height - 2) - height;
    let keys = [("Arrows", "change"), ("Esc", "close")];
    let area = frame(app, Rect::new(x, y, width, height), "Settings", &keys, canvas);
    let shown = usize::from(area.height).saturating_sub(MEANING_ROWS + 1).max(3);
    let row = |(place, setting): (usize, Setting)| {
        let name = format!("{:<SETTING_NAME_WIDTH$}", setting.name);
        field(app, place, &name, setting.value(&app.ui.config), place == selected)
    };
    let fields = Setting::ALL.into_iter().enumerate().skip(text::first_in_view(selected, count, shown));
    let meaning = text::wrap(Setting::ALL[selected].meaning, area.width.into());
    let meaning = meaning.into_iter().map(|line| styled(app, Role::Faint, line).into());
    canvas.rows(fields.take(shown).map(row).chain([Row::default()]).chain(meaning), area);
}
