//! The words for each of the session's refusals.

use std::io::ErrorKind;

use super::actions::Action;
use super::app::App;
use super::new_game::turn;
use crate::config::Role;
use crate::core::DiagonalRule;
use crate::core::logic::capital;
use crate::format::text::excerpt;
use crate::session::{Direction, OpenError, Refusal, unchecked};

impl App {
    pub(super) fn refuse(&mut self, refusal: &Refusal) {
        // The reason why no single follows is showing already.
        if matches!(refusal, Refusal::NoSingle) && self.ui.news.answer.is_some() {
            return;
        }
        let words = self.explain(refusal);
        match refusal {
            Refusal::GivensUnsolvable
            | Refusal::NothingToReasonFrom
            | Refusal::RuleUnsolvable(_)
            | Refusal::NoStep
            | Refusal::RulesInDoubt
            | Refusal::PositionUnsolvable
            | Refusal::NotUnique => self.conclude(Role::Warning, words),
            Refusal::Unreadable(..)
            | Refusal::NotOpened(_)
            | Refusal::NotGenerated(_)
            | Refusal::RuleUnfit(_) => self.warn(words),
            _ => self.say(words),
        }
    }

    pub(super) fn doctor_advice(&self) -> String {
        format!("{} asks the doctor.", self.key_for(Action::Doctor))
    }

    pub(super) fn explain(&self, refusal: &Refusal) -> String {
        let [edit, open, accept, what_if] =
            [Action::Edit, Action::Open, Action::Accept, Action::WhatIf].map(|action| self.key_for(action));
        let (cursor, rule) = (self.ui.tools.cursor, self.position().board().diagonal());
        let is_unchecked = self.session.has_unchecked_rule();
        let words = match refusal {
            Refusal::Cancelled => "Cancelled.",
            Refusal::Given(cell) if self.session.drill().is_some() => {
                &format!("{cell} is a given, so it cannot be changed.")
            }
            Refusal::Given(cell) => {
                &format!("{cell} is a given, so it cannot be changed. {edit} edits the givens.")
            }
            Refusal::NoteInFilledCell(_) if self.position().square(cursor).given => {
                &self.explain(&Refusal::Given(cursor))
            }
            Refusal::NoteInFilledCell(_) => "Notes go in empty cells.",
            Refusal::NoCandidate(cell, digit) => &format!("{} cannot go in {cell}.", self.symbol(*digit)),
            Refusal::NotesUpToDate => "The notes are up to date.",
            Refusal::NothingToUndo => "Nothing to undo.",
            Refusal::NothingToRedo => "Nothing to redo.",
            Refusal::NothingToClear => "There is nothing to clear.",
            Refusal::BranchInFilledCell(cell) => {
                &format!("{cell} is filled. Choose an empty cell to try a digit in.")
            }
            Refusal::NothingIsTried => &format!("Nothing is being tried. {what_if} starts a branch."),
            Refusal::NoSingle => "No single follows from here.",
            Refusal::Drafting => &format!("Marks, hints and branches are for play. {edit} starts it."),
            Refusal::NotDrafting => &format!("The givens are not being edited. {edit} edits them."),
            Refusal::NoGameToReturnTo => {
                let play = if self.ui.tools.last_kind.is_some() { &edit } else { &accept };
                &format!("{play} starts play, and {open} opens another puzzle.")
            }
            Refusal::RuleUnfit(error) => &format!("{}.", capital(&error.to_string())),
            Refusal::SameRules => "The rules are that way already.",
            Refusal::NoLink(cause) => &format!("No link: {cause}."),
            Refusal::AlreadySolved => "The puzzle is already solved.",
            Refusal::RuleUnsolvable(own) => {
                let rules = self.game().diagonal_rules();
                let presses = match (1..=2).find(|&presses| turn(&rules, rule, presses) == *own) {
                    Some(1) => "",
                    Some(_) => ": press it twice",
                    None => ": keep pressing it",
                };
                let key = self.key_for(Action::Diagonal);
                &format!("There is no solution with diagonal {rule}. {key} goes back to {own}{presses}.")
            }
            Refusal::GivensUnsolvable | Refusal::NothingToReasonFrom if is_unchecked => {
                unchecked::NO_SOLUTION
            }
            Refusal::NoStep if is_unchecked => unchecked::NO_STEP,
            Refusal::RulesInDoubt => unchecked::RULES_IN_DOUBT,
            Refusal::GivensUnsolvable | Refusal::NothingToReasonFrom if rule != DiagonalRule::Off => {
                &format!(
                    "The givens have no solution with the diagonal rule on {rule}. {}",
                    self.doctor_advice()
                )
            }
            Refusal::GivensUnsolvable | Refusal::NothingToReasonFrom => {
                &format!("The givens have no solution. {}", self.doctor_advice())
            }
            Refusal::NoStep => "No step follows from here: the puzzle has several solutions.",
            Refusal::Drilling => &format!(
                "A drill's puzzle cannot be changed. {} goes back to your game.",
                self.key_for(Action::Cancel)
            ),
            Refusal::NotDrilling => "No drill is open.",
            Refusal::FirstDrill => "This is the first drill.",
            Refusal::NoMoves => "There are no moves to review yet.",
            Refusal::PositionUnsolvable => "This position has no solution.",
            Refusal::NotUnique => "First the clues need exactly one solution.",
            Refusal::EndOfFile(Direction::Next) => "This is the last puzzle of the file.",
            Refusal::EndOfFile(Direction::Previous) => "This is the first puzzle of the file.",
            Refusal::EndOfBundled(Direction::Next) => {
                &format!("This is the last puzzle. {open} opens another.")
            }
            Refusal::EndOfBundled(Direction::Previous) => "This is the first puzzle.",
            Refusal::NoOtherPuzzle => &format!("No other puzzle is open. {open} opens one."),
            Refusal::Unreadable(index, error) => &error.about_puzzle(index.to_owned()),
            Refusal::NotOpened(error) => &why_not_opened(error),
            Refusal::NotGenerated(error) => &format!("No new game: {error}."),
            Refusal::DailyToCome(date) => &format!("The puzzle of {date} is still to come."),
        };
        words.to_owned()
    }
}

fn why_not_opened(error: &OpenError) -> String {
    let neither = |name: &str| format!("\"{}\" is neither a puzzle nor a file.", excerpt(name, 60));
    match error {
        OpenError::Folder { name } => format!("{name} is a folder."),
        OpenError::File { name, error } if error.kind() == ErrorKind::PermissionDenied => {
            format!("Cannot open {name}: {error}")
        }
        OpenError::File { name, .. } => neither(name),
        OpenError::StandardInput => neither("-"),
        OpenError::TooFew { name, .. } => format!("{name} holds no puzzle."),
        OpenError::Read { .. } => error.to_string(),
    }
}
