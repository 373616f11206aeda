//! A puzzle that is ready to print: solved, rated and drawn.

use unicode_normalization::UnicodeNormalization;

use super::artwork::Artwork;
use super::font;
use super::options::Medium;
use super::wording::{TextRole, Wording};
use crate::core::logic::{Rater, WorkUnits, capital};
use crate::core::{Board, Cancel, Cancelled, Level, Solutions, Solver};
use crate::format::Puzzle;

/// Ample for a 9×9. A large board that needs more is printed with the level that it had reached.
const RATING_WORK: WorkUnits = 200_000_000;
const MOST_CHARACTERS_NAMED: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    puzzle: Puzzle,
    artwork: Artwork,
    standing: Standing,
}

#[derive(Clone, Debug)]
enum Standing {
    Proper {
        solution: Board,
        grade: String,
    },
    NoSolution,
    SeveralSolutions,
    /// It needs a rule that only its text states. The solution is the one that came with it.
    RuleInText {
        solution: Option<Board>,
        /// Whether the rules as they were read rule out the puzzle's answer.
        changes_rules: bool,
    },
    Unchecked,
}

impl Sheet {
    /// Solves and rates the givens.
    pub fn prepare(puzzle: &Puzzle, cancel: &Cancel) -> Result<Sheet, Cancelled> {
        let solutions = Solver::new().with_cancel(cancel.clone()).prove(puzzle.givens())?;
        let stated = puzzle.embedded_solution();
        let standing = match solutions {
            // A text that seems to add a rule is often a mere remark, which the one solution then shows.
            Solutions::One(solution) => Standing::Proper { solution, grade: grade(puzzle.givens(), cancel)? },
            _ if puzzle.has_unchecked_rule() => {
                let changes_rules =
                    matches!(solutions, Solutions::None) || stated.is_some_and(|stated| !stated.is_solved());
                Standing::RuleInText { solution: stated.cloned(), changes_rules }
            }
            Solutions::None => Standing::NoSolution,
            Solutions::Several(_) => Standing::SeveralSolutions,
        };
        Ok(Sheet { standing, ..Sheet::unchecked(puzzle) })
    }

    /// A sheet with no level and no solution, for a puzzle that ran out of time.
    pub fn unchecked(puzzle: &Puzzle) -> Sheet {
        // macOS writes é as e and an accent, and the PDF's font has it only as one character.
        let composed = |text: &str| text.nfc().collect::<String>();
        let mut shown = puzzle.recast(puzzle.givens().clone());
        if let Some(title) = puzzle.title() {
            shown = shown.with_title(&composed(title));
        }
        if let Some(author) = puzzle.author() {
            shown = shown.with_author(&composed(author));
        }
        Sheet { artwork: Artwork::of(&shown), puzzle: shown, standing: Standing::Unchecked }
    }

    /// What the person should know before they hand the page to a solver.
    pub fn warnings(&self, medium: Medium) -> Vec<String> {
        let flaw = match self.standing {
            Standing::Proper { .. } => None,
            Standing::NoSolution => Some("no solution; it is printed all the same"),
            Standing::SeveralSolutions => Some("several solutions; it is printed all the same"),
            Standing::RuleInText { .. } => {
                Some("a rule in its text or drawings cannot be checked; it is printed without a level")
            }
            Standing::Unchecked => Some("timed out; it is printed without a level or a solution"),
        };
        // An SVG's viewer finds a font for any character.
        let lacking = self.lacking_characters().filter(|_| medium == Medium::Pdf).map(|characters| {
            format!("the PDF's font lacks {characters}; each is printed as ? (an SVG keeps them)")
        });
        flaw.map(str::to_owned).into_iter().chain(lacking).collect()
    }

    fn lacking_characters(&self) -> Option<String> {
        let labels = self.puzzle.drawings().iter().map(|drawing| font::substituted(drawing.label()));
        let text = self.wording().setters_text().map(|text| text.replace('\n', " "));
        let texts: Vec<String> = text.into_iter().chain(labels).collect();
        let captions = self
            .puzzle
            .title()
            .into_iter()
            .chain(self.puzzle.author())
            .chain(texts.iter().map(String::as_str));
        let mut lacking: Vec<String> = Vec::new();
        for character in captions.flat_map(str::chars).filter(|&c| font::code(c).is_none()) {
            let quoted = format!("{character:?}");
            if !lacking.contains(&quoted) {
                lacking.push(quoted);
            }
        }
        if lacking.len() > MOST_CHARACTERS_NAMED {
            lacking.truncate(MOST_CHARACTERS_NAMED);
            lacking.push("and more".to_owned());
        }
        (!lacking.is_empty()).then(|| lacking.join(", "))
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(super) fn solution(&self) -> Option<&Board> {
        match &self.standing {
            Standing::Proper { solution, .. } | Standing::RuleInText { solution: Some(solution), .. } => {
                Some(solution)
            }
            _ => None,
        }
    }

    pub(super) fn artwork(&self) -> &Artwork {
        &self.artwork
    }

    /// Whether it has more to draw or to say than a classic has.
    pub(super) fn is_variant(&self) -> bool {
        self.wording().is_variant()
    }

    /// The heading of its solution, which says so if Ninefold has only the setter's word for it.
    pub(super) fn solution_heading(&self) -> &'static str {
        match self.standing {
            Standing::RuleInText { solution: Some(_), .. } => "Setter's solution",
            _ => "Solution",
        }
    }

    /// What stands in the place of a solution.
    pub(super) fn why_unsolved(&self) -> String {
        match self.standing {
            Standing::RuleInText { .. } => "Not known".to_owned(),
            _ => self.verdict(),
        }
    }

    /// The level, or why there is none.
    pub(super) fn verdict(&self) -> String {
        match &self.standing {
            Standing::Proper { grade, .. } => grade.clone(),
            Standing::NoSolution => "No solution".to_owned(),
            Standing::SeveralSolutions => "Several solutions".to_owned(),
            Standing::RuleInText { .. } => "Not rated".to_owned(),
            Standing::Unchecked => "Not checked".to_owned(),
        }
    }

    pub(super) fn wording(&self) -> Wording<'_> {
        let text_role = match self.standing {
            Standing::RuleInText { changes_rules: true, .. } => TextRole::Overrules,
            _ if !self.puzzle.drawings().is_empty() => TextRole::Adds,
            Standing::Proper { .. } => TextRole::Repeats,
            _ if self.puzzle.has_unchecked_rule() => TextRole::Adds,
            _ => TextRole::Repeats,
        };
        Wording { puzzle: &self.puzzle, artwork: &self.artwork, text_role }
    }
}

/// `Hard`, or `Hard or harder` if the work ran out.
fn grade(givens: &Board, cancel: &Cancel) -> Result<String, Cancelled> {
    // Whatever lies above expert is extreme, so the slowest techniques need not run.
    let ceiling = *Level::Expert.ratings().end();
    let mut rater = Rater::new(cancel).with_ceiling(ceiling).with_work(RATING_WORK);
    let mut reached = Level::Easy;
    let level = rater.rate_unique(givens, |_, rating| reached = rating.level())?.level();
    let gave_up = level == Level::Extreme && rater.work_left() == 0;
    Ok(if gave_up { capital(reached.name()) + " or harder" } else { capital(level.name()) })
}
