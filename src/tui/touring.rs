//! Showing a tour, and the keys that move through it.

use crossterm::event::KeyCode;

use super::actions::{Action, learning};
use super::app::App;
use super::geometry::Geometry;
use super::jobs::JobKind;
use super::screen::Screen;
use super::tour::{Lesson, Tour, TourKind};
use super::ui::Overlay;

impl App {
    /// A tour that has the keyboard, or else a hint, which leaves the keyboard to the board.
    pub(super) fn tour(&self) -> Option<&Tour> {
        match (&self.ui.screen, &self.ui.news.overlay) {
            (Screen::Tour(tour), _) => Some(tour),
            (Screen::Board, Overlay::Hint(tour)) => Some(tour),
            _ => None,
        }
    }

    pub(super) fn tour_mut(&mut self) -> Option<&mut Tour> {
        match (&mut self.ui.screen, &mut self.ui.news.overlay) {
            (Screen::Tour(tour), _) => Some(tour),
            (Screen::Board, Overlay::Hint(tour)) => Some(tour),
            _ => None,
        }
    }

    /// Moves some slides on within the lesson. False if there is no tour.
    pub(super) fn turn_page(&mut self, by: isize) -> bool {
        let turned = self.tour_mut().map(|tour| tour.show(tour.at, tour.page.saturating_add_signed(by)));
        self.reveal();
        turned.is_some()
    }

    /// On a board that scrolls, brings as much as it can of what the slide is about into view.
    pub(super) fn reveal(&mut self) {
        let (Some(tour), Some(geometry)) = (self.tour(), Geometry::of(self)) else { return };
        let subject = tour.slide.subject(self.position().shape(), self.ui.tools.cursor);
        let geometry = geometry.showing_most(&subject);
        self.ui.tools.scroll = geometry.scroll();
        // The view follows the cursor, which therefore has to come along.
        if let Some(&cell) = subject.first().filter(|_| !geometry.is_in_view(self.ui.tools.cursor)) {
            self.ui.tools.cursor = cell;
        }
    }

    /// Does what the lesson offers for an action. False if it offers nothing.
    pub(super) fn take_offer(&mut self, action: Action) -> bool {
        let offers = match (self.tour(), &self.ui.news.overlay) {
            (Some(tour), _) => &tour.lesson().offers[..],
            (None, Overlay::Offer(offer)) => std::slice::from_ref(offer),
            _ => &[],
        };
        let Some(offer) = offers.iter().find(|offer| offer.action == action).cloned() else { return false };
        self.ui.screen = Screen::Board;
        (offer.accept)(self);
        true
    }

    /// Shows a tour, unless the player has since opened something else.
    pub(super) fn begin_tour(&mut self, tour: Tour) {
        if matches!(self.ui.screen, Screen::Board) {
            self.ui.screen = Screen::Tour(tour);
            self.ui.message = None;
            self.reveal();
        }
    }

    /// Starts a tour or merges into it, for a job that finds its lessons bit by bit.
    pub(super) fn grow_tour(&mut self, job: JobKind, found: Tour, merge: fn(&mut Tour, Vec<Lesson>)) {
        match &mut self.ui.screen {
            Screen::Board => self.begin_tour(found),
            Screen::Tour(tour) if tour.kind == found.kind => merge(tour, found.lessons),
            _ => self.jobs.cancel(job),
        }
    }

    pub(super) fn press_in_tour(&mut self, mut tour: Tour, action: Option<Action>, code: KeyCode) {
        // In a list, the arrows that point along it move through it too.
        let action = match action {
            Some(Action::Down) if !tour.rows.is_empty() => Some(Action::Right),
            Some(Action::Up) if !tour.rows.is_empty() => Some(Action::Left),
            Some(Action::Accept | Action::Hint | Action::Down | Action::Notes)
                if tour.kind == TourKind::Course && tour.at + 1 < tour.lessons.len() =>
            {
                Some(Action::Right)
            }
            Some(Action::HintBack | Action::Up) if tour.kind == TourKind::Course => Some(Action::Left),
            // Both are done by now, and leave nothing more to do.
            Some(Action::Follow) if tour.open_inner() => None,
            Some(Action::Cancel) if tour.close_inner() => None,
            other => other,
        };
        let (at, page) = match (action, code) {
            (Some(action), _) if tour.lesson().offers.iter().any(|offer| offer.action == action) => {
                self.ui.screen = Screen::Tour(tour);
                self.take_offer(action);
                return;
            }
            (Some(Action::Mistakes), _) => (tour.bookmark.unwrap_or(tour.at), 0),
            (Some(Action::Cancel | Action::Quit), _) if tour.kind == TourKind::Course => {
                return learning::leave(self);
            }
            (Some(Action::Cancel | Action::Quit), _) => return self.jobs.cancel_awaited(),
            (Some(Action::Right | Action::NextPuzzle | Action::Redo), _)
                if tour.at + 1 < tour.lessons.len() =>
            {
                (tour.at + 1, 0)
            }
            (Some(Action::Left | Action::PreviousPuzzle | Action::Undo), _) => (tour.at.saturating_sub(1), 0),
            (Some(Action::Hint | Action::Down | Action::Notes), _) => (tour.at, tour.page + 1),
            (Some(Action::HintBack | Action::Up), _) => (tour.at, tour.page.saturating_sub(1)),
            (_, KeyCode::PageDown) => (tour.at + 10, 0),
            (_, KeyCode::PageUp) => (tour.at.saturating_sub(10), 0),
            (_, KeyCode::Home) => (0, 0),
            (_, KeyCode::End) => (usize::MAX, 0),
            _ => (tour.at, tour.page),
        };
        tour.show(at, page);
        self.ui.screen = Screen::Tour(tour);
        self.reveal();
    }
}
