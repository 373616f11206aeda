//! Times of finished games. They are worked out from the saves, so they cannot drift.

use std::fmt;
use std::time::{Duration, SystemTime};

use super::daily::Dailies;
use super::{Answer, Session, Task};
use crate::core::logic::{Rater, WorkUnits, list_some};
use crate::core::{Board, Cancel, Cancelled, DiagonalRule, Kind, Level, RateError, Rating, Shape};
use crate::game::{Game, format_time};
use crate::store::{Save, SaveSlot};

/// About a second for each puzzle. One that needs more is taken to be extreme.
const RATING_WORK: WorkUnits = 100_000_000;

const MOST_KINDS_NAMED: usize = 3;

/// The kinds of extra rule that a puzzle has. A classic's is the default, and comes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RuleMix {
    has_unchecked_rule: bool,
    /// A bit for each place in the table of kinds.
    kinds: u128,
}

impl RuleMix {
    pub fn of(givens: &Board, has_unchecked_rule: bool) -> RuleMix {
        let is_present = |kind: &Kind| givens.extra_rules().iter().any(|rule| rule.name() == kind.name);
        let bits = Kind::all().zip(0..u128::BITS).map(|(kind, place)| u128::from(is_present(kind)) << place);
        RuleMix { has_unchecked_rule, kinds: bits.sum() }
    }

    /// `killer cages and arrows`. `None` for a classic.
    pub fn words(self) -> Option<String> {
        let present = Kind::all().zip(0..u128::BITS).filter(|(_, place)| self.kinds >> place & 1 == 1);
        let names = present
            .map(|(kind, _)| kind.plural)
            .chain(self.has_unchecked_rule.then_some("an unchecked rule"));
        (self != RuleMix::default()).then(|| list_some(names, MOST_KINDS_NAMED))
    }
}

/// The puzzles whose times are compared with each other. It is displayed as `hard 9x9 with killer cages`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Category {
    pub shape: Shape,
    /// `None` for several solutions.
    pub level: Option<Level>,
    pub diagonal: DiagonalRule,
    pub mix: RuleMix,
}

impl Category {
    /// The size, and the boxes if they are not the usual ones.
    pub fn board(self) -> String {
        match self.shape.size() {
            size if Shape::standard(size) == Ok(self.shape) => format!("{size}x{size}"),
            _ => self.shape.to_string(),
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.level.iter().try_for_each(|level| write!(f, "{level} "))?;
        f.write_str(&self.board())?;
        self.mix.words().iter().try_for_each(|rules| write!(f, " with {rules}"))?;
        match self.diagonal {
            DiagonalRule::Off => Ok(()),
            rule => write!(f, " (diagonal {rule})"),
        }
    }
}

/// The times of some games, in the order that they were finished. There is at least one.
pub(crate) struct Times {
    pub category: Category,
    pub assisted: bool,
    pub all: Vec<Duration>,
}

impl Times {
    pub fn best(&self) -> Duration {
        self.all.iter().copied().min().unwrap_or_default()
    }

    pub fn median(&self) -> Duration {
        let mut sorted = self.all.clone();
        sorted.sort();
        sorted[sorted.len() / 2] / 2 + sorted[(sorted.len() - 1) / 2] / 2
    }

    /// The last few, the latest last.
    pub fn recent(&self, most: usize) -> &[Duration] {
        &self.all[self.all.len().saturating_sub(most)..]
    }
}

/// `hard 9x9, on your own: 3 solved, best 4:05, median 6:00`.
impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [best, median] = [self.best(), self.median()].map(format_time);
        let help = if self.assisted { "assisted" } else { "on your own" };
        write!(f, "{}, {help}: {} solved, best {best}, median {median}", self.category, self.all.len())
    }
}

pub(crate) struct Statistics {
    /// Classics first, and then by size, diagonal rule and level.
    pub times: Vec<Times>,
    /// The place in `times` of the game that was finished last.
    pub latest: Option<usize>,
    pub in_progress: usize,
    pub dailies: Dailies,
}

#[derive(Clone, Copy)]
pub(crate) struct BestTime {
    /// This puzzle's.
    pub category: Category,
    /// The shortest without help among the other games of the category.
    pub time: Option<Duration>,
    /// For a daily puzzle, the days in a row on which one is solved.
    pub streak: Option<usize>,
}

/// What the statistics need of a game that the player has finished.
struct Finished {
    at: SystemTime,
    time: Duration,
    assisted: bool,
    /// Under the rule of the moment, which may have been changed since.
    givens: Board,
    has_unchecked_rule: bool,
    /// `None` if the save does not say.
    level: Option<Level>,
}

impl Finished {
    fn of(save: &Save, game: &Game) -> Option<Finished> {
        let (finish, details) = (game.finish()?, save.details());
        Some(Finished {
            at: details.finished_at.unwrap_or(save.moved_at()),
            time: finish.time,
            assisted: finish.assisted,
            givens: game.position_at(finish.node).givens(),
            has_unchecked_rule: game.start().has_unchecked_rule(),
            level: details.level,
        })
    }

    fn category(&self, cancel: &Cancel) -> Result<Category, Cancelled> {
        category_of(&self.givens, self.has_unchecked_rule, self.level, cancel)
    }
}

impl Session {
    pub fn statistics(&mut self) -> Task<Statistics> {
        self.read_saves(|saves, cancel| {
            let (mut finished, mut in_progress, mut dailies) = (Vec::new(), 0, Dailies::default());
            for (save, game) in saves {
                in_progress += usize::from(game.is_in_progress());
                dailies.add(&save, &game);
                finished.extend(Finished::of(&save, &game));
            }
            finished.sort_by_key(|game| game.at);
            let (mut times, mut last) = (Vec::<Times>::new(), None);
            for game in finished {
                let (category, assisted) = *last.insert((game.category(cancel)?, game.assisted));
                match times.iter_mut().find(|it| (it.category, it.assisted) == (category, assisted)) {
                    Some(times) => times.all.push(game.time),
                    None => times.push(Times { category, assisted, all: vec![game.time] }),
                }
            }
            times.sort_by_key(|&Times { category: Category { shape, level, diagonal, mix }, .. }| {
                (mix, shape.size(), shape.box_size(), diagonal as usize, level)
            });
            let latest = times.iter().position(|it| Some((it.category, it.assisted)) == last);
            Ok(Answer::of(Statistics { times, latest, in_progress, dailies }))
        })
    }

    pub fn best_time(&mut self) -> Task<BestTime> {
        let (givens, is_own) = (self.position().givens(), self.slot.as_ref().map(SaveSlot::recogniser));
        let is_finish = self.game.finish().is_some_and(|finish| finish.node == self.game.history().current());
        let is_daily = self.slot.as_ref().is_some_and(|slot| slot.details().daily.is_some());
        let has_unchecked_rule = self.game.start().has_unchecked_rule();
        self.read_saves(move |saves, cancel| {
            let (mut rivals, mut dailies) = (Vec::new(), Dailies::default());
            for (save, game) in saves {
                dailies.add(&save, &game);
                if !is_own.as_ref().is_some_and(|is_own| is_own(&save)) {
                    rivals.extend(Finished::of(&save, &game));
                }
            }
            let kind = |givens: &Board| (givens.shape(), RuleMix::of(givens, false));
            rivals.retain(|it| !it.assisted && kind(&it.givens) == kind(&givens));
            // Not every save holds its level, so the fastest are rated first, until one matches.
            rivals.sort_by_key(|rival| rival.time);
            let (category, mut time) = (category_of(&givens, has_unchecked_rule, None, cancel)?, None);
            for rival in rivals {
                if rival.category(cancel)? == category {
                    time = Some(rival.time);
                    break;
                }
            }
            Ok(Answer::new(move |session| {
                if is_finish {
                    session.is_unsaved |= session.edit_details(|details| details.level = category.level);
                }
                BestTime { category, time, streak: is_daily.then(|| dailies.streak()) }
            }))
        })
    }
}

fn category_of(
    givens: &Board,
    has_unchecked_rule: bool,
    known: Option<Level>,
    cancel: &Cancel,
) -> Result<Category, Cancelled> {
    let level = if known.is_some() { known } else { level_of(givens, cancel)? };
    // A puzzle with a level has one solution, so its text adds no rule.
    let mix = RuleMix::of(givens, has_unchecked_rule && level.is_none());
    Ok(Category { shape: givens.shape(), level, diagonal: givens.diagonal(), mix })
}

fn level_of(givens: &Board, cancel: &Cancel) -> Result<Option<Level>, Cancelled> {
    // How far a puzzle goes beyond expert makes no difference to its level.
    let ceiling: Rating = *Level::Expert.ratings().end();
    match Rater::new(cancel).with_work(RATING_WORK).with_ceiling(ceiling).rate(givens, |_, _| {}) {
        Ok(difficulty) => Ok(Some(difficulty.level())),
        Err(RateError::Cancelled(cancelled)) => Err(cancelled),
        Err(_) => Ok(None),
    }
}
