//! Choosing another game: a new one, a file's, or the next of a collection.

use std::path::PathBuf;

use super::collection::Collection;
use super::session::Session;
use crate::core::{Cancelled, GenerateError, Level, Shape};
use crate::format::Puzzle;
use crate::format::text::excerpt;
use crate::game::fresh::{self, Order};
use crate::store::bundled;

impl Session {
    /// The rule is the one in force. Whatever else is not asked for is as it was last time.
    pub fn generate(&mut self, level: Option<Level>, shape: Option<Shape>) -> Result<(), Cancelled> {
        let last = self.store.folder().last_order().unwrap_or_default();
        let order = Order {
            level: level.unwrap_or(last.level),
            shape: shape.unwrap_or(last.shape),
            diagonal: self.position().board().diagonal(),
            ..last
        };
        match order.generator().with_cancel(self.cancel.clone()).generate(fresh::random_seed()) {
            Ok(givens) => {
                self.collection = None;
                self.open_puzzle(Puzzle::new(givens).with_title(&order.title()));
                self.store.folder().remember(order);
            }
            Err(GenerateError::Cancelled(cancelled)) => return Err(cancelled),
            Err(error) => self.say(format!("No new game: {error}.")),
        }
        Ok(())
    }

    pub fn open(&mut self, input: &str) -> Result<(), Cancelled> {
        // A file that is dropped on a terminal arrives as its path in quotes.
        let input = input.trim_matches(['\'', '"']);
        let argument = match (input.strip_prefix("~/"), etcetera::home_dir()) {
            (Some(rest), Ok(home)) => home.join(rest),
            _ => PathBuf::from(input),
        };
        let source = (self.opener)(argument.as_os_str()).map_err(|error| format!("{error:#}"));
        let opened = source.and_then(|source| Collection::read(source, None, &self.cancel));
        self.cancel.check()?;
        match opened {
            Ok((collection, puzzle)) => self.adopt(collection, puzzle),
            Err(reason) => self.say(format!("Not opened: {}.", excerpt(&reason, 300))),
        }
        Ok(())
    }

    pub fn adopt(&mut self, mut collection: Collection, puzzle: Puzzle) {
        self.open_puzzle(puzzle);
        self.say_all(collection.take_remarks().iter().map(|note| format!("Note, {note}.")));
        if collection.has_several() {
            self.say(format!("This is puzzle {} of the file. Type next or previous.", collection.index + 1));
        }
        self.collection = Some(collection);
    }

    /// Through the open file, or through the bundled puzzles if it has only one.
    pub fn step(&mut self, by: isize) {
        let Some(collection) = self.collection.as_mut().filter(|collection| collection.has_several()) else {
            return self.step_bundled(by);
        };
        let found = collection.index.checked_add_signed(by).and_then(|at| Some((at, collection.puzzle(at)?)));
        let Some((index, puzzle)) = found else {
            return self
                .say(format!("This is the {} puzzle of the file.", if by > 0 { "last" } else { "first" }));
        };
        collection.index = index;
        match puzzle {
            Ok(puzzle) => self.open_puzzle(puzzle),
            Err(reason) => self.say(format!("Puzzle {} is unreadable. {reason}", index + 1)),
        }
    }

    fn step_bundled(&mut self, by: isize) {
        let puzzles: Vec<Puzzle> = bundled::all();
        let current = puzzles.iter().position(|puzzle| puzzle.givens() == self.game.start().givens());
        match current.and_then(|index| puzzles.get(index.checked_add_signed(by)?)) {
            Some(puzzle) => self.open_puzzle(puzzle.clone()),
            None => self.say("There is no other puzzle that way. Type open or new for one."),
        }
    }
}
