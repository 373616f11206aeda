//! The table of techniques. Hints, ratings, the commands and the docs all come from it.

use std::sync::LazyLock;

use super::grid::Grid;
use super::patterns::{
    almost_locked, colouring, complex_fish, exocet, fish, locked, medusa, single_digit, singles, sk_loop,
    subsets, tridagon, wings,
};
use super::rating::{Level, Rating};
use super::search::{Flow, Search};
use super::uniqueness::{avoidable, bug, loops, rectangles};
use super::variant::{at_sight, by_candidates, by_ways};
use super::{chains, either, forcing, patterns, trial};

#[derive(Debug)]
pub(crate) struct Technique {
    /// As `--technique` takes it. It must never change.
    pub name: &'static str,
    pub title: &'static str,
    /// The title in the middle of a sentence, with its article if it takes one.
    phrase: &'static str,
    /// What its simplest step is worth, or for one that the scale lacks, the step that stands in.
    pub value: Rating,
    pub summary: &'static str,
    /// Whether an ordinary position has so many that they are listed only when nothing easier is left.
    pub(super) abundant: bool,
    /// Whether it holds only for a puzzle with one solution.
    pub needs_proof: bool,
    only_either: bool,
    only_variants: bool,
    /// Whether an earlier technique nearly always finds its steps, so that only ratings need it.
    shadowed: bool,
    pub(super) role: Role,
    /// Whether it came after the first release, whose seeds and lines of output must not shift.
    is_later_addition: bool,
    /// Its place on the rating ladder, if it has one.
    rung: Option<u16>,
    pub(super) find: fn(&Grid, &mut Search) -> Flow,
}

/// When a route looks for a technique's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Its steps are taken as soon as they appear.
    Single,
    Usual,
    /// It is slow and seldom has the best step, so it is sought only when nothing easier has one.
    Rare,
    /// A forcing chain, which a route avoids where it can.
    Forcing,
    /// As `Rare`, and just its first step is sought.
    LastResort,
}

const fn technique(
    (name, title, phrase): (&'static str, &'static str, &'static str),
    tenths: u8,
    find: fn(&Grid, &mut Search) -> Flow,
    summary: &'static str,
) -> Technique {
    let value = Rating::from_tenths(tenths);
    Technique {
        name,
        title,
        phrase,
        value,
        summary,
        abundant: false,
        needs_proof: false,
        only_either: false,
        only_variants: false,
        shadowed: false,
        role: Role::Usual,
        is_later_addition: false,
        rung: None,
        find,
    }
}

/// In the order of teaching. Rungs are ten times Sudoku Explainer's order, to leave room between.
#[rustfmt::skip]
static TECHNIQUES: &[Technique] = &[
    technique(("full-house", "Full house", "a full house"), 10, singles::full_house,
        "A house with one empty cell takes the digit that it lacks.").rung(10).role(Role::Single),
    technique(("hidden-single", "Hidden single", "a hidden single"), 12, singles::hidden,
        "A digit has only one place left in a house.").rung(20).role(Role::Single),
    technique(("rule-single", "Rule single", "a rule single"), 13, at_sight::single,
        "A rule and its filled cells leave a cell one digit, or two of which one is taken.").rung(25).only_variants(),
    technique(("rule-limits", "Rule limits", "rule limits"), 15, at_sight::limits,
        "A rule and its filled cells rule out some digits: a cage's combinations, a thermometer's range.").rung(30).only_variants(),
    technique(("rule-out-diagonal", "Ruled-out diagonal", "a ruled-out diagonal"), 15, either::rule_out,
        "Under the either rule, one diagonal can no longer hold each digit once, so the other must.").rung(35).only_either(),
    technique(("naked-single", "Naked single", "a naked single"), 23, singles::naked,
        "A cell has only one candidate left.").rung(70).role(Role::Single),
    technique(("direct-pointing", "Direct pointing", "direct pointing"), 17, locked::direct_pointing,
        "Pointing that gives a digit at once: it has only one place left in another box.").rung(40),
    technique(("direct-claiming", "Direct claiming", "direct claiming"), 19, locked::direct_claiming,
        "Claiming that gives a digit at once: it has only one place left in another line.").rung(50).shadowed(),
    technique(("direct-hidden-pair", "Direct hidden pair", "a direct hidden pair"), 20, subsets::direct_hidden::<2>,
        "Two digits fit only two cells of a house, so a third digit has only one place left.").rung(60),
    technique(("partners", "Missing partner", "a missing partner"), 23, by_candidates::partners,
        "A candidate has no partner across a dot, or further along a line.").rung(71).only_variants(),
    technique(("cage-combinations", "Cage combinations", "cage combinations"), 24, by_ways::cage_combinations,
        "The candidates of up to four cells leave a cage only some of its combinations.").rung(72).only_variants(),
    technique(("line-combinations", "Line combinations", "line combinations"), 24, by_ways::line_combinations,
        "The candidates of up to four cells leave a line, such as a renban, only some sets of digits.").rung(73).only_variants(),
    technique(("sum-limits", "Sum limits", "sum limits"), 24, by_candidates::sum_limits,
        "The least or the most that the rest of a sum can be leaves a cell only so much.").rung(74).only_variants(),
    technique(("required-digit", "Required digit", "a required digit"), 25, by_candidates::required_digit,
        "A cage or a line must hold a digit, so a cell that sees all its places there cannot.").rung(75).only_variants(),
    technique(("innies-outies", "Innies and outies", "innies and outies"), 25, by_ways::innies_and_outies,
        "A house's total, less its cages, is the total of up to three cells inside it or sticking out.").rung(76).only_variants(),
    technique(("direct-hidden-triple", "Direct hidden triple", "a direct hidden triple"), 25, subsets::direct_hidden::<3>,
        "Three digits fit only three cells of a house, so a fourth digit has only one place left.").rung(80),
    technique(("pointing", "Pointing", "pointing"), 26, locked::pointing,
        "A digit's places in a box all lie on one line, so the rest of that line cannot hold it.").rung(90),
    technique(("claiming", "Claiming", "claiming"), 28, locked::claiming,
        "A digit's places in a line all lie in one box, so the rest of that box cannot hold it.").rung(100),
    technique(("naked-pair", "Naked pair", "a naked pair"), 30, subsets::naked::<2>,
        "Two cells of a house have only the same two candidates, so its other cells cannot hold those.").rung(110),
    technique(("rule-of-45", "Rule of 45", "the rule of 45"), 31, by_ways::rule_of_45,
        "The total of one or more houses, less their cages, leaves a sum over up to four cells.").rung(112).only_variants(),
    technique(("leftovers", "Law of leftovers", "the law of leftovers"), 32, by_ways::leftovers,
        "What some lines and as many of a jigsaw's regions do not share holds the same digits on both sides.").rung(114).only_variants(),
    technique(("ways-to-fill", "Ways to fill", "the ways to fill"), 33, by_ways::ways_to_fill,
        "Of all the ways to fill a rule from its candidates, none uses some candidate, or all use some digit.").rung(122).only_variants(),
    technique(("hidden-pair", "Hidden pair", "a hidden pair"), 34, subsets::hidden::<2>,
        "Two digits fit only the same two cells of a house, which lose their other candidates.").rung(130),
    technique(("confined-digit", "Confined digit", "a confined digit"), 35, by_ways::confined_digit,
        "A house can only put a digit within a cage or a line, which keeps just the ways that hold it.").rung(135).only_variants(),
    technique(("naked-triple", "Naked triple", "a naked triple"), 36, subsets::naked::<3>,
        "Three cells of a house have only three candidates between them, so its other cells cannot hold those.").rung(140),
    technique(("hidden-triple", "Hidden triple", "a hidden triple"), 40, subsets::hidden::<3>,
        "Three digits fit only three cells of a house, which lose their other candidates.").rung(160),
    technique(("blocked-house", "Blocked house", "a blocked house"), 41, by_candidates::blocked_house,
        "Through dots, lines or sums, a candidate would rule out each of a digit's places in a house.").rung(165).only_variants(),
    technique(("x-wing", "X-Wing", "an X-Wing"), 32, fish::basic::<2>,
        "In two rows a digit fits only the same two columns, so the rest of those columns cannot hold it.").rung(120),
    technique(("swordfish", "Swordfish", "a swordfish"), 38, fish::basic::<3>,
        "In three rows a digit fits only the same three columns, so the rest of those columns cannot hold it.").rung(150),
    technique(("xy-wing", "XY-Wing", "an XY-Wing"), 42, wings::xy,
        "Either digit of a two-candidate cell forces the same third digit into one of two cells that it sees.").rung(170),
    technique(("xyz-wing", "XYZ-Wing", "an XYZ-Wing"), 44, wings::xyz,
        "Each digit of a three-candidate cell puts the same digit in it or in one of two cells that it sees.").rung(180),
    technique(("diagonal-cases", "Diagonal cases", "diagonal cases"), 44, either::cases,
        "Under the either rule, suppose each diagonal in turn: one fails, or both give the same digit.").rung(185).only_either().abundant().role(Role::LastResort),
    technique(("blocked-rule", "Blocked rule", "a blocked rule"), 46, by_ways::blocked_rule,
        "A candidate outside a cage or a line would leave no way to fill it.").rung(192).only_variants(),
    technique(("long-rule-of-45", "Long rule of 45", "the long rule of 45"), 48, by_ways::long_rule_of_45,
        "The total of some houses, less their cages, leaves a sum over five to seven cells.").rung(194).only_variants(),
    technique(("naked-quad", "Naked quad", "a naked quad"), 50, subsets::naked::<4>,
        "Four cells of a house have only four candidates between them, so its other cells cannot hold those.").rung(200),
    technique(("hidden-quad", "Hidden quad", "a hidden quad"), 54, subsets::hidden::<4>,
        "Four digits fit only four cells of a house, which lose their other candidates.").rung(220),
    technique(("skyscraper", "Skyscraper", "a skyscraper"), 66, single_digit::skyscraper,
        "Two rows each have two places for a digit. One of each share a column, so one of the other two holds it."),
    technique(("two-string-kite", "Two-string kite", "a two-string kite"), 66, single_digit::kite,
        "A row and a column each have two places for a digit. One of each share a box, so one of the other two holds it."),
    technique(("unique-rectangle", "Unique rectangle", "a unique rectangle"), 45, rectangles::find,
        "Four cells must not be left with just two digits that could be swapped.").needs_proof(),
    technique(("bug", "BUG", "a BUG"), 56, bug::find,
        "The grid must not be left with two candidates in every cell and two places for every digit.").rung(230).needs_proof(),
    technique(("avoidable-rectangle", "Avoidable rectangle", "an avoidable rectangle"), 45, avoidable::find,
        "Four corners, none of them a given, must not end up as two digits that could be swapped.").needs_proof().added_later(),
    technique(("remote-pair", "Remote pair", "a remote pair"), 66, chains::remote_pair,
        "Cells with the same two candidates take them by turns, so a cell that sees one of each turn is neither.").added_later(),
    technique(("w-wing", "W-Wing", "a W-Wing"), 71, wings::w,
        "Two cells have the same two candidates and cannot both hold the first, so one holds the second."),
    technique(("empty-rectangle", "Empty rectangle", "an empty rectangle"), 66, single_digit::empty_rectangle,
        "A box has a digit only on one row and one column, and a candidate outside it would rule out both."),
    technique(("jellyfish", "Jellyfish", "a jellyfish"), 52, fish::basic::<4>,
        "In four rows a digit fits only the same four columns, so the rest of those columns cannot hold it.").rung(210),
    technique(("finned-x-wing", "Finned X-Wing", "a Finned X-Wing"), 66, fish::finned::<2>,
        "An X-Wing with a few extra places, called fins, still clears the cells that see every fin."),
    technique(("simple-colouring", "Simple colouring", "simple colouring"), 66, colouring::find,
        "Where a digit has only two places in a house, they get opposite colours. One whole colour is true."),
    technique(("finned-swordfish", "Finned swordfish", "a finned swordfish"), 66, fish::finned::<3>,
        "A swordfish with a few extra places, called fins, still clears the cells that see every fin."),
    technique(("finned-jellyfish", "Finned jellyfish", "a finned jellyfish"), 66, fish::finned::<4>,
        "A jellyfish with a few extra places, called fins, still clears the cells that see every fin."),
    technique(("unique-loop", "Unique loop", "a unique loop"), 45, loops::find,
        "A ring of six or more cells must not be left with just two digits that could be swapped.").rung(190).needs_proof(),
    technique(("wxyz-wing", "WXYZ-Wing", "a WXYZ-Wing"), 55, almost_locked::xz::wxyz_wing,
        "Four cells have only four digits, and just one of those can repeat, so one of the cells holds it.").abundant().added_later(),
    technique(("multi-colouring", "Multi-colouring", "multi-colouring"), 67, colouring::multi,
        "Two groups of a digit's pairs have colours that clash, so one of the other two colours is true.").abundant().added_later(),
    technique(("x-chain", "X-Chain", "an X-Chain"), 66, chains::x_chain,
        "A chain through houses with only two places for a digit shows that one of its two ends holds it.").abundant(),
    technique(("xy-chain", "XY-Chain", "an XY-Chain"), 71, chains::xy_chain,
        "A chain of two-candidate cells shows that one of its two ends holds a digit.").abundant(),
    technique(("3d-medusa", "3D Medusa", "3D Medusa"), 70, medusa::find,
        "Colouring that also passes through cells with two candidates, and so takes in several digits.").abundant().added_later(),
    technique(("sue-de-coq", "Sue de Coq", "Sue de Coq"), 71, patterns::sue_de_coq::find,
        "Some cells of a box and a line have only just enough digits, so the rest of both cannot hold those.").abundant(),
    technique(("als-xz", "ALS-XZ", "an ALS-XZ"), 71, almost_locked::xz::find,
        "Two sets of cells each have one digit to spare and cannot both take one digit, so one holds another.").abundant(),
    technique(("aligned-pair", "Aligned pair exclusion", "aligned pair exclusion"), 62, patterns::aligned::pair,
        "Every way to fill two cells with some candidate would empty a cell that sees both.").rung(240).abundant().shadowed().role(Role::LastResort),
    technique(("aic", "Alternating inference chain", "an alternating inference chain"), 70, chains::aic,
        "If the first candidate of a chain is false, the last is true. Whatever clashes with both can go.").abundant(),
    technique(("als-xy-wing", "ALS-XY-Wing", "an ALS-XY-Wing"), 75, almost_locked::chain::xy_wing,
        "An XY-Wing with almost locked sets in place of its three cells.").abundant(),
    technique(("franken-fish", "Franken fish", "a Franken fish"), 75, complex_fish::franken,
        "A fish in which boxes stand in for some of the rows or columns.").abundant().role(Role::Rare).added_later(),
    technique(("als-chain", "ALS chain", "an ALS chain"), 76, almost_locked::chain::long,
        "Four or more almost locked sets each take a digit from the next, so the first or the last holds another.").abundant().role(Role::Rare).added_later(),
    technique(("death-blossom", "Death blossom", "a death blossom"), 78, almost_locked::blossom::find,
        "Each candidate of one cell would force the same digit into one of several almost locked sets.").abundant().role(Role::Rare).added_later(),
    technique(("mutant-fish", "Mutant fish", "a mutant fish"), 78, complex_fish::mutant,
        "A fish that mixes rows, columns and boxes freely.").abundant().role(Role::Rare).added_later(),
    technique(("sk-loop", "SK loop", "an SK loop"), 80, sk_loop::find,
        "A ring of cells through four boxes has only just enough digits, so no other cell of its houses gets one.").abundant().added_later(),
    technique(("exocet", "Exocet", "an exocet"), 80, exocet::find,
        "The two digits of two base cells must turn up again in two target cells, which can hold nothing else.").abundant().added_later(),
    technique(("tridagon", "Tridagon", "a tridagon"), 80, tridagon::find,
        "Twelve cells in four boxes cannot be filled with three digits alone, so one of them holds another.").abundant().added_later(),
    technique(("forcing-chain", "Forcing chain", "a forcing chain"), 65, forcing::static_chain,
        "One line of inferences leads from a candidate to its own opposite, or round in a cycle.").rung(250).abundant().shadowed().role(Role::LastResort),
    technique(("aligned-triple", "Aligned triple exclusion", "aligned triple exclusion"), 75, patterns::aligned::triple,
        "Every way to fill three cells with some candidate would empty a cell that sees them all.").rung(260).abundant().shadowed().role(Role::LastResort),
    technique(("nishio", "Nishio", "Nishio"), 75, forcing::nishio,
        "If one candidate were true, its digit could not be placed in every other house.").rung(270).abundant().role(Role::Forcing),
    technique(("multiple-chain", "Multiple forcing chain", "a multiple forcing chain"), 80, forcing::multiple,
        "Every candidate of a cell, or every place of a digit in a house, leads to the same result.").rung(280).abundant().role(Role::Forcing),
    technique(("dynamic-chain", "Dynamic forcing chain", "a dynamic forcing chain"), 85, forcing::dynamic::<0>,
        "A forcing chain whose later links lean on the candidates that earlier ones removed.").rung(290).abundant().role(Role::Forcing),
    technique(("dynamic-chain-plus", "Dynamic forcing chain plus", "a dynamic forcing chain plus"), 90, forcing::dynamic::<1>,
        "A dynamic chain that also uses locked candidates, pairs and X-Wings on its way.").rung(300).abundant().role(Role::LastResort),
    technique(("nested-chain", "Nested forcing chain", "a nested forcing chain"), 95, forcing::nested,
        "A dynamic chain that uses whole forcing chains on its way.").rung(310).abundant().role(Role::LastResort),
    technique(("trial", "Trial", "trial"), 200, trial::find,
        "No reasoning: the solver tries each candidate of a cell, and only one works.").abundant().needs_proof().role(Role::LastResort),
];

impl Technique {
    const fn rung(self, rung: u16) -> Technique {
        Technique { rung: Some(rung), ..self }
    }

    const fn abundant(self) -> Technique {
        Technique { abundant: true, ..self }
    }

    const fn needs_proof(self) -> Technique {
        Technique { needs_proof: true, ..self }
    }

    const fn only_either(self) -> Technique {
        Technique { only_either: true, ..self }
    }

    const fn only_variants(self) -> Technique {
        Technique { only_variants: true, ..self }
    }

    const fn shadowed(self) -> Technique {
        Technique { shadowed: true, ..self }
    }

    const fn role(self, role: Role) -> Technique {
        Technique { role, ..self }
    }

    const fn added_later(self) -> Technique {
        Technique { is_later_addition: true, ..self }
    }

    pub fn is_later_addition(&self) -> bool {
        self.is_later_addition
    }

    pub fn is_single(&self) -> bool {
        self.role == Role::Single
    }

    /// Whether hints come to it in ordinary play.
    pub fn is_taught(&self) -> bool {
        !self.shadowed
    }

    /// In the order of teaching, with `trial` last.
    pub fn all() -> &'static [Technique] {
        TECHNIQUES
    }

    pub fn named(name: &str) -> Option<&'static Technique> {
        TECHNIQUES.iter().find(|technique| technique.name.eq_ignore_ascii_case(name))
    }

    pub fn trial() -> &'static Technique {
        &TECHNIQUES[TECHNIQUES.len() - 1]
    }

    /// In the order of rating.
    pub(super) fn ladder() -> &'static [&'static Technique] {
        static LADDER: LazyLock<Vec<&Technique>> = LazyLock::new(|| {
            let mut ladder: Vec<_> = TECHNIQUES.iter().filter(|technique| technique.rung.is_some()).collect();
            ladder.sort_by_key(|technique| technique.rung);
            ladder
        });
        &LADDER
    }

    /// As it follows "needs": `a naked pair`, `an X-Wing`, `pointing`.
    pub fn in_a_sentence(&self) -> &'static str {
        self.phrase
    }

    /// Whether it works on notes. Those would give away the steps that are meant to be seen without them.
    pub fn needs_notes(&self) -> bool {
        self.value.level() > Level::Medium || self.only_variants && self.name != "rule-single"
    }

    /// Whether it is about the choice of diagonal.
    pub fn needs_either(&self) -> bool {
        self.only_either
    }

    /// Whether it reasons from extra rules.
    pub fn needs_variant(&self) -> bool {
        self.only_variants
    }

    /// Its place in the order of teaching.
    pub fn rank(&self) -> usize {
        TECHNIQUES.iter().position(|technique| technique == self).unwrap_or(0)
    }
}

impl PartialEq for Technique {
    fn eq(&self, other: &Technique) -> bool {
        self.name == other.name
    }
}
