//! Shaded regions and dashed cages, and the labels that say which cells belong together.

use std::collections::BTreeMap;

use super::contour::{first_of_each_piece, loops};
use super::corners::{Corners, Side};
use super::{Artwork, Item};
use crate::core::{AreaStyle, Board, Coord, Decoration, Ink as Colour, Point};
use crate::print::drawing::{Element, Ink, Paint, Pen};
use crate::print::font::Font;

/// A white seam shows where one shaded region ends and the next starts.
const SHADE_INSET: f32 = 0.06;
const CAGE_INSET: f32 = 0.105;
/// A cage that shares a cell with others lies this much further in than they do.
const NESTING: f32 = 0.07;
const DEEPEST_NESTING: usize = 3;
const CAGE_PEN: Pen = Pen { thickness: 0.02, ink: Ink::BLACK, dashes: Some((0.07, 0.075)) };
const TOTAL_SIZE: f32 = 0.27;
const TAG_SIZE: f32 = 0.23;

pub(super) fn shade(artwork: &mut Artwork, items: &[Item]) {
    for (item, cells, style) in areas(items) {
        if let AreaStyle::Shade(colour) = style {
            let lines = loops(cells, if item.is_rule { SHADE_INSET } else { 0.0 });
            artwork.below.push(Element::Outline { lines, is_closed: true, paint: Paint::fill(tint(colour)) });
        }
    }
}

/// All are lighter than any line, so that a line shows on them.
fn tint(colour: Colour) -> Ink {
    Ink(match colour {
        Colour::Plain => 150,
        Colour::Grey | Colour::Blue => 222,
        Colour::Red | Colour::Purple => 216,
        Colour::Green | Colour::Teal => 228,
        Colour::Orange | Colour::Yellow => 234,
    })
}

pub(super) fn outline_and_label(artwork: &mut Artwork, items: &[Item], board: &Board, corners: &mut Corners) {
    let mut depths: BTreeMap<Coord, Vec<usize>> = BTreeMap::new();
    for (_, cells, _) in areas(items).filter(|area| area.2 == AreaStyle::Outline) {
        let is_free =
            |depth: &usize| !cells.iter().filter_map(|cell| depths.get(cell)).any(|it| it.contains(depth));
        let depth = (0..DEEPEST_NESTING).find(is_free).unwrap_or(DEEPEST_NESTING);
        cells.iter().for_each(|&cell| depths.entry(cell).or_default().push(depth));
        let lines = loops(cells, CAGE_INSET + NESTING * depth as f32);
        artwork.below.push(Element::Outline { lines, is_closed: true, paint: Paint::stroke(CAGE_PEN) });
    }
    let mut labels = Labels { artwork, corners, group_count: 0 };
    labels.label_areas(items);
    labels.label_regions(board);
}

struct Labels<'a> {
    artwork: &'a mut Artwork,
    corners: &'a mut Corners,
    group_count: usize,
}

impl Labels<'_> {
    fn label_areas(&mut self, items: &[Item]) {
        let is_plain_shade =
            |item: &Item, style| style != AreaStyle::Outline && item.is_rule && item.label.is_empty();
        let plain_shades = areas(items).filter(|&(item, _, style)| is_plain_shade(item, style)).count();
        let mut shade_counts: BTreeMap<Coord, usize> = BTreeMap::new();
        for (_, cells, _) in
            areas(items).filter(|&(item, _, style)| style != AreaStyle::Outline && item.is_rule)
        {
            cells.iter().for_each(|&cell| *shade_counts.entry(cell).or_default() += 1);
        }
        for (item, cells, style) in areas(items) {
            let pieces = first_of_each_piece(cells);
            if style == AreaStyle::Outline {
                self.label_cage(&item.label, cells, &pieces, items);
                continue;
            }
            // One shade hides another, so each of their cells says what it is part of.
            let overlaps = item.is_rule && cells.iter().any(|cell| shade_counts.get(cell) > Some(&1));
            let places =
                if overlaps { cells.iter().copied().map(Point::middle_of).collect() } else { pieces };
            let is_alone = is_plain_shade(item, style) && plain_shades == 1 && !overlaps;
            let needs_number = item.is_rule && places.len() > 1 && !is_alone;
            let tag = item.label.clone() + &if needs_number { self.new_group() } else { String::new() };
            places.into_iter().for_each(|cell| self.tag(cell, &tag));
        }
    }

    fn label_cage(&mut self, total: &str, cells: &[Coord], pieces: &[Point], items: &[Item]) {
        let Some(&first) = cells.iter().min() else { return };
        if !total.is_empty() {
            let label =
                self.corners.label(Point::middle_of(first), Side::Left, total, Font::bold(TOTAL_SIZE));
            self.artwork.below.extend(label);
        }
        let is_cage_here =
            |area: &(&Item, &[Coord], AreaStyle)| area.2 == AreaStyle::Outline && area.1.contains(&first);
        if areas(items).filter(is_cage_here).filter(|area| area.1.iter().min() == Some(&first)).count() > 1 {
            self.artwork.note("Where cages start in one cell, the outer cage's total comes first.");
        }
        if pieces.len() > 1 {
            let group = self.new_group();
            for &cell in pieces {
                self.artwork.below.extend(self.corners.label(
                    cell,
                    Side::Left,
                    &group,
                    Font::regular(TAG_SIZE),
                ));
            }
        }
    }

    /// Bold borders cannot show that a jigsaw's region is in pieces, or that a cell is in none.
    fn label_regions(&mut self, board: &Board) {
        let mut regions: BTreeMap<Option<usize>, Vec<Coord>> = BTreeMap::new();
        board
            .shape()
            .coords()
            .for_each(|cell| regions.entry(board.rules().region_of(cell)).or_default().push(cell));
        for (region, cells) in &regions {
            let pieces = first_of_each_piece(cells);
            if region.is_none() && regions.len() > 1 {
                self.artwork.note("A cell with a small × is in no region.");
                cells.iter().for_each(|&cell| self.tag(Point::middle_of(cell), "×"));
            } else if pieces.len() > 1 {
                let group = self.new_group();
                pieces.into_iter().for_each(|cell| self.tag(cell, &group));
            }
        }
    }

    fn new_group(&mut self) -> String {
        self.artwork.note("Parts with the same number after a # belong together.");
        self.group_count += 1;
        format!("#{}", self.group_count)
    }

    fn tag(&mut self, cell: Point, text: &str) {
        if !text.is_empty() {
            self.artwork.above.extend(self.corners.label(cell, Side::Right, text, Font::regular(TAG_SIZE)));
        }
    }
}

fn areas(items: &[Item]) -> impl Iterator<Item = (&Item, &[Coord], AreaStyle)> {
    items.iter().filter_map(|item| match &item.decoration {
        Decoration::Area { cells, style, .. } => Some((item, &cells[..], *style)),
        _ => None,
    })
}
