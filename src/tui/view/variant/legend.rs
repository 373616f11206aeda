//! A puzzle's rules in words, each beside a sample of how it is drawn.

use super::{Glyphs, role_of};
use crate::config::Role;
use crate::core::{AreaStyle, Decoration, DiagonalRule, Stroke};
use crate::tui::app::App;
use crate::tui::screen::Piece;
use crate::tui::view::popup::page_columns;
use crate::tui::view::text::wrap;

const SAMPLE_WIDTH: usize = 11;
/// A narrower page leaves the samples out.
const NARROWEST_WITH_SAMPLES: usize = 40;

/// The lines of the page, for the window as it is now.
pub(in crate::tui) fn rules_page(app: &App) -> Vec<Vec<Piece>> {
    let (board, width) = (app.position().board(), page_columns(app.ui.size));
    let paragraph = |role: Option<Role>, text: &str| -> Vec<Vec<Piece>> {
        wrap(text, width).into_iter().map(|line| vec![(role, line)]).collect()
    };
    let houses = if board.shape().box_size().is_some() { "row, column and box" } else { "row and column" };
    let mut lines = paragraph(None, &format!("Every {houses} holds each digit once."));
    if board.diagonal() != DiagonalRule::Off {
        lines.extend(paragraph(None, board.diagonal().meaning()));
    }
    let (sentences, drawn) =
        (board.rules().sentences(), board.rules().decorations(&|digit| app.symbol(digit)));
    lines.extend((!sentences.is_empty()).then(Vec::new));
    for sentence in sentences {
        let decorations =
            drawn.iter().find(|(rule, _)| *rule == sentence.example).map_or(&[][..], |it| &it.1);
        lines.extend(match width {
            NARROWEST_WITH_SAMPLES.. => {
                beside(sample(app, decorations), wrap(&sentence.text, width - SAMPLE_WIDTH))
            }
            _ => paragraph(None, &sentence.text),
        });
    }
    if let Some(notice) = app.session.unchecked_notice() {
        lines.push(Vec::new());
        lines.extend(paragraph(Some(Role::Warning), &notice));
    }
    if let Some(text) = app.game().start().rules_text() {
        lines.extend([Vec::new(), vec![(Some(Role::Title), "The setter's words".to_owned())]]);
        lines.extend(
            text.lines().filter(|line| !line.trim().is_empty()).flat_map(|line| paragraph(None, line)),
        );
    }
    lines
}

fn beside((role, sample): Piece, words: Vec<String>) -> Vec<Vec<Piece>> {
    let mut sample = Some(sample);
    let line = |words: String| {
        let sample = sample.take().unwrap_or_default();
        let padding = " ".repeat(SAMPLE_WIDTH.saturating_sub(sample.chars().count()));
        vec![(role, sample), (None, padding + &words)]
    };
    words.into_iter().map(line).collect()
}

/// The figure that a rule starts with, and then its line.
fn sample(app: &App, decorations: &[Decoration]) -> Piece {
    let (glyphs, shape) = (Glyphs::of(&app.ui.config), app.position().shape());
    let is_line = |it: &&Decoration| matches!(it, Decoration::Path { stroke, .. } if *stroke != Stroke::Pill);
    let parts = [decorations.iter().find(|it| !is_line(it)), decorations.iter().find(is_line)];
    let words = parts.iter().flatten().map(|part| {
        let is_in_cell = part.points().iter().all(|point| point.cell(shape).is_some());
        glyphs.sample(part, is_in_cell, app.ui.styles.is_shaded())
    });
    let role = parts.iter().flatten().next().map(|part| match **part {
        Decoration::Area { style: AreaStyle::Outline, .. } => Role::RuleBlue,
        Decoration::Area { style: AreaStyle::Shade(ink), .. }
        | Decoration::Path { ink, .. }
        | Decoration::Mark { ink, .. } => role_of(ink).unwrap_or(Role::Clue),
    });
    (role, words.collect())
}
