//! The usual names of variants, and how other people's keys, tags and prose spell them.

use std::sync::LazyLock;

use crate::core::{Kind, Rule};

/// Where a stem is a sign of its rule. A word such as "minimum" is a rule as a key, but not in prose.
#[derive(Clone, Copy, PartialEq)]
enum SignIn {
    Keys,
    KeysAndProse,
}

use SignIn::{Keys, KeysAndProse};

pub(super) const JIGSAW: &str = "jigsaw regions";
pub(super) const KILLER: &str = "killer cages";
const KROPKI: &str = "kropki dots";
pub(super) const SAMURAI: &str = "samurai (five overlapping grids)";
pub(super) const CELL_LIMITS: &str = "sukaku (candidates as clues)";

/// Each stem, in lower-case letters only, with the usual name of its rule. The first match counts.
const STEMS: [(&str, &str, SignIn); 41] = [
    ("littlekiller", "little killer", Keys),
    ("killer", KILLER, KeysAndProse),
    ("cage", KILLER, KeysAndProse),
    ("regionsum", "region sum lines", Keys),
    ("extraregion", "extra regions", Keys),
    ("windoku", "windoku", KeysAndProse),
    ("jigsaw", JIGSAW, KeysAndProse),
    ("irregular", JIGSAW, KeysAndProse),
    ("regions", JIGSAW, Keys),
    ("antiking", "anti-king", KeysAndProse),
    ("antiknight", "anti-knight", KeysAndProse),
    ("thermo", "thermometers", KeysAndProse),
    ("arrow", "arrows", Keys),
    ("sandwich", "sandwich", KeysAndProse),
    ("kropki", KROPKI, KeysAndProse),
    ("nonconsecutive", "non-consecutive", KeysAndProse),
    ("disjoint", "disjoint groups", KeysAndProse),
    ("coloursudoku", "disjoint groups", Keys),
    ("palindrome", "palindromes", KeysAndProse),
    ("renban", "renban lines", KeysAndProse),
    ("whisper", "German whispers", KeysAndProse),
    ("betweenline", "between lines", Keys),
    ("quadruple", "quadruples", Keys),
    ("clone", "clones", Keys),
    ("minimum", "minimum cells", Keys),
    ("maximum", "maximum cells", Keys),
    ("greaterless", "greater-than signs", Keys),
    ("greaterthan", "greater-than signs", KeysAndProse),
    ("futoshiki", "greater-than signs", KeysAndProse),
    ("kenken", "KenKen", KeysAndProse),
    ("kendoku", "KenKen", KeysAndProse),
    ("calcudoku", "KenKen", KeysAndProse),
    ("skyscraper", "skyscrapers", Keys),
    ("samurai", SAMURAI, KeysAndProse),
    ("knight", "anti-knight", KeysAndProse),
    ("hypersudoku", "windoku", KeysAndProse),
    ("strts", "Str8ts", Keys),
    ("negativeratio", KROPKI, KeysAndProse),
    ("negativedifference", KROPKI, KeysAndProse),
    ("negativexv", "XV", KeysAndProse),
    ("xv", "XV", Keys),
];

const DIAGONAL_STEMS: [&str; 3] = ["diagonal", "sudokux", "xsudoku"];

/// The kinds of rule that make a puzzle each variant. Ninefold lacks those that are not here.
const KINDS: [(&str, &[&str]); 27] = [
    ("little killer", &["little-killer"]),
    (KILLER, &["cage", "sum", "little-killer"]),
    ("region sum lines", &["region-sum"]),
    ("extra regions", &["extra-region"]),
    ("windoku", &["windoku", "extra-region"]),
    (JIGSAW, &["regions", "extra-region"]),
    ("anti-king", &["anti-king"]),
    ("anti-knight", &["anti-knight"]),
    ("thermometers", &["thermo", "slow-thermo"]),
    ("arrows", &["arrow", "pill-arrow", "double-arrow"]),
    ("sandwich", &["sandwich"]),
    (KROPKI, &["white-dot", "black-dot", "negative-ratio", "negative-difference"]),
    ("non-consecutive", &["non-consecutive"]),
    ("disjoint groups", &["disjoint"]),
    ("palindromes", &["palindrome"]),
    ("renban lines", &["renban"]),
    ("German whispers", &["whisper"]),
    ("between lines", &["between"]),
    ("quadruples", &["quadruple"]),
    ("clones", &["clone", "same-digits"]),
    ("minimum cells", &["minimum"]),
    ("maximum cells", &["maximum"]),
    ("greater-than signs", &["greater"]),
    ("skyscrapers", &["skyscraper"]),
    ("XV", &["xv", "negative-xv"]),
    (CELL_LIMITS, &["only"]),
    ("odd and even cells", &["odd", "even"]),
];

fn kinds_of(variant: &str) -> &'static [&'static str] {
    KINDS.into_iter().find(|&(name, _)| name == variant).map_or(&[], |(_, kinds)| kinds)
}

pub(super) fn is_lacking(variant: &str) -> bool {
    kinds_of(variant).is_empty()
}

/// A tag for one of the variant's rules, unless Ninefold lacks it.
pub(super) fn example_tag(variant: &str) -> Option<&'static str> {
    Some(Kind::named(kinds_of(variant).first()?)?.example)
}

/// Whether a puzzle with these rules is of the variant.
pub(super) fn is_among(variant: &str, rules: &[Rule]) -> bool {
    let kinds = kinds_of(variant);
    rules.iter().any(|rule| kinds.contains(&rule.name()))
}

/// The variant's rule, if its name says all there is to say.
pub(super) fn bare_rule(variant: &str) -> Option<Rule> {
    let kind = Kind::named(kinds_of(variant).first()?).filter(|kind| kind.is_bare())?;
    kind.name.parse().ok()
}

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
}

/// The usual name of the variant that a key in another program's file stands for.
pub(super) fn named_by_key(key: &str) -> Option<&'static str> {
    let key = letters(key);
    STEMS.into_iter().find(|(stem, ..)| key.contains(stem)).map(|(_, name, _)| name)
}

/// The same for a key that is known to be a rule, so that a few common words count too.
pub(super) fn named_by_rule(key: &str) -> Option<&'static str> {
    match letters(key).as_str() {
        "only" => Some(CELL_LIMITS),
        "difference" | "ratio" => Some(KROPKI),
        "odd" | "even" => Some("odd and even cells"),
        _ => named_by_key(key),
    }
}

/// A rule that a title or a sentence may be stating.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mention {
    Diagonal,
    /// A variant, by its usual name.
    Variant(&'static str),
    /// Something that may be any rule, such as a list of cells.
    Unknown,
}

impl Mention {
    /// Whether a puzzle with these rules has what it asks for.
    pub fn is_met_by(self, rules: &[Rule], is_diagonal_stated: bool) -> bool {
        match self {
            Mention::Diagonal => is_diagonal_stated,
            Mention::Variant(name) => is_among(name, rules),
            Mention::Unknown => false,
        }
    }
}

/// The first of [`all_named_in_prose`].
pub(super) fn named_in_prose(text: &str) -> Option<Mention> {
    all_named_in_prose(text).first().copied()
}

/// Every rule that a text may be stating, with the diagonal last.
pub(super) fn all_named_in_prose(text: &str) -> Vec<Mention> {
    if may_name_rule(text) { search_prose(text) } else { Vec::new() }
}

/// A test in one pass that nearly every title fails, and all text that names a rule passes.
fn may_name_rule(text: &str) -> bool {
    /// The bytes of a word that are compared with the stems, none of which is shorter.
    const START: usize = 4;
    /// Two cells have this many rows and columns.
    const FEWEST_NUMBERS: usize = 4;
    static STARTS: LazyLock<Vec<u32>> = LazyLock::new(|| {
        let stems = STEMS.iter().filter(|(.., sign)| *sign == KeysAndProse).map(|(stem, ..)| *stem);
        stems.chain(DIAGONAL_STEMS).map(|stem| start_of(stem.as_bytes())).collect()
    });
    fn start_of(word: &[u8]) -> u32 {
        let letters = word.iter().filter(|&&byte| byte != b'-').take(START);
        letters.fold(0, |start, byte| start << 8 | u32::from(byte.to_ascii_lowercase()))
    }
    let bytes = text.as_bytes();
    let may_be_stem = |word: &[u8]| word.len() >= START && STARTS.contains(&start_of(word));
    bytes.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'-').any(may_be_stem)
        || bytes.split(|byte| !byte.is_ascii_digit()).filter(|number| !number.is_empty()).count()
            >= FEWEST_NUMBERS
}

fn search_prose(text: &str) -> Vec<Mention> {
    let starts = |word: &str, stem: &str| {
        let letters = word.bytes().filter(|&byte| byte != b'-').map(|byte| byte.to_ascii_lowercase());
        letters.take(stem.len()).eq(stem.bytes())
    };
    let words =
        || text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').filter(|word| !word.is_empty());
    // A setting that is switched off states no rule.
    if words()
        .next_back()
        .is_some_and(|last| ["false", "no", "off"].iter().any(|it| it.eq_ignore_ascii_case(last)))
    {
        return Vec::new();
    }
    let variant = |word: &str| {
        let first = word.bytes().find(|&byte| byte != b'-')?.to_ascii_lowercase();
        let mut stems =
            STEMS.iter().filter(|&&(stem, _, sign)| stem.as_bytes()[0] == first && sign == KeysAndProse);
        stems.find(|(stem, ..)| starts(word, stem)).map(|&(_, name, _)| Mention::Variant(name))
    };
    let is_diagonal = |word: &str| DIAGONAL_STEMS.iter().any(|stem| starts(word, stem));
    let has_pair = |first: &str, second: &str| {
        let mut pairs = words().zip(words().skip(1));
        pairs.any(|(word, next)| word.eq_ignore_ascii_case(first) && next.eq_ignore_ascii_case(second))
    };
    let is_diagonal = words().any(is_diagonal) || has_pair("sudoku", "x") || has_pair("x", "sudoku");
    (words().filter(|word| word.len() > 3).filter_map(variant))
        .chain(has_pair("hyper", "sudoku").then_some(Mention::Variant("windoku")))
        .chain(lists_cells(text).then_some(Mention::Unknown))
        .chain(is_diagonal.then_some(Mention::Diagonal))
        .collect()
}

/// Whether a line is only cells and numbers, as a cage is: `12: r1c1 r1c2`, or `12: (0,0) (0,1)`. The name
/// of a kind may come first, unless an `=` makes it a tag.
fn lists_cells(text: &str) -> bool {
    let named = text.trim_start_matches(['#', ' ']).split_once([' ', ':']);
    let named = named.filter(|(name, rest)| Kind::named(name).is_some() && !rest.contains('='));
    let text = named.map_or(text, |(_, cells)| cells);
    let is_bare = text.chars().all(|c| !c.is_alphabetic() || "rcRC".contains(c));
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count();
    let cells = text.matches(['r', 'R', '(']).count();
    is_bare && cells > 1 && (2 * cells..=2 * cells + 1).contains(&numbers) && text.contains([',', 'c', 'C'])
}
