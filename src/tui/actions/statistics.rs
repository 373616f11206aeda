//! The page of statistics.

use std::time::Duration;

use super::Action;
use crate::config::Role;
use crate::core::logic::capital;
use crate::format::text::wrap;
use crate::game::format_time;
use crate::session::{Statistics, Times};
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::screen::Piece;

const CHART_ROWS: usize = 4;
const GAMES_IN_CHART: usize = 20;
const GAMES_IN_SPARKLINE: usize = 10;
/// Short of a whole row, so that the bars of one row do not run into those of the next.
const SPARKLINE_EIGHTHS: usize = 6;
/// A character that is filled from none to all of its eighths.
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The columns that the tables take, without their bars.
const TABLE_WIDTH: usize = 60;
/// The columns of the chart's axis, and of each bar.
const AXIS_WIDTH: usize = 11;
const BAR_WIDTH: usize = 3;

pub(super) fn show(app: &mut App) {
    let task = app.session.statistics();
    app.start(JobKind::Study, task, |app, Statistics { times, latest, in_progress, dailies }| {
        // The dialog's frame takes two columns on each side.
        let width = usize::from(app.ui.size.width.saturating_sub(4));
        let sentence = |text: String| wrap(&text, width).into_iter().map(|line| vec![(None, line)]);
        let streak =
            format!("Daily streak: {} ({})", dailies.describe_streak(), app.keys_to_type(Action::Calendar));
        let mut lines: Vec<Vec<Piece>> = sentence(format!("In progress: {in_progress}. {streak}")).collect();
        lines.push(Vec::new());
        lines.extend(latest.iter().flat_map(|&latest| chart(&times[latest], width)));
        if width < TABLE_WIDTH {
            lines.extend(times.iter().flat_map(|times| sentence(capital(&format!("{times}.")))));
        } else {
            let has_bars = width >= TABLE_WIDTH + GAMES_IN_SPARKLINE;
            lines.extend(table("On your own", times.iter().filter(|times| !times.assisted), has_bars));
            lines.push(Vec::new());
            lines.extend(table("Assisted", times.iter().filter(|times| times.assisted), has_bars));
        }
        app.show_page("Statistics", lines);
    });
}

fn table<'a>(heading: &str, rows: impl Iterator<Item = &'a Times>, has_bars: bool) -> Vec<Vec<Piece>> {
    let columns = |[board, level, rule, solved, best, median]: [&str; 6]| {
        format!("{board:<16} {level:<8}{rule:<8}{solved:>8}{best:>9}{median:>8}  ")
    };
    let row = |times: &Times| {
        let (category, [best, median]) = (times.category, [times.best(), times.median()].map(format_time));
        let (level, solved) = (category.level.map_or("-", |level| level.name()), times.all.len().to_string());
        let cells = [&category.board(), level, &category.diagonal.to_string(), &solved, &best, &median];
        let recent = times.recent(GAMES_IN_SPARKLINE);
        vec![
            (None, columns(cells)),
            (
                Some(Role::Key),
                bars(recent, SPARKLINE_EIGHTHS, 0).filter(|_| has_bars && recent.len() > 1).collect(),
            ),
        ]
    };
    let headings = columns([heading, "Level", "Diagonal", "Solved", "Best", "Median"])
        + if has_bars { "Recent" } else { "" };
    let mut last_variant = None;
    let row_under_heading = |times: &Times| {
        let variant = times.category.mix.words();
        let is_first = std::mem::replace(&mut last_variant, variant.clone()) != variant;
        let heading = variant.filter(|_| is_first).map(|it| vec![(Some(Role::Faint), format!("With {it}"))]);
        heading.into_iter().chain([row(times)])
    };
    let rows: Vec<Vec<Piece>> = rows.flat_map(row_under_heading).collect();
    let none = rows.is_empty().then(|| vec![(Some(Role::Faint), "None yet".to_owned())]);
    [vec![(Some(Role::Title), headings)]].into_iter().chain(rows).chain(none).collect()
}

/// The recent times of one kind of game as bars, with the best picked out. One time makes no chart.
fn chart(times: &Times, width: usize) -> Vec<Vec<Piece>> {
    let recent = times.recent(GAMES_IN_CHART.min(width.saturating_sub(AXIS_WIDTH) / BAR_WIDTH));
    let [_, .., last] = recent else { return Vec::new() };
    let top = scale(recent);
    let help = if times.assisted { ", assisted" } else { "" };
    let mut lines = vec![
        vec![(Some(Role::Title), format!("Recent times: {}{help}", times.category))],
        vec![
            (Some(Role::Faint), format!("Last {}, ", format_time(*last))),
            (Some(Role::Good), format!("best {}", format_time(times.best()))),
        ],
    ];
    for row in (0..CHART_ROWS).rev() {
        let label = match row {
            0 => format_time(Duration::ZERO),
            _ if row + 1 == CHART_ROWS => {
                format_time(top) + if recent.iter().any(|&time| time > top) { "+" } else { "" }
            }
            _ => String::new(),
        };
        let bar = |(bar, &time): (char, &Duration)| {
            (Some(if time == times.best() { Role::Good } else { Role::Key }), format!("{bar}{bar} "))
        };
        let axis = (Some(Role::Faint), format!("{label:>8} | "));
        lines
            .push([axis].into_iter().chain(bars(recent, 8 * CHART_ROWS, row).zip(recent).map(bar)).collect());
    }
    lines.push(Vec::new());
    lines
}

/// The longest time, unless one game that was left running would flatten all the rest.
fn scale(times: &[Duration]) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted.last().map_or(Duration::ZERO, |&longest| longest.min(sorted[sorted.len() / 2].saturating_mul(3)))
}

/// One row, counted from the bottom, of bars in which the top of the scale is `height` eighths of a row high.
fn bars(times: &[Duration], height: usize, row: usize) -> impl Iterator<Item = char> {
    // In whole seconds, so that times which read the same have the same bar.
    let top = scale(times).as_secs().max(1);
    times.iter().map(move |time| {
        let eighths = (time.as_secs() * height as u64).div_ceil(top).clamp(1, height as u64) as usize;
        BARS[eighths.saturating_sub(8 * row).min(8)]
    })
}
