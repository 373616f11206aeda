//! A variant's rules on the board.
//!
//! Such a board has a gap of one character between its cells, and the frame runs in those gaps. So every
//! point of a decoration has a place of its own: a cell, the gap along an edge, or the crossing at a corner.
//!
//! ```text
//!  +14-----------9----+
//!  |{ . }===. : . o . |     a thermometer, two cages and a white dot
//! ```
//!
//! Everything is first drawn on a [`Sheet`], which settles what hides what. The cells then take from it
//! what they have room for, and the rest goes to the window.

mod areas;
mod glyphs;
mod legend;
mod lines;
mod marks;
mod outlines;
mod sheet;
mod tints;
mod walls;

use self::glyphs::Glyphs;
pub(in crate::tui) use self::legend::rules_page;
pub(super) use self::sheet::{Layer, Sheet};
pub(super) use self::tints::Tints;
use self::tints::role_of;
use super::Scene;
use crate::config::Role;
use crate::core::{Decoration, Ink, Point, Rule};
use crate::tui::decorations::{Drawn, all_drawn};
use crate::tui::styles::Layers;

/// A decoration, and how it stands in this frame.
pub(super) struct Item {
    decoration: Decoration,
    is_rule: bool,
    /// Whether the cursor's cell is part of it, so that it comes forward.
    is_at_cursor: bool,
    is_broken: bool,
}

impl Item {
    pub fn all(scene: &Scene) -> Vec<Item> {
        let cursor = scene.cursor();
        let is_broken = |rule: &Rule| scene.broken.iter().any(|broken| broken.rule() == rule);
        let item = |Drawn { decoration, rule }: Drawn| Item {
            is_at_cursor: cursor.is_some_and(|cursor| {
                rule.is_some_and(|rule| rule.cells().contains(&cursor))
                    || decoration.points().contains(&Point::middle_of(cursor))
            }),
            is_rule: rule.is_some(),
            // A rule about the whole board is broken in one place, which its digits show.
            is_broken: rule.is_some_and(|rule| !rule.cells().is_empty() && is_broken(rule)),
            decoration,
        };
        all_drawn(scene.app, scene.position).into_iter().map(item).collect()
    }

    /// The style of its strokes.
    fn stroke_style(&self, ink: Ink) -> Layers {
        let role = if self.is_broken { Some(Role::Warning) } else { role_of(ink) };
        Layers::NONE.with_text_of(role).with(self.is_at_cursor.then_some(Role::Title))
    }

    /// The style of its total, or of another clue that is read and not followed.
    fn clue_style(&self, role: Option<Role>) -> Layers {
        match self.is_broken {
            true => Role::Conflict.into(),
            false => Layers::from(Role::Clue).with_text_of(role),
        }
    }
}

/// The frame and the rules of a board with gaps.
pub(super) fn draw(scene: &Scene, items: &[Item], tints: &Tints) -> Sheet {
    let (mut sheet, glyphs) = (Sheet::new(scene.geometry), Glyphs::of(&scene.app.ui.config));
    walls::draw(scene, items, &mut sheet);
    match scene.app.ui.styles.is_shaded() {
        true => areas::tint_gaps(scene, tints, &mut sheet),
        false => outlines::draw(scene, items, glyphs, &mut sheet),
    }
    // What can stand in only one place comes first, and the labels then take the places that are left.
    items.iter().for_each(|item| lines::draw(item, glyphs, &mut sheet));
    items.iter().for_each(|item| marks::draw(item, scene.position.shape(), glyphs, &mut sheet));
    areas::label(items, tints, &mut sheet);
    items.iter().for_each(|item| lines::label(item, scene.app.ui.styles.is_shaded(), &mut sheet));
    sheet
}
