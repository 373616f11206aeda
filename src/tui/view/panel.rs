//! The panel: beside the board, or under it in a narrow window.
//!
//! The status is at its top. Under that is one thing: a slide, what the explorer has found, the
//! finish, or else the digits that are left.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::text::{self, flow_pieces, lines_of, styled};
use super::{Scene, explorer, finish, slide, status};
use crate::config::Role;
use crate::core::Digit;
use crate::tui::app::App;
use crate::tui::geometry::{PanelPlace, TALL_PANEL};
use crate::tui::screen::Piece;
use crate::tui::styles::Layers;
use crate::tui::tour::Tour;

pub(super) fn draw(scene: &Scene, buffer: &mut Buffer) {
    let area: Rect = scene.geometry.panel;
    let lines = match (scene.app.tour(), scene.geometry.panel_place) {
        (Some(tour), _) => with_slide(scene, tour, area),
        (None, PanelPlace::Beside) => beside(scene, area),
        (None, PanelPlace::Below) => below(scene, area),
    };
    text::lines(lines, area, buffer);
}

/// The puzzle, its level and the time. Without `advice`, one puzzle's always has the same number of lines.
fn heading(app: &App, advice: Option<Piece>, width: u16) -> Vec<Line<'static>> {
    let line = |pieces: &[Option<Piece>]| {
        let fitted = |(role, fact): &Piece| styled(app, *role, text::fit(fact, width.into())).into();
        text::flow(pieces.iter().flatten().map(fitted), width).into_iter().next().unwrap_or_default()
    };
    let title = status::title(app);
    let first = text::wrap(&title, width.into()).into_iter().next().unwrap_or_default();
    let rest = Some(title.trim()[first.len()..].trim()).filter(|rest| !rest.is_empty());
    let title = [Some(first.as_str()), rest].into_iter().flatten();
    let mut lines: Vec<Line> =
        title.map(|part| line(&[Some((Some(Role::Title), part.to_owned()))])).collect();
    // The level's line waits for it, since it comes later.
    lines.push(line(&[status::level(app)]));
    lines.extend(advice.map(|advice| line(&[Some(advice)])));
    lines
        .extend(Some(line(&[status::time(app), status::place_in_file(app)])).filter(|line| line.width() > 0));
    lines
}

fn with_slide(scene: &Scene, tour: &Tour, area: Rect) -> Vec<Line<'static>> {
    let app = scene.app;
    let mut lines = Vec::new();
    if scene.geometry.panel_place == PanelPlace::Below {
        lines = flow_pieces(app, [status::essentials(scene), status::alerts(scene)].concat(), area.width);
    } else {
        // A shorter panel gives the slide the rows of the title and the time.
        if area.height >= TALL_PANEL {
            lines = heading(app, None, area.width);
        }
        lines.extend(flow_pieces(app, status::essentials(scene), area.width));
        // One row whether or not there are any, so that the slide's words start in a steady place.
        lines
            .push(flow_pieces(app, status::alerts(scene), area.width).into_iter().next().unwrap_or_default());
    }
    lines.extend(slide::lines(scene, tour, area.width, usize::from(area.height).saturating_sub(lines.len())));
    lines
}

/// What the explorer has found, or else how the game ended, in groups of lines.
fn news(scene: &Scene, width: u16) -> Vec<Vec<Line<'static>>> {
    if scene.is_paused() {
        return Vec::new();
    }
    let lines = |pieces: Vec<Piece>| lines_of(scene.app, pieces, width);
    let found: Vec<Vec<Line>> = explorer::sections(scene.app).into_iter().map(lines).collect();
    if found.is_empty() { finish::sections(scene.app, width) } else { found }
}

fn beside(scene: &Scene, area: Rect) -> Vec<Line<'static>> {
    let (app, width) = (scene.app, area.width);
    let mut lines = heading(app, status::rating_advice(app), width);
    lines.extend(flow_pieces(app, status::essentials(scene), width));
    lines.extend(lines_of(app, [status::alerts(scene), status::modes(scene)].concat(), width));
    let news = news(scene, width);
    if news.is_empty() {
        // Level with the foot of the board, so that it does not jump as facts come and go.
        let counts = remaining(scene, width);
        let foot = usize::from(scene.geometry.board().bottom().saturating_sub(area.y + 1)).max(12);
        let top = foot.min(area.height.into()).saturating_sub(counts.len()).max(lines.len() + 1);
        if top + counts.len() <= area.height.into() {
            lines.resize(top, Line::default());
            lines.extend(counts);
        }
    }
    for section in news {
        lines.push(Line::default());
        lines.extend(section);
    }
    lines
}

/// The most important first, since there may be only one row.
fn below(scene: &Scene, area: Rect) -> Vec<Line<'static>> {
    let app = scene.app;
    let rest = [
        status::time(app),
        status::level(app),
        status::rating_advice(app),
        status::place_in_file(app),
        Some((None, status::title(app))),
    ];
    let facts = [
        status::essentials(scene),
        status::alerts(scene),
        status::modes(scene),
        rest.into_iter().flatten().collect(),
    ];
    let mut lines = flow_pieces(app, facts.concat(), area.width);
    if has_room_for_news(scene) {
        let news: Vec<Line> = news(scene, area.width).concat();
        let more = if news.is_empty() { remaining(scene, area.width) } else { news };
        lines.extend((lines.len() + more.len() < area.height.into()).then(Line::default));
        lines.extend(more);
    }
    lines.into_iter().map(Line::centered).collect()
}

/// Where it has not, the message line says the news in short.
pub(super) fn has_room_for_news(scene: &Scene) -> bool {
    scene.geometry.panel_place == PanelPlace::Beside || scene.geometry.panel.height >= 12
}

/// Each digit, and under it how many are still to be placed.
fn remaining(scene: &Scene, width: u16) -> Vec<Line<'static>> {
    const TILE: usize = 3;
    let app = scene.app;
    if !app.ui.config.assists.remaining || scene.is_paused() {
        return Vec::new();
    }
    let board = app.position().board();
    let digits: Vec<Digit> = board.shape().digits().iter().collect();
    let rows = digits.len().div_ceil((usize::from(width) / TILE).max(1));
    let mut lines = vec![styled(app, Role::Faint, "Left to place").into()];
    for (row, digits) in digits.chunks(digits.len().div_ceil(rows)).enumerate() {
        let (mut symbols, mut counts) = (Line::default(), Line::default());
        for (column, &digit) in digits.iter().enumerate() {
            let placed = board.values().iter().filter(|&&value| value == digit.get()).count();
            let shade = Layers::from(Role::shade_at(row, column));
            let (role, count) = match board.size().saturating_sub(placed) {
                0 => (Role::Faint, "-".to_owned()),
                left => (Role::Title, left.to_string()),
            };
            symbols.push_span(styled(app, shade.with(role), format!("{:^TILE$}", app.symbol(digit))));
            counts.push_span(styled(app, shade.with(Role::Note), format!("{count:>2} ")));
        }
        lines.extend([symbols, counts]);
    }
    lines
}
