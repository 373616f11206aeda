//! The drawings that show a rule where the site does not draw it by itself.

use serde_json::{Value, json};

use super::entries::outside;
use super::keys::{Key, Look, Mark, OWN};
use super::{Document, Site, is_domino, name, names};
use crate::core::{Coord, Diagonal, DiagonalRule, House, Rule, windows};

pub(super) const BLACK: &str = "#000000";
pub(super) const WHITE: &str = "#FFFFFF";
const GREY: &str = "#A8A8A8";

/// How a rules text points to the drawings of the kinds that have no key.
pub(super) fn words(kind: &str) -> Option<&'static str> {
    match kind {
        "sum" => Some("in blue cages"),
        "same-digits" => Some("in brown cages with the same label"),
        "windoku" => Some("shaded"),
        _ => Key::of_kind(kind)?.look.map(|look| look.words),
    }
}

impl<'a> Document<'a> {
    /// Draws the rules, and gives those whose drawing leaves out something.
    pub(super) fn draw(&mut self, site: Site) -> Vec<&'a Rule> {
        let mut unclear = Vec::new();
        for (index, rule) in self.board.extra_rules().iter().enumerate() {
            let is_own = self.own.binary_search(&rule).is_ok();
            let look = Key::of_kind(rule.name()).and_then(|key| key.look);
            let mut drawings = look.map(|look| self.by_look(rule, look)).unwrap_or_default();
            // The label tells a user script that the drawing only repeats one of its keys.
            if let (Some(look), false) = (look, is_own) {
                for (key, mut drawing) in drawings.drain(..) {
                    drawing["fromConstraint"] = look.label.into();
                    self.push(key, drawing);
                }
            }
            let cells = rule.cells();
            let is_clear = match (rule.name(), rule.number()) {
                // SudokuPad does not show given pencil marks.
                ("only", _) if site == Site::SudokuPad && !is_own => {
                    let digits: Vec<String> = rule.digits().iter().map(|it| it.get().to_string()).collect();
                    let gap = if self.board.size() > 9 { "," } else { "" };
                    drawings.push(text(names(cells), &digits.join(gap), 0.3));
                    true
                }
                // The number stands between the line's first two cells.
                ("whisper" | "lockout" | "modular", Some(number)) => {
                    drawings.push(text(names(&cells[..2]), &number.to_string(), 0.4));
                    false
                }
                _ if is_own => self.draw_keyless(rule, index, &mut drawings),
                _ => true,
            };
            drawings.into_iter().for_each(|(key, drawing)| self.push_own(key, drawing));
            unclear.extend((!is_clear).then_some(rule));
        }
        if self.board.diagonal() == DiagonalRule::Either && self.board.size() > 1 {
            for diagonal in Diagonal::BOTH {
                let cells: Vec<Coord> =
                    House::Diagonal(diagonal).cells(self.board.shape()).into_iter().flatten().collect();
                let (key, drawing) = line(&cells, GREY, 0.05);
                self.push_own(key, drawing);
            }
        }
        unclear
    }

    pub(super) fn push_own(&mut self, key: &str, mut drawing: Value) {
        drawing[OWN] = true.into();
        self.push(key, drawing);
    }

    fn by_look(&self, rule: &Rule, look: Look) -> Vec<Drawing> {
        let (cells, colour) = (rule.cells(), look.colour);
        let clue = |key: &'static str| {
            let spot = outside(cells, self.board.size()).map(|(spot, _)| spot);
            let number = rule.number().unwrap_or_default().to_string();
            vec![
                shape(key, Vec::from_iter(spot.clone()), WHITE, colour, 0.8),
                text(Vec::from_iter(spot), &number, 0.6),
            ]
        };
        let ends = |key: &'static str, fill: &str, width: f64| {
            let ends = [cells.first(), cells.last()].into_iter().flatten();
            ends.map(|&end| shape(key, vec![name(end)], fill, colour, width)).collect::<Vec<_>>()
        };
        let (width, mut marks) = match look.mark {
            Mark::Outline => return vec![cage(cells, colour, "")],
            Mark::Ring => return clue("circle"),
            Mark::Frame => return clue("rectangle"),
            Mark::None => (0.25, Vec::new()),
            Mark::Bulb => (0.35, ends("circle", colour, 0.8).into_iter().take(1).collect()),
            Mark::Circles => (0.1, ends("circle", WHITE, 0.8)),
            Mark::Diamonds => (0.2, ends("rectangle", WHITE, 0.55)),
        };
        if look.mark == Mark::Diamonds {
            marks.iter_mut().for_each(|(_, square)| square["angle"] = 45.into());
        }
        marks.insert(0, line(cells, colour, width));
        marks
    }

    /// Whether the drawings say all of the rule. `index` sets its label apart from other rules'.
    fn draw_keyless(&self, rule: &Rule, index: usize, drawings: &mut Vec<Drawing>) -> bool {
        let cells = rule.cells();
        let number = rule.number().map(|number| number.to_string()).unwrap_or_default();
        let is_one_cage = |cells: &[Coord]| {
            let touches = |(at, cell): (usize, &Coord)| {
                !cells[..at].contains(cell) && cells.iter().any(|other| is_domino(&[*cell, *other]))
            };
            cells.len() == 1 || cells.iter().enumerate().all(touches)
        };
        match rule.name() {
            "regions" => true,
            "windoku" => {
                let windows = windows(self.board.shape());
                drawings
                    .extend(windows.iter().map(|cells| ("extraregion", json!({ "cells": names(cells) }))));
                true
            }
            "sum" => {
                drawings.push(cage(cells, "#2060D0", &number));
                is_one_cage(cells)
            }
            "same-digits" => {
                let first = self.board.extra_rules().iter().position(|other| other.name() == rule.name());
                let label = format!("#{}", index + 1 - first.unwrap_or(0));
                drawings.extend(cells.chunks(cells.len() / 2).map(|half| cage(half, "#905020", &label)));
                cells.chunks(cells.len() / 2).all(is_one_cage)
            }
            "greater" if is_domino(cells) => {
                let (key, mut sign) = text(names(cells), if cells[0] < cells[1] { ">" } else { "<" }, 0.6);
                if cells[0].col() == cells[1].col() {
                    sign["angle"] = 90.into();
                }
                drawings.push((key, sign));
                true
            }
            // Two cells that do not touch are joined by a hairline.
            "greater" | "white-dot" | "black-dot" | "xv" => {
                drawings.push(line(cells, GREY, 0.05));
                false
            }
            _ => false,
        }
    }
}

/// A key and its entry.
pub(super) type Drawing = (&'static str, Value);

fn line(cells: &[Coord], colour: &str, width: f64) -> Drawing {
    ("line", json!({ "lines": [names(cells)], "outlineC": colour, "width": width }))
}

pub(super) fn shape(key: &'static str, cells: Vec<String>, fill: &str, outline: &str, width: f64) -> Drawing {
    (
        key,
        json!({ "cells": cells, "baseC": fill, "outlineC": outline, "fontC": BLACK, "width": width, "height": width }),
    )
}

pub(super) fn text(cells: Vec<String>, words: &str, size: f64) -> Drawing {
    ("text", json!({ "cells": cells, "value": words, "fontC": BLACK, "size": size }))
}

pub(super) fn cage(cells: &[Coord], colour: &str, label: &str) -> Drawing {
    let mut cage = json!({ "cells": names(cells), "outlineC": colour, "fontC": colour });
    if !label.is_empty() {
        cage["value"] = label.into();
    }
    ("cage", cage)
}
