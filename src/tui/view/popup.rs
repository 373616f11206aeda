//! Dialogs: lists to choose from, pages to read, and the request for a new game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};
use unicode_width::UnicodeWidthStr;

use super::text::{self, fit, key_and_label};
use crate::config::{Lines, Role};
use crate::core::Board;
use crate::format::text::counted;
use crate::format::{self, Format};
use crate::session::Collection;
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::new_game::{Field, NewGame};
use crate::tui::picker::{Picker, PickerKind};
use crate::tui::screen::{Page, Screen};
use crate::tui::styles::Layers;

const LARGEST: Size = Size::new(90, 40);
const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// How many lines of a page a window shows.
pub(in crate::tui) fn page_rows(window: Size) -> usize {
    window.height.min(LARGEST.height).saturating_sub(2).into()
}

/// Whether the game is out of sight. A small dialog stands over it instead.
pub(super) fn fills_window(app: &App) -> bool {
    matches!(app.ui.screen, Screen::Page(_) | Screen::Picker(_) | Screen::Collection { .. })
}

pub(super) fn draw(app: &App, buffer: &mut Buffer) {
    match (&app.ui.screen, app.session.collection()) {
        (Screen::Page(page), _) => draw_page(app, page, buffer),
        (Screen::NewGame(dialog), _) => draw_new_game(app, dialog, buffer),
        (Screen::Picker(picker), _) => draw_picker(app, picker, buffer),
        (Screen::Collection { selected, typed }, Some(collection)) => {
            draw_collection(app, collection, *selected, typed, buffer)
        }
        _ => {}
    }
}

/// Text on the dialog's own background.
fn styled(app: &App, layers: impl Into<Layers>, text: impl AsRef<str>) -> Span<'static> {
    text::styled(app, layers.into().with(Role::Dialog), text)
}

/// Draws the frame, and returns the room inside it. `keys` has each key with a word for what it does.
fn frame(app: &App, title: &str, keys: &[(&str, &str)], buffer: &mut Buffer) -> Rect {
    frame_within(LARGEST, app, title, keys, buffer)
}

fn frame_within(largest: Size, app: &App, title: &str, keys: &[(&str, &str)], buffer: &mut Buffer) -> Rect {
    let area = buffer.area.centered(Constraint::Max(largest.width), Constraint::Max(largest.height));
    text::clear(app, Role::Dialog.into(), area, buffer);
    let block = Block::bordered()
        .border_set(if app.ui.config.lines == Lines::Ascii { ASCII_BORDER } else { border::PLAIN })
        .border_style(app.ui.styles.of(Layers::from(Role::Dialog).with(Role::Frame)));
    block.render(area, buffer);
    let room = area.width - 6;
    let title = Line::from(styled(app, Role::Title, fit(title, room.into())));
    // The keys that matter most come last, and are the ones that a narrow window keeps.
    let key = |&(key, label): &(&str, &str)| key_and_label(app, Role::Dialog.into(), key, label);
    let keys = text::first_that_fits((0..keys.len()).map(|first| keys[first..].iter().map(key)), room);
    for (line, y) in [title].into_iter().chain(keys).zip([area.y, area.bottom() - 1]) {
        let place = Rect::new(area.x + 2, y, line.width() as u16 + 2, 1);
        text::clear(app, Role::Dialog.into(), place, buffer);
        line.render(place.inner(Margin::new(1, 0)), buffer);
    }
    area.inner(Margin::new(2, 1))
}

fn draw_page(app: &App, page: &Page, buffer: &mut Buffer) {
    let rows = page_rows(app.ui.size);
    let scroll = page.scroll.min(page.lines.len().saturating_sub(rows));
    let keys = [("Down Space", "more"), ("Esc", "close")];
    let has_more = scroll + rows < page.lines.len();
    let largest = Size::new(LARGEST.width, LARGEST.height.min(page.lines.len() as u16 + 2));
    let area = frame_within(largest, app, page.title, &keys[usize::from(!has_more)..], buffer);
    let lines = page.lines[scroll..]
        .iter()
        .map(|pieces| pieces.iter().map(|(role, text)| styled(app, *role, text)).collect());
    text::lines(lines, area, buffer);
}

fn draw_new_game(app: &App, dialog: &NewGame, buffer: &mut Buffer) {
    let keys = [("Arrows", "choose"), ("Enter", "start"), ("Esc", "close")];
    let area = frame_within(Size::new(54, 11), app, "New game", &keys, buffer);
    let field = |field: Field| {
        let (name, value) = dialog.name_and_value(field);
        let value = match field == dialog.field {
            true => styled(app, Role::Cursor, format!("< {value} >")),
            false => styled(app, None, format!("  {value}")),
        };
        Line::from_iter([styled(app, Role::Title, format!("{name:<10}")), value])
    };
    let others = format!("Also in the palette ({}): daily, practice", app.key_for(Action::Palette));
    let notes = [String::new(), dialog.explanation().to_owned(), others]
        .map(|note| styled(app, Role::Faint, note).into());
    let gap = (area.height > 7).then(Line::default);
    text::lines(gap.into_iter().chain(Field::ALL.map(field)).chain(notes), area, buffer);
}

fn draw_picker(app: &App, picker: &Picker, buffer: &mut Buffer) {
    let (title, placeholder) = match picker.kind {
        PickerKind::Open => ("Open", "type a name, a path (Tab completes), a puzzle or a link"),
        PickerKind::Command => ("Commands", "type to search"),
        PickerKind::Theme => ("Theme", "for now; config.toml keeps a choice"),
        PickerKind::Practice => ("Practice", "type to search"),
        PickerKind::Step => ("Steps available", "type to search"),
        PickerKind::Shape => ("Empty board", "type a size"),
    };
    let area = frame(app, title, &[("Up Down", "move"), ("Enter", "choose"), ("Esc", "close")], buffer);
    let list = List {
        typed: &picker.query,
        placeholder,
        count: picker.shown.len(),
        selected: picker.selected,
        preview: picker.shown.get(picker.selected).and_then(|choice| choice.preview.as_ref()),
        keeps_room: picker.shown.iter().any(|choice| choice.preview.is_some()),
    };
    list.draw(
        app,
        |index| (picker.shown[index].label.clone(), picker.shown[index].detail.clone()),
        area,
        buffer,
    );
}

fn draw_collection(app: &App, collection: &Collection, selected: usize, typed: &str, buffer: &mut Buffer) {
    let title = format!("{}: {}", collection.title(), counted(collection.len(), "puzzle"));
    let area = frame(app, &title, &[("Up Down", "move"), ("Enter", "play"), ("Esc", "close")], buffer);
    let row = |index: usize| match &collection.puzzles()[index] {
        Ok(puzzle) => (
            format!("{:>3}  {}", index + 1, collection.title_of(index)),
            counted(puzzle.givens().filled().count(), "given"),
        ),
        Err(error) => (format!("{:>3}  {error}", index + 1), "unreadable".to_owned()),
    };
    let preview = collection.puzzles().get(selected).and_then(|puzzle| Some(puzzle.as_ref().ok()?.givens()));
    List {
        typed,
        placeholder: "type a number to jump",
        count: collection.len(),
        selected,
        preview,
        keeps_room: true,
    }
    .draw(app, row, area, buffer);
}

struct List<'a> {
    typed: &'a str,
    placeholder: &'a str,
    count: usize,
    selected: usize,
    preview: Option<&'a Board>,
    /// Whether to leave room for a preview even where this row has none.
    keeps_room: bool,
}

impl List<'_> {
    /// `row` gives an item's label and detail.
    fn draw(&self, app: &App, row: impl Fn(usize) -> (String, String), area: Rect, buffer: &mut Buffer) {
        let typed = text::tail(self.typed, usize::from(area.width).saturating_sub(4));
        let hint = if typed.is_empty() { self.placeholder } else { "" };
        let query = [
            styled(app, Role::Key, "> "),
            styled(app, None, typed),
            styled(app, Role::Cursor, " "),
            styled(app, Role::Faint, hint),
        ];
        text::lines([Line::from_iter(query)], area, buffer);
        let body = Rect { y: area.y + 2, height: area.height.saturating_sub(2), ..area };
        let preview =
            self.preview.map(|board| format::write(&board.clone().into(), Format::Grid)).unwrap_or_default();
        let wanted = preview.lines().map(str::len).max().unwrap_or(0).max(21) as u16 + 3;
        let rows = usize::from(body.height);
        let first = text::first_in_view(self.selected, self.count, rows);
        let in_view = || (first..self.count).take(rows);
        // The preview gives way to a long detail, which may be all that tells two rows apart.
        let needed = in_view().map(|index| row(index).1.width() as u16 + 12).fold(34, u16::max);
        let preview_width =
            if self.keeps_room && body.width >= needed + 22 { wanted.min(body.width - needed) } else { 0 };
        let list = Rect { width: body.width - preview_width, ..body };
        let beside = Rect { x: list.right() + 3, width: preview_width.saturating_sub(3), ..body };
        let role = |symbol: char| if symbol.is_ascii_alphanumeric() { Role::Given } else { Role::Empty };
        let styled_line =
            |line: &str| line.chars().map(|symbol| styled(app, role(symbol), symbol.to_string())).collect();
        text::lines(preview.lines().map(styled_line), beside, buffer);
        let lines = in_view().map(|index| {
            let (label, detail) = row(index);
            let room = usize::from(list.width).saturating_sub(detail.width() + 2);
            let label = fit(&label, room.saturating_sub(1));
            let padded = format!(" {label}{}", " ".repeat(room.saturating_sub(label.width())));
            let (label_role, detail_role) =
                if index == self.selected { (Some(Role::Cursor), Role::Cursor) } else { (None, Role::Faint) };
            Line::from_iter([styled(app, label_role, padded), styled(app, detail_role, detail + " ")])
        });
        text::lines(
            lines.chain((self.count == 0).then(|| styled(app, Role::Faint, " Nothing matches.").into())),
            list,
            buffer,
        );
    }
}
