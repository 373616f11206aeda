//! Finds the puzzles among the fields of an object, and what its other fields say about them.

use super::brackets::{Item, List, Value};
use super::classify::Classifier;
use super::lists::{self, SURE_CELLS};
use super::maps::{self, Map};
use super::one_line::has_puzzle;
use super::{NEARLY_CLASSIC, SURE_SIZE, cells};
use crate::core::DiagonalRule;
use crate::format::ReadError;
use crate::format::error::{EXAMPLE, OrDamaged, Place};
use crate::format::read::queue::PuzzleQueue;
use crate::format::rules_text;
use crate::format::tags::{self, Tags};
use crate::format::text::excerpt;
use crate::format::variants::{self, Mention};

/// Keys that say what a puzzle is called or which rules it has.
pub(super) const DESCRIPTIONS: [&str; 9] =
    ["title", "name", "author", "boxes", "diagonal", "type", "variant", "kind", "rules"];
const TITLES: [&str; 3] = ["title", "name", "caption"];
/// Keys whose values are read only if their object holds no other puzzle.
const ANSWERS: [&str; 3] = ["solution", "solved", "answer"];
/// The same for a game's state, which is worth a remark when it is left out.
const STATES: [&str; 7] = ["current", "progress", "user", "player", "entries", "errors", "conflicts"];
/// Keys whose values may look like puzzles but are not.
const ASIDES: [&str; 6] = ["candidates", "notes", "mask", "title", "name", "author"];
/// Keys whose text is meant as a puzzle, however short or damaged it is.
const PUZZLES: [&str; 7] = ["puzzle", "board", "grid", "givens", "clues", "quiz", "sudoku"];
/// Keys whose values may name the variant, or be its tags.
const KINDS: [&str; 4] = ["type", "variant", "kind", "rules"];
/// A key with one of these in it may add a rule, though it names none.
const RULE_STEMS: [&str; 5] = ["rule", "constraint", "variant", "sums", "groups"];

/// Whether a field shows that its object is a whole puzzle, and not one row of it.
pub(super) fn is_about_puzzle(item: &Item) -> bool {
    let key = item.key();
    PUZZLES.contains(&key)
        || DESCRIPTIONS.contains(&key)
        || item.word().is_some_and(|word| word.len() >= SURE_CELLS)
}

/// Whether a name says that the lists under it are not rows.
pub(super) fn is_other_order(name: &str) -> bool {
    let name =
        name.strip_suffix("es").filter(|&stem| stem == "box").or(name.strip_suffix('s')).unwrap_or(name);
    ["box", "block", "subgrid", "column", "col"].contains(&name)
}

pub(super) fn other_order(place: Place, name: &str) -> ReadError {
    place.damaged(format_args!("the cells are listed under \"{name}\", and are read only by rows; {EXAMPLE}"))
}

fn has_stem(key: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| key.contains(stem))
}

fn is_second_choice(key: &str) -> bool {
    has_stem(key, &ANSWERS) || has_stem(key, &STATES) || is_other_order(key)
}

/// Whether a field is not searched if its object has puzzles elsewhere.
pub fn is_left_out(key: &str) -> bool {
    has_stem(key, &ASIDES) || is_second_choice(key)
}

fn is_unset(word: &str) -> bool {
    ["false", "null", "none", "0", ""].iter().any(|unset| unset.eq_ignore_ascii_case(word))
}

/// What a field beside a puzzle is to the search, which decides the words that it can hold to no effect.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FieldRole {
    Title,
    Author,
    Answer,
    /// A word that is long enough is taken for a puzzle.
    Puzzle,
    /// A word that looks like a puzzle is taken for one.
    Searched,
    /// Any word may state a rule.
    Fixed,
}

/// `None` for a key that may state the board's shape, or make its object a single cell.
pub(super) fn role_of(key: &str) -> Option<FieldRole> {
    let is_name = key.chars().all(|c| c.is_ascii_lowercase() || "_- ".contains(c));
    if !is_name || cells::may_place_cell(key) || matches!(key, "boxes" | "diagonal" | "diagonals") {
        return None;
    }
    let may_state_rule =
        KINDS.contains(&key) || has_stem(key, &RULE_STEMS) || variants::named_by_key(key).is_some();
    Some(match key {
        _ if may_state_rule || has_stem(key, &STATES) || is_other_order(key) => FieldRole::Fixed,
        _ if TITLES.contains(&key) => FieldRole::Title,
        "author" => FieldRole::Author,
        _ if has_stem(key, &ANSWERS) => FieldRole::Answer,
        _ if PUZZLES.contains(&key) => FieldRole::Puzzle,
        _ => FieldRole::Searched,
    })
}

impl FieldRole {
    /// Whether the word does no more than the role says.
    pub fn admits(self, word: &str) -> bool {
        let fits = match self {
            FieldRole::Title | FieldRole::Author => !is_unset(word),
            FieldRole::Fixed => false,
            _ if word.len() < SURE_CELLS => !word.contains('='),
            FieldRole::Answer | FieldRole::Puzzle => false,
            FieldRole::Searched => word.len() < NEARLY_CLASSIC && !has_puzzle(word),
        };
        fits && variants::named_in_prose(word).is_none()
    }
}

pub(super) fn search(object: &List, out: &mut Classifier) {
    search_fields(object, false, out);
}

/// For the fields after a long list, whose puzzles have been handed out.
pub(super) fn search_after_puzzles(object: &List, out: &mut Classifier) {
    search_fields(object, true, out);
    let late = std::mem::take(&mut out.queue.heading).tags;
    if !out.queue.had_no_need_of(&late) {
        let cause = "a rule after a long list comes too late for its puzzles; put it first, or use --with";
        out.queue.fail(Place { line: object.items[0].line, text: "" }.damaged(cause));
    }
}

fn search_fields(object: &List, has_had_puzzles: bool, out: &mut Classifier) {
    out.pending.end_before_puzzle(&mut out.queue);
    let earlier_tags = out.queue.heading.tags.clone();
    let mut others = Vec::new();
    for item in &object.items {
        match stated_tags(item, &mut out.queue) {
            Some(tags) => out.queue.heading.add_tags(Place { line: item.line, text: item.key() }, tags),
            None => others.push(item),
        }
    }
    if let Err(error) = others.iter().try_for_each(|item| describe(item, &mut out.queue)) {
        return out.queue.fail(error);
    }
    if out.queue.heading.tags == earlier_tags {
        return search_for_puzzles(others, has_had_puzzles, out);
    }
    let (total, outer) = (out.queue.total(), out.queue.share_tags());
    search_for_puzzles(others, has_had_puzzles, out);
    let own = out.queue.heading.tags.clone();
    out.queue.stop_sharing(outer);
    // With no puzzle among its fields, an object describes what follows it. After a long list, its tags are
    // still to be judged against the puzzles that went without them.
    if out.queue.total() == total || has_had_puzzles {
        out.queue.heading.tags = own;
    }
}

fn search_for_puzzles(fields: Vec<&Item>, has_had_puzzles: bool, out: &mut Classifier) {
    let total = out.queue.total();
    let (seconds, firsts): (Vec<_>, Vec<_>) = fields
        .into_iter()
        .filter(|it| !has_stem(it.key(), &ASIDES))
        .partition(|it| is_second_choice(it.key()));
    // Beside a field that is called the puzzle or is as large as one, a short list of numbers is
    // something else.
    let is_puzzle = |item: &Item| PUZZLES.contains(&item.key());
    let least = |item: &Item| if is_puzzle(item) { SURE_CELLS } else { NEARLY_CLASSIC };
    let has_major = has_had_puzzles
        || firsts
            .iter()
            .any(|item| (is_puzzle(item) || item.list().is_some()) && extent(item) >= least(item));
    firsts
        .iter()
        .filter(|item| !has_major || is_puzzle(item) || extent(item) >= NEARLY_CLASSIC)
        .for_each(|item| search_field(item, out));
    for item in seconds.into_iter().filter(|item| extent(item) >= SURE_CELLS) {
        let place = Place { line: item.line, text: item.key() };
        let is_flat = item.list().and_then(lists::row).is_some() || item.word().is_some();
        match has_had_puzzles || out.queue.total() > total {
            true if has_stem(item.key(), &STATES) => out.queue.remark_with(
                item.line,
                "a field beside the puzzle is left out: ",
                &excerpt(item.key(), 30),
            ),
            true => {}
            false if is_other_order(item.key()) && !is_flat => out.queue.fail(other_order(place, item.key())),
            false => search_field(item, out),
        }
    }
}

/// Takes in what a field says about the puzzle: its title, or a rule.
fn describe(item: &Item, queue: &mut PuzzleQueue) -> Result<(), ReadError> {
    let (key, word) = (item.key(), item.word());
    let is_set = match &item.value {
        Value::Word(word) => !is_unset(word),
        Value::List(list) => !list.items.is_empty(),
    };
    let place = Place { line: item.line, text: key };
    let kind = word.filter(|_| KINDS.contains(&key));
    // A number, as in `"minimum": 17`, is a figure about the puzzle.
    let is_figure = word.and_then(|word| word.parse::<u16>().ok()).is_some_and(|number| number > 1);
    if !is_set {
        return Ok(());
    }
    if let Some(name) = variants::named_by_key(kind.unwrap_or(key)).filter(|_| !is_figure)
        && (kind.is_none() || !variants::is_among(name, &queue.heading.tags.rules))
    {
        return Err(place.unread_variant(name));
    }
    let heading = &mut queue.heading;
    match (key, word) {
        (_, Some(text)) if TITLES.contains(&key) => heading.title = Some(text.to_owned()),
        ("author", Some(text)) => heading.author = Some(text.to_owned()),
        ("boxes", Some(text)) => heading.tags.boxes = text.parse().ok(),
        ("diagonal" | "diagonals", Some("true" | "True" | "1"))
        | ("variant" | "type", Some("x" | "X" | "diagonal")) => {
            heading.tags.diagonal = Some(DiagonalRule::Both);
        }
        ("diagonal", Some(text)) => heading.tags.diagonal = Some(text.parse().or_damaged(place)?),
        _ if has_stem(key, &RULE_STEMS) && !word.is_some_and(rules_text::is_classic) => {
            queue.suspect_rule(Mention::Unknown, Place { text: word.unwrap_or(key), ..place });
        }
        _ => {}
    }
    word.into_iter().for_each(|text| queue.look_for_rule(Place { text, ..place }));
    Ok(())
}

/// The rules of a field that states them in full: as tags, as a switch such as `"antiKing": true`, or as a
/// map of regions.
fn stated_tags(item: &Item, queue: &mut PuzzleQueue) -> Option<Result<Tags, ReadError>> {
    let (key, variant) = (item.key(), variants::named_by_key(item.key()));
    if variant.is_none() && !KINDS.contains(&key) {
        return None;
    }
    let place = Place { line: item.line, text: key };
    let words = all_words(item);
    let rule = match variant {
        None => {
            let text = words.join(" ");
            return (tags::states_rule(&text) && tags::are_all_tags(&text))
                .then(|| queue.read_tags(place, &text));
        }
        Some(variants::JIGSAW) => {
            let symbols: Vec<&str> = words.iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
            let map = [words, symbols].into_iter().find(|labels| Map::of(labels) == Some(Map::Regions))?;
            maps::regions(&map).or_damaged(place)
        }
        Some(name) => Ok(variants::bare_rule(name).filter(|_| matches!(words[..], ["true" | "True" | "1"]))?),
    };
    Some(rule.map(|rule| Tags { rules: vec![rule], ..Tags::default() }))
}

fn all_words(item: &Item) -> Vec<&str> {
    match &item.value {
        Value::Word(word) => vec![word],
        Value::List(list) => list.items.iter().flat_map(all_words).collect(),
    }
}

/// How many cells a value could hold: the characters of a text, or the words of a list.
fn extent(item: &Item) -> usize {
    match &item.value {
        Value::Word(word) if word.len() >= SURE_SIZE => word.len(),
        Value::Word(_) => 1,
        Value::List(list) => list.items.iter().map(extent).sum(),
    }
}

fn search_field(item: &Item, out: &mut Classifier) {
    // Identifiers and time stamps are as long as small puzzles.
    let shortest = if PUZZLES.contains(&item.key()) { SURE_CELLS } else { NEARLY_CLASSIC };
    let may_be_puzzle = |text: &str| text.len() >= shortest || has_puzzle(text);
    match &item.value {
        Value::Word(text) if may_be_puzzle(text) && !text.split(" #").take(1).any(|it| it.contains(':')) => {
            lists::take_string(text, item.line, out)
        }
        Value::Word(_) => {}
        Value::List(list) => match lists::row(list).filter(|_| cells::from_list(list).is_none()) {
            Some(row) if row.width() >= SURE_CELLS => out.pending.push(row, &mut out.queue),
            Some(_) => {}
            None => lists::search(list, out),
        },
    }
    out.end_rows();
}
