//! What the solver says of the position, kept up to date for as long as the player asks to see it.

use super::app::App;
use super::jobs::JobKind;
use super::screen::Screen;
use super::tour::Sketch;
use super::ui::Known;
use crate::analysis::RuleComparison;
use crate::config::Role;
use crate::core::doctor::TrueCandidates;
use crate::core::logic::Candidate;
use crate::core::{Coord, Digit, DigitSet};
use crate::session::Appraisal;

/// What the player is told on asking. The outcome takes its place, if it is still on the screen.
pub(super) const SEARCHING: &str = "Searching. A digit shows once a solution has it, so more may come.";

pub(super) const SPOILER: &str = "This shows the whole solution. Show it?";

/// The true candidates of one position. Each part is absent until its job gets to it.
#[derive(Default)]
pub(super) struct Exploration {
    pub sketch: Sketch,
    /// How many candidates are still to be settled.
    pub unsettled: Option<usize>,
    pub count: Option<u64>,
    /// The cell that `tallies` is for.
    cell: Option<Coord>,
    /// How many solutions each of its candidates leaves.
    pub tallies: Vec<(Digit, u64)>,
}

#[derive(Default)]
pub(super) struct Explorer {
    pub wants_candidates: bool,
    /// Whether the player has agreed to see the one solution of a game in play.
    pub may_spoil: bool,
    pub wants_rules: bool,
    pub exploration: Known<Exploration>,
    pub comparisons: Known<Vec<RuleComparison>>,
}

impl App {
    /// Drops whatever is about another position, and starts on what is missing.
    pub(super) fn explore(&mut self) {
        let wants_candidates = self.ui.tools.explorer.wants_candidates && self.is_cleared_to_explore();
        let wants_rules = self.ui.tools.explorer.wants_rules;
        if wants_candidates {
            self.find_candidates();
        } else {
            self.ui.tools.explorer.exploration = Known::default();
            self.jobs.cancel(JobKind::TrueCandidates);
            self.jobs.cancel(JobKind::CountByCandidate);
        }
        if !(wants_candidates || wants_rules || self.game().is_draft()) {
            self.ui.tools.explorer.comparisons = Known::default();
            self.jobs.cancel(JobKind::CompareRules);
        } else if self.ui.tools.explorer.comparisons.turn_to(&self.session.position().givens()) {
            let task = if self.compares_diagonals() {
                self.session.compare_rules()
            } else {
                self.session.count_and_rate()
            };
            self.start(JobKind::CompareRules, task, |app, known| {
                app.ui.tools.explorer.comparisons.value = known
            });
        }
    }

    /// The setter of a variant has chosen its rules, so other diagonal rules are counted only on request.
    pub(super) fn compares_diagonals(&self) -> bool {
        self.ui.tools.explorer.wants_rules
            || !self.game().is_draft()
            || self.position().board().extra_rules().is_empty()
    }

    /// Whether a game in play has just one solution. `None` until its rating has found out, and a rating
    /// that runs out of time counts as one solution.
    pub(super) fn has_answer_to_spoil(&self) -> Option<bool> {
        let is_in_play = !self.game().is_draft() && !self.game().is_solved();
        if is_in_play {
            Some(!matches!(self.ui.tools.appraisal.value?, Appraisal::Unratable(_)))
        } else {
            Some(false)
        }
    }

    /// It is asked anew after every change, since a switch of rule can leave the puzzle one solution.
    fn is_cleared_to_explore(&mut self) -> bool {
        let spoils = if self.ui.tools.explorer.may_spoil { Some(false) } else { self.has_answer_to_spoil() };
        if spoils == Some(true) && matches!(self.ui.screen, Screen::Board) {
            self.ui.tools.explorer.wants_candidates = false;
            self.ui.message = None;
            self.confirm(SPOILER.to_owned(), |app| {
                (app.ui.tools.explorer.wants_candidates, app.ui.tools.explorer.may_spoil) = (true, true);
                app.say(SEARCHING);
            });
        }
        spoils == Some(false)
    }

    fn exploration(&mut self) -> &mut Exploration {
        &mut self.ui.tools.explorer.exploration.value
    }

    fn find_candidates(&mut self) {
        if self.ui.tools.explorer.exploration.turn_to(self.session.position().board()) {
            // The player's own notes would pass for proved ones.
            let cells = 0..self.position().shape().cell_count();
            self.exploration().sketch.notes = cells.map(|cell| (cell, DigitSet::EMPTY)).collect();
            self.start(JobKind::TrueCandidates, self.session.true_candidates(), App::show_survey);
        }
        let cursor = self.ui.tools.cursor;
        if self.exploration().cell.replace(cursor) != Some(cursor) {
            self.exploration().tallies.clear();
            self.start(JobKind::CountByCandidate, self.session.count_by_candidate(cursor), |app, tallies| {
                app.exploration().tallies = tallies;
            });
        }
    }

    fn conclude_search(&mut self, survey: &TrueCandidates) {
        if self.ui.message.as_ref().is_some_and(|message| message.text == SEARCHING) {
            self.say(self.session.with_caveat(match survey.has_solution(self.position().board()) {
                true => "These digits each stand in some solution. Forced cells are filled in.",
                false => "This position has no solution, so no candidate is true.",
            }));
        }
    }

    fn show_survey(&mut self, survey: TrueCandidates) {
        let (mut sketch, values) = (Sketch::default(), self.position().board().values());
        for (cell, &possible) in survey.possible.iter().enumerate().filter(|&(cell, _)| values[cell] == 0) {
            match possible.single().filter(|_| survey.open[cell].is_empty()) {
                Some(digit) => sketch.marks.push((Candidate { cell, digit }, Role::Forced)),
                None => sketch.notes.push((cell, possible)),
            }
        }
        self.exploration().sketch = sketch;
        self.exploration().unsettled = Some(survey.open_count());
        if survey.open_count() == 0 {
            self.conclude_search(&survey);
            self.start(JobKind::TrueCandidates, self.session.count_solutions(), |app, count| {
                app.exploration().count = Some(count);
            });
        }
    }
}
