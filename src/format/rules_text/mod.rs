//! Whether a setter's text only restates the rules that a puzzle has.
//!
//! No program can understand the text, but setters state each usual rule in few words. So each sentence
//! must keep to the words of one rule that the puzzle has, and to that rule's numbers. Any other
//! sentence may be a rule of its own. A missed rule costs a player more than a needless warning does.

mod sentences;
mod vocabulary;

use std::collections::BTreeSet;

use self::sentences::{has, has_roughly, numbers, sentences, without_asides, words};
pub(super) use self::vocabulary::DIAGONAL;
use self::vocabulary::{
    AROUND_NAMES, BOTH_EXTREMES, CLASSIC, COMMON, CONTRARY, DISCLAIMER, REMARKS, TOPICS, Topic,
};
use crate::core::{Board, Coord, DiagonalRule, Rule};

/// Whether a text states the classic rules, and no more.
pub(super) fn is_classic(text: &str) -> bool {
    words(&text.to_lowercase()).all(|word| has(CLASSIC, word))
}

/// Whether a text has a word for this kind of rule.
pub(super) fn mentions(text: &str, kind: &str) -> bool {
    let text = text.to_lowercase();
    let mut topics = TOPICS.iter().filter(|topic| topic.kinds.contains(&kind));
    topics.any(|topic| words(&text).any(|word| has(topic.names, word) && !has(CLASSIC, word)))
}

/// Whether a text states rules that the board has, and no more.
pub(super) fn only_restates(text: &str, board: &Board) -> bool {
    let kinds = kinds_spoken_of(board);
    let is_present = |topic: &&Topic| topic.kinds.iter().any(|kind| kinds.contains(kind));
    let topics: Vec<&Topic> = TOPICS.iter().filter(is_present).collect();
    let has_pairs = ["white-dot", "black-dot", "xv"].iter().any(|kind| kinds.contains(kind));
    sentences(text).iter().all(|whole| {
        let sentence = &if topics.is_empty() { whole.clone() } else { without_asides(whole) };
        words(sentence).all(|word| has_roughly(CLASSIC, word))
            || words(sentence).all(|word| has(REMARKS, word))
            || only_names(sentence, &topics)
            || says_there_are_no_boxes(sentence, board)
            || has_pairs && frees_unmarked_pairs(sentence)
            || topics.iter().any(|topic| topic.covers(sentence, board)) && !is_contrary(sentence, &kinds)
    })
}

/// The kinds of the board's rules, and the kinds that a setter may take them for.
fn kinds_spoken_of(board: &Board) -> BTreeSet<&str> {
    let stands_in_for = |rule: &Rule| match (rule.name(), rule.cells().len()) {
        // f-puzzles has no inequality sign.
        ("thermo", 2) => Some("greater"),
        ("cage", cells) if cells == board.size() && rule.number().is_none() => Some("extra-region"),
        _ => None,
    };
    let rules = board.extra_rules().iter();
    let mut kinds: BTreeSet<&str> =
        rules.clone().map(Rule::name).chain(rules.filter_map(stands_in_for)).collect();
    kinds.extend((board.diagonal() != DiagonalRule::Off).then_some(DIAGONAL));
    if kinds.contains("minimum") && kinds.contains("maximum") {
        kinds.insert(BOTH_EXTREMES);
    }
    kinds
}

fn only_names(sentence: &str, topics: &[&Topic]) -> bool {
    let is_name = |word: &str| topics.iter().any(|topic| has(topic.names, word));
    words(sentence).any(|word| has("normal standard rule rules constraint sudoku", word))
        && words(sentence).all(|word| has(AROUND_NAMES, word) || is_name(word))
}

fn says_there_are_no_boxes(sentence: &str, board: &Board) -> bool {
    words(sentence).all(|word| has("but however there are no boxes regions", word))
        && board.shape().coords().all(|cell| board.rules().region_of(cell).is_none())
}

/// As in "Digits with no dot between them may or may not be consecutive".
fn frees_unmarked_pairs(sentence: &str) -> bool {
    let spaced = spaced(sentence);
    let is_known = |word: &str| DISCLAIMER.words.iter().chain(&[CLASSIC, COMMON]).any(|list| has(list, word));
    [DISCLAIMER.unmarked, DISCLAIMER.free].iter().all(|phrases| phrases.iter().any(|it| spaced.contains(it)))
        && words(sentence).all(|word| is_known(word) && !has(DISCLAIMER.binding, word))
}

impl Topic {
    fn covers(&self, sentence: &str, board: &Board) -> bool {
        let is_own = |word: &str| self.words.iter().chain([&self.names]).any(|list| has_roughly(list, word));
        let is_known = |word: &str| is_own(word) || has_roughly(CLASSIC, word) || has_roughly(COMMON, word);
        // A number that is too long to read is no rule's.
        let numbers: Vec<u32> = numbers(sentence).map(|number| number.parse().unwrap_or(u32::MAX)).collect();
        words(sentence).all(is_known)
            && (words(sentence).any(is_own) || sentence.contains("repeat"))
            && numbers.iter().all(|&number| self.has_number(number, &numbers, board))
    }

    /// `all` has every number of the sentence.
    fn has_number(&self, number: u32, all: &[u32], board: &Board) -> bool {
        let size = board.size();
        let mut own = board.extra_rules().iter().filter(|rule| self.kinds.contains(&rule.name()));
        let is_value = |rule: &Rule| rule.number_on(size) == Some(number);
        match self.kinds[0] {
            // These list their groups of digits.
            "entropic" | "modular" => true,
            "xv" => matches!(number, 5 | 10),
            "non-consecutive" => number == 1,
            "white-dot" | "whisper" | "lockout" => own.any(is_value),
            "black-dot" => number == 1 || own.any(is_value),
            "row-indexer" => own.any(|rule| {
                let line = |cell: &Coord| if rule.name() == "row-indexer" { cell.row() } else { cell.col() };
                rule.cells().iter().any(|cell| line(cell) + 1 == number as usize)
            }),
            // Together they are the range of the digits. One alone singles a digit out.
            _ => {
                let range = [1, size as u32];
                range.contains(&number) && range.iter().all(|end| all.contains(end))
            }
        }
    }
}

/// With one space between words, and nothing else, so that a phrase can be looked for.
fn spaced(sentence: &str) -> String {
    words(sentence).collect::<Vec<_>>().join(" ")
}

fn is_contrary(sentence: &str, kinds: &BTreeSet<&str>) -> bool {
    let spaced = spaced(sentence).replace("may or may not", "might");
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| spaced.contains(phrase));
    // "All dots are given" is a negative constraint, which a link often has only in its text.
    let claims_all = says(&["negative constraint"])
        || says(&["all ", "every "])
            && says(&[" are ", " is "])
            && says(&["given", "shown", "marked"])
            && !says(&["not all"])
        || says(&["not separated", "not connected", "no dot", "without a"])
            && says(&["cannot", "must not", "may not", "do not"]);
    let has_any = |names: &[&str]| names.iter().any(|name| kinds.contains(name));
    let (all_white, all_black) =
        (has_any(&["negative-difference", "non-consecutive"]), has_any(&["negative-ratio"]));
    let has_all = match (says(&["white"]), says(&["black"])) {
        (true, false) => all_white,
        (false, true) => all_black,
        _ if says(&["dot", "kropki"]) => {
            (all_white || !has_any(&["white-dot"])) && (all_black || !has_any(&["black-dot"]))
        }
        _ => has_any(&["negative-ratio", "negative-difference", "negative-xv"]),
    };
    claims_all && !has_all
        || CONTRARY.iter().any(|(subject, phrases)| spaced.contains(subject) && says(phrases))
}
