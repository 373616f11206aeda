//! The words in which setters state each usual rule.
//!
//! A word belongs here only if it cannot turn its rule into another. One that can, such as `multiple`, is
//! allowed only within a harmless phrase of [`PARAPHRASES`].

/// The words in which setters state the classic rules.
pub(super) const CLASSIC: &str = "a all and appear apply applies are basic box boxes cell cells classic column columns \
    contain contains default digit digits each empty every exactly fill from grid has have in into is it must normal \
    number numbers of once only or place puzzle region regions regular row rows rule rules s so \
    standard such sudoku that the through to usual with x";

/// The words that a sentence about any rule may have besides.
pub(super) const COMMON: &str = "addition additionally allowed along also always an any appearing appears \
    as at be by can cannot do does don follow for form given if indicate indicated indicates inside its long \
    marked may necessarily no non not note obey on other permitted placed repeat repeated repeating repeats same \
    show shown shows t tell tells their them then there these they this those value values where which will \
    within without written you already break some still well when but however need needs should drawn likewise";

/// The words of a sentence that only names rules, as in "Normal rules for sudoku, renban and kropki apply".
pub(super) const AROUND_NAMES: &str =
    "and anti applies apply constraint constraints for groups normal rule rules sets standard sudoku with";

/// A sentence of nothing but these and numbers is a date or a greeting.
pub(super) const REMARKS: &str = "january february march april may june july august september october november \
    december enjoy good luck have fun happy solving";

const LINE: &str = "line lines grey gray green blue pink purple magenta orange set order such sequence";
const STROKE: &str = "bold thick thicker thin thinner";
const DOTS: &str = "kropki dot dots separated connected between two either side small pair pairs adjacent \
    negative constraint constraints possible one isn know whether neither both connect equal give means \
    connects joined existing n";
const OUTSIDE: &str = "clue clues outside corresponding direction give gives sum total edge next";
const EXTREME: &str = "shaded unshaded grey gray adjacent orthogonally horizontally vertically than wherever \
    whenever neighbors neighbours arrows facing pointing square around symbols bordering";
const ARROW: &str = "sum add up total circle circled bulb attached connected adjoining corresponding body line \
    circles sums equal equals constitutes";
const PARITY: &str = "grey gray filled shaded opaque";

/// How setters speak of some kinds of rule.
pub(super) struct Topic {
    pub kinds: &'static [&'static str],
    /// Words that point to it.
    pub names: &'static str,
    pub words: &'static [&'static str],
}

const fn topic(kinds: &'static [&'static str], names: &'static str, words: &'static [&'static str]) -> Topic {
    Topic { kinds, names, words }
}

/// Stands for the diagonal rule among the kinds.
pub(in crate::format) const DIAGONAL: &str = "diagonal";

/// Stands among the kinds of a puzzle that has both minimum and maximum cells.
pub(super) const BOTH_EXTREMES: &str = "minimum and maximum";

#[rustfmt::skip]
pub(super) static TOPICS: &[Topic] = &[
    topic(&[DIAGONAL], "diagonal diagonals", &["both main two"]),
    topic(&["regions"], "irregular irregularly jigsaw region regions", &["shaped bold outlined"]),
    topic(&["extra-region", "windoku"], "extra windoku window windows grey gray shaded", &["area areas among"]),
    topic(&["anti-knight"], "knight knights antiknight", &["anti chess move apart separated different identical never two away see itself"]),
    topic(&["anti-king"], "king kings antiking diagonally", &["anti chess move apart separated different identical never touch itself adjacent equal two"]),
    topic(&["disjoint"], "disjoint position positions", &["groups sets relative respective corresponding different two never"]),
    topic(&["non-consecutive"], "nonconsecutive consecutive", &["orthogonally adjacent horizontally vertically difference differ"]),
    topic(&["odd"], "odd", &[PARITY, "circle circles"]),
    topic(&["even"], "even", &[PARITY, "square squares"]),
    topic(&["minimum"], "min minimum smaller lower less", &[EXTREME, "inward inwards"]),
    topic(&["maximum"], "max maximum larger greater higher", &[EXTREME, "outward outwards"]),
    topic(&[BOTH_EXTREMES], "min minimum max maximum", &[EXTREME, "smaller lower less inward inwards larger greater higher outward outwards"]),
    topic(&["row-indexer", "column-indexer"], "indexer indexers indexing", &["position positions location respective respectively"]),
    topic(&["cage"], "killer cage cages", &["sum sums total totals add up top upper left corner small printed provided clue dashed dotted area"]),
    topic(&["white-dot"], "white kropki", &[DOTS, "consecutive difference differ"]),
    topic(&["black-dot"], "black kropki", &[DOTS, "ratio double twice"]),
    topic(&["xv"], "xv v vs x xs xes", &["separated connected joined between two sum add up total respectively pair pairs adjacent orthogonally negative constraint possible symbols"]),
    topic(&["greater"], "inequality", &["sign signs greater less than point points towards smaller larger lower higher between two one"]),
    topic(&["clone"], "clone clones", &["grey gray blue shaded coloured colored area areas shape shapes identical exact relative position positions places part both one two three four five"]),
    topic(&["quadruple"], "quadruple quadruples quad quads surrounding around", &["white circle circles circled four one somewhere least twice corner order immediately large present many more than times meet touching clue"]),
    topic(&["thermo"], "thermo thermos thermometer thermometers", &["increase increases strictly starting start beginning bulb round end tip shape consecutively"]),
    topic(&["arrow", "pill-arrow"], "arrow arrows", &[ARROW]),
    topic(&["pill-arrow"], "pill pills", &[ARROW, "arrow arrows two three read left right top bottom"]),
    topic(&["between"], "between", &[STROKE, "line lines grey gray strictly circle circles filled attached possible two ones end ends either connecting"]),
    topic(&["lockout"], "lockout diamond diamonds", &["line lines between two differ difference least more outside strictly equal ends endpoint endpoints connected connecting directly lie fall range defined segment"]),
    topic(&["palindrome"], "palindrome palindromes palindromic", &["line lines grey gray read reads forms forward forwards backward backwards both either ends way direction directions sequence sequences"]),
    topic(&["renban"], "renban consecutive", &[LINE, STROKE, "distinct run integers indeterminate"]),
    topic(&["whisper"], "whisper whispers differ difference", &[STROKE, "line lines stripe stripes green german dutch absolute pair connected directly differing adjacent successive neighbors neighbours neighboring neighbouring least more greater"]),
    topic(&["region-sum"], "sum", &["line lines blue different sums equal passes visit visits enters particular create sumline"]),
    topic(&["entropic"], "entropic low", &[LINE, "three sequential contiguous includes one middle medium high rank length two"]),
    topic(&["modular"], "modular modulo", &[LINE, "three sequential one complete residues"]),
    topic(&["zipper"], "zipper", &["line lines purple lavender center centre central middle exact represents sum add up total pair pairs equal distance away equidistant"]),
    topic(&["little-killer"], "little diagonal diagonals", &[OUTSIDE, "killer sums pointed arrow arrows"]),
    topic(&["sandwich"], "sandwich sandwiched between", &[OUTSIDE, "located including themselves"]),
    topic(&["x-sum"], "sums first nearest", &[OUTSIDE, "starting adjacent continuing away counting closest"]),
    topic(&["skyscraper"], "skyscraper skyscrapers building buildings", &[OUTSIDE, "represent represents height heights how many visible seen when looking point taller higher smaller shorter ones before behind block obscure hide view"]),
];

/// Phrases, and what each comes to in the words above.
pub(super) const PARAPHRASES: [(&str, &str); 12] = [
    ("e.g.", "for example"),
    ("i.e.", "in other words"),
    ("...", " "),
    ("multiple regions", "regions"),
    ("multiple boxes", "boxes"),
    ("not inclusive", "strictly"),
    ("for clarity", ""),
    ("odd/even:", ""),
    ("each of which has an odd length", ""),
    ("some digits are already given", ""),
    ("there is no negative", "no negative"),
    ("there are no negative", "no negative"),
];

/// What follows one of these only illustrates a rule or gives credit.
pub(super) const ASIDES: [&str; 8] = [
    "for instance",
    "for example",
    "such as",
    "in other words",
    "equivalently",
    "no negative constraint",
    "without negative constraint",
    "exported from",
];

/// Phrases in a rule's usual words that turn it into another rule, after a word for what they are about.
pub(super) const CONTRARY: [(&str, &[&str]); 6] = [
    ("rules", &["not apply", "t apply"]),
    ("cage", &["may repeat", "can repeat", "must repeat", "a repeat", "not sum", "not add"]),
    ("arrow", &["not repeat", "t repeat", "no repeat", "not sum", "not add"]),
    ("thermo", &["may repeat", "can repeat", "not increase", "increase consecutively", "not strictly"]),
    ("dot", &["are not consecutive", "not be consecutive", "non consecutive"]),
    ("diagonal", &["must repeat"]),
];

/// How a sentence says that neighbours with no mark between them are free: it has one of `unmarked` and one
/// of `free`, and keeps to `words` with none of `binding`.
pub(super) struct Disclaimer {
    pub unmarked: &'static [&'static str],
    pub free: &'static [&'static str],
    pub words: &'static [&'static str],
    pub binding: &'static str,
}

pub(super) const DISCLAIMER: Disclaimer = Disclaimer {
    unmarked: &[
        "no dot",
        "without a dot",
        "without markings",
        "isn t a dot",
        "isn t marked",
        "not separated",
        "not connected",
        "not have a symbol",
        "unmarked",
    ],
    free: &["may or may not", "don t know", "may still", "or neither", "neither or both"],
    words: &[
        DOTS,
        "consecutive ratio sum add symbol markings unmarked satisfy conditions relationship anything about re could",
    ],
    binding: "must cannot only always exactly but",
};
