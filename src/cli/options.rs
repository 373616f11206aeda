//! The options that several commands share.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::core::logic::Technique;
use crate::core::{Cancel, DiagonalRule};
use crate::format::tags::Tags;
use crate::format::{Boxes, Format, Overrides};

/// More threads than this could only exhaust the machine.
const MOST_THREADS: usize = 256;

#[derive(Args, Clone, Copy, Default)]
pub(super) struct RuleOptions {
    /// The diagonal rule, whatever the file says
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of::<DiagonalRule>(["off", "either", "both", "main", "anti"]))]
    pub diagonal: Option<DiagonalRule>,

    /// Boxes of R rows by C columns, or none, whatever the file says
    #[arg(long, value_name = "RxC|none")]
    pub boxes: Option<Boxes>,
}

/// The options of a command that reads puzzles.
#[derive(Args, Clone, Default)]
pub(super) struct ReadOptions {
    #[command(flatten)]
    rules: RuleOptions,

    /// Add a rule to each puzzle, such as anti-knight or cage=3:r1c1,r1c2; may be repeated
    #[arg(long, value_name = "TAG", value_parser = added_tags)]
    with: Vec<Tags>,

    /// Take the file's pencil marks as clues, not as the player's notes
    #[arg(long)]
    candidates: bool,
}

impl ReadOptions {
    pub fn overrides(&self) -> Overrides {
        let added = self.with.iter().cloned().fold(Tags::default(), Tags::and);
        let boxes = self.rules.boxes.or(added.boxes);
        Overrides { diagonal: self.rules.diagonal, boxes, added, candidates: self.candidates }
    }
}

fn added_tags(text: &str) -> Result<Tags, String> {
    match text.parse::<Tags>() {
        Ok(Tags { size: Some(_), .. }) => Err("the size is no rule; --boxes states it".to_owned()),
        tags => tags.map_err(|error| error.to_string()),
    }
}

#[derive(Args, Clone, Copy, Default)]
pub(super) struct Effort {
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl Effort {
    pub fn threads(self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, |count| count.get().min(MOST_THREADS))
    }

    /// What stops a puzzle that starts now, if there is a timeout.
    pub fn deadline(self) -> Option<Cancel> {
        let deadline = Instant::now().checked_add(self.timeout?)?;
        Some(Cancel::when(move || Instant::now() >= deadline))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

#[derive(Args, Clone, Copy)]
pub(super) struct Output {
    /// The format to write [default: grid on a terminal, tagged in a pipe]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of::<Format>(Format::all().map(Format::name)))]
    to: Option<Format>,
}

impl Output {
    pub fn format(self) -> Format {
        self.to.unwrap_or_else(|| if io::stdout().is_terminal() { Format::Grid } else { Format::Tagged })
    }

    /// Whether it is `grid` only because a person is looking.
    pub fn is_for_terminal(self) -> bool {
        self.to.is_none() && io::stdout().is_terminal()
    }
}

/// Parses one of a list of names, which the help and the completions then show.
pub(super) fn one_of<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub(super) fn technique_name() -> impl TypedValueParser<Value = &'static Technique> {
    PossibleValuesParser::new(Technique::all().iter().map(|technique| technique.name))
        .try_map(|name| Technique::named(&name).ok_or("`ninefold techniques` lists the names"))
}
