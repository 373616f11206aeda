//! What a command does with each puzzle, and how a chunk of puzzles becomes text.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use super::messages::Messages;
use super::progress::ProgressDetail;
use crate::cli::options::Effort;
use crate::cli::report::Status;
use crate::core::{Cancel, Cancelled};
use crate::format::tags::Tags;
use crate::format::{Format, Puzzle};

/// One command's work.
pub(in crate::cli) trait BatchCommand: Sync {
    /// Whether a full grid that completes the puzzle before it is wanted too.
    const JUDGES_ANSWERS: bool = false;

    /// Whether each result is one line, which can then end with the name of its input.
    const IS_ONE_LINE: bool = false;

    /// The least time for a chunk: long enough to hide the cost of a hand-over, and short enough to keep
    /// every thread busy.
    const CHUNK_TIME: Duration = Duration::from_millis(4);

    /// Whether each puzzle goes to [`BatchCommand::find_one`], and not only under a timeout.
    const TAKES_ONE_AT_A_TIME: bool = false;

    /// What a search finds out about one puzzle.
    type Finding;

    /// The searching. It takes many puzzles at once, because the solver is faster that way.
    fn find(&self, puzzles: &[&NumberedPuzzle], cancel: &Cancel) -> Result<Vec<Self::Finding>, Cancelled>;

    /// The search for one puzzle. `None` if it ran out of time with nothing to show.
    ///
    /// A line for `print_now` starts the result, and is printed as soon as all before it has been.
    fn find_one(
        &self,
        puzzle: &NumberedPuzzle,
        cancel: &Cancel,
        _print_now: &mut dyn FnMut(&str),
    ) -> Option<Self::Finding> {
        self.find(&[puzzle], cancel).ok()?.pop()
    }

    fn report(&self, puzzle: &Puzzle, finding: Self::Finding, answer: &mut Printout);

    /// The format of the output, for a command that writes puzzles.
    fn format(&self) -> Option<Format> {
        None
    }

    /// Where the task says how far it has got with a slow puzzle.
    fn detail(&self) -> ProgressDetail {
        ProgressDetail::default()
    }

    /// Whether each line of the output must be a JSON object.
    fn is_json(&self) -> bool {
        false
    }

    /// What stands before the first result, or before a later one.
    fn lead(&self, first: bool) -> &'static str {
        self.format().map_or("", |format| format.lead(first))
    }
}

/// A puzzle and where it stands in its input, counted from 1.
pub(in crate::cli) struct NumberedPuzzle {
    pub line: usize,
    pub puzzle: Puzzle,
}

impl Deref for NumberedPuzzle {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        &self.puzzle
    }
}

pub(super) enum Item {
    Puzzle(NumberedPuzzle),
    /// Keeps its place in the output.
    Damaged(String),
    /// A whole input, or the rest of one, that cannot be read.
    Failure(String),
    Note(String),
}

impl Item {
    fn puzzle(&self) -> Option<&NumberedPuzzle> {
        if let Item::Puzzle(numbered) = self { Some(numbered) } else { None }
    }

    pub fn has_result(&self) -> bool {
        matches!(self, Item::Puzzle(_) | Item::Damaged(_))
    }
}

/// Consecutive items of one input.
pub(super) struct Chunk {
    pub input: Arc<str>,
    pub items: Vec<Item>,
    /// Whether no result comes before these.
    pub first: bool,
    /// Whether a person is reading the results of several inputs.
    pub names_input: bool,
}

/// The output for a chunk, which a task adds to.
pub(in crate::cli) struct Printout {
    pub text: String,
    pub(super) messages: Messages,
    pub(super) status: Status,
    pub(super) results: usize,
    format: Option<Format>,
    is_json: bool,
    input: Arc<str>,
    line: usize,
}

impl Printout {
    /// Takes out what there is so far.
    fn split_off(&mut self) -> Printout {
        Printout {
            text: std::mem::take(&mut self.text),
            messages: std::mem::take(&mut self.messages),
            results: std::mem::take(&mut self.results),
            input: self.input.clone(),
            ..*self
        }
    }

    pub fn line(&mut self, text: &str) {
        self.text.push_str(text);
        self.text.push('\n');
    }

    pub fn json(&mut self, value: &impl serde::Serialize) {
        self.line(&serde_json::to_string(value).unwrap_or_default());
    }

    /// Makes the command exit 1.
    pub fn fail(&mut self) {
        self.status = self.status.max(Status::Failure);
    }

    /// Says why there is no result in this place, and makes the command exit 1.
    pub fn missing(&mut self, reason: &str) {
        if self.is_json {
            self.json(&serde_json::json!({ "error": reason }));
        } else {
            self.format.unwrap_or(Format::Line).append_missing(reason, &mut self.text);
        }
        self.fail();
    }

    /// Gives no result, says why on standard error, and makes the command exit 1.
    pub fn refuse(&mut self, reason: &str) {
        self.messages.push_once(reason);
        self.fail();
    }

    /// Tells standard error something about this puzzle.
    pub fn warn(&mut self, warning: &str) {
        self.messages.push_about(&self.input, self.line, warning);
    }

    /// Writes a puzzle, and warns if the format drops its rules.
    pub fn write(&mut self, puzzle: &Puzzle, format: Format) {
        if let Some(cause) = format.refusal(puzzle) {
            self.warn(&cause);
            self.status = Status::BadInput;
            return self.missing("unreadable");
        }
        let cannot_carry = |lost| format!("the {format} format cannot carry {lost}; tagged and toml can");
        let text = format.loses(puzzle.givens()).map(cannot_carry).or_else(|| format.caveat(puzzle.givens()));
        if let Some(text) = text {
            self.messages.push_once(&text);
        }
        format.append(puzzle, &mut self.text);
    }

    /// The grid under a comment of its rules, which together read back as the same puzzle.
    pub fn write_grid_under_tags(&mut self, puzzle: &Puzzle) {
        self.line(&format!("#{}", Tags::needed_by(puzzle.givens())));
        Format::Grid.append(puzzle, &mut self.text);
    }

    /// Tells standard error something that names its own subject.
    pub fn say(&mut self, text: String) {
        self.messages.push(&text);
    }
}

/// `send_early` gets any parts of the output that must not wait for the rest, which is returned.
pub(super) fn answer<T: BatchCommand>(
    chunk: Chunk,
    task: &T,
    effort: Effort,
    send_early: &mut dyn FnMut(Printout),
) -> Printout {
    let mut answer = Printout {
        text: String::with_capacity(96 * chunk.items.len()),
        messages: Messages::default(),
        status: Status::Success,
        results: 0,
        format: task.format(),
        is_json: task.is_json(),
        input: chunk.input,
        line: 0,
    };
    let puzzles: Vec<&NumberedPuzzle> = chunk.items.iter().filter_map(Item::puzzle).collect();
    // With a timeout, each puzzle has a clock of its own.
    let mut together = (!T::TAKES_ONE_AT_A_TIME && effort.deadline().is_none())
        .then(|| task.find(&puzzles, &Cancel::new()).unwrap_or_default().into_iter());
    let mut is_first = chunk.first;
    for item in &chunk.items {
        if item.has_result() {
            answer.text.push_str(task.lead(std::mem::take(&mut is_first)));
        }
        match item {
            Item::Puzzle(numbered) => {
                answer.line = numbered.line;
                let finding = match &mut together {
                    Some(findings) => findings.next(),
                    None => task.find_one(numbered, &effort.deadline().unwrap_or_default(), &mut |line| {
                        answer.line(line);
                        send_early(answer.split_off());
                    }),
                };
                match finding {
                    Some(finding) => task.report(&numbered.puzzle, finding, &mut answer),
                    None => answer.missing("timed out"),
                }
            }
            Item::Damaged(message) => {
                answer.missing("unreadable");
                answer.say(message.clone());
                answer.status = Status::BadInput;
            }
            Item::Failure(message) => {
                answer.say(message.clone());
                answer.status = Status::BadInput;
            }
            Item::Note(message) => answer.say(message.clone()),
        }
        answer.results += usize::from(item.has_result());
        if T::IS_ONE_LINE && chunk.names_input && item.has_result() {
            answer.text.pop();
            answer.line(&format!("  ({})", answer.input));
        }
    }
    answer
}
