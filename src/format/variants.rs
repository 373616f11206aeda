//! The names of the rules that Ninefold lacks, and how other people's keys, tags and prose spell them.

/// Where a stem is a sign of its rule. A word such as "minimum" is a rule as a key, but not in prose.
#[derive(Clone, Copy, PartialEq)]
enum SignIn {
    Keys,
    KeysAndProse,
}

use SignIn::{Keys, KeysAndProse};

pub(super) const JIGSAW: &str = "jigsaw regions";
pub(super) const KILLER: &str = "killer cages";
pub(super) const SAMURAI: &str = "samurai (five overlapping grids)";
pub(super) const ONE_DIAGONAL: &str = "a single named diagonal";
pub(super) const CELL_LIMITS: &str = "sukaku (candidates as clues)";

/// Each stem, in lower-case letters only, with the usual name of its rule. The first match counts.
const STEMS: [(&str, &str, SignIn); 35] = [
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
    ("kropki", "kropki dots", KeysAndProse),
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
    ("samurai", SAMURAI, Keys),
    ("xv", "XV", Keys),
];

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
        "difference" | "ratio" => Some("kropki dots"),
        "odd" | "even" => Some("odd and even cells"),
        _ => named_by_key(key),
    }
}

/// Whether a title or a sentence mentions a variant.
pub(super) fn is_named_in_prose(text: &str) -> bool {
    let stems = || STEMS.into_iter().filter(|&(.., sign)| sign == KeysAndProse);
    text.split_whitespace().map(letters).any(|word| stems().any(|(stem, ..)| word.starts_with(stem)))
}
