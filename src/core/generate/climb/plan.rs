//! Which requests a climb can help, and how.

use std::ops::RangeInclusive;

use super::{Clues, starts};
use crate::core::generate::Generator;
use crate::core::logic::Technique;
use crate::core::{DiagonalRule, Rating, Shape};

/// From the dynamic chains up to the hardest puzzles that are known.
const CLIMBED_RATINGS: RangeInclusive<Rating> = Rating::from_tenths(85)..=Rating::from_tenths(119);
/// A climb from random puzzles reaches this in a second or two, and seldom gets much further.
const HIGHEST_FROM_RANDOM: Rating = Rating::from_tenths(93);

/// What a climb keeps.
#[derive(Clone, Copy)]
pub enum Guide {
    /// The puzzles that are harder.
    Hardness,
    /// Those that are harder and still have a step of this technique.
    HardnessWith(&'static Technique),
    /// Those that need the technique, and get further before they need a harder one.
    Progress,
}

pub struct Plan {
    pub(super) guide: Guide,
    /// With none, a climb begins with random puzzles.
    pub(super) starts: Vec<Clues>,
    /// Whether the plain search is left out. It must run first wherever a released seed may have come from it.
    pub replaces_plain_search: bool,
}

impl Plan {
    /// `None` for a request that chance meets as well as a climb would, or that nothing meets.
    pub fn of(generator: &Generator) -> Option<Plan> {
        if generator.empty.shape() != Shape::CLASSIC || generator.is_steered() {
            return None;
        }
        let target = &generator.target;
        let (guide, mut starts) = match target.technique {
            None => (CLIMBED_RATINGS.contains(&target.lowest()))
                .then(|| (Guide::Hardness, starts_for_rating(generator, target.lowest())))?,
            Some(technique) if !may_go_together(technique, target.ratings.as_ref()) => return None,
            Some(technique) => for_technique(generator, technique),
        };
        // The starts do not keep to a diagonal. With one, random puzzles are much harder in any case.
        if generator.empty.diagonal() != DiagonalRule::Off {
            starts.clear();
        }
        let replaces_plain_search =
            target.technique.is_some_and(|technique| is_exotic(technique) || technique.name == "mutant-fish");
        Some(Plan { guide, starts, replaces_plain_search })
    }
}

/// Whether it is one of the large patterns that stand in for the longest chains. They show from the first move.
fn is_exotic(technique: &Technique) -> bool {
    ["sk-loop", "exocet", "tridagon"].contains(&technique.name)
}

/// A puzzle is rated about as its hardest technique, unless that is a long chain or stands in for one.
fn may_go_together(technique: &Technique, ratings: Option<&RangeInclusive<Rating>>) -> bool {
    let has_no_upper_limit = technique.value >= *CLIMBED_RATINGS.start() || is_exotic(technique);
    let highest = if has_no_upper_limit { *CLIMBED_RATINGS.end() } else { technique.value };
    ratings.is_none_or(|ratings| *ratings.start() <= highest && technique.value <= *ratings.end())
}

fn for_technique(generator: &Generator, technique: &'static Technique) -> (Guide, Vec<Clues>) {
    if is_exotic(technique) && generator.empty.diagonal() == DiagonalRule::Off {
        (Guide::HardnessWith(technique), starts::needing(technique))
    } else if technique.value >= *CLIMBED_RATINGS.start() {
        // A chain's length adds half a point or more to its value.
        let usual = Rating::from_tenths(technique.value.tenths() + 5);
        (Guide::Hardness, starts_for_rating(generator, usual.max(generator.target.lowest())))
    } else {
        (Guide::Progress, starts::needing(technique))
    }
}

fn starts_for_rating(generator: &Generator, lowest: Rating) -> Vec<Clues> {
    if lowest > HIGHEST_FROM_RANDOM { starts::rated(lowest, generator.symmetry) } else { Vec::new() }
}
