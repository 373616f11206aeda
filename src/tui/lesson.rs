//! Turns a step into slides that each give a little more away.

use std::sync::Arc;

use super::tour::{Lesson, Sketch, Slide};
use crate::config::Role;
use crate::core::DigitSet;
use crate::core::logic::{Grid, Mark, Step};
use crate::format::text::wrap;
use crate::game::{Fault, Position};

/// What the side panel holds at 80×24.
const PAGE: usize = 230;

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
    let base =
        Sketch { position, notes: notes(&step, grid), houses: step.why.houses.clone(), marks: Vec::new() };
    let reasoning = match step.why.links.is_empty() {
        true => pages(&format!("{} {}", step.why.text, step.effect)),
        false => pages(&step.why.text),
    };
    // A chain ends on its conclusion.
    let count = 2 + reasoning.len() + step.why.links.len() + usize::from(!step.why.links.is_empty());
    let slide = move |page: usize| match (page + opening as usize).checked_sub(2) {
        None if page + opening as usize == 0 => nudge(&step, &base),
        None => whole(&step, &base, &step.effect),
        Some(page) if page < reasoning.len() => whole(&step, &base, &reasoning[page]),
        Some(page) if page - reasoning.len() < step.why.links.len() => {
            link(&step, &base, page - reasoning.len())
        }
        Some(_) => whole(&step, &base, &step.effect),
    };
    Lesson::lazy(count - opening as usize, slide)
}

/// The candidates of the cells that the step is about, so that it can be followed without notes.
fn notes(step: &Step, grid: &Grid) -> Vec<(usize, DigitSet)> {
    let linked = step.why.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
    let marks = [&step.why.pattern, &step.why.accent, &step.remove].into_iter().flatten().chain(linked);
    let mut cells: Vec<usize> = marks.map(|mark| mark.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    cells.into_iter().map(|cell| (cell, grid.candidates(cell))).collect()
}

/// Breaks text between sentences where it can.
pub(super) fn pages(text: &str) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for part in text.split_inclusive(". ").flat_map(|sentence| wrap(sentence, PAGE)) {
        match pages.last_mut().filter(|page| page.len() + part.len() < PAGE) {
            Some(page) => *page += &format!(" {part}"),
            None => pages.push(part),
        }
    }
    pages
}

fn nudge(step: &Step, base: &Sketch) -> Slide {
    Slide {
        heading: step.technique.title.to_owned(),
        text: format!("{}: look at {}.", step.technique.title, step.why.look),
        sketch: Sketch { notes: Vec::new(), ..base.clone() },
        legend: Vec::new(),
    }
}

fn whole(step: &Step, base: &Sketch, text: &str) -> Slide {
    let mut slide = Slide {
        heading: step.technique.title.to_owned(),
        text: text.to_owned(),
        sketch: base.clone(),
        legend: Vec::new(),
    };
    let parts = [
        (&step.why.pattern, Role::Pattern, "the pattern"),
        (&step.why.accent, Role::Accent, "its other part"),
        (&step.remove, Role::Removed, "to remove"),
        (&step.place, Role::Placed, "to place"),
    ];
    for (marks, role, meaning) in parts.into_iter().filter(|(marks, ..)| !marks.is_empty()) {
        slide.sketch.mark(marks, role);
        slide.legend.push((role, meaning));
    }
    slide
}

fn link(step: &Step, base: &Sketch, index: usize) -> Slide {
    let links = &step.why.links;
    let mut sketch = Sketch { houses: Vec::new(), ..base.clone() };
    links[..index].iter().for_each(|earlier| sketch.mark(&earlier.to, Role::Pattern));
    sketch.mark(&links[index].from, Role::Accent);
    let (role, meaning) =
        if links[index].holds { (Role::Placed, "then true") } else { (Role::Removed, "then false") };
    sketch.mark(&links[index].to, role);
    Slide {
        heading: format!("Link {} of {}", index + 1, links.len()),
        text: links[index].text.clone(),
        sketch,
        legend: vec![(Role::Pattern, "so far"), (Role::Accent, "from here"), (role, meaning)],
    }
}

/// First that something is wrong, and then where.
pub(super) fn of_fault(fault: &Fault, position: &Position) -> Lesson {
    let slide =
        |text: &str| Slide { heading: "A mistake".to_owned(), text: text.to_owned(), ..Slide::default() };
    let mut place = slide(&fault.text);
    for &mark in &fault.marks {
        let square = position.square(position.shape().coord_at(mark.cell));
        // Marking the missing digit would give it away, so the notes that remain are marked.
        let shown = square.digit.map_or(square.notes, DigitSet::from);
        place.sketch.marks.extend(shown.iter().map(|digit| (Mark { digit, ..mark }, Role::Wrong)));
    }
    Lesson::of(vec![slide(&fault.nudge), place])
}
