//! Eureka notation, the one-line form in which forums write chains.
//!
//! `(6=8)r7c6 - (8=4)r7c8` reads: r7c6 is 6 or 8; if it is 8, r7c8 is not 8, and so is 4. `=` joins two
//! terms that cannot both be false, and `-` two that cannot both be true. `=>` leads to the result.

use super::grid::Grid;
use super::step::{Candidate, Step};
use crate::core::DigitSet;

/// The statement that one of some cells holds one of some digits.
#[derive(Clone, PartialEq)]
pub(super) struct Term {
    digits: DigitSet,
    cells: Vec<usize>,
}

impl Term {
    pub fn new(digits: impl Into<DigitSet>, cells: impl IntoIterator<Item = usize>) -> Term {
        let mut cells: Vec<usize> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        Term { digits: digits.into(), cells }
    }

    /// For candidates that share a cell or a digit.
    pub fn of(marks: &[Candidate]) -> Term {
        Term::new(
            marks.iter().map(|mark| mark.digit).collect::<DigitSet>(),
            marks.iter().map(|mark| mark.cell),
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FirstLink {
    Strong,
    Weak,
}

impl Grid {
    /// Terms that are joined by strong and weak links in turn.
    pub(super) fn eureka(&self, terms: &[Term], first: FirstLink) -> String {
        let sign =
            |before: usize| if before.is_multiple_of(2) == (first == FirstLink::Strong) { '=' } else { '-' };
        let (mut text, mut at) = (String::new(), 0_usize);
        for run in terms.chunk_by(|one, other| one.cells == other.cells) {
            if let Some(before) = at.checked_sub(1) {
                text += &format!(" {} ", sign(before));
            }
            // A digit is not written again while the chain keeps to it.
            if run.len() > 1 || at == 0 || terms[at - 1].digits != run[0].digits {
                let digits = |(index, term): (usize, &Term)| {
                    let link = (index > 0).then(|| sign(at + index - 1));
                    link.into_iter()
                        .chain(term.digits.iter().map(|digit| self.symbol(digit)))
                        .collect::<String>()
                };
                text += &format!("({})", run.iter().enumerate().map(digits).collect::<String>());
            }
            text += &self.short_cells(&run[0].cells);
            at += run.len();
        }
        text
    }

    /// `r1c23,r45c6`. Above nine rows, numbers cannot be run together.
    pub(super) fn short_cells(&self, cells: &[usize]) -> String {
        let mut blocks: Vec<(Vec<usize>, Vec<usize>)> = Vec::new();
        let runs_together = self.size() <= 9;
        for row in cells.chunk_by(|&one, &other| runs_together && one / self.size() == other / self.size()) {
            let columns: Vec<usize> = row.iter().map(|cell| cell % self.size() + 1).collect();
            match blocks.iter_mut().find(|(_, others)| runs_together && *others == columns) {
                Some((rows, _)) => rows.push(row[0] / self.size() + 1),
                None => blocks.push((vec![row[0] / self.size() + 1], columns)),
            }
        }
        let joined = |numbers: &[usize]| numbers.iter().map(usize::to_string).collect::<String>();
        let names = blocks.iter().map(|(rows, columns)| format!("r{}c{}", joined(rows), joined(columns)));
        names.collect::<Vec<_>>().join(",")
    }

    /// A step in one line. One that is no chain gives just its pattern: `(5)r1c12 => r1c7<>5`.
    pub fn in_eureka(&self, step: &Step) -> String {
        let mut results: Vec<String> = Vec::new();
        for (marks, sign) in [(&step.place, "="), (&step.remove, "<>")] {
            for (digits, cells) in self.grouped(marks) {
                let digits: String = digits.iter().map(|digit| self.symbol(digit)).collect();
                results.push(format!("{}{sign}{digits}", self.short_cells(&cells)));
            }
        }
        results.extend(step.rules_out.map(|diagonal| format!("not {diagonal}")));
        let write = |marks: &Vec<Candidate>| {
            let mut marks: Vec<Candidate> =
                marks.iter().copied().filter(|_| !step.technique.is_single()).collect();
            marks.sort_unstable();
            let terms = self.grouped(&marks).into_iter().map(|(digits, cells)| Term::new(digits, cells));
            terms.map(|term| self.eureka(&[term], FirstLink::Weak)).collect::<Vec<_>>().join(" ")
        };
        let pattern: Vec<String> = [&step.why.pattern, &step.why.accent]
            .into_iter()
            .map(write)
            .filter(|it| !it.is_empty())
            .collect();
        match (step.why.eureka.as_str(), pattern.join(" + ").as_str()) {
            ("", "") => results.join(", "),
            ("", reason) | (reason, _) => format!("{reason} => {}", results.join(", ")),
        }
    }
}
