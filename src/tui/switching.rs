//! Going to another game, and what the screen does on arriving.

use super::actions::{Action, games};
use super::app::App;
use super::jobs::JobKind;
use super::screen::Screen;
use super::ui::{Mode, Overlay};
use crate::config::Role;
use crate::core::Symmetry;
use crate::format::Puzzle;
use crate::game::format_time;
use crate::session::{Arrival, Route, Session, Task};
use crate::store::Place;

impl App {
    pub(super) fn switch(&mut self, leave: impl FnOnce(&mut Session) -> Task<Arrival>) {
        self.switch_then(leave, |_| {});
    }

    pub(super) fn switch_then(
        &mut self,
        leave: impl FnOnce(&mut Session) -> Task<Arrival>,
        then: impl Fn(&mut App) + Clone + Send + 'static,
    ) {
        let task = leave(&mut self.session);
        self.start(JobKind::SwitchGame, task, move |app, arrival| {
            app.arrive(arrival);
            then(app);
        });
    }

    pub(super) fn open_puzzle(&mut self, puzzle: Puzzle) {
        self.switch(|session| session.open_puzzle(puzzle));
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        let (forks, Arrival { route, warning, .. }) = (arrival.fork_notice(), arrival);
        let old = std::mem::take(&mut self.ui.tools);
        (self.ui.screen, self.ui.message) = (Screen::Board, None);
        let Place { cursor, marking } = self.session.place();
        (self.ui.tools.cursor, self.ui.tools.mode) = (cursor, marking.map_or(Mode::Digits, Mode::Marks));
        if self.game().is_draft() {
            self.ui.tools.mode = Mode::Givens(Symmetry::None);
        } else if self.game().is_in_progress() {
            self.say(format!("Resumed at {}.", format_time(self.session.time())));
        }
        warning.into_iter().for_each(|warning| self.warn(warning));
        if self.game().differs_from_setter() {
            self.doubt_finish();
        }
        if !matches!(route, Route::BackFromDraft | Route::TypedIn | Route::Drill | Route::BackFromDrills) {
            self.introduce_new_rules();
        }
        match route {
            Route::Direct => {}
            Route::Drill => self.begin_drill(),
            Route::Resumed | Route::BackFromDrills => self.read_on(),
            Route::IntoDraft => (self.ui.tools.cursor, self.ui.tools.explorer) = (old.cursor, old.explorer),
            Route::BackFromDraft => self.ui.tools.cursor = old.cursor,
            Route::TypedIn => {
                self.start(JobKind::CountSolutions, self.session.count_givens_solutions(), judge_givens)
            }
            Route::NewFile(remarks) => {
                if self.session.collection().is_some_and(|file| file.needs_choice()) {
                    games::list_new_file(self);
                }
                if self.ui.message.is_none() && !remarks.is_empty() {
                    self.say(format!("Note, {}.", remarks.join("; ")));
                }
                self.read_on();
            }
        }
        self.ui.notice =
            forks.map(|forks| format!("{forks}: {} lists them.", self.keys_to_type(Action::Open)));
    }

    /// Reads the rest of the open file in the background, so that its list and its count are whole.
    fn read_on(&mut self) {
        if let Some(task) = self.session.read_more() {
            self.start(JobKind::ReadCollection, task, |app, ()| app.read_on());
        } else if self.session.collection().is_some_and(|file| file.is_cut_short()) {
            self.warn("Only the first million puzzles of this file are listed.");
        }
    }
}

/// Says whether a puzzle that was just typed in is sound.
fn judge_givens(app: &mut App, solutions: u64) {
    let fault = match solutions {
        0 => "no solution. One may be mistyped",
        1 => return app.conclude(Role::Good, "This is a new puzzle, with exactly one solution."),
        _ if matches!(app.ui.news.overlay, Overlay::Offer(_)) || app.session.has_unchecked_rule() => return,
        _ => "several solutions. One may be missing",
    };
    app.conclude(Role::Warning, format!("These givens have {fault}: {}", app.doctor_advice()));
}
