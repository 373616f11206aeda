//! The panel: beside the board, or under it in a narrow window.
//!
//! The status is at its top. Under that is one thing: a slide, what the explorer has found, or the
//! finish. A variant has its rules at the cursor there too. The number pad is at its foot, wherever that leaves it room.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::buttons::{Canvas, Row, plain_rows};
use super::text::{self, flow_pieces, lines_of, styled};
use super::{Scene, drill, explorer, finish, pad, rules, slide, status};
use crate::config::Role;
use crate::tui::app::App;
use crate::tui::geometry::{Geometry, PanelPlace, TALL_PANEL};
use crate::tui::screen::Piece;
use crate::tui::tour::Tour;

/// What the number pad leaves to the status: beside the board at least and where it can, and under it.
const ROWS_OF_FACTS: usize = 8;
const USUAL_ROWS_OF_FACTS: usize = 10;
const CHARACTERS_OF_FACTS: usize = 120;
const ROWS_OF_RULES: usize = 5;
/// The title, the level, the time, the cursor and a blank line, with one to spare.
const ROWS_ABOVE_INTRODUCTION: usize = 6;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let area: Rect = scene.geometry.panel;
    let lines = match (scene.app.tour(), scene.geometry.panel_place) {
        (Some(tour), _) => with_slide(scene, tour, area),
        (None, PanelPlace::Beside) => beside(scene, area),
        (None, PanelPlace::Below) => below(scene, area),
    };
    canvas.rows(lines, area);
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

fn with_slide(scene: &Scene, tour: &Tour, area: Rect) -> Vec<Row> {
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
    let (top, pad) = pad_beside(scene, area);
    let above_pad = top.saturating_sub(lines.len() + 1);
    // A hint leaves the keyboard to the board, so it leaves the pad too if it can be told in full.
    let keeps_pad = scene.geometry.panel_place == PanelPlace::Beside
        && scene.cursor().is_some()
        && !pad.is_empty()
        && slide::height(scene, tour, area.width) <= above_pad;
    let room = if keeps_pad { above_pad } else { usize::from(area.height).saturating_sub(lines.len()) };
    let mut rows = [plain_rows(lines), slide::lines(scene, tour, area.width, room)].concat();
    if keeps_pad {
        rows.resize(top, Row::default());
        rows.extend(pad);
    }
    rows
}

/// The pad, and the row that it starts on. It is sized and placed as if the facts were always as many, so
/// that no key moves under the pointer. Its foot is level with the board's, unless a variant's rules need the rows.
fn pad_beside(scene: &Scene, area: Rect) -> (usize, Vec<Row>) {
    let pad = pad::rows(scene.app, area.width, usize::from(area.height).saturating_sub(ROWS_OF_FACTS));
    let foot = usize::from(scene.geometry.board().bottom().saturating_sub(area.y + 1));
    let facts = USUAL_ROWS_OF_FACTS + if scene.app.is_variant() { ROWS_OF_RULES } else { 0 };
    (foot.max(facts + pad.len()).min(area.height.into()) - pad.len(), pad)
}

fn takes_digits(scene: &Scene) -> bool {
    !scene.is_paused() && scene.app.finisher().is_none()
}

/// What the explorer has found, or else how the game ended or the drill stands, in groups of lines.
fn news(scene: &Scene, width: u16) -> Vec<Vec<Row>> {
    if scene.is_paused() {
        return Vec::new();
    }
    let lines = |pieces: Vec<Piece>| plain_rows(lines_of(scene.app, pieces, width));
    let found: Vec<Vec<Row>> = explorer::sections(scene.app).into_iter().map(lines).collect();
    let mut choices = [found, finish::sections(scene.app, width), drill::sections(scene, width)].into_iter();
    choices.find(|sections| !sections.is_empty()).unwrap_or_default()
}

fn beside(scene: &Scene, area: Rect) -> Vec<Row> {
    let (app, width) = (scene.app, area.width);
    let mut lines = heading(app, status::rating_advice(app), width);
    lines.extend(flow_pieces(app, status::essentials(scene), width));
    lines.extend(lines_of(app, [status::alerts(scene), status::modes(scene)].concat(), width));
    let (mut rows, news) = (plain_rows(lines), news(scene, width));
    let ((top, pad), has_news) = (pad_beside(scene, area), !news.is_empty());
    let rules = match app.ui.tools.introduces_rules {
        true => rules::introduction(app, width),
        // What the explorer has found was asked for, so it has the first claim.
        false => {
            let taken = rows.len() + 1 + news.iter().map(|section| section.len() + 1).sum::<usize>();
            rules::at_cursor(
                scene,
                width,
                if has_news { area.height.into() } else { top }.saturating_sub(taken),
            )
        }
    };
    let has_news = has_news || app.ui.tools.introduces_rules;
    for section in [plain_rows(rules)].into_iter().filter(|rules| !rules.is_empty()).chain(news) {
        rows.push(Row::default());
        rows.extend(section);
    }
    if takes_digits(scene) && !(has_news && rows.len() >= top) {
        rows.resize(top, Row::default());
        rows.extend(pad);
    }
    rows
}

/// The most important first, since there may be only one row.
fn below(scene: &Scene, area: Rect) -> Vec<Row> {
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
        rules::in_short(scene, area.width),
        rest.into_iter().flatten().collect(),
    ];
    let mut rows = plain_rows(flow_pieces(app, facts.concat(), area.width));
    let (height, news) = (usize::from(area.height), news(scene, area.width).concat());
    if takes_digits(scene) && (news.is_empty() || !has_room_for_news(scene)) {
        let facts = CHARACTERS_OF_FACTS.div_ceil(area.width.into());
        let pad = pad::rows(app, area.width, height.saturating_sub(facts));
        rows.resize(
            (facts + 1).min(height - pad.len()).max(if pad.is_empty() { rows.len() } else { 0 }),
            Row::default(),
        );
        rows.extend(pad);
    } else if has_room_for_news(scene) {
        rows.extend((rows.len() + news.len() < height).then(Row::default));
        rows.extend(news);
    }
    rows.into_iter().map(Row::centered).collect()
}

/// Where it has not, the message line says the news in short.
pub(super) fn has_room_for_news(scene: &Scene) -> bool {
    scene.geometry.panel_place == PanelPlace::Beside || scene.geometry.panel.height >= 12
}

/// A rule that cannot be checked comes with a warning, which only the page has room for.
pub(in crate::tui) fn has_room_for_introduction(
    app: &App,
    Geometry { panel, panel_place, .. }: Geometry,
) -> bool {
    panel_place == PanelPlace::Beside
        && !app.session.has_unchecked_rule()
        && ROWS_ABOVE_INTRODUCTION + rules::introduction(app, panel.width).len() <= panel.height.into()
}
