//! A puzzle's rules in words: on request, and unasked when they are new to the player.

use super::app::App;
use super::geometry::Geometry;
use super::jobs::JobKind;
use super::screen::{Page, Screen};
use super::view;

impl App {
    pub(super) fn show_rules(&mut self) {
        self.ui.screen = Screen::Page(Page::fitted("Rules", view::rules_page));
    }

    /// A rule that stands only in a puzzle's text is new with every puzzle.
    pub(super) fn introduce_new_rules(&mut self) {
        let remembering = self.session.meet_new_rules();
        let is_fresh = !self.game().is_in_progress() && !self.game().is_solved() && !self.game().is_draft();
        self.ui.tools.introduces_rules =
            remembering.is_some() || is_fresh && self.session.has_unchecked_rule();
        remembering.into_iter().for_each(|task| self.start(JobKind::Remember, task, |_, ()| {}));
    }

    /// In the panel they leave the board in view and the keys to the game. Longer ones need the page.
    pub(super) fn find_room_for_introduction(&mut self) {
        if self.ui.tools.introduces_rules
            && matches!(self.ui.screen, Screen::Board)
            && Geometry::of(self).is_some_and(|geometry| !view::has_room_for_introduction(self, geometry))
        {
            self.ui.tools.introduces_rules = false;
            self.show_rules();
        }
    }
}
