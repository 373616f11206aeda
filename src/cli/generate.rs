//! `ninefold generate`.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::Args;
use jiff::civil::Date;

use super::batch::{self, BatchCommand, NumberedPuzzle, Printout};
use super::options::{Effort, Output, RuleOptions, one_of, technique_name};
use super::report::Status;
use crate::core::logic::Technique;
use crate::core::{
    Board, Cancel, Cancelled, DiagonalRule, GenerateError, Generator, Level, Rating, Shape, Symmetry,
    Variants,
};
use crate::format::{Format, Puzzle};
use crate::session::{daily, new_puzzle};
use crate::store::Daily;

/// Make new puzzles
#[derive(Args)]
#[command(after_help = "Examples:\n  ninefold generate --difficulty hard\n  \
    ninefold generate --count 100 --technique x-wing --seed 1 > x-wings.txt\n  \
    ninefold generate --variant killer --difficulty medium\n  \
    ninefold generate --variant thermo,anti-knight --to sudokupad\n  \
    ninefold generate --size 6 --diagonal both | ninefold play -")]
pub(super) struct Generate {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,

    /// The number of rows [default: 9, or what --boxes gives]
    #[arg(long, value_name = "N")]
    size: Option<NonZeroUsize>,

    /// The level, as `rate` gives it
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of::<Level>(Level::ALL.map(Level::name)))]
    difficulty: Option<Level>,

    /// A range of ratings, such as 3.0-4.5, or a single one
    #[arg(long, value_name = "LOW-HIGH", value_parser = ratings)]
    rating: Option<RangeInclusive<Rating>>,

    /// The hardest technique that the hints need; `ninefold techniques` lists them
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true, value_parser = technique_name())]
    technique: Option<&'static Technique>,

    /// Play each puzzle up to where the technique is the next step; --to toml keeps that
    #[arg(long, requires = "technique")]
    practice: bool,

    /// The variant, or several to mix
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', ignore_case = true, value_parser = one_of::<Variants>(Variants::names()))]
    variant: Vec<Variants>,

    /// The pattern of the clues
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true, value_parser = one_of::<Symmetry>(Symmetry::ALL.map(Symmetry::name)))]
    symmetry: Symmetry,

    /// The same seed gives the same puzzles everywhere [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The puzzle of a day, which is medium unless asked otherwise [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed")]
    daily: Option<Option<Date>>,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    rules: RuleOptions,

    #[command(flatten)]
    effort: Effort,
}

fn ratings(text: &str) -> Result<RangeInclusive<Rating>, &'static str> {
    let rating = |number: &str| {
        let tenths = number.trim().parse::<f64>().ok()? * 10.0;
        let is_exact = (0.0..=255.0).contains(&tenths) && (tenths - tenths.round()).abs() < 1e-6;
        is_exact.then(|| Rating::from_tenths(tenths.round() as u8))
    };
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    match rating(low).zip(rating(high)) {
        Some((low, high)) if low <= high => Ok(low..=high),
        Some(_) => Err("the lower rating comes first"),
        None => Err("expected ratings from 1.0 to 20.0 with one decimal at most, such as 3.0-4.5"),
    }
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Status> {
        let empty = Board::empty(self.shape()?).with_diagonal(self.rules.diagonal.unwrap_or_default());
        let mut generator = Generator::new(empty.shape())
            .with_diagonal(empty.diagonal())
            .with_variants(self.variants())
            .with_symmetry(self.symmetry);
        let is_free = self.rating.is_none() && self.technique.is_none();
        let level = self.difficulty.or(self.daily.filter(|_| is_free).map(|_| Daily::USUAL_LEVEL));
        let ranges = [level.map(Level::ratings), self.rating.clone()].into_iter().flatten();
        let ratings =
            ranges.reduce(|one, other| *one.start().max(other.start())..=*one.end().min(other.end()));
        if let Some(reason) = self.contradiction(&empty, ratings.as_ref()) {
            super::report::to_stderr(&format!("ninefold: {reason}"));
            return Ok(Status::Failure);
        }
        generator = ratings.into_iter().fold(generator, Generator::with_ratings);
        generator = self.technique.into_iter().fold(generator, Generator::with_technique);
        let daily = self.daily.map(|date| daily::daily_seed(date.unwrap_or_else(daily::today)));
        let seed = self.seed.or(daily).unwrap_or_else(new_puzzle::random_seed);
        let task = Generating {
            generator,
            seed,
            practice: self.technique.filter(|_| self.practice),
            format: self.output.format(),
            shows_tags: self.output.is_for_terminal() && !self.variants().is_empty(),
            refused: AtomicBool::new(false),
        };
        let make = |numbers| batch::repeat(&task, self.effort, &empty.clone().into(), numbers);
        // The first is made alone, so that a request that cannot be met fails once and not N times.
        let first = make(1..=self.count.min(1));
        Ok(if task.refused.load(Ordering::Relaxed) { first } else { first.max(make(2..=self.count)) })
    }

    fn variants(&self) -> Variants {
        self.variant.iter().copied().fold(Variants::default(), Variants::and)
    }

    fn shape(&self) -> anyhow::Result<Shape> {
        let size = self.size.map(NonZeroUsize::get);
        let Some(boxes) = self.rules.boxes else { return Ok(Shape::standard(size.unwrap_or(9))?) };
        let size = size.or(boxes.size()).unwrap_or(9);
        boxes.shape(size).map_err(anyhow::Error::msg)
    }

    /// What is wrong with a request that needs no search to refuse.
    fn contradiction(&self, empty: &Board, ratings: Option<&RangeInclusive<Rating>>) -> Option<String> {
        match (self.technique, ratings) {
            (_, Some(ratings)) if ratings.is_empty() => {
                Some("no rating in that range has that level".to_owned())
            }
            (_, Some(ratings)) if ratings.end().tenths() < 10 || *ratings.start() > Rating::BEYOND => {
                Some("ratings run from 1.0 to 20.0".to_owned())
            }
            (Some(technique), Some(ratings))
                if ratings.end().level() < technique.value.level().min(Level::Expert) =>
            {
                let least = technique.value.level().min(Level::Expert);
                Some(format!("a puzzle that needs {} is at least {least}", technique.name))
            }
            (Some(technique), _) if technique == Technique::trial() => {
                Some("trial is no technique to practise".to_owned())
            }
            (Some(technique), _) if technique.needs_either() && empty.diagonal() != DiagonalRule::Either => {
                Some(format!("{} needs --diagonal either", technique.name))
            }
            (Some(technique), _) if technique.needs_variant() && self.variants().is_empty() => {
                Some(format!("{} needs --variant", technique.name))
            }
            (Some(technique), _) if technique.name == "direct-claiming" && self.is_classic(empty) => {
                Some("a classic 9x9 never needs direct-claiming: direct pointing or a hidden single gives the same digit".to_owned())
            }
            _ => None,
        }
    }

    fn is_classic(&self, empty: &Board) -> bool {
        empty.shape() == Shape::CLASSIC && empty.diagonal() == DiagonalRule::Off && self.variants().is_empty()
    }
}

struct Generating {
    generator: Generator,
    seed: u64,
    practice: Option<&'static Technique>,
    format: Format,
    /// A variant's grid alone is no puzzle, and there is no file in which to look up its rules.
    shows_tags: bool,
    refused: AtomicBool,
}

impl BatchCommand for Generating {
    /// Carving keeps the solver's lanes full only with some hundreds of grids in hand.
    const CHUNK_TIME: Duration = Duration::from_millis(20);

    type Finding = Result<Puzzle, GenerateError>;

    fn find(&self, orders: &[&NumberedPuzzle], cancel: &Cancel) -> Result<Vec<Self::Finding>, Cancelled> {
        let generator = self.generator.clone().with_cancel(cancel.clone());
        // The stride keeps the runs of neighbouring seeds from sharing puzzles.
        let seed = |order: &&NumberedPuzzle| {
            self.seed.wrapping_add((order.line as u64 - 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
        };
        let finish = |givens: Result<Board, GenerateError>| match self.practice {
            Some(technique) => new_puzzle::practice(&generator, technique, givens?),
            None => Ok(givens?.into()),
        };
        let puzzles = generator
            .generate_all(&orders.iter().map(seed).collect::<Vec<_>>())
            .into_iter()
            .map(finish)
            .collect();
        cancel.check().map(|()| puzzles)
    }

    fn report(&self, _: &Puzzle, made: Self::Finding, answer: &mut Printout) {
        match made {
            Ok(puzzle) if self.shows_tags => answer.write_grid_under_tags(&puzzle),
            Ok(puzzle) => answer.write(&puzzle, self.format),
            Err(error) => {
                self.refused.store(true, Ordering::Relaxed);
                answer.refuse(&error.to_string());
            }
        }
    }

    fn format(&self) -> Option<Format> {
        Some(self.format)
    }
}
