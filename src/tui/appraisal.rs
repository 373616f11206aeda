//! The puzzle's level and rating, worked out in the background whenever its givens or rule change.

use super::actions::Action;
use super::app::App;
use super::jobs::JobKind;
use super::screen::Screen;
use super::tour::Offer;
use super::ui::Overlay;
use crate::config::Role;
use crate::core::{DiagonalRule, RateError, Rating};
use crate::session::{Appraisal, Patience};

impl App {
    pub(super) fn appraise(&mut self) {
        // A draft's panel has its rating already.
        if self.game().is_draft() {
            return self.jobs.cancel(JobKind::Rate);
        }
        if matches!(self.ui.screen, Screen::Paused) {
            // A first glance is timed, so it cannot stand still as other searches do. It starts again with play.
            let is_requested = matches!(self.ui.tools.appraisal.value, Some(Appraisal::Rising(..)));
            if !is_requested && self.stop_appraising() {
                self.ui.tools.appraisal.subject = None;
            }
            return;
        }
        let is_just_opened = self.ui.tools.appraisal.subject.is_none();
        if self.ui.tools.appraisal.turn_to(&self.session.position().givens()) {
            self.ui.tools.rule_to_go_back_to = None;
            self.start(JobKind::Rate, self.session.appraise(Patience::Glance), move |app, appraisal| {
                app.ui.tools.appraisal.value = Some(appraisal);
                let has_several = matches!(appraisal, Appraisal::Unratable(RateError::SeveralSolutions));
                // An unchecked rule explains several solutions better than a missing diagonal does.
                if is_just_opened && has_several && !app.session.has_unchecked_rule() {
                    app.start(JobKind::Rate, app.session.glance_at_rules(), App::offer_rule);
                } else if matches!(appraisal, Appraisal::Unratable(RateError::NoSolution)) {
                    app.start(JobKind::Rate, app.session.rule_to_go_back_to(), App::warn_of_rule);
                }
            });
        }
    }

    pub(super) fn rate_to_the_end(&mut self) {
        if self.game().is_draft() {
            return self.say(format!("A rating is for play. {} starts it.", self.key_for(Action::Edit)));
        }
        let so_far = match self.ui.tools.appraisal.value {
            Some(Appraisal::Rising(..)) => return,
            Some(Appraisal::AtLeast(rating)) => rating,
            _ => Rating::default(),
        };
        self.ui.tools.appraisal.value =
            Some(Appraisal::Rising(so_far, self.position().givens().empty_count()));
        self.start(JobKind::Rate, self.session.appraise(Patience::ToTheEnd), |app, appraisal| {
            app.ui.tools.appraisal.value = Some(appraisal);
            match appraisal {
                Appraisal::Rated(rating) => {
                    app.say(format!("The puzzle is {}, rated {rating}.", rating.level()))
                }
                Appraisal::Unratable(error) => {
                    app.say(app.session.with_caveat(&format!("The puzzle has {error}, so it has no rating.")))
                }
                Appraisal::Rising(..) | Appraisal::AtLeast(_) => {}
            }
        });
    }

    fn warn_of_rule(&mut self, own: Option<DiagonalRule>) {
        self.ui.tools.rule_to_go_back_to = own;
        // What the rule means matters less than this, which shows once that is out of its way.
        let meaning = self.position().board().diagonal().meaning();
        self.ui.message.take_if(|message| own.is_some() && message.text == meaning);
    }

    fn offer_rule(&mut self, rule: Option<DiagonalRule>) {
        let Some(rule) = rule else { return };
        let accept = move |app: &mut App| _ = app.attempt(|session| session.set_diagonal(rule));
        self.ui.news.overlay = Overlay::Offer(Offer::new(Action::Accept, "switch", accept));
        let key = self.key_for(Action::Accept);
        self.conclude(
            Role::Key,
            format!("Several solutions, but exactly one with diagonal rule {rule}. {key} switches."),
        );
    }

    /// False if no rating was under way.
    pub(super) fn stop_appraising(&mut self) -> bool {
        let is_running = self.jobs.is_running(JobKind::Rate);
        self.jobs.cancel(JobKind::Rate);
        let value = &mut self.ui.tools.appraisal.value;
        match *value {
            Some(Appraisal::Rising(rating, _)) => *value = Some(Appraisal::AtLeast(rating)),
            None if is_running => *value = Some(Appraisal::AtLeast(Rating::default())),
            _ => {}
        }
        is_running
    }
}
