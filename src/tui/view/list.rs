//! Lists to choose from: a picker's choices, and the puzzles of a file.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::buttons::{Canvas, Row};
use super::dialog::{TICK, frame, styled};
use super::popup::page_rows;
use super::text::{self, fit};
use crate::config::Role;
use crate::core::Board;
use crate::format::ReadErrorKind;
use crate::format::text::counted;
use crate::format::{self, Format};
use crate::session::{Collection, Standing};
use crate::tui::app::App;
use crate::tui::mouse::Button;
use crate::tui::picker::{Picker, PickerKind};

/// Those of the query, and of the place in the list.
const TOP_ROWS: u16 = 2;
const NOTE_ROWS: u16 = 3;

/// How many items of a list a window shows.
pub(in crate::tui) fn list_rows(window: Size) -> usize {
    page_rows(window).saturating_sub(TOP_ROWS.into())
}

/// One line of a list.
struct Item {
    label: String,
    detail: String,
    is_ticked: bool,
}

impl Item {
    fn detail(&self) -> String {
        if self.is_ticked { format!("{TICK} {}", self.detail) } else { self.detail.clone() }
    }
}

pub(super) fn draw_picker(app: &App, picker: &Picker, area: Rect, canvas: &mut Canvas) {
    let (title, placeholder) = match picker.kind {
        PickerKind::Open => ("Open", "type a name, a path (Tab completes), a puzzle or a link"),
        PickerKind::Command => ("Commands", "type to search"),
        PickerKind::Theme => ("Theme", "type to search"),
        PickerKind::Course => ("Learn", "type to search"),
        PickerKind::Practice => ("Practice", "type to search"),
        PickerKind::Step => ("Steps available", "type to search"),
        PickerKind::Shape => ("Empty board", "type a size"),
        PickerKind::RuleKind => ("Add a rule", "type to search, or a whole tag"),
        PickerKind::RuleLine => ("Which line?", "type to search"),
        PickerKind::RuleChange => ("Rules here", "type to search"),
    };
    let area = frame(app, area, title, &[("Up Down", "move"), ("Enter", "choose"), ("Esc", "close")], canvas);
    let area = above_note(app, picker, area, canvas);
    let list = List {
        typed: &picker.query,
        placeholder,
        count: picker.shown.len(),
        selected: picker.selected,
        preview: picker.shown.get(picker.selected).and_then(|choice| choice.preview.as_ref()),
        keeps_room: picker.shown.iter().any(|choice| choice.preview.is_some()),
    };
    let item = |index: usize| {
        let choice = &picker.shown[index];
        Item { label: choice.label.clone(), detail: choice.detail.clone(), is_ticked: choice.is_ticked }
    };
    list.draw(app, item, area, canvas);
}

/// Draws the selected choice's note, if there is room for that and a list, and returns the room that is left.
fn above_note(app: &App, picker: &Picker, area: Rect, canvas: &mut Canvas) -> Rect {
    let choice = picker.shown.get(picker.selected).filter(|it| !it.note.is_empty());
    let Some(choice) = choice.filter(|_| area.height > TOP_ROWS + 2 * NOTE_ROWS) else { return area };
    let lines =
        text::wrap(&choice.note, area.width.into()).into_iter().map(|it| styled(app, None, it).into());
    text::lines(lines, Rect { y: area.bottom() - NOTE_ROWS, height: NOTE_ROWS, ..area }, canvas.buffer);
    Rect { height: area.height - NOTE_ROWS - 1, ..area }
}

pub(super) fn draw_collection(
    app: &App,
    collection: &Collection,
    selected: usize,
    typed: &str,
    area: Rect,
    canvas: &mut Canvas,
) {
    let title = format!("{}: {}", collection.title(), counted(collection.len(), "puzzle"));
    let area = frame(app, area, &title, &[("Up Down", "move"), ("Enter", "play"), ("Esc", "close")], canvas);
    let item = |index: usize| match &collection.puzzles()[index] {
        Ok(puzzle) => {
            let standing = app.ui.standings.of_puzzle(puzzle);
            let givens = || counted(puzzle.givens().filled().count(), "given");
            Item {
                label: format!("{:>3}  {}", index + 1, collection.title_of(index)),
                detail: standing.map_or_else(givens, |standing| standing.to_string()),
                is_ticked: standing.is_some_and(Standing::is_solved),
            }
        }
        Err(error) => Item {
            label: format!("{:>3}  {error}", index + 1),
            detail: if error.kind() == ReadErrorKind::UnsupportedRule { "variant" } else { "unreadable" }
                .to_owned(),
            is_ticked: false,
        },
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
    .draw(app, item, area, canvas);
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
    fn draw(&self, app: &App, item: impl Fn(usize) -> Item, area: Rect, canvas: &mut Canvas) {
        let typed = text::tail(self.typed, usize::from(area.width).saturating_sub(4));
        let hint = if typed.is_empty() { self.placeholder } else { "" };
        let query = [
            styled(app, Role::Key, "> "),
            styled(app, None, typed),
            styled(app, Role::Cursor, " "),
            styled(app, Role::Faint, hint),
        ];
        text::lines([Line::from_iter(query)], area, canvas.buffer);
        let body = Rect { y: area.y + TOP_ROWS, height: area.height.saturating_sub(TOP_ROWS), ..area };
        let preview =
            self.preview.map(|board| format::write(&board.clone().into(), Format::Grid)).unwrap_or_default();
        let wanted = preview.lines().map(str::len).max().unwrap_or(0).max(21) as u16 + 3;
        let rows = usize::from(body.height);
        let first = text::first_in_view(self.selected, self.count, rows);
        let in_view = || (first..self.count).take(rows);
        // The preview gives way to a long detail, which may be all that tells two rows apart.
        let needed = in_view().map(|index| item(index).detail().width() as u16 + 12).fold(34, u16::max);
        let preview_width =
            if self.keeps_room && body.width >= needed + 22 { wanted.min(body.width - needed) } else { 0 };
        let list = Rect { width: body.width - preview_width, ..body };
        if self.count > rows {
            let place = styled(app, Role::Faint, format!("{} of {} ", self.selected + 1, self.count));
            text::lines(
                [Line::from(place).right_aligned()],
                Rect { y: area.y + 1, height: 1, ..list },
                canvas.buffer,
            );
        }
        let beside = Rect { x: list.right() + 3, width: preview_width.saturating_sub(3), ..body };
        let role = |symbol: char| if symbol.is_ascii_alphanumeric() { Role::Given } else { Role::Empty };
        let styled_line =
            |line: &str| line.chars().map(|symbol| styled(app, role(symbol), symbol.to_string())).collect();
        text::lines(preview.lines().map(styled_line), beside, canvas.buffer);
        let lines = in_view().map(|index| {
            let item = item(index);
            let detail = item.detail();
            let room = usize::from(list.width).saturating_sub(detail.width() + 2);
            let label = fit(&item.label, room.saturating_sub(1));
            let padded = format!(" {label}{}", " ".repeat(room.saturating_sub(label.width())));
            let (label_role, detail_role) = match index == self.selected {
                true => (Some(Role::Cursor), Role::Cursor),
                false => (None, if item.is_ticked { Role::Good } else { Role::Faint }),
            };
            let spans = [styled(app, label_role, padded), styled(app, detail_role, detail + " ")];
            Row::button(Line::from_iter(spans), Button::Row(index))
        });
        let nothing = (self.count == 0).then(|| styled(app, Role::Faint, " Nothing matches.").into());
        canvas.rows(lines.chain(nothing), list);
    }
}
