//! Who finished a game, and the time to compare it with.

use super::app::App;
use super::jobs::JobKind;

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

    pub(super) fn compare_finish(&mut self) {
        if self.finisher().is_some_and(|finisher| finisher != Finisher::Solver) {
            let task = self.session.best_time();
            self.start(JobKind::FindBestTime, task, |app, best| app.ui.news.best_time = Some(best));
        }
    }
}
