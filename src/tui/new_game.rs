//! The dialog that asks the generator for a puzzle.

use super::actions::{Action, editing, generating};
use super::app::App;
use super::screen::Screen;
use crate::core::{DiagonalRule, Level, Symmetry, Variant, Variants};
use crate::session::PuzzleRequest;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Field {
    Level,
    Size,
    Diagonal,
    Symmetry,
    /// By its place among the variants that are mixed.
    Variant(usize),
}

pub(super) struct NewGame {
    request: PuzzleRequest,
    /// What each row of variants shows. The last shows none, so that there is always room for another.
    variants: Vec<Option<Variant>>,
    pub field: Field,
}

/// The choice that is `by` places on from `current`, going round at the ends.
pub(super) fn turn<T: Copy + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    let at = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(at as isize + by).rem_euclid(choices.len() as isize) as usize]
}

impl NewGame {
    /// The other ways to a new game, which the dialog names.
    pub const OTHER_WAYS: [Action; 4] = [Action::Daily, Action::Calendar, Action::Learn, Action::Practice];

    pub fn new(request: PuzzleRequest) -> NewGame {
        let variants = request.variants.list().into_iter().map(Some).chain([None]).collect();
        NewGame { request, variants, field: Field::Level }
    }

    pub fn fields(&self) -> Vec<Field> {
        let variants = (0..self.variants.len()).map(Field::Variant);
        [Field::Level, Field::Size, Field::Diagonal, Field::Symmetry].into_iter().chain(variants).collect()
    }

    pub fn go_to(&mut self, place: usize) {
        self.field = self.fields().get(place).copied().unwrap_or(self.field);
    }

    pub fn name_and_value(&self, field: Field) -> (&'static str, String) {
        match field {
            Field::Level => ("Level", self.request.level.to_string()),
            Field::Size => ("Size", self.request.shape.to_string()),
            Field::Diagonal => ("Diagonal", self.request.diagonal.to_string()),
            Field::Symmetry => ("Symmetry", self.request.symmetry.to_string()),
            Field::Variant(row) => (
                if row == 0 { "Variant" } else { "Mixed with" },
                self.variants[row].map_or("none", Variant::name).to_owned(),
            ),
        }
    }

    /// What the value under the cursor means.
    pub fn explanation(&self) -> &'static str {
        match (self.field, self.request.level) {
            (Field::Level, Level::Easy) => "Scanning is enough.",
            (Field::Level, Level::Medium) => "Closer looking, and still no notes.",
            (Field::Level, Level::Hard) => "Notes, with pairs, triples and wings.",
            (Field::Level, Level::Expert) => "Uniqueness and chains.",
            (Field::Level, _) => "Forcing chains.",
            (Field::Size, _) => "The common sizes come first.",
            (Field::Diagonal, _) => self.request.diagonal.meaning(),
            (Field::Symmetry, _) => "The pattern that the clues make.",
            (Field::Variant(row), _) => match self.variants[row] {
                Some(variant) => variant.summary(),
                None if self.request.variants.is_empty() => "Killer, jigsaw, thermo and more, or a mix.",
                None => "Another variant in the same puzzle.",
            },
        }
    }

    fn change(&mut self, by: isize) {
        let request = &mut self.request;
        match self.field {
            Field::Level => request.level = turn(&Level::ALL, request.level, by),
            Field::Size => request.shape = turn(&editing::shapes(), request.shape, by),
            Field::Diagonal => request.diagonal = turn(&DiagonalRule::ALL, request.diagonal, by),
            Field::Symmetry => request.symmetry = turn(&Symmetry::ALL, request.symmetry, by),
            Field::Variant(row) => self.change_variant(row, by),
        }
    }

    /// It passes over those that other rows have.
    fn change_variant(&mut self, row: usize, by: isize) {
        let current = self.variants[row].take();
        let others = Variant::all().into_iter().map(Some).filter(|choice| !self.variants.contains(choice));
        self.variants[row] = turn(&[None].into_iter().chain(others).collect::<Vec<_>>(), current, by);
        let after_last = self.variants.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        self.variants.resize(after_last.max(row) + 1, None);
        self.request.variants = Variants::of(self.variants.iter().flatten().copied());
    }
}

impl App {
    pub(super) fn press_in_dialog(&mut self, mut dialog: NewGame, action: Option<Action>) {
        match action {
            Some(Action::Accept | Action::Generate) => return generating::generate(self, dialog.request),
            Some(action) if action == Action::Palette || NewGame::OTHER_WAYS.contains(&action) => {
                return action.run(self);
            }
            Some(Action::Quit) => return,
            Some(Action::Down | Action::NextEmpty) => dialog.field = turn(&dialog.fields(), dialog.field, 1),
            Some(Action::Up | Action::PreviousEmpty) => {
                dialog.field = turn(&dialog.fields(), dialog.field, -1)
            }
            Some(Action::Right | Action::Notes) => dialog.change(1),
            Some(Action::Left) => dialog.change(-1),
            _ => {}
        }
        self.ui.screen = Screen::NewGame(dialog);
    }
}
