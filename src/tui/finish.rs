//! Who finished a game, and the time to compare it with.

use super::app::App;
use super::jobs::JobKind;
use crate::config::Role;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finisher {
    Player,
    PlayerWithHelp,
    Solver,
}

impl App {
    /// `None` unless a move has solved the puzzle.
    pub(super) fn finisher(&self) -> Option<Finisher> {
        let history = self.game().history();
        history.step(history.current()).filter(|_| self.game().is_solved())?;
        Some(match self.game().finish() {
            _ if self.game().is_solved_by_solver() => Finisher::Solver,
            Some(finish) if !finish.assisted => Finisher::Player,
            _ => Finisher::PlayerWithHelp,
        })
    }

    /// Tells of a full grid that may break a rule which cannot be checked.
    pub(super) fn doubt_finish(&mut self) {
        if let Some(doubt) = self.session.doubt_about_finish() {
            self.conclude(Role::Warning, doubt);
        }
    }

    pub(super) fn compare_finish(&mut self) {
        if self.finisher().is_some_and(|finisher| finisher != Finisher::Solver) {
            let task = self.session.best_time();
            self.start(JobKind::FindBestTime, task, |app, best| app.ui.news.best_time = Some(best));
        }
    }
}
