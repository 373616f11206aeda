//! What a link holds besides digits and boxes: rules, drawings and text.
//!
//! A rule that the data states is followed or refused by name. A drawing or a sentence may be a rule
//! too, but no program can tell which, so the puzzle is read with a warning that shows it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::json::{self, Object, is_set, items, text};
use super::picture;
use crate::core::{Board, Coord, Decoration, DiagonalRule, Rule, RuleError, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::rules::shape_of_regions;
use crate::format::text::excerpt;
use crate::format::{Puzzle, ReadError, limits, rules_text, variants};

/// Enough of a text to tell what the rule is.
const LONGEST_TEXT: usize = 1000;

/// The facts that switch a rule on, with its kind.
const FLAGS: [(&str, &str); 3] =
    [("antiknight", "anti-knight"), ("antiking", "anti-king"), ("nonconsecutive", "non-consecutive")];

#[derive(Default)]
pub(super) struct Extras {
    pub title: String,
    pub author: String,
    pub rules_text: String,
    pub solution: Value,
    pub rules: Vec<Rule>,
    /// Drawings that look like rules. They count as such unless the text says something else.
    pub likely_rules: Vec<Rule>,
    /// Whether anything is drawn that shows none of the rules.
    pub has_drawings: bool,
    /// Those of the drawings that Ninefold can show, as the site has them.
    pub drawing_parts: Vec<Decoration>,
    /// The drawings of a link that Ninefold wrote.
    pub own_drawings: Vec<Decoration>,
    /// Whether each of the two diagonals holds every digit once.
    pub diagonals: [bool; 2],
    /// Whether one of them does, whichever it is.
    pub either_diagonal: bool,
    lacking: BTreeSet<String>,
    /// What the link has that may be a rule, by name.
    passed_over: BTreeSet<String>,
    fault: Option<String>,
}

/// What to warn of.
struct Doubts {
    others: Vec<String>,
    /// Why the setter's text or drawings, which a game shows, may add a rule.
    of_rule: Vec<String>,
    /// Whether any of it may be a rule that is not applied.
    may_add_rule: bool,
}

impl Extras {
    /// Takes in a rule, or keeps the first fault, so that a rule which Ninefold lacks is named before it.
    pub fn take(&mut self, rule: Result<Rule, RuleError>) {
        match rule {
            Ok(rule) => self.rules.push(rule),
            Err(error) => self.fail(error.to_string()),
        }
    }

    pub fn add(&mut self, kind: &str, number: Option<u32>, cells: &[Coord]) {
        self.take(Rule::new(kind, number, cells));
    }

    pub fn fail(&mut self, cause: String) {
        self.fault.get_or_insert(cause);
    }

    /// The shape that has these regions, a label for each cell, as its boxes. Any others become a rule.
    pub fn take_regions(&mut self, labels: &[Option<usize>], latin: Shape) -> Shape {
        if labels.iter().all(Option::is_none) {
            return latin;
        }
        shape_of_regions(labels).unwrap_or_else(|| {
            self.take(Rule::of_regions(labels));
            latin
        })
    }

    pub fn lack(&mut self, key: &str) {
        self.lacking.insert(in_words(key));
    }

    /// A key that nobody listed as harmless may be a rule, so it is one.
    pub fn lack_other_keys(&mut self, fields: &Object, is_harmless: impl Fn(&str) -> bool) {
        let others = fields.iter().filter(|(key, value)| is_set(value) && !is_harmless(key));
        others.for_each(|(key, _)| self.lack(key));
    }

    /// Warns of something that names a rule, but does not state it in a way that is known.
    pub fn pass_over(&mut self, key: &str) {
        self.passed_over.insert(in_words(key));
    }

    /// Takes in one fact about the puzzle, such as its title.
    pub fn describe(&mut self, key: &str, value: &Value) {
        // Rules may come as a list of paragraphs.
        let words = items(value).iter().chain([value]).map(text).collect::<Vec<_>>().join("\n");
        let name = key.to_ascii_lowercase();
        match name.as_str() {
            _ if !is_set(value) || text(value) == "false" => {}
            "title" | "puzzlename" => self.title = words,
            "author" => self.author = words,
            "solution" => self.solution = value.clone(),
            "rules" | "ruleset" | "instructions" => self.rules_text.extend([words.trim_end(), "\n"]),
            "description" if variants::named_in_prose(&words).is_some() => {
                self.rules_text.extend([words.trim_end(), "\n"]);
            }
            // SudokuPad then lets digits repeat in rows and columns.
            "norowcol" => self.pass_over(key),
            _ => match FLAGS.iter().find(|(flag, _)| *flag == name) {
                Some((_, kind)) => self.add(kind, None, &[]),
                None if variants::named_by_key(key).is_some() => self.pass_over(key),
                None => {}
            },
        }
    }

    /// Takes in a cage that has no cells and only carries a fact, as `title: Monday`. False for any other.
    pub fn describe_by_cage(&mut self, cage: &Value) -> bool {
        let fact = text(&cage["value"]).split_once(':').filter(|(key, _)| !key.contains(' '));
        fact.inspect(|(key, value)| self.describe(key, &value.trim().into())).is_some()
            || !is_set(&cage["cells"])
    }

    pub fn diagonal(&self) -> DiagonalRule {
        match self.diagonals {
            [true, true] => DiagonalRule::Both,
            [true, false] => DiagonalRule::Main,
            [false, true] => DiagonalRule::Anti,
            _ if self.either_diagonal => DiagonalRule::Either,
            _ => DiagonalRule::Off,
        }
    }

    pub fn apply(mut self, puzzle: Puzzle, place: Place) -> Result<Puzzle, ReadError> {
        if !self.lacking.is_empty() {
            return Err(place.unsupported(Vec::from_iter(self.lacking).join(", ")));
        }
        if let Some(cause) = self.fault {
            return Err(place.damaged(cause));
        }
        let givens = puzzle.givens().clone().with_diagonal(self.diagonal());
        let givens = givens.with_extra_rules(std::mem::take(&mut self.rules)).or_damaged(place)?;
        let (givens, guess) = self.add_likely_rules(givens);
        let solution = json::solution(&self.solution, givens.shape());
        let mut puzzle = puzzle.with_rules(|_| Ok(givens)).or_damaged(place)?;
        puzzle = puzzle.with_title(&self.title).with_author(&self.author).with_rules_text(&self.rules_text);
        let (mut puzzle, lost_drawings) = self.add_drawings(puzzle);
        if let Some(solution) = solution {
            puzzle = puzzle.with_embedded_solution(solution);
        }
        let Doubts { others, of_rule, may_add_rule } = self.doubts(&puzzle);
        let others: Vec<String> = guess.into_iter().chain(lost_drawings).chain(others).collect();
        Ok(puzzle.with_unchecked_rule(may_add_rule).with_warnings(&others, &of_rule))
    }

    /// The puzzle, and a warning if it has no room for all the drawings.
    fn add_drawings(&mut self, puzzle: Puzzle) -> (Puzzle, Option<String>) {
        let mut parts = std::mem::take(&mut self.drawing_parts);
        // Assembling compares each part with every other, so their number is bounded first.
        let surplus = parts.split_off(parts.len().min(limits::DRAWN_PLACES));
        let drawings = [std::mem::take(&mut self.own_drawings), picture::assemble(parts)].concat();
        let count = drawings.len() + surplus.len();
        let puzzle = puzzle.with_drawings(drawings);
        let lost = count - puzzle.drawings().len();
        let warning = format!("{lost} of the drawings cannot be shown: too many, or too far from the grid");
        (puzzle, (lost > 0).then_some(warning))
    }

    /// The board, and a warning if it took rules for which the text does not vouch.
    fn add_likely_rules(&mut self, givens: Board) -> (Board, Option<String>) {
        let Some(kind) = self.likely_rules.first().map(Rule::kind) else { return (givens, None) };
        match givens.clone().with_extra_rules(self.likely_rules.clone()) {
            Ok(board) if rules_text::only_restates(&self.rules_text, &board) => {
                let is_guess = !rules_text::mentions(&self.rules_text, kind.name);
                (board, is_guess.then(|| format!("what is drawn like {} is read as such", kind.plural)))
            }
            _ => {
                self.has_drawings = true;
                let total = |rule: &Rule| rule.number().map(|total| total.to_string()).unwrap_or_default();
                let outline = |rule: &Rule| picture::outline(rule.cells().to_vec(), total(rule));
                self.drawing_parts.extend(self.likely_rules.iter().map(outline));
                (givens, None)
            }
        }
    }

    fn doubts(&self, puzzle: &Puzzle) -> Doubts {
        let (givens, mut doubts) = (puzzle.givens(), Vec::new());
        let is_classic = givens.extra_rules().is_empty();
        let names_rule = |title: &&str| {
            let has_diagonal = givens.diagonal() != DiagonalRule::Off;
            variants::all_named_in_prose(title)
                .iter()
                .any(|it| !it.is_met_by(givens.extra_rules(), has_diagonal))
        };
        let text = puzzle.rules_text().or(puzzle.title().filter(names_rule)).unwrap_or_default();
        let quoted = || excerpt(&text.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_TEXT);
        if !self.passed_over.is_empty() {
            let names = Vec::from_iter(self.passed_over.iter().take(10).cloned()).join(", ");
            doubts.push(format!("the link names what may be a rule, which is not applied: {names}"));
        }
        let is_wrong = |solution: &Board| {
            !solution.is_solved() || givens.filled().any(|(cell, digit)| solution.get(cell) != Some(digit))
        };
        let has_wrong_solution = puzzle.embedded_solution().is_some_and(is_wrong);
        let earlier = doubts.len();
        if has_wrong_solution {
            doubts.push("the solution in the link does not fit the puzzle as it was read".to_owned());
        }
        let doubts_text = !rules_text::only_restates(text, givens) || has_wrong_solution && !text.is_empty();
        if doubts_text {
            doubts.push(format!("the puzzle's text may add a rule, which is not applied: \"{}\"", quoted()));
        } else if self.has_drawings && (text.is_empty() || !is_classic) {
            // A text that states just the classic rules shows that the drawings are ornaments. One that
            // states a variant's may mean them as more of its lines or cages.
            doubts.push("the puzzle's drawings may add a rule, which is not applied".to_owned());
        }
        let may_add_rule = doubts.len() > usize::from(has_wrong_solution);
        let is_on_show =
            if doubts_text { puzzle.rules_text().is_some() } else { self.has_drawings && may_add_rule };
        let of_rule = if is_on_show { doubts.split_off(earlier) } else { Vec::new() };
        Doubts { others: doubts, of_rule, may_add_rule }
    }
}

/// A key as a message names it: `globalEntropy` in two words.
fn in_words(key: &str) -> String {
    let spaced = |c: char| c.is_uppercase().then_some(' ').into_iter().chain(c.to_lowercase());
    let words: String = excerpt(key, 50).chars().flat_map(spaced).collect();
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}
