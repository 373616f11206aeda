//! The doctor's findings in words.

use crate::core::doctor::{Change, Diagnosis, RuleChange};
use crate::core::logic::Candidate;
use crate::core::{Board, Coord, Rule};
use crate::format::Alphabet;
use crate::format::text::counted;

/// Puts findings about one set of clues into words.
pub(crate) struct Findings<'a> {
    pub givens: &'a Board,
    pub alphabet: Alphabet,
}

impl Findings<'_> {
    /// `r1c1=5`.
    pub fn clue(&self, mark: &Candidate) -> String {
        format!("{}={}", self.givens.shape().coord_at(mark.cell), self.alphabet.symbol(mark.digit))
    }

    /// `change r1c1 from 5 to 6`, `remove the 5 in r1c1`, `add 5 in r1c1`.
    pub fn change(&self, (cell, digit): Change) -> String {
        match [self.givens.get(cell), digit].map(|digit| digit.map(|digit| self.alphabet.symbol(digit))) {
            [Some(old), Some(new)] => format!("change {cell} from {old} to {new}"),
            [Some(old), None] => format!("remove the {old} in {cell}"),
            [None, new] => format!("add {} in {cell}", new.unwrap_or('.')),
        }
    }

    /// A rule's title, with its tag if another rule has that title too.
    fn rule(&self, rule: &Rule) -> String {
        let title = rule.title();
        let is_twin = |other: &Rule| other != rule && other.name() == rule.name() && other.title() == title;
        if self.givens.extra_rules().iter().any(is_twin) { format!("{title} ({rule})") } else { title }
    }

    /// `change the 14 cage at r1c1 to 16`, `remove the 14 cage at r1c1`.
    pub fn rule_change(&self, (old, new): &RuleChange) -> String {
        match new.as_ref().and_then(|new| new.number_on(self.givens.size())) {
            Some(number) => format!("change {} to {number}", self.rule(old)),
            None => format!("remove {}", self.rule(old)),
        }
    }

    /// The single changes to givens that each leave exactly one solution.
    pub fn changes(&self, diagnosis: &Diagnosis) -> Vec<Change> {
        let at = |mark: &Candidate| self.givens.shape().coord_at(mark.cell);
        match diagnosis {
            Diagnosis::NoSolution { repairs, .. } => repairs.clone(),
            Diagnosis::One { redundant, .. } => redundant.iter().map(|mark| (at(mark), None)).collect(),
            Diagnosis::Several { additions, .. } => {
                additions.iter().map(|mark| (at(mark), Some(mark.digit))).collect()
            }
        }
    }

    /// The same for rules. Another number comes before a removal, as the likelier to have been meant.
    pub fn rule_changes(&self, diagnosis: &Diagnosis) -> Vec<RuleChange> {
        let mut changes = match diagnosis {
            Diagnosis::NoSolution { rule_repairs, .. } => rule_repairs.clone(),
            Diagnosis::One { redundant_rules, .. } => {
                redundant_rules.iter().map(|rule| (rule.clone(), None)).collect()
            }
            Diagnosis::Several { .. } => Vec::new(),
        };
        changes.sort_by_key(|(_, new)| new.is_none());
        changes
    }

    fn differing_cells(&self, differences: &[Candidate]) -> Vec<Coord> {
        let mut cells: Vec<Coord> =
            differences.iter().map(|mark| self.givens.shape().coord_at(mark.cell)).collect();
        cells.dedup();
        cells
    }

    /// One line that starts `no solution`, `one solution` or `several solutions`.
    pub fn verdict(&self, diagnosis: &Diagnosis) -> String {
        let ways = |count: usize, noun: &str, verb: &str| match count {
            0 => format!("no single {noun} would {verb}"),
            _ => format!("{} would {}{verb}", counted(count, noun), if count > 1 { "each " } else { "" }),
        };
        match diagnosis {
            Diagnosis::NoSolution { clash, clash_rules, repairs, rule_repairs } => {
                let mending = ways(repairs.len() + rule_repairs.len(), "change", "mend it");
                match clash.len() + clash_rules.len() {
                    0 => "no solution: no grid of this shape obeys the rule".to_owned(),
                    1 => format!("no solution: 1 clue is impossible by itself; {mending}"),
                    count => format!("no solution: {count} clues clash; {mending}"),
                }
            }
            Diagnosis::One { redundant, redundant_rules } => match redundant.len() + redundant_rules.len() {
                0 => "one solution: every clue is needed".to_owned(),
                1 => "one solution: 1 clue is redundant".to_owned(),
                count => format!("one solution: {count} clues are redundant"),
            },
            Diagnosis::Several { differences, additions } => format!(
                "several solutions: they differ in {} cells; {}",
                self.differing_cells(differences).len(),
                ways(additions.len(), "clue", "make it unique")
            ),
        }
    }

    /// The lists behind the verdict, one a line, but for the repairs.
    pub fn details(&self, diagnosis: &Diagnosis) -> Vec<String> {
        let clues = |label: &str, marks: &[Candidate], rules: &[Rule]| {
            let givens = marks.iter().map(|mark| self.clue(mark)).collect::<Vec<_>>().join(" ");
            let rules = rules.iter().map(|rule| self.rule(rule));
            let all: Vec<String> = [givens].into_iter().chain(rules).filter(|it| !it.is_empty()).collect();
            (!all.is_empty()).then(|| format!("{label}: {}", all.join("; ")))
        };
        match diagnosis {
            Diagnosis::NoSolution { clash, clash_rules, .. } => {
                clues("clash", clash, clash_rules).into_iter().collect()
            }
            Diagnosis::One { redundant, redundant_rules } => {
                clues("any one can go", redundant, redundant_rules).into_iter().collect()
            }
            Diagnosis::Several { differences, additions } => {
                let cells: Vec<String> =
                    self.differing_cells(differences).iter().map(Coord::to_string).collect();
                [format!("differ in: {}", cells.join(" "))]
                    .into_iter()
                    .chain(clues("add any one", additions, &[]))
                    .collect()
            }
        }
    }

    /// One line for each repair.
    pub fn repairs(&self, diagnosis: &Diagnosis) -> Vec<String> {
        let Diagnosis::NoSolution { repairs, .. } = diagnosis else { return Vec::new() };
        let of_rules = self.rule_changes(diagnosis).into_iter().map(|repair| self.rule_change(&repair));
        let of_givens = repairs.iter().map(|&repair| self.change(repair));
        of_rules.chain(of_givens).map(|words| format!("repair: {words}")).collect()
    }
}
