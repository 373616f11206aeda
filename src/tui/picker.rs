//! A list to search by typing and to choose from.

use std::rc::Rc;

use super::actions::{games, setting};
use super::app::App;
use super::screen::Screen;
use crate::core::Board;
use crate::session::Standings;

#[derive(Clone)]
pub(super) struct Choice {
    pub label: String,
    /// Shown faintly at the right.
    pub detail: String,
    /// Whether it is a puzzle that has been solved.
    pub is_ticked: bool,
    pub preview: Option<Board>,
    /// What Tab turns the query into.
    pub completion: Option<String>,
    /// Another name that a search finds it by.
    pub alias: &'static str,
    /// Shown under the list while the choice is selected.
    pub note: String,
    pub choose: Rc<dyn Fn(&mut App)>,
}

impl Choice {
    pub fn new(
        label: impl Into<String>,
        detail: impl Into<String>,
        choose: impl Fn(&mut App) + 'static,
    ) -> Choice {
        Choice {
            label: label.into(),
            detail: detail.into(),
            is_ticked: false,
            preview: None,
            completion: None,
            alias: "",
            note: String::new(),
            choose: Rc::new(choose),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PickerKind {
    Open,
    Command,
    Theme,
    Course,
    Practice,
    Step,
    Shape,
    RuleKind,
    /// The rows, columns or diagonals that start at an edge cell.
    RuleLine,
    RuleChange,
}

pub(super) struct Picker {
    pub kind: PickerKind,
    pub query: String,
    pub shown: Vec<Choice>,
    pub selected: usize,
    all: Vec<Choice>,
    /// For ticking the files that Open finds.
    standings: Rc<Standings>,
}

impl App {
    pub(super) fn pick(&mut self, kind: PickerKind, all: Vec<Choice>) {
        let mut picker = Picker {
            kind,
            query: String::new(),
            shown: Vec::new(),
            selected: 0,
            all,
            standings: Rc::default(),
        };
        picker.shown = picker.search();
        self.ui.screen = Screen::Picker(picker);
    }
}

impl Picker {
    fn search(&self) -> Vec<Choice> {
        match self.kind {
            PickerKind::Open => games::search(&self.all, &self.standings, &self.query),
            PickerKind::Command | PickerKind::RuleKind => {
                setting::typed_tag(&self.query).map_or_else(|| fuzzy(&self.all, &self.query), |tag| vec![tag])
            }
            _ => fuzzy(&self.all, &self.query),
        }
    }

    pub fn set_query(&mut self, query: String) {
        self.query = query;
        self.shown = self.search();
        self.selected = 0;
    }

    /// Takes a list that has gained choices at the top, without moving the player off one they picked.
    pub fn revise(&mut self, all: Vec<Choice>, standings: Rc<Standings>) {
        (self.all, self.standings) = (all, standings);
        let before = self.shown.len();
        self.shown = self.search();
        if self.selected > 0 {
            self.selected += self.shown.len().saturating_sub(before);
        }
    }

    /// Extends the query as far as the completions agree, or else to the selected one.
    pub fn complete(&mut self) {
        let common = common_start(self.shown.iter().filter_map(|choice| choice.completion.as_deref()));
        let selected = self.shown.get(self.selected).and_then(|choice| choice.completion.clone());
        if let Some(query) =
            common.filter(|common| self.selected == 0 && common.len() > self.query.len()).or(selected)
        {
            self.set_query(query);
        }
    }
}

pub(super) fn common_start<'a>(mut texts: impl Iterator<Item = &'a str>) -> Option<String> {
    let shared = |common: String, text: &str| {
        common.chars().zip(text.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c).collect()
    };
    let first = texts.next()?.to_owned();
    Some(texts.fold(first, shared))
}

/// The choices that hold the query's letters in order, the closest matches first.
fn fuzzy(all: &[Choice], query: &str) -> Vec<Choice> {
    let query = query.trim().to_lowercase();
    let cost = |choice: &Choice| {
        [choice.alias, &choice.label]
            .into_iter()
            .filter_map(|text| distance(&text.to_lowercase(), &query))
            .min()
    };
    let mut matches: Vec<(usize, &Choice)> =
        all.iter().filter_map(|choice| Some((cost(choice)?, choice))).collect();
    matches.sort_by_key(|&(cost, _)| cost);
    matches.into_iter().map(|(_, choice)| choice.clone()).collect()
}

/// Lowest for the whole text, then for the start of a word, and highest for scattered letters.
fn distance(text: &str, query: &str) -> Option<usize> {
    match text.find(query) {
        _ if query.is_empty() || text == query => Some(0),
        Some(0) => Some(1),
        Some(at) => Some(if text[..at].ends_with([' ', '-']) { 2 } else { 3 }),
        None => {
            let mut letters = text.chars();
            query
                .chars()
                .try_fold(4, |cost, wanted| Some(cost + letters.position(|letter| letter == wanted)?))
        }
    }
}
