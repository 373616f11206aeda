//! Going to another game: a new one, a file's, the next of a collection, or a draft.

use jiff::civil::Date;

use super::dialogue::Dialogue;
use crate::core::{Level, Shape, Variants};
use crate::format::{self, Format};
use crate::session::{Arrival, Collection, Direction, PuzzleRequest, Refusal, Route, Session, Task, daily};
use crate::store::Daily;

impl Dialogue {
    pub(super) fn switch(
        &mut self,
        leave: impl FnOnce(&mut Session) -> Task<Arrival>,
    ) -> Result<(), Refusal> {
        let draft = (self.game().is_draft() && self.game().has_moves()).then(|| self.position().givens());
        let task = leave(&mut self.session);
        let arrival = self.wait(task)?;
        let (forks, Arrival { route, warning, .. }) = (arrival.fork_notice(), arrival);
        self.repairs = Default::default();
        self.say_all(warning);
        if let Some(givens) =
            draft.filter(|_| matches!(route, Route::Direct | Route::Resumed | Route::NewFile(_)))
        {
            let line = format::write(&givens.into(), Format::Tagged);
            self.say(format!("You left a draft. To get its givens back, type: open {}", line.trim_end()));
        }
        self.read_status();
        if !matches!(route, Route::IntoDraft | Route::BackFromDraft | Route::BackFromDrills | Route::TypedIn)
        {
            self.introduce_rules();
        }
        self.say_all(forks.map(|forks| format!("{forks}: type games for the list.")));
        match route {
            Route::NewFile(remarks) => {
                self.say_all(remarks.iter().map(|remark| format!("Note, {remark}.")));
                self.read_place_in_file();
            }
            Route::Resumed if !self.game().is_draft() => self.read_place_in_file(),
            Route::Drill => self.introduce_drill(),
            Route::TypedIn if self.session.has_unchecked_rule() => {}
            Route::TypedIn => match self.wait(self.session.count_givens_solutions())? {
                0 => {
                    self.say("These givens have no solution. One may be mistyped: type doctor to hear which.")
                }
                1 => self.say("This is a new puzzle, with exactly one solution."),
                _ => {
                    self.say("These givens have several solutions. One may be missing: type doctor for help.")
                }
            },
            _ if self.game().is_draft() => {
                self.say(
                    "Type a cell and its value, or givens, a row number and its values. Then type play.",
                );
            }
            _ => {}
        }
        Ok(())
    }

    /// Leaves the drills, or else drops a draft.
    pub(super) fn go_back(&mut self) -> Result<(), Refusal> {
        self.switch(if self.session.drill().is_some() {
            Session::leave_drills
        } else {
            Session::abandon_draft
        })
    }

    fn read_place_in_file(&mut self) {
        let number = self.session.collection().filter(|it| it.len() > 1).map(|it| it.index() + 1);
        self.say_all(number.map(|it| format!("This is puzzle {it} of the file. Type next or previous.")));
    }

    pub(super) fn open_daily(&mut self, level: Option<Level>, date: Option<Date>) -> Result<(), Refusal> {
        let daily =
            Daily { date: date.unwrap_or_else(daily::today), level: level.unwrap_or(Daily::USUAL_LEVEL) };
        let puzzle = self.wait(daily::generate_daily(daily))?;
        self.switch(|session| session.open_daily(daily, puzzle))
    }

    /// The rule is the one in force. Whatever else is not asked for is as it was last time.
    pub(super) fn generate(
        &mut self,
        level: Option<Level>,
        shape: Option<Shape>,
        variants: Option<Variants>,
    ) -> Result<(), Refusal> {
        let last = self.session.last_request();
        let puzzle = self.wait(self.session.generate(PuzzleRequest {
            level: level.unwrap_or(last.level),
            shape: shape.unwrap_or(last.shape),
            variants: variants.unwrap_or(last.variants),
            diagonal: self.position().board().diagonal(),
            ..last
        }))?;
        self.switch(|session| session.open_puzzle(puzzle))
    }

    pub(super) fn open(&mut self, input: String) -> Result<(), Refusal> {
        let file = self.wait(Collection::read_typed(input, None))?;
        self.switch(|session| session.open_collection(file))
    }

    /// A file is read only as far as the player goes.
    pub(super) fn step(&mut self, direction: Direction) -> Result<(), Refusal> {
        if self.session.collection().is_some_and(|file| file.index() + 1 == file.len())
            && let Some(task) = self.session.read_more()
        {
            self.wait(task)?;
        }
        self.switch(|session| session.step(direction))
    }
}
