//! Questions about the puzzle itself: its rating, its clues, its solutions and its rules.

use std::cell::Cell;

use super::dialogue::{Dialogue, Repair, Repairs};
use super::reading::{MOST_NAMED, some_of};
use crate::analysis::{Findings, name_count};
use crate::core::doctor::Diagnosis;
use crate::core::logic::capital;
use crate::core::{Board, Coord, Rating, Rule, RuleError};
use crate::format::text::counted;
use crate::session::{Appraisal, Patience, Refusal, Report};

impl Repair {
    fn words(&self, findings: &Findings) -> String {
        match self {
            Repair::Given(change) => findings.change(*change),
            Repair::Rule(change) => findings.rule_change(change),
        }
    }

    fn made_to(&self, mut givens: Board) -> Result<Board, RuleError> {
        match self {
            &Repair::Given((cell, digit)) => givens.put(cell, digit),
            Repair::Rule(change) => givens = givens.with_rule_changed(change)?,
        }
        Ok(givens)
    }
}

impl Dialogue {
    pub(super) fn rate(&mut self) -> Result<(), Refusal> {
        let rated = |rating: Rating| format!("Level: {}, rated {rating}.", rating.level());
        let line = match self.wait(self.session.appraise(Patience::ToTheEnd))? {
            Appraisal::Rated(rating) => rated(rating),
            Appraisal::Rising(..) | Appraisal::AtLeast(_) => rated(Rating::BEYOND),
            Appraisal::Unratable(error) => {
                self.session.with_caveat(&format!("The puzzle has {error}, so it has no rating."))
            }
        };
        self.say(line);
        Ok(())
    }

    pub(super) fn diagnose(&mut self) -> Result<(), Refusal> {
        let (diagnosis, givens) = (self.wait(self.session.diagnose())?.diagnosis, self.position().givens());
        let findings = Findings { givens: &givens, alphabet: self.session.alphabet() };
        self.say(self.session.with_caveat(&format!("{}.", capital(&findings.verdict(&diagnosis)))));
        if let Diagnosis::NoSolution { clash, clash_rules, .. } = &diagnosis {
            let clues: Vec<_> = clash.iter().map(|it| (givens.shape().coord_at(it.cell), it.digit)).collect();
            let rules = clash_rules.iter().map(Rule::title);
            self.say_all((!clues.is_empty()).then(|| format!("The clash: {}.", self.name_entries(&clues))));
            self.say_all((rules.len() > 0).then(|| format!("Rules in the clash: {}.", some_of(rules))));
        }
        let of_rules = findings.rule_changes(&diagnosis).into_iter().map(Repair::Rule);
        let changes: Vec<Repair> =
            of_rules.chain(findings.changes(&diagnosis).into_iter().map(Repair::Given)).collect();
        let numbered = changes.iter().zip(1..=MOST_NAMED);
        self.say_all(numbered.map(|(change, number)| format!("{number}: {}.", change.words(&findings))));
        match changes.len() {
            0 => {}
            1..=MOST_NAMED => self.say("Type repair and a number to make that change."),
            count => {
                self.say(format!("And {} more. Type repair and a number to make one.", count - MOST_NAMED))
            }
        }
        self.repairs = Repairs { rules: Some(givens.rules().clone()), changes };
        if matches!(diagnosis, Diagnosis::Several { .. }) {
            let rule = self.wait(self.session.suggest_rule())?;
            self.say_all(rule.map(|rule| format!("With diagonal {rule} there is exactly one solution.")));
        }
        Ok(())
    }

    pub(super) fn repair(&mut self, place: usize) -> Result<(), Refusal> {
        let (givens, Repairs { rules, changes }) = (self.position().givens(), &self.repairs);
        let Some(change) = changes.get(place).filter(|_| rules.as_ref() == Some(givens.rules())) else {
            self.say("There is no such change. Type doctor for the list.");
            return Ok(());
        };
        let done = change.words(&Findings { givens: &givens, alphabet: self.session.alphabet() });
        let changed = change.made_to(givens)?;
        if self.game().is_draft() {
            self.session.set_clues(&changed);
            self.say(format!("Done: {done}."));
            return Ok(());
        }
        self.say(format!("Done: {done}. This is a new game, and the old one is kept."));
        self.switch(|session| session.open_with_clues(&changed))
    }

    pub(super) fn explore(&mut self, cell: Option<Coord>) -> Result<(), Refusal> {
        let (survey, shape) = (self.wait(self.session.true_candidates())?, self.position().shape());
        let digits = |cell: Coord| survey.possible[shape.index_of(cell)];
        let varying: Vec<Coord> = shape.coords().filter(|&cell| digits(cell).len() > 1).collect();
        let line = match cell {
            _ if !survey.has_solution(self.position().board()) => {
                return Err(Refusal::PositionUnsolvable);
            }
            Some(cell) if digits(cell).len() == 1 => {
                format!("{cell} is {} in every solution.", self.name_digits(digits(cell), "or"))
            }
            Some(cell) => format!("{cell} can be {}.", self.name_digits(digits(cell), "or")),
            None if varying.is_empty() => "One solution follows from this position.".to_owned(),
            None => format!(
                "{} solutions follow. They differ in {}: {}.",
                capital(&name_count(self.wait(self.session.count_solutions())?)),
                counted(varying.len(), "cell"),
                some_of(&varying)
            ),
        };
        self.say(self.session.with_caveat(&line));
        Ok(())
    }

    /// What was found before a Ctrl-C is still said.
    pub(super) fn compare_rules(&mut self) -> Result<(), Refusal> {
        let latest = Cell::new(None);
        let outcome = self.session.compare_rules().run(&self.cancel, &|report| latest.set(Some(report)));
        if let Some(Report::Partial(answer)) = latest.take() {
            let known = self.session.take(answer);
            self.say_all(self.session.has_unchecked_rule().then(|| "Without the unchecked rule:".to_owned()));
            self.say_all(known.iter().map(|comparison| format!("Diagonal {comparison}.")));
        }
        outcome.map(drop)
    }
}
