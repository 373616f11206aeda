//! Where a run's items come from: its inputs, or a list that is at hand.

use std::ffi::OsString;
use std::io::Read;
use std::sync::Arc;
use std::task::Poll;

use super::answer::{Item, NumberedPuzzle};
use crate::cli::report;
use crate::format::{ClassicLines, Overrides, Reader};
use crate::session::Input;

pub(super) trait Source: Send {
    /// About this many items of one input, after its name. It waits for input only while it has none.
    fn take(&mut self, count: usize) -> Option<(Arc<str>, Vec<Portion>)>;
}

/// One item, or many that are still to be made, which is best done while another thread has the source.
pub(super) enum Portion {
    Item(Item),
    Lines(ClassicLines),
}

impl Portion {
    pub fn has_result(&self) -> bool {
        !matches!(self, Portion::Item(item) if !item.has_result())
    }

    pub fn add_to(self, items: &mut Vec<Item>) {
        match self {
            Portion::Item(item) => items.push(item),
            Portion::Lines(lines) => {
                items.extend(
                    lines.puzzles().map(|(line, puzzle)| Item::Puzzle(NumberedPuzzle { line, puzzle })),
                );
            }
        }
    }
}

/// Puzzles that need no reading.
pub(super) struct Listed<I>(pub I);

impl<I: Iterator<Item = NumberedPuzzle> + Send> Source for Listed<I> {
    fn take(&mut self, count: usize) -> Option<(Arc<str>, Vec<Portion>)> {
        let items: Vec<Portion> = self.0.by_ref().take(count).map(Item::Puzzle).map(Portion::Item).collect();
        (!items.is_empty()).then(|| ("".into(), items))
    }
}

pub(super) struct Inputs {
    unopened: std::vec::IntoIter<OsString>,
    overrides: Overrides,
    keeps_answers: bool,
    open: Option<OpenInput>,
}

struct OpenInput {
    name: Arc<str>,
    reader: Reader<Box<dyn Read + Send>>,
}

impl Inputs {
    pub fn new(arguments: Vec<OsString>, overrides: Overrides, keeps_answers: bool) -> Inputs {
        Inputs { unopened: arguments.into_iter(), overrides, keeps_answers, open: None }
    }

    fn start(&mut self, input: Input) {
        let reader = self.overrides.reader(input.bytes);
        let reader = if self.keeps_answers { reader.with_answers() } else { reader };
        self.open = Some(OpenInput { name: input.name.into(), reader });
    }
}

impl Source for Inputs {
    fn take(&mut self, count: usize) -> Option<(Arc<str>, Vec<Portion>)> {
        loop {
            let Some(open) = &mut self.open else {
                match Input::open(&self.unopened.next()?) {
                    Ok(input) => self.start(input),
                    Err(error) => {
                        return Some(("".into(), vec![Portion::Item(Item::Failure(error.to_string()))]));
                    }
                }
                continue;
            };
            let (name, mut items) = (open.name.clone(), Vec::new());
            if !open.read(count, &mut items) {
                self.open = None;
            }
            if !items.is_empty() {
                return Some((name, items));
            }
        }
    }
}

impl OpenInput {
    /// False if the input has ended.
    fn read(&mut self, mut count: usize, portions: &mut Vec<Portion>) -> bool {
        let OpenInput { name, reader } = self;
        while count > 0 {
            if let Some(lines) = reader.next_classic_lines(count) {
                count -= lines.len();
                portions.push(Portion::Lines(lines));
                continue;
            }
            let next = match reader.next_at_hand() {
                Poll::Ready(next) => next,
                // A read may wait for ever, so what has been read is answered first.
                Poll::Pending if !portions.is_empty() => break,
                Poll::Pending => {
                    reader.read_more();
                    continue;
                }
            };
            if reader.has_remarks() {
                let notes =
                    reader.take_remarks().into_iter().map(|note| Item::Note(format!("{name}: {note}")));
                portions.extend(notes.map(Portion::Item));
            }
            portions.push(Portion::Item(match next {
                Some(Ok(puzzle)) => Item::Puzzle(NumberedPuzzle { line: reader.line(), puzzle }),
                Some(Err(error)) if error.is_one_puzzle() => Item::Damaged(report::describe(name, &error)),
                Some(Err(error)) => Item::Failure(report::describe(name, &error)),
                None => return false,
            }));
            count -= 1;
        }
        true
    }
}
