//! Shaded regions and dashed cages, and the labels that say which cells belong together.

use std::collections::{BTreeMap, BTreeSet};

use super::colours::tint;
use super::contour::{first_of_each_piece, loops};
use super::corners::{Corners, Side};
use super::{Artwork, Item, Layer};
use crate::core::{AreaStyle, Board, Coord, Decoration, Point};
use crate::print::drawing::{Element, Ink, Paint, Pen};
use crate::print::font::Font;

/// A white seam and a rim show where one shaded region ends and the next starts.
const SHADE_INSET: f32 = 0.07;
const SHADE_RIM: Pen = Pen::solid(0.025, Ink(150));
const CAGE_INSET: f32 = 0.105;
/// A cage that shares a cell with others lies this much further in than they do.
const NESTING: f32 = 0.07;
const DEEPEST_NESTING: usize = 3;
const CAGE_PEN: Pen = Pen { thickness: 0.02, ink: Ink::BLACK, dashes: Some((0.07, 0.075)) };
const TOTAL_SIZE: f32 = 0.26;
const TAG_SIZE: f32 = 0.23;

pub(super) fn shade(artwork: &mut Artwork, items: &[Item]) {
    for (item, cells, style) in areas(items) {
        if let AreaStyle::Shade(colour) = style {
            let lines = loops(cells, if item.is_rule { SHADE_INSET } else { 0.0 });
            let pen = (item.is_rule && cells.len() > 1).then_some(SHADE_RIM);
            let paint = Paint { fill: Some(tint(colour)), pen };
            artwork.add(Layer::Shades, [Element::Outline { lines, is_closed: true, paint }]);
        }
    }
}

pub(super) fn outline_and_label(artwork: &mut Artwork, items: &[Item], board: &Board, corners: &mut Corners) {
    let mut depths: BTreeMap<Coord, Vec<usize>> = BTreeMap::new();
    for (_, cells, _) in areas(items).filter(|area| area.2 == AreaStyle::Outline) {
        let is_free =
            |depth: &usize| !cells.iter().filter_map(|cell| depths.get(cell)).any(|it| it.contains(depth));
        let depth = (0..DEEPEST_NESTING).find(is_free).unwrap_or(DEEPEST_NESTING);
        cells.iter().for_each(|&cell| depths.entry(cell).or_default().push(depth));
        let lines = loops(cells, CAGE_INSET + NESTING * depth as f32);
        let paint = Paint::stroke(CAGE_PEN);
        artwork.add(Layer::ThinLines, [Element::Outline { lines, is_closed: true, paint }]);
    }
    let mut labels = Labels { artwork, corners, group_count: 0 };
    for (item, cells, _) in areas(items).filter(|area| area.2 == AreaStyle::Outline) {
        labels.label_cage(&item.label, cells, items);
    }
    labels.label_shades(items);
    labels.label_regions(board);
}

struct Labels<'a> {
    artwork: &'a mut Artwork,
    corners: &'a mut Corners,
    group_count: usize,
}

impl Labels<'_> {
    fn label_shades(&mut self, items: &[Item]) {
        // Rules that shade the very same cells share one shape, and one tag.
        let mut shapes: BTreeMap<BTreeSet<Coord>, Vec<&str>> = BTreeMap::new();
        for (item, cells, _) in areas(items).filter(|area| area.2 != AreaStyle::Outline) {
            if item.is_rule {
                let labels = shapes.entry(cells.iter().copied().collect()).or_default();
                labels.extend(Some(&*item.label).filter(|label| !label.is_empty()));
            } else {
                // Neighbours of another colour have the same grey, so every cell names its own.
                cells.iter().for_each(|&cell| self.tag(Point::middle_of(cell), &item.label));
            }
        }
        let mut depths: BTreeMap<Coord, usize> = BTreeMap::new();
        shapes.keys().flatten().for_each(|&cell| *depths.entry(cell).or_default() += 1);
        for (cells, labels) in &shapes {
            // One shade hides another, so each of their cells says what it is part of.
            let overlaps = cells.iter().any(|cell| depths.get(cell) > Some(&1));
            let places = if overlaps {
                cells.iter().copied().map(Point::middle_of).collect()
            } else {
                first_of_each_piece(&Vec::from_iter(cells.iter().copied()))
            };
            let has_namesake = shapes.values().filter(|others| *others == labels).count() > 1;
            let needs_number = places.len() > 1 && (has_namesake || overlaps && labels.is_empty());
            let tag = labels.join(",") + &if needs_number { self.new_group() } else { String::new() };
            places.into_iter().for_each(|cell| self.tag(cell, &tag));
        }
    }

    fn label_cage(&mut self, total: &str, cells: &[Coord], items: &[Item]) {
        let Some(&first) = cells.iter().min() else { return };
        if !total.is_empty() {
            let label =
                self.corners.label(Point::middle_of(first), Side::Left, total, Font::bold(TOTAL_SIZE));
            self.artwork.add(Layer::Labels, label);
        }
        let is_cage_here =
            |area: &(&Item, &[Coord], AreaStyle)| area.2 == AreaStyle::Outline && area.1.contains(&first);
        if areas(items).filter(is_cage_here).filter(|area| area.1.iter().min() == Some(&first)).count() > 1 {
            self.artwork.note("Where cages start in one cell, the outer cage's total comes first.");
        }
        let pieces = first_of_each_piece(cells);
        if pieces.len() > 1 {
            let group = self.new_group();
            for cell in pieces {
                self.artwork.add(
                    Layer::Labels,
                    self.corners.label(cell, Side::Left, &group, Font::regular(TAG_SIZE)),
                );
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
            self.artwork
                .add(Layer::OverGrid, self.corners.label(cell, Side::Right, text, Font::regular(TAG_SIZE)));
        }
    }
}

fn areas(items: &[Item]) -> impl Iterator<Item = (&Item, &[Coord], AreaStyle)> {
    items.iter().filter_map(|item| match &item.decoration {
        Decoration::Area { cells, style, .. } => Some((item, &cells[..], *style)),
        _ => None,
    })
}
