//! Carrying out a typed line, and the words for each refusal.

use std::time::Instant;

use super::command::Command;
use super::dialogue::Dialogue;
use super::table;
use crate::core::logic::capital;
use crate::format::text::excerpt;
use crate::game::MarkKind;
use crate::session::{Direction, Opening, Refusal, Session, unchecked};

impl Dialogue {
    pub fn begin(&mut self, opening: Opening) {
        if let Err(refusal) = self.switch(|session| session.begin(opening)) {
            self.say(self.explain(refusal));
        }
        self.announce_changes();
        self.say("Type board to hear the puzzle, or help for the commands.");
    }

    /// False if the player stopped it.
    pub fn obey(&mut self, line: &str) -> bool {
        let revision = self.session.revision();
        let is_drill_open = self.session.drill().is_some_and(|drill| !drill.is_answered());
        self.session.set_now(Instant::now());
        self.line_number += 1;
        let outcome = match table::parse(line, self.position().shape(), self.session.alphabet()) {
            Ok(command) => self.carry_out(command),
            Err(error) => {
                self.say(error.to_string());
                Ok(())
            }
        };
        let is_stopped = matches!(outcome, Err(Refusal::Cancelled));
        self.say_all(outcome.err().map(|refusal| self.explain(refusal)));
        self.hint.take_if(|_| revision != self.session.revision());
        self.session.save_changes();
        self.announce_changes();
        if is_drill_open && revision != self.session.revision() {
            self.announce_judgement();
        }
        !is_stopped
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Do(action) => action(self),
            Command::Attempt(action) => action(self)?,
            Command::ReadCell(cell) => self.read_cell_and_rules(cell),
            Command::ReadBox(number) => self.read_box(number),
            Command::RulesAt(cell) => self.read_rules_at(cell),
            Command::Sum(cells) => self.read_sum(&cells),
            Command::Enter(cell, digit) => self.change_cell(cell, |it| it.enter(cell, digit))?,
            Command::Clear(cell) => self.change_cell(cell, |it| it.clear(&[cell], MarkKind::Note))?,
            Command::Mark(kind, cell, digits) => {
                self.change_cell(cell, |it| it.toggle_marks(kind, &[cell], digits))?
            }
            Command::Colour(cell, colour, None) => self.paint(cell, colour),
            Command::Colour(cell, colour, Some(digit)) => {
                self.change_cell(cell, |it| it.paint_note(&[cell], digit, colour))?
            }
            Command::Links(digit) => self.read_links(digit),
            Command::ReadHouse(house) => self.read_house(house),
            Command::Where(digit) => self.locate(digit),
            Command::Diagonal(rule) => self.set_rule(rule)?,
            Command::Repair(place) => self.repair(place)?,
            Command::Explore(Some(cell)) if self.position().square(cell).digit.is_some() => {
                self.read_cell(cell)
            }
            Command::Explore(cell) => self.explore(cell)?,
            Command::Try(cell, digit) => self.suppose(cell, digit)?,
            Command::Switch(place) => self.switch_branch(place)?,
            Command::New(level, shape, variants) => self.generate(level, shape, variants)?,
            Command::Daily(level, date) => self.open_daily(level, date)?,
            Command::Set(setting, choice) => self.set(setting, choice)?,
            Command::Open(input) => self.open(input)?,
            Command::Learn(lesson) => self.teach(lesson)?,
            Command::Practise(set) => self.practise(set)?,
            Command::Resume(place) => self.resume(place)?,
            Command::Save(name) => self.save_as(&name)?,
            Command::Edit(None) => self.switch(Session::edit_givens)?,
            Command::Edit(Some(shape)) => self.switch(|it| it.start_empty_draft(shape))?,
            Command::Givens(row, digits) => self.type_row(row, digits)?,
            Command::AddRule(tag) => self.add_rule(&tag)?,
            Command::RemoveRule(name) => self.remove_rule(&name)?,
            Command::Help(name) => self.say_all(table::help(name)),
        }
        Ok(())
    }

    fn explain(&self, refusal: Refusal) -> String {
        let is_given = |cell| self.position().square(cell).given;
        let is_unchecked = self.session.has_unchecked_rule();
        let words = match refusal {
            Refusal::Cancelled => "Stopped.",
            Refusal::Given(cell) => &format!("{cell} is a given, so it cannot be changed."),
            Refusal::NoteInFilledCell(cell) => &format!("{cell} is filled. Notes go in blank cells."),
            Refusal::NoCandidate(cell, digit) => &format!("{} cannot go in {cell}.", self.symbol(digit)),
            Refusal::RuleUnsolvable(own) => {
                &format!("There is no solution under this rule. Type diagonal {own} to go back.")
            }
            Refusal::DailyToCome(date) => &format!("The puzzle of {date} is still to come."),
            Refusal::NotesUpToDate => "The notes are up to date.",
            Refusal::NothingToUndo => "Nothing to undo.",
            Refusal::NothingToRedo => "Nothing to redo.",
            Refusal::NothingToClear => "There is nothing to clear.",
            Refusal::BranchInFilledCell(cell) if is_given(cell) => &self.explain(Refusal::Given(cell)),
            Refusal::BranchInFilledCell(cell) => {
                &format!("{cell} is filled. A branch starts in a blank cell.")
            }
            Refusal::NothingIsTried => {
                "Nothing is being tried. Type try, a cell and a value to start a branch."
            }
            Refusal::NoSingle => "No single follows.",
            Refusal::Drafting => "The givens are being edited. Type play when they are done.",
            Refusal::NotDrafting => "The givens are not being edited. Type edit to change them.",
            Refusal::NoGameToReturnTo => "This draft has no game to go back to. Type play, open or new.",
            Refusal::RuleUnfit(error) => &format!("{}.", capital(&error.to_string())),
            Refusal::SameRules => "The rules are that way already.",
            Refusal::NoLink(cause) => &format!("No link: {cause}."),
            Refusal::AlreadySolved => "The puzzle is already solved.",
            Refusal::GivensUnsolvable | Refusal::NothingToReasonFrom if is_unchecked => {
                unchecked::NO_SOLUTION
            }
            Refusal::NoStep if is_unchecked => unchecked::NO_STEP,
            Refusal::RulesInDoubt => unchecked::RULES_IN_DOUBT,
            Refusal::GivensUnsolvable => "The givens have no solution. Type doctor to hear why.",
            Refusal::NothingToReasonFrom => "The givens have no solution.",
            Refusal::NoStep => "No step follows from here: the puzzle has several solutions.",
            Refusal::Drilling => "A drill's puzzle cannot be changed. Type cancel to go back to your game.",
            Refusal::NotDrilling => "No drill is open.",
            Refusal::FirstDrill => "This is the first drill.",
            Refusal::NoMoves => "There are no moves to review.",
            Refusal::PositionUnsolvable => "No solution follows from this position.",
            Refusal::NotUnique => "First the clues need exactly one solution.",
            Refusal::EndOfFile(Direction::Next) => "This is the last puzzle of the file.",
            Refusal::EndOfFile(Direction::Previous) => "This is the first puzzle of the file.",
            Refusal::EndOfBundled(Direction::Previous) => "This is the first puzzle. Type next, open or new.",
            Refusal::EndOfBundled(Direction::Next) | Refusal::NoOtherPuzzle => {
                "There is no other puzzle that way. Type open or new for one."
            }
            Refusal::Unreadable(index, error) => &error.about_puzzle(index.to_owned()),
            Refusal::NotOpened(error) => &format!("Not opened: {}.", excerpt(&error.to_string(), 300)),
            Refusal::NotGenerated(error) => &format!("No new game: {error}."),
        };
        words.to_owned()
    }
}
