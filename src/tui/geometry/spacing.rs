//! The room that a variant's drawings need: a gap between the cells, and margins for the clues outside.

use super::axis::Margin;
use crate::core::{AreaStyle, Decoration, Figure};
use crate::tui::app::App;
use crate::tui::decorations::{Drawn, all_drawn, fit_label};

/// How many clues may stand one behind another on a side of the board.
const DEEPEST_MARGIN: u16 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) struct Spacing {
    /// Left and right.
    pub across: [Margin; 2],
    /// Above and below.
    pub down: [Margin; 2],
}

impl Spacing {
    /// `None` for a board that needs no gaps, which can then give its room to the notes.
    pub fn of(app: &App) -> Option<Spacing> {
        let (position, is_shaded) = (app.position(), app.ui.styles.is_shaded());
        let drawn = all_drawn(app, position);
        let is_only_a_tint = |Drawn { decoration, .. }: &Drawn| matches!(decoration, Decoration::Area { style: AreaStyle::Shade(_), label, .. } if label.is_empty());
        let needs_gaps =
            position.board().rules().is_jigsaw() || drawn.iter().any(|it| !is_shaded || !is_only_a_tint(it));
        let (mut spacing, far_edge) = (Spacing::default(), 2 * position.shape().size() as i16);
        for Drawn { decoration, .. } in &drawn {
            for point in decoration.points() {
                make_room(&mut spacing.down, point.row, far_edge, 1);
                make_room(&mut spacing.across, point.col, far_edge, width_of(decoration));
            }
        }
        needs_gaps.then_some(spacing)
    }
}

/// `place` and `far_edge` are in half cells.
fn make_room([before, after]: &mut [Margin; 2], place: i16, far_edge: i16, thickness: u16) {
    for (margin, beyond) in [(before, -place), (after, place - far_edge)] {
        if beyond > 0 {
            margin.depth = margin.depth.max(beyond.unsigned_abs().div_ceil(2)).min(DEEPEST_MARGIN);
            margin.thickness = margin.thickness.max(thickness);
        }
    }
}

fn width_of(decoration: &Decoration) -> u16 {
    let Decoration::Mark { figure, label, .. } = decoration else { return 1 };
    let around = match figure {
        Figure::Text => 0,
        Figure::Pointer(_) | Figure::Chevron(_) => 1,
        _ => 2,
    };
    fit_label(label, usize::MAX).len() as u16 + around
}
