//! A position in which to use one technique, and the judgement of a player's answer to it.

use super::review::refute;
use crate::core::logic::{Candidate, Coach, Grid, Step, Technique, count_word};
use crate::core::{Board, Cancel, Cancelled, Coord, Diagonal, DigitSet};

use crate::game::{Game, Position};

pub(crate) struct Exercise {
    pub technique: &'static Technique,
    pub grid: Grid,
    solution: Board,
    /// Every step of the technique. Any of them is a right answer.
    steps: Vec<Step>,
    /// What other techniques give here, to say where an answer has come from.
    others: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Right,
    PartlyRight,
    Wrong,
}

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub grade: Grade,
    pub text: String,
    /// What the text is about.
    pub cell: Option<Coord>,
}

/// What the player has done to the exercise.
struct Attempt {
    placed: Vec<Candidate>,
    struck: Vec<Candidate>,
    /// Only a hint can do this.
    ruled_out: Option<Diagonal>,
}

impl Exercise {
    /// `None` if the technique has no step in the grid.
    pub fn new(
        technique: &'static Technique,
        grid: Grid,
        solution: Board,
        cancel: &Cancel,
    ) -> Result<Option<Exercise>, Cancelled> {
        let mut coach = Coach::new(true, cancel);
        let (steps, others) = (coach.instances(&grid, technique)?, coach.available(&grid)?);
        Ok((!steps.is_empty()).then_some(Exercise { technique, grid, solution, steps, others }))
    }

    /// Whether striking out notes is an answer. Otherwise only placing a digit is.
    pub fn is_striking(&self) -> bool {
        self.steps.iter().any(|step| !step.remove.is_empty())
    }

    /// What to do, in a sentence.
    pub fn task(&self) -> String {
        let goal = match (self.is_striking(), self.steps.iter().any(|step| !step.place.is_empty())) {
            (true, false) => "Strike out the notes that it removes",
            (true, true) => "Strike out the notes that it removes, or place its digit",
            (false, _) => "Place a digit that it gives",
        };
        format!("Your task: {}. {goal}.", self.technique.title)
    }

    pub fn example(&self) -> &Step {
        &self.steps[0]
    }

    /// The step that the player seems to be after. `None` once they have filled a cell.
    pub fn nearest_step(&self, position: &Position) -> Option<&Step> {
        let attempt = self.attempt(position);
        attempt.placed.is_empty().then(|| self.nearest(&attempt.struck))
    }

    /// The step that has most of these removals, and then the fewest others.
    fn nearest(&self, struck: &[Candidate]) -> &Step {
        let distance = |step: &&Step| {
            let missed = struck.iter().filter(|mark| !step.remove.contains(mark)).count();
            (missed, if struck.is_empty() { 0 } else { step.remove.len() })
        };
        self.steps.iter().min_by_key(distance).unwrap_or(self.example())
    }

    fn attempt(&self, position: &Position) -> Attempt {
        let (mut placed, mut struck) = (Vec::new(), Vec::new());
        for cell in self.grid.empty_cells() {
            let square = position.square(position.shape().coord_at(cell));
            match square.digit {
                Some(digit) => placed.push(Candidate { cell, digit }),
                None => struck.extend(
                    (square.struck & self.grid.candidates(cell))
                        .iter()
                        .map(|digit| Candidate { cell, digit }),
                ),
            }
        }
        Attempt { placed, struck, ruled_out: position.rule().ruled_out }
    }

    /// `None` while there is nothing to judge. What is only being tried on a branch is no answer.
    pub fn judge(&self, game: &Game) -> Option<Judgement> {
        let attempt = self.attempt(game.position());
        if attempt.placed.is_empty() && attempt.struck.is_empty() && attempt.ruled_out.is_none()
            || game.position().is_supposing()
        {
            return None;
        }
        let wrong = |(mark, text): (Candidate, String)| Judgement {
            grade: Grade::Wrong,
            text: format!("Wrong: {text}"),
            cell: Some(self.grid.shape().coord_at(mark.cell)),
        };
        let fault = self.falsehood(game, &attempt).or_else(|| self.leap(&attempt));
        Some(fault.map_or_else(|| self.progress(&attempt), wrong))
    }

    /// A false digit placed, or a true one struck out, and what goes wrong with it.
    fn falsehood(&self, game: &Game, attempt: &Attempt) -> Option<(Candidate, String)> {
        let is_true = |mark: &&Candidate| self.solution.values()[mark.cell] == mark.digit.get();
        let placed = attempt.placed.iter().find(|mark| !is_true(mark));
        let &mark = placed.or_else(|| attempt.struck.iter().find(is_true))?;
        let (cell, symbol) = (self.grid.shape().coord_at(mark.cell), self.grid.symbol(mark.digit));
        let notes = |other: Coord| match self.grid.candidates(self.grid.shape().index_of(other)) {
            notes if other == cell => notes - mark.digit.into(),
            notes => notes,
        };
        let mut board = self.solution.with_values(self.grid.values());
        board.put(cell, placed.map(|mark| mark.digit));
        let reason = match board.conflicts().first() {
            Some(conflict) => format!("there is {}", conflict.summary(symbol)),
            None => refute(game, Grid::new(&board).with_notes(notes)).0,
        };
        let is_in_pattern =
            self.steps.iter().any(|step| step.why.pattern.contains(&mark) || step.why.accent.contains(&mark));
        let text = match placed {
            Some(_) => format!("{cell} cannot be {symbol}. With it, {reason}."),
            None if is_in_pattern => format!(
                "{cell} needs its {symbol}. That note is part of the pattern, and not one that it removes."
            ),
            None => format!("{cell} needs its {symbol}. Without it, {reason}."),
        };
        Some((mark, text))
    }

    /// Something true that no step of the technique shows.
    fn leap(&self, attempt: &Attempt) -> Option<(Candidate, String)> {
        let placed =
            attempt.placed.iter().find(|&&mark| !self.steps.iter().any(|step| self.gives(step, mark)));
        // Where the answer is a digit, notes are the player's own business.
        let is_shown = |mark: &&Candidate| {
            !self.is_striking() || self.steps.iter().any(|step| step.remove.contains(mark))
        };
        let &mark = placed.or_else(|| attempt.struck.iter().find(|mark| !is_shown(mark)))?;
        let source = self
            .others
            .iter()
            .find(|step| if placed.is_some() { &step.place } else { &step.remove }.contains(&mark));
        let (cell, symbol) = (self.grid.shape().coord_at(mark.cell), self.grid.symbol(mark.digit));
        let technique = self.technique.in_a_sentence();
        let reason = match source {
            Some(step) => format!("that comes from {}, not from {technique}", step.technique.in_a_sentence()),
            None => format!("that does not follow from {technique} here"),
        };
        Some((
            mark,
            format!("{cell} is indeed {}{symbol}, but {reason}.", if placed.is_some() { "" } else { "not " }),
        ))
    }

    /// Whether a step places a digit, or uncovers it as a single.
    fn gives(&self, step: &Step, mark: Candidate) -> bool {
        if !step.place.is_empty() {
            return step.place.contains(&mark);
        }
        let mut after = self.grid.clone();
        after.apply(step);
        after.is_single(mark) && !self.grid.is_single(mark)
    }

    /// For an attempt that has nothing wrong in it.
    fn progress(&self, Attempt { placed, struck, ruled_out }: &Attempt) -> Judgement {
        let is_done = |step: &&Step| {
            ruled_out.is_some() && step.rules_out == *ruled_out
                || placed.iter().any(|&mark| self.gives(step, mark))
                || !step.remove.is_empty() && step.remove.iter().all(|mark| struck.contains(mark))
        };
        let (grade, text) = match self.steps.iter().find(is_done) {
            Some(_) => {
                (Grade::Right, format!("Right! That follows from {}.", self.technique.in_a_sentence()))
            }
            None if self.is_striking() => {
                let left: Vec<&Candidate> =
                    self.nearest(struck).remove.iter().filter(|mark| !struck.contains(mark)).collect();
                let digits: DigitSet = left.iter().map(|mark| mark.digit).collect();
                let what = digits.single().filter(|&digit| struck.iter().all(|mark| mark.digit == digit));
                let what =
                    what.map_or("more note".to_owned(), |digit| format!("more {}", self.grid.symbol(digit)));
                (
                    Grade::PartlyRight,
                    format!("Partly right: the same step removes {}.", spelled_count(left.len(), &what)),
                )
            }
            None => (Grade::PartlyRight, "Partly right: those notes can go. Now place a digit.".to_owned()),
        };
        Judgement { grade, text, cell: None }
    }
}

/// `two more 5s`. A count in figures would read as a digit.
fn spelled_count(count: usize, what: &str) -> String {
    format!("{} {what}{}", count_word(count), if count == 1 { "" } else { "s" })
}
