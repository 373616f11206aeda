//! `ninefold doctor`.

use clap::Args;
use serde::Serialize;

use super::batch::{Batch, BatchCommand, NumberedPuzzle, Printout, ProgressDetail};
use super::solve::{hasty_solver, suggest_boxes};
use super::steps::JsonMark;
use crate::analysis::{Findings, other_rule};
use crate::core::doctor::{Diagnosis, diagnose, has_long_searches};
use crate::core::logic::Candidate;
use crate::core::{Cancel, Cancelled, Shape, Solver};
use crate::format::Puzzle;
use crate::format::text::wrap;
use crate::session::Examination;

/// Say what is wrong with a puzzle's clues, and what would mend it
#[derive(Args)]
#[command(after_help = "Examples:\n  ninefold doctor typed-in.txt\n  ninefold doctor --json drafts.txt")]
pub(super) struct Doctor {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub batch: Batch,

    #[arg(skip)]
    detail: ProgressDetail,
}

#[derive(Default, Serialize)]
struct JsonDiagnosis {
    solutions: &'static str,
    clash: Vec<JsonMark>,
    repairs: Vec<JsonMark>,
    additions: Vec<JsonMark>,
    redundant: Vec<JsonMark>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'static str>,
}

impl JsonDiagnosis {
    fn of(diagnosis: &Diagnosis, shape: Shape) -> JsonDiagnosis {
        let marks = |marks: &[Candidate]| marks.iter().map(|&mark| JsonMark::of(mark, shape)).collect();
        match diagnosis {
            Diagnosis::NoSolution { clash, repairs } => JsonDiagnosis {
                solutions: "none",
                clash: marks(clash),
                repairs: repairs.iter().map(|&(cell, digit)| JsonMark::new(cell, digit)).collect(),
                ..JsonDiagnosis::default()
            },
            Diagnosis::One { redundant } => {
                JsonDiagnosis { solutions: "one", redundant: marks(redundant), ..JsonDiagnosis::default() }
            }
            Diagnosis::Several { additions, .. } => JsonDiagnosis {
                solutions: "several",
                additions: marks(additions),
                ..JsonDiagnosis::default()
            },
        }
    }
}

/// The words between the verdict and the lists.
fn summary(findings: &Findings, Examination { diagnosis, searches_left }: &Examination) -> String {
    match (searches_left, diagnosis) {
        (None, _) => findings.verdict(diagnosis).split_once(": ").unwrap_or_default().1.to_owned(),
        (Some(_), Diagnosis::NoSolution { .. }) => {
            "partial, timed out: the clash may have clues to spare, and repairs may be missing".to_owned()
        }
        (Some(_), _) => "partial, timed out: there may be more to find".to_owned(),
    }
}

impl BatchCommand for Doctor {
    const TAKES_ONE_AT_A_TIME: bool = true;

    type Finding = Examination;

    fn find(&self, puzzles: &[&NumberedPuzzle], cancel: &Cancel) -> Result<Vec<Examination>, Cancelled> {
        puzzles.iter().map(|puzzle| self.find_one(puzzle, cancel, &mut |_| {}).ok_or(Cancelled)).collect()
    }

    fn find_one(
        &self,
        puzzle: &NumberedPuzzle,
        cancel: &Cancel,
        print_now: &mut dyn FnMut(&str),
    ) -> Option<Examination> {
        let is_slow = has_long_searches(puzzle.givens());
        let mut owes_verdict = is_slow && !self.json;
        let mut announce = |diagnosis: &Diagnosis| {
            if std::mem::take(&mut owes_verdict) {
                print_now(&format!("{}:", diagnosis.solutions()));
            }
        };
        let mut latest = None;
        let solver = Solver::new().with_cancel(cancel.clone());
        let whole = diagnose(puzzle.givens(), &solver, &mut |so_far, left| {
            let diagnosis = so_far();
            announce(&diagnosis);
            if is_slow {
                self.detail.set(format!("; one has {}, and {left} searches to go", diagnosis.solutions()));
            }
            latest = Some(Examination { diagnosis, searches_left: Some(left) });
        });
        let whole = whole.inspect(announce).map(|diagnosis| Examination { diagnosis, searches_left: None });
        whole.ok().or(latest)
    }

    fn report(&self, puzzle: &Puzzle, examination: Examination, answer: &mut Printout) {
        let (givens, diagnosis) = (puzzle.givens(), &examination.diagnosis);
        let partial = examination.searches_left.is_some();
        if self.json {
            let error = partial.then_some("timed out");
            answer.json(&JsonDiagnosis { partial, error, ..JsonDiagnosis::of(diagnosis, givens.shape()) });
        } else {
            let findings = Findings { givens, alphabet: puzzle.alphabet() };
            let lead = if has_long_searches(givens) {
                " ".to_owned()
            } else {
                format!("{}:", diagnosis.solutions())
            };
            answer.line(&format!("{lead} {}", summary(&findings, &examination)));
            // A list that is still empty is left out.
            for detail in findings.details(diagnosis).iter().filter(|detail| !detail.ends_with(": ")) {
                answer.line(&format!("  {}", wrap(detail, 75).join("\n    ")));
            }
        }
        match diagnosis {
            _ if partial => {}
            Diagnosis::One { .. } => return,
            Diagnosis::NoSolution { .. } => suggest_boxes(givens, answer),
            Diagnosis::Several { .. } => {
                if let Ok(Some(rule)) = other_rule(givens, &hasty_solver()) {
                    answer.warn(&format!("there is exactly one solution with --diagonal {rule}"));
                }
            }
        }
        answer.fail();
    }

    fn is_json(&self) -> bool {
        self.json
    }

    fn detail(&self) -> ProgressDetail {
        self.detail.clone()
    }
}
