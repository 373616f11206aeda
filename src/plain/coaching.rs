//! Help with the answer: hints, the check, the solver and the review.

use super::dialogue::{Dialogue, Hint};
use super::reading::some_of;
use crate::analysis::{AvailableStep, Reference};
use crate::core::Coord;
use crate::format::text::counted;
use crate::game::format_time;
use crate::session::{Advice, Refusal, Session};

impl Dialogue {
    pub(super) fn give_hint(&mut self) -> Result<(), Refusal> {
        let mut hint = match self.hint.take() {
            Some(hint) => hint,
            None => in_stages(self.wait(self.session.hint())?),
        };
        self.say_all(match hint.stages.len() {
            2.. => hint.stages.pop_front().map(|stage| stage + " Type hint for more, or apply."),
            _ => hint.stages.front().map(|stage| format!("{stage} Type apply to do it.")),
        });
        self.hint = Some(hint);
        Ok(())
    }

    pub(super) fn apply_hint(&mut self) {
        match self.hint.take().map(|hint| hint.advice) {
            Some(Advice::Mistake(fault)) => {
                self.session.mend(&fault);
                let cells = fault.marks.iter().map(|mark| self.position().shape().coord_at(mark.cell));
                self.say(format!("Mended {}.", some_of(cells)));
            }
            Some(Advice::Steps(AvailableStep { step, .. })) => {
                self.session.take_step(&step);
                self.say(format!("Applied. {}: {}", step.technique.title, step.effect));
            }
            None => self.say("There is no hint to apply. Type hint for one."),
        }
    }

    pub(super) fn check(&mut self) -> Result<(), Refusal> {
        self.say_all(self.name_conflicts(&self.position().board().conflicts()));
        self.say_all(self.name_broken_rules(&self.position().board().broken_rules()));
        let check = self.wait(self.session.check())?;
        self.say(match (check.verdict(), &check.wrong[..]) {
            (Some(verdict), _) => verdict.to_owned(),
            (None, wrong) if check.reference == Reference::OneOfSeveral => {
                format!(
                    "The entries fit none of the several solutions. One would fit without {}.",
                    some_of(wrong)
                )
            }
            (None, wrong) => wrong_entries(wrong, "entry is", "entries are"),
        });
        Ok(())
    }

    pub(super) fn solve(&mut self) -> Result<(), Refusal> {
        if self.game().is_draft() {
            self.switch(Session::finish_draft)?;
        }
        let check = self.wait(self.session.solve())?;
        let outcome = match check.reference {
            Reference::OnlySolution => "The only solution is filled in.",
            Reference::OneOfSeveral => "The puzzle has several solutions; one is filled in.",
            Reference::SettersSolution => "The setter's solution is filled in.",
            Reference::CheckedRules => "A grid that keeps the rules that Ninefold can check is filled in.",
        };
        self.say(format!("{outcome} Type board to hear it, or undo."));
        if !check.wrong.is_empty() {
            self.say(wrong_entries(&check.wrong, "entry was", "entries were"));
        }
        Ok(())
    }

    pub(super) fn review(&mut self) -> Result<(), Refusal> {
        let review = self.wait(self.session.review())?;
        let name = |at: usize| format!("move {}, {}", at + 1, self.game().describe_move(review.moves[at].0));
        let mistake = review.mistake.as_ref().map_or(self.session.clean_review("No mistake found."), |it| {
            format!("The first mistake was {}. {}{}", name(it.at), it.text, easiest(&it.easiest))
        });
        let mut lines = vec![format!("{}. {mistake}", counted(review.moves.len(), "move"))];
        lines.extend(review.pauses.iter().map(|(at, step)| {
            format!("A pause of {} before {}.{}", format_time(review.moves[*at].1), name(*at), easiest(step))
        }));
        lines.extend(
            review.weak_spot.map(|spot| {
                format!("To practise: {} Type practice {}.", spot.describe(), spot.technique.name)
            }),
        );
        self.say_all(lines);
        Ok(())
    }
}

fn in_stages(advice: Advice<AvailableStep>) -> Hint {
    let stages = match &advice {
        Advice::Mistake(fault) => [fault.nudge.clone(), format!("{} That can be mended.", fault.text)].into(),
        Advice::Steps(AvailableStep { step, .. }) => {
            let nudge = format!("{}: look at {}.", step.technique.title, step.why.look);
            let inner = step.why.links.iter().filter_map(|link| {
                Some(format!("The inner chain of ({}): {}", link.number?, link.inner.as_ref()?.paragraph()))
            });
            [nudge, step.effect.clone(), step.text()].into_iter().chain(inner).collect()
        }
    };
    Hint { advice, stages }
}

fn wrong_entries(cells: &[Coord], one: &str, many: &str) -> String {
    format!("{} {} wrong: {}.", cells.len(), if cells.len() == 1 { one } else { many }, some_of(cells))
}

fn easiest(available: &Option<AvailableStep>) -> String {
    let Some(AvailableStep { step, .. }) = available else { return String::new() };
    format!(" The easiest step then was {}: {}", step.technique.title, step.effect)
}
