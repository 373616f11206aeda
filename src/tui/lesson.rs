//! Turns a step into slides that each give a little more away.

use std::rc::Rc;
use std::sync::Arc;

use super::chain::Chain;
use super::tour::{Lesson, Sketch, Slide};
use crate::analysis::Fault;
use crate::config::Role;
use crate::core::logic::{Candidate, Grid, Step};
use crate::core::{DigitSet, Shape};
use crate::format::text::wrap;
use crate::game::{NoteKind, Position};

/// In characters. It fits the panel at 80×24 with a heading and a legend.
pub(super) const LONGEST_PAGE: usize = 230;

const ON_AND_OFF: [(Role, &str); 2] = [(Role::On, "true"), (Role::Off, "false")];

/// Where a lesson on a step begins.
#[derive(Clone, Copy)]
pub(super) enum Opening {
    /// The technique, and where to look.
    Nudge,
    Pattern,
    Reasoning,
}

/// `position` is shown in place of the game's, if it is given.
pub(super) fn of_step(step: Step, grid: &Grid, position: Option<Arc<Position>>, opening: Opening) -> Lesson {
    of_shared_grid(step, &Rc::new(grid.clone()), position, opening)
}

fn of_shared_grid(step: Step, grid: &Rc<Grid>, position: Option<Arc<Position>>, opening: Opening) -> Lesson {
    let (houses, cells, cover) = (step.why.houses.clone(), step.why.cells.clone(), step.why.cover.clone());
    let base = Sketch { position, notes: notes(&step, grid), houses, cells, cover, ..Sketch::default() };
    let (chain, effect) = (Chain::of(&step.why.links, grid), pages(&step.effect));
    let reasoning = match step.why.links.is_empty() {
        true => pages(&format!("{} {}", step.why.text, step.effect)),
        false => pages(&step.why.text),
    };
    let mut parts = Vec::new();
    if matches!(opening, Opening::Nudge) {
        parts.push(Part::Nudge);
    }
    if !matches!(opening, Opening::Reasoning) {
        parts.extend(effect.iter().cloned().map(Part::Whole));
    }
    parts.extend(reasoning.into_iter().map(Part::Whole));
    if !step.why.links.is_empty() {
        parts.extend((0..chain.lines.len()).map(Part::Link));
        parts.extend(
            pages(format!("{} {}", step.why.conclusion, step.effect).trim())
                .into_iter()
                .map(Part::Conclusion),
        );
    }
    let grid = grid.clone();
    Lesson::lazy(parts.len(), move |page| match &parts[page] {
        Part::Nudge => nudge(&step, &base, grid.shape()),
        Part::Whole(text) => whole(&step, &chain, &base, text),
        Part::Link(index) => {
            Slide { inner: inner_chain(&step, &grid, &base, *index), ..link(&chain, &base, *index) }
        }
        Part::Conclusion(text) => Slide { earlier: chain.lines.clone(), ..whole(&step, &chain, &base, text) },
    })
}

/// The slides of the inner chain of a forcing chain's link, if it has one.
fn inner_chain(step: &Step, grid: &Rc<Grid>, base: &Sketch, index: usize) -> Option<Lesson> {
    let link = step.why.links.get(index)?;
    let why = *link.inner.clone()?;
    let inner = Step { why, place: Vec::new(), remove: link.to.clone(), effect: String::new(), ..*step };
    let lesson = of_shared_grid(inner, grid, base.position.clone(), Opening::Reasoning);
    Some(Lesson::lazy(lesson.count, move |page| {
        let slide = (lesson.slide)(page);
        let heading = match slide.node {
            Some(_) => format!("Inner chain: {}", slide.heading.to_lowercase()),
            None => "Inner chain".to_owned(),
        };
        Slide { heading, ..slide }
    }))
}

/// What one slide of a step tells.
enum Part {
    Nudge,
    /// The whole pattern, with some words on it.
    Whole(String),
    Link(usize),
    /// What a chain has shown, under its links.
    Conclusion(String),
}

/// The candidates of the cells that the step is about, so that it can be followed without notes.
fn notes(step: &Step, grid: &Grid) -> Vec<(usize, DigitSet)> {
    let linked = step.why.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
    let marks = [&step.why.pattern, &step.why.accent, &step.remove].into_iter().flatten().chain(linked);
    let mut cells: Vec<usize> = marks.map(|mark| mark.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    let candidates =
        |cell: usize| step.why.candidates_left.get(cell).copied().unwrap_or(grid.candidates(cell));
    cells.into_iter().map(|cell| (cell, candidates(cell))).collect()
}

/// Breaks text between sentences where it can.
pub(super) fn pages(text: &str) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for part in text.split_inclusive(". ").flat_map(|sentence| wrap(sentence, LONGEST_PAGE)) {
        match pages.last_mut().filter(|page| page.len() + part.len() < LONGEST_PAGE) {
            Some(page) => *page += &format!(" {part}"),
            None => pages.push(part),
        }
    }
    pages
}

fn nudge(step: &Step, base: &Sketch, shape: Shape) -> Slide {
    let mut slide = Slide {
        heading: step.technique.title.to_owned(),
        text: format!("Look at {}.", step.why.look),
        sketch: Sketch { notes: Vec::new(), cover: Vec::new(), ..base.clone() },
        ..Slide::default()
    };
    let named: Vec<usize> = slide.named_cells(shape).into_iter().map(|cell| shape.index_of(cell)).collect();
    // The houses that a chain runs through are no place to start looking.
    if !named.is_empty() && !step.why.links.is_empty() {
        slide.sketch.houses.clear();
        slide.sketch.cells.clear();
    }
    slide.sketch.cells.extend(named);
    slide
}

fn whole(step: &Step, chain: &Chain, base: &Sketch, text: &str) -> Slide {
    let Step { why, remove, place, .. } = step;
    let mut slide = Slide {
        heading: step.technique.title.to_owned(),
        text: text.to_owned(),
        sketch: base.clone(),
        ..Slide::default()
    };
    let is_chain = !why.links.is_empty() && !why.pattern.is_empty();
    let mut parts = vec![(remove, Role::Removed, "is ruled out"), (place, Role::Placed, "goes here")];
    if is_chain {
        slide.sketch.houses.clear();
        slide.sketch.cells.clear();
        chain.draw_whole(&mut slide.sketch);
        slide.legend.extend(ON_AND_OFF);
    } else {
        let [pattern, accent] = why.part_names.unwrap_or(["the pattern", "its other part"]);
        parts.splice(..0, [(&why.pattern, Role::Pattern, pattern), (&why.accent, Role::Accent, accent)]);
        if !why.cover.is_empty() {
            slide.legend.extend([(Role::Look, "base"), (Role::Cover, "cover")]);
        }
    }
    for (marks, role, meaning) in parts.into_iter().filter(|(marks, ..)| !marks.is_empty()) {
        slide.sketch.mark(marks, role);
        slide.legend.push((role, meaning));
    }
    slide
}

fn link(chain: &Chain, base: &Sketch, at: usize) -> Slide {
    let mut sketch = Sketch { houses: Vec::new(), cells: Vec::new(), ..base.clone() };
    chain.draw_up_to(at, &mut sketch);
    Slide {
        heading: format!("Link {} of {}", at + 1, chain.lines.len()),
        text: chain.lines[at].text.clone(),
        sketch,
        legend: ON_AND_OFF.into_iter().chain([(Role::Look, "here")]).collect(),
        earlier: chain.lines[..at].to_vec(),
        node: chain.lines[at].node.clone(),
        inner: None,
    }
}

/// First that something is wrong, and then where.
pub(super) fn of_fault(fault: &Fault, position: &Position) -> Lesson {
    let slide =
        |text: &str| Slide { heading: "A mistake".to_owned(), text: text.to_owned(), ..Slide::default() };
    let is_imported = |mark: &Candidate| {
        let square = position.square(position.shape().coord_at(mark.cell));
        square.digit.is_none() && square.note_kind == NoteKind::Imported
    };
    let origin =
        " Notes from a file or an older save count as whole lists. Clearing a cell starts it afresh.";
    let mut place =
        slide(&(fault.text.clone() + if fault.marks.iter().any(is_imported) { origin } else { "" }));
    for &mark in &fault.marks {
        let square = position.square(position.shape().coord_at(mark.cell));
        // Marking the missing digit would give it away, so the notes that remain are marked.
        let shown = square.digit.map_or(square.notes, DigitSet::from);
        place.sketch.marks.extend(shown.iter().map(|digit| (Candidate { digit, ..mark }, Role::Wrong)));
    }
    Lesson::of(vec![slide(&fault.nudge), place])
}
