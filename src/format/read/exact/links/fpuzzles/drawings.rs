//! Which of f-puzzles' drawings only show a rule that a key states. The others are kept.
//!
//! User scripts add keys to the site, and write a drawing beside each entry for those who lack the
//! script. Most say so in `fromConstraint`, but not all, so a drawing is known by where it stands.

use std::collections::BTreeSet;

use serde_json::Value;

use super::super::extras::Extras;
use super::super::json::{is_set, items, text};
use super::cosmetics;
use crate::core::{Coord, Shape};
use crate::format::drawings;
use crate::format::fpuzzles::keys::{Form, KEYS, Key, Mark, OWN};

pub const NAMES: [&str; 5] = ["text", "circle", "rectangle", "line", "cage"];

/// The names of some cells, in no order.
type Cells<'a> = BTreeSet<&'a str>;

/// Where the drawings of one key may stand.
#[derive(Default)]
struct Footprint<'a> {
    label: &'static str,
    /// Each line from its lesser end.
    lines: BTreeSet<Vec<&'a str>>,
    /// The cells that have a shape or a clue.
    marked: Cells<'a>,
    outlines: BTreeSet<Cells<'a>>,
}

/// Call it once the rules are taken.
pub fn take_all(fields: &Value, cells: &[&Value], shape: Shape, extras: &mut Extras) {
    let footprints: Vec<Footprint> = KEYS
        .iter()
        .filter(|key| is_set(&fields[key.name]))
        .map(|key| Footprint::of(key, &fields[key.name]))
        .collect();
    for name in NAMES {
        for drawing in items(&fields[name]) {
            if name == "cage" && extras.describe_by_cage(drawing) {
                continue;
            }
            let label = text(&drawing["fromConstraint"]);
            let mut own = footprints
                .iter()
                .filter(|it| label.is_empty() || letters(label).contains(&letters(it.label)));
            match (own.any(|footprint| footprint.has(name, drawing)), label) {
                (true, _) => continue,
                (false, "") => extras.has_drawings = true,
                (false, _) => extras.pass_over(&label.to_lowercase()),
            }
            extras.drawing_parts.extend(cosmetics::of_drawing(name, drawing, shape));
        }
    }
    // The colours in a link that Ninefold wrote only repeat its own drawings.
    if take_own(fields, shape, extras) {
        return;
    }
    // Colours often tell regions or clones apart.
    let is_in_group = |cell: Coord| {
        let mut groups = extras.rules.iter().filter(|rule| matches!(rule.name(), "clone" | "extra-region"));
        groups.any(|rule| rule.cells().contains(&cell))
    };
    let is_coloured = |cell: &Value| is_set(&cell["c"]) || is_set(&cell["cArray"]);
    let coloured: Vec<_> =
        shape.coords().zip(cells).filter(|&(at, cell)| is_coloured(cell) && !is_in_group(at)).collect();
    extras.has_drawings |= !coloured.is_empty();
    extras.drawing_parts.extend(coloured.into_iter().filter_map(|(at, cell)| cosmetics::of_cell(at, cell)));
}

/// Whether Ninefold's own key has any drawings.
fn take_own(fields: &Value, shape: Shape, extras: &mut Extras) -> bool {
    let own = items(&fields[OWN]["drawings"]);
    for line in own {
        match drawings::read(text(line), shape) {
            Ok(drawing) => extras.own_drawings.push(drawing),
            Err(cause) => extras.fail(cause),
        }
    }
    extras.has_drawings |= !own.is_empty();
    !own.is_empty()
}

impl<'a> Footprint<'a> {
    fn of(key: &Key, entries: &'a Value) -> Footprint<'a> {
        let mut footprint =
            Footprint { label: key.look.map_or(key.name, |look| look.label), ..Footprint::default() };
        for entry in items(entries) {
            if key.form == Form::Halves || key.kind == "extra-region" {
                footprint
                    .outlines
                    .extend([names(&entry["cells"]), names(&entry["cloneCells"])].map(Cells::from_iter));
            }
            let Some(look) = key.look else { continue };
            footprint.marked.extend(names(&entry["cells"]).into_iter().chain(entry["cell"].as_str()));
            for line in items(&entry["lines"]) {
                let ends = names(line);
                footprint.marked.extend(
                    [ends.first(), ends.last()].into_iter().flatten().filter(|_| look.mark != Mark::None),
                );
                footprint.lines.insert(from_lesser_end(line));
            }
        }
        footprint
    }

    fn has(&self, name: &str, drawing: &Value) -> bool {
        let cells = Cells::from_iter(names(&drawing["cells"]));
        let is_tagged = is_set(&drawing["fromConstraint"]);
        match name {
            "line" => items(&drawing["lines"]).iter().all(|line| self.lines.contains(&from_lesser_end(line))),
            // Words that no script wrote say something of their own.
            _ if is_set(&drawing["value"]) && !is_tagged => false,
            "cage" => self.outlines.contains(&cells) || is_tagged && cells.is_subset(&self.marked),
            _ => cells.len() == 1 && cells.is_subset(&self.marked),
        }
    }
}

fn names(cells: &Value) -> Vec<&str> {
    items(cells).iter().map(text).collect()
}

fn from_lesser_end(line: &Value) -> Vec<&str> {
    let forwards = names(line);
    forwards.iter().rev().copied().collect::<Vec<_>>().min(forwards)
}

fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "")
}
