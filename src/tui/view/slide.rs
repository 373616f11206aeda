//! The words of a slide, and the legend of what it draws on the board.

use ratatui::text::{Line, Span};

use super::Scene;
use super::buttons::{Row, plain_rows};
use super::cell::{brackets_of, brackets_within, legible_after, sign_of};
use super::text::{self, styled};
use crate::config::Role;
use crate::core::logic::Candidate;
use crate::tui::app::App;
use crate::tui::chain::{ChainLine, Node};
use crate::tui::geometry::PanelPlace;
use crate::tui::mouse::Button;
use crate::tui::screen::Screen;
use crate::tui::styles::Layers;
use crate::tui::tour::{Slide, Tour, TourKind};

/// No more than `rows` lines. Where they are few, the slide's own text has the first claim.
pub(super) fn lines(scene: &Scene, tour: &Tour, width: u16, rows: usize) -> Vec<Row> {
    let (app, slide) = (scene.app, &tour.slide);
    let stress = (!slide.earlier.is_empty()).then_some(Role::Title);
    let words = numbered(app, slide.node.as_ref(), stress, &slide.text, width);
    let mut spare = rows.saturating_sub(words.len());
    let mut claim = |lines: Vec<Line<'static>>| match spare.checked_sub(lines.len()) {
        Some(left) => {
            spare = left;
            lines
        }
        None => Vec::new(),
    };
    let headings =
        [(Some(Role::Key), slide.heading.clone()), (Some(Role::Title), counter(app).unwrap_or_default())];
    let mut lines = claim(text::flow_pieces(app, headings.to_vec(), width));
    let legend = claim(legend(scene, slide, width));
    // One row parts the legend, or a list, from the words.
    let room = spare.saturating_sub(1);
    lines.extend(earlier_links(app, &slide.earlier, width, room));
    let mut lines = plain_rows(lines);
    if !tour.rows.is_empty() && room > 0 {
        lines.extend(list(app, tour, width, room));
        lines.push(Row::default());
    }
    lines.extend(plain_rows(words));
    if !legend.is_empty() {
        // Level with the foot of the board, so that it stays put as the words grow.
        let foot = usize::from(scene.geometry.panel.bottom().saturating_sub(scene.geometry.board().bottom()));
        let is_beside = scene.geometry.panel_place == PanelPlace::Beside;
        let top = if is_beside { rows.saturating_sub(foot + legend.len()) } else { 0 };
        lines.resize(top.max(lines.len() + 1).min(rows - legend.len()), Row::default());
        lines.extend(plain_rows(legend));
    }
    lines
}

/// The rows in which a slide is sure to show whole.
pub(super) fn height(scene: &Scene, Tour { slide, .. }: &Tour, width: u16) -> usize {
    let links = earlier_links(scene.app, &slide.earlier, width, usize::MAX).len();
    let words = numbered(scene.app, slide.node.as_ref(), None, &slide.text, width).len();
    text::wrap(&slide.heading, width.into()).len() + links + words + 1 + legend(scene, slide, width).len()
}

/// `Step 3 of 50`, for a tour of more than one thing.
fn counter(app: &App) -> Option<String> {
    let Screen::Tour(tour) = &app.ui.screen else { return None };
    let more = if tour.is_partial || app.jobs.awaited().is_some() { "+" } else { "" };
    let (at, count) = (tour.at + 1, tour.lessons.len() - usize::from(tour.has_afterword));
    if at > count {
        return None;
    }
    let (noun, has_overview) = match tour.kind {
        TourKind::Hint | TourKind::Walkthrough => ("Step", false),
        TourKind::Branches => ("Branch", false),
        TourKind::Solutions => ("Solution", false),
        TourKind::Course => ("Page", false),
        TourKind::Doctor => ("Change", true),
        TourKind::Review => ("Move", true),
    };
    // An overview sums up the lessons after it, and is not counted among them.
    Some(match has_overview {
        true if at == 1 => format!("{noun}s: {}{more}", count - 1),
        true => format!("{noun} {} of {}{more}", at - 1, count - 1),
        false => format!("{noun} {at} of {count}{more}"),
    })
}

fn list(app: &App, tour: &Tour, width: u16, rows: usize) -> Vec<Row> {
    let first = text::first_in_view(tour.at, tour.rows.len(), rows);
    let row = |(index, row): (usize, &String)| {
        let text = format!("{:<1$}", text::fit(row, width.into()), width.into());
        Row::button(styled(app, (index == tour.at).then_some(Role::Cursor), text), Button::Row(index))
    };
    tour.rows.iter().enumerate().skip(first).take(rows).map(row).collect()
}

fn number(app: &App, node: &Node) -> Span<'static> {
    styled(app, node.role, node.number.to_string())
}

/// Text that starts with the number of its node, if it has one.
fn numbered(
    app: &App,
    node: Option<&Node>,
    role: Option<Role>,
    text: &str,
    width: u16,
) -> Vec<Line<'static>> {
    let Some(node) = node else { return text::wrapped(app, role, text, width) };
    let indent = if node.is_indented { "  " } else { "" };
    let mut rows =
        text::wrap(&format!("{} {text}", node.number), usize::from(width).saturating_sub(indent.len()))
            .into_iter();
    let first = rows.next().unwrap_or_default();
    let first = [
        styled(app, None, indent),
        number(app, node),
        styled(app, role, first.trim_start_matches(|c: char| c != ' ')),
    ];
    std::iter::once(Line::from_iter(first))
        .chain(rows.map(|row| styled(app, role, format!("{indent}{row}")).into()))
        .collect()
}

/// The latest links in full, and as many of the oldest in short as it takes to fit.
fn earlier_links(app: &App, links: &[ChainLine], width: u16, rows: usize) -> Vec<Line<'static>> {
    let in_full = |link: &ChainLine| numbered(app, link.node.as_ref(), Some(Role::Faint), &link.text, width);
    let in_short = |links: &[ChainLine]| {
        let summary = |link: &ChainLine| {
            let (node, lead) = (link.node.as_ref()?, if link.opens_case { " if " } else { " " });
            Some(Line::from_iter([
                number(app, node),
                styled(app, Role::Faint, format!("{lead}{}", node.summary)),
            ]))
        };
        // Each case starts a line, since it may contradict the one before.
        let cases = links.chunk_by(|_, next| !next.opens_case);
        cases.flat_map(|case| text::flow(case.iter().filter_map(summary), width)).collect::<Vec<Line>>()
    };
    let (mut older, mut latest) = (links, Vec::new());
    while let Some((link, before)) = older.split_last() {
        let lines = in_full(link);
        if in_short(before).len() + lines.len() + latest.len() > rows {
            break;
        }
        latest.splice(..0, lines);
        older = before;
    }
    let mut lines = [in_short(older), latest].concat();
    lines.drain(..lines.len().saturating_sub(rows));
    lines
}

fn legend(scene: &Scene, slide: &Slide, width: u16) -> Vec<Line<'static>> {
    let entry = |&(role, meaning): &(Role, &str)| {
        Some(Line::from_iter([
            sample(scene, slide, role)?,
            styled(scene.app, Role::Faint, format!(" {meaning}")),
        ]))
    };
    text::flow(slide.legend.iter().filter_map(entry), width)
}

/// A style as the board shows it at this zoom. `None` if the slide has nothing in it.
fn sample(Scene { app, geometry, .. }: &Scene, slide: &Slide, role: Role) -> Option<Span<'static>> {
    if let Some(sign) = sign_of(role) {
        return Some(match app.ui.styles.is_shaded() {
            true => styled(app, Layers::from(Role::Shade).tinted(role), "   "),
            false => styled(app, role, sign.to_string()),
        });
    }
    let marked = slide.sketch.marks.iter().find(|(_, its)| *its == role).map(|&(mark, _)| mark);
    let symbol = match role {
        Role::On => " on".to_owned(),
        Role::Off => " off".to_owned(),
        _ => app.symbol(marked?.digit).to_string(),
    };
    let is_note = |mark: Candidate| {
        slide.sketch.notes.iter().any(|&(cell, notes)| cell == mark.cell && !notes.is_empty())
    };
    let [before, after] = match geometry.metrics.shows_notes() && marked.is_none_or(is_note) {
        true => [' '; 2],
        false => brackets_within(geometry.metrics.cell().width, brackets_of(role)),
    };
    Some(styled(app, legible_after(before, role.into()), format!("{before}{symbol}{after}").trim()))
}
