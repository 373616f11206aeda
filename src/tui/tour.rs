//! Things shown on the board one slide at a time: a hint, or a way through many positions.

use std::rc::Rc;
use std::sync::Arc;

use super::actions::Action;
use super::app::App;
use super::chain::{ChainLine, Node};
use crate::config::Role;
use crate::core::logic::Candidate;
use crate::core::{Coord, DigitSet, House, Shape};
use crate::game::Position;

/// What is drawn on the board beside, or in place of, the player's own work.
#[derive(Clone, Default)]
pub(super) struct Sketch {
    /// Stands in for the game's.
    pub position: Option<Arc<Position>>,
    /// Cells, by index, whose notes are replaced.
    pub notes: Vec<(usize, DigitSet)>,
    /// Where to look: whole houses, and single cells by index.
    pub houses: Vec<House>,
    pub cells: Vec<usize>,
    /// The cover of a fish.
    pub cover: Vec<House>,
    /// The numbers of a chain's candidates. Of two on the same one, the later shows.
    pub nodes: Vec<(Candidate, usize)>,
    /// Of two on the same candidate, the later shows.
    pub marks: Vec<(Candidate, Role)>,
}

impl Sketch {
    pub fn mark(&mut self, marks: &[Candidate], role: Role) {
        self.marks.extend(marks.iter().map(|&mark| (mark, role)));
    }
}

#[derive(Clone, Default)]
pub(super) struct Slide {
    pub heading: String,
    pub text: String,
    pub sketch: Sketch,
    /// What each style on the board means here.
    pub legend: Vec<(Role, &'static str)>,
    /// In a chain: the lines that came before the text, and the node that the text leads to.
    pub earlier: Vec<ChainLine>,
    pub node: Option<Node>,
    /// The chain that shows what the text says, which the player may open.
    pub inner: Option<Lesson>,
}

impl Slide {
    /// The cells that the text speaks of by name, as in `r7c3`.
    pub fn named_cells(&self, shape: Shape) -> Vec<Coord> {
        let words = self.text.split(|c: char| !c.is_ascii_alphanumeric());
        words.filter_map(Coord::parse).filter(|&cell| shape.contains(cell)).collect()
    }

    /// The cells that it is about, the most important first.
    pub fn subject(&self, shape: Shape, cursor: Coord) -> Vec<Coord> {
        let Sketch { marks, houses, cells, .. } = &self.sketch;
        let mut marked = marks.iter().rev().map(|(mark, _)| shape.coord_at(mark.cell));
        let mut subject: Vec<Coord> = marked.next().into_iter().collect();
        subject.extend(cells.iter().map(|&cell| shape.coord_at(cell)));
        // A house may be longer than the window, and then its nearest part shows.
        let from = subject.first().copied().unwrap_or(cursor);
        let mut in_houses: Vec<Coord> =
            houses.iter().filter_map(|house| house.cells(shape)).flatten().collect();
        in_houses.sort_by_key(|cell| cell.row().abs_diff(from.row()) + cell.col().abs_diff(from.col()));
        subject.extend(self.named_cells(shape).into_iter().take(1).chain(in_houses).chain(marked));
        subject
    }
}

/// Something that a key does to the game, with the word for it.
#[derive(Clone)]
pub(super) struct Offer {
    /// The action whose key takes it up.
    pub action: Action,
    pub label: &'static str,
    pub accept: Rc<dyn Fn(&mut App)>,
}

impl Offer {
    pub fn new(action: Action, label: &'static str, accept: impl Fn(&mut App) + 'static) -> Offer {
        Offer { action, label, accept: Rc::new(accept) }
    }
}

/// The slides about one thing. They are made on demand, since a long chain has hundreds.
#[derive(Clone)]
pub(super) struct Lesson {
    pub count: usize,
    pub slide: Rc<dyn Fn(usize) -> Slide>,
    pub offers: Vec<Offer>,
}

impl Lesson {
    pub fn lazy(count: usize, slide: impl Fn(usize) -> Slide + 'static) -> Lesson {
        Lesson { count, slide: Rc::new(slide), offers: Vec::new() }
    }

    pub fn of(slides: Vec<Slide>) -> Lesson {
        Lesson::lazy(slides.len(), move |index| slides[index].clone())
    }

    /// These slides, then those of another lesson with `lead` before each heading.
    pub fn then(self, lead: &'static str, next: Lesson) -> Lesson {
        Lesson::lazy(self.count + next.count, move |page| {
            match page.checked_sub(self.count).map(&*next.slide) {
                Some(slide) => Slide { heading: format!("{lead}: {}", slide.heading), ..slide },
                None => (self.slide)(page),
            }
        })
    }

    /// Sets what Enter does.
    pub fn offering(self, label: &'static str, accept: impl Fn(&mut App) + 'static) -> Lesson {
        self.offering_on(Action::Accept, label, accept)
    }

    pub fn offering_on(
        mut self,
        action: Action,
        label: &'static str,
        accept: impl Fn(&mut App) + 'static,
    ) -> Lesson {
        self.offers.push(Offer::new(action, label, accept));
        self
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TourKind {
    Hint,
    Walkthrough,
    Doctor,
    Branches,
    Review,
    Solutions,
    /// The pages of one lesson of the course.
    Course,
}

pub(super) struct Tour {
    pub kind: TourKind,
    pub lessons: Vec<Lesson>,
    pub at: usize,
    /// The place within the lesson.
    pub page: usize,
    pub slide: Box<Slide>,
    /// The inner chains that are open, the innermost last, each with the page to go back to.
    pub opened: Vec<(Lesson, usize)>,
    /// Whether the last lesson is about all the others, and is not counted among them.
    pub has_afterword: bool,
    /// Whether there are more things than lessons.
    pub is_partial: bool,
    /// The lesson that the key for mistakes jumps to.
    pub bookmark: Option<usize>,
    /// A line for each lesson, if they are shown as a list.
    pub rows: Vec<String>,
}

impl Tour {
    pub fn new(kind: TourKind, first: Lesson) -> Tour {
        Tour {
            kind,
            slide: Box::new((first.slide)(0)),
            lessons: vec![first],
            at: 0,
            page: 0,
            opened: Vec::new(),
            has_afterword: false,
            is_partial: false,
            bookmark: None,
            rows: Vec::new(),
        }
    }

    /// `None` if there are no lessons.
    pub fn of(kind: TourKind, lessons: Vec<Lesson>) -> Option<Tour> {
        let tour = Tour::new(kind, lessons.first()?.clone());
        Some(Tour { lessons, ..tour })
    }

    pub fn append(&mut self, lessons: Vec<Lesson>) {
        self.lessons.extend(lessons);
    }

    /// Takes newer findings in place of the old, and keeps the player's place.
    pub fn revise(&mut self, lessons: Vec<Lesson>) {
        self.lessons = lessons;
        self.show(self.at, self.page);
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lessons[self.at]
    }

    /// What the pages are of.
    fn innermost(&self) -> &Lesson {
        self.opened.last().map_or(self.lesson(), |(inner, _)| inner)
    }

    pub fn has_more(&self) -> bool {
        self.page + 1 < self.lesson().count || self.is_in_inner_chain()
    }

    pub fn is_in_inner_chain(&self) -> bool {
        !self.opened.is_empty()
    }

    /// Goes as near as it can. Past the end of an inner chain is the line that it belongs to.
    pub fn show(&mut self, at: usize, page: usize) {
        let at = at.min(self.lessons.len() - 1);
        if std::mem::replace(&mut self.at, at) != at {
            self.opened.clear();
        }
        if page >= self.innermost().count && self.close_inner() {
            return;
        }
        self.page = page.min(self.innermost().count - 1);
        *self.slide = (self.innermost().slide)(self.page);
    }

    /// False if the slide has no inner chain.
    pub fn open_inner(&mut self) -> bool {
        let Some(inner) = self.slide.inner.clone() else { return false };
        self.opened.push((inner, self.page));
        self.show(self.at, 0);
        true
    }

    /// False if none is open.
    pub fn close_inner(&mut self) -> bool {
        self.opened.pop().map(|(_, page)| self.show(self.at, page)).is_some()
    }
}
