//! What a save holds besides the game: where the player left off, and what the records go by.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::core::logic::Technique;
use crate::core::{Coord, DiagonalRule, Level, Rule};
use crate::format::Boxes;
use crate::game::MarkKind;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Keys", into = "Keys")]
pub(crate) struct SaveDetails {
    pub place: Place,
    pub source: Option<Source>,
    pub daily: Option<Daily>,
    pub finished_at: Option<SystemTime>,
    /// That of the puzzle as it was finished. It spares the statistics a rating of every game.
    pub level: Option<Level>,
    /// The technique of each hint that was asked for, for the review.
    pub hints: Vec<&'static Technique>,
}

/// Where the player was working.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Place {
    pub cursor: Coord,
    /// What a digit makes, if not an entry.
    pub marking: Option<MarkKind>,
}

/// The file that a game was opened from, and the options that it was read with.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    pub path: String,
    /// `None` if it is the file's only puzzle.
    pub index: Option<usize>,
    pub boxes: Option<Boxes>,
    pub diagonal: Option<DiagonalRule>,
    /// Those that were added to each puzzle's own.
    pub rules: Vec<Rule>,
    /// Whether its pencil marks were taken as clues.
    pub candidates: bool,
}

/// One of the puzzles of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Daily {
    pub date: Date,
    pub level: Level,
}

impl Daily {
    /// The level of a day's puzzle, unless another is asked for.
    pub const USUAL_LEVEL: Level = Level::Medium;

    pub fn title(self) -> String {
        match self.level {
            Daily::USUAL_LEVEL => format!("Daily {}", self.date),
            level => format!("Daily {}, {level}", self.date),
        }
    }

    /// In version 1 of the saves, only its title tells a daily puzzle.
    pub(super) fn titled(title: &str) -> Option<Daily> {
        Some(Daily { date: title.strip_prefix("Daily ")?.parse().ok()?, level: Daily::USUAL_LEVEL })
    }
}

const MODES: [(&str, MarkKind); 2] = [("notes", MarkKind::Note), ("corner", MarkKind::Corner)];

/// As the file has them. None is worth losing a game for, so a value that makes no sense is left out.
#[derive(Serialize, Deserialize)]
struct Keys {
    cursor: Option<String>,
    mode: Option<String>,
    file: Option<String>,
    file_puzzle: Option<usize>,
    file_boxes: Option<String>,
    file_diagonal: Option<String>,
    file_rules: Option<String>,
    file_candidates: Option<bool>,
    daily: Option<String>,
    finished_ms: Option<u64>,
    level: Option<String>,
    hints: Option<String>,
}

impl From<Keys> for SaveDetails {
    fn from(keys: Keys) -> SaveDetails {
        let daily = |text: String| {
            let (date, level) = text.split_once(' ')?;
            Some(Daily { date: date.parse().ok()?, level: level.parse().ok()? })
        };
        let mode = MODES.iter().find(|(name, _)| keys.mode.as_deref() == Some(name));
        SaveDetails {
            place: Place {
                cursor: keys.cursor.and_then(|name| Coord::parse(&name)).unwrap_or_default(),
                marking: mode.map(|&(_, kind)| kind),
            },
            source: keys.file.map(|path| Source {
                path,
                index: keys.file_puzzle.and_then(|number| number.checked_sub(1)),
                boxes: keys.file_boxes.and_then(|text| text.parse().ok()),
                diagonal: keys.file_diagonal.and_then(|text| text.parse().ok()),
                rules: keys.file_rules.unwrap_or_default().split(' ').flat_map(str::parse).collect(),
                candidates: keys.file_candidates.unwrap_or_default(),
            }),
            daily: keys.daily.and_then(daily),
            finished_at: keys.finished_ms.and_then(time_from_millis),
            level: keys.level.and_then(|text| text.parse().ok()),
            hints: keys.hints.unwrap_or_default().split(' ').filter_map(Technique::named).collect(),
        }
    }
}

impl From<SaveDetails> for Keys {
    fn from(SaveDetails { place, source, daily, finished_at, level, hints }: SaveDetails) -> Keys {
        let mode = MODES.iter().find(|&&(_, kind)| place.marking == Some(kind));
        let source = source.as_ref();
        Keys {
            cursor: (place.cursor != Coord::default()).then(|| place.cursor.to_string()),
            mode: mode.map(|(name, _)| (*name).to_owned()),
            file: source.map(|source| source.path.clone()),
            file_puzzle: source.and_then(|source| Some(source.index? + 1)),
            file_boxes: source.and_then(|source| Some(source.boxes?.to_string())),
            file_diagonal: source.and_then(|source| Some(source.diagonal?.to_string())),
            file_rules: source
                .and_then(|source| source.rules.iter().map(Rule::to_string).reduce(|a, b| a + " " + &b)),
            file_candidates: source.and_then(|source| source.candidates.then_some(true)),
            daily: daily.map(|daily| format!("{} {}", daily.date, daily.level)),
            finished_ms: finished_at.and_then(millis_since_1970),
            level: level.map(|level| level.to_string()),
            hints: hints.iter().map(|technique| technique.name.to_owned()).reduce(|a, b| a + " " + &b),
        }
    }
}

pub(super) fn time_from_millis(millis: u64) -> Option<SystemTime> {
    UNIX_EPOCH.checked_add(Duration::from_millis(millis))
}

pub(super) fn millis_since_1970(time: SystemTime) -> Option<u64> {
    time.duration_since(UNIX_EPOCH).ok()?.as_millis().try_into().ok()
}
