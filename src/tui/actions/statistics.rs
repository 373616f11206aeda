//! The page of statistics.

use std::time::Duration;

use super::Action;
use crate::config::Role;
use crate::game::format_time;
use crate::session::{Statistics, Times};
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::screen::Piece;

const CHART_ROWS: usize = 4;
const GAMES_IN_CHART: usize = 20;
const GAMES_IN_SPARKLINE: usize = 10;
/// A character that is filled from none to all of its eighths.
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(super) fn show(app: &mut App) {
    let task = app.session.statistics();
    app.start(JobKind::Study, task, |app, statistics| {
        let mut lines = vec![overview(app, &statistics), Vec::new()];
        lines.extend(statistics.latest.iter().flat_map(|&latest| chart(&statistics.times[latest])));
        lines.extend(table("On your own", statistics.times.iter().filter(|times| !times.assisted)));
        lines.push(Vec::new());
        lines.extend(table("Assisted", statistics.times.iter().filter(|times| times.assisted)));
        app.show_page("Statistics", lines);
    });
}

fn overview(app: &App, statistics: &Statistics) -> Vec<Piece> {
    let (games, streak) = (statistics.in_progress, statistics.dailies.describe_streak());
    vec![
        (None, format!("In progress: {games}   Daily streak: {streak}   ")),
        (Some(Role::Key), app.keys_to_type(Action::Calendar)),
    ]
}

fn table<'a>(heading: &str, rows: impl Iterator<Item = &'a Times>) -> Vec<Vec<Piece>> {
    let columns = |[board, level, rule, solved, best, median]: [&str; 6]| {
        format!("{board:<16} {level:<8}{rule:<8}{solved:>7}{best:>9}{median:>9}  ")
    };
    let row = |times: &Times| {
        let (category, [best, median]) = (times.category, [times.best(), times.median()].map(format_time));
        let (level, solved) = (category.level.map_or("-", |level| level.name()), times.all.len().to_string());
        let cells = [&category.board(), level, &category.diagonal.to_string(), &solved, &best, &median];
        let recent = times.recent(GAMES_IN_SPARKLINE);
        vec![
            (None, columns(cells)),
            (Some(Role::Key), bars(recent, 1, 0).filter(|_| recent.len() > 1).collect()),
        ]
    };
    let headings = columns([heading, "Level", "Diagonal", "Solved", "Best", "Median"]) + "Recent";
    let rows: Vec<Vec<Piece>> = rows.map(row).collect();
    let none = rows.is_empty().then(|| vec![(Some(Role::Faint), "None yet".to_owned())]);
    [vec![(Some(Role::Title), headings)]].into_iter().chain(rows).chain(none).collect()
}

/// The recent times of one kind of game as bars, with the best picked out. One time makes no chart.
fn chart(times: &Times) -> Vec<Vec<Piece>> {
    let recent = times.recent(GAMES_IN_CHART);
    let ([_, .., last], Some(&longest)) = (recent, recent.iter().max()) else { return Vec::new() };
    let help = if times.assisted { ", assisted" } else { "" };
    let mut lines = vec![vec![
        (Some(Role::Title), format!("Recent times: {}{help}", times.category)),
        (Some(Role::Faint), format!("   the last was {}", format_time(*last))),
    ]];
    for row in (0..CHART_ROWS).rev() {
        let label = match row {
            0 => format_time(Duration::ZERO),
            _ if row + 1 == CHART_ROWS => format_time(longest),
            _ => String::new(),
        };
        let bar = |(bar, &time): (char, &Duration)| {
            (Some(if time == times.best() { Role::Good } else { Role::Key }), format!("{bar}{bar} "))
        };
        let axis = (Some(Role::Faint), format!("{label:>7} | "));
        lines.push([axis].into_iter().chain(bars(recent, CHART_ROWS, row).zip(recent).map(bar)).collect());
    }
    lines.push(Vec::new());
    lines
}

/// One row, counted from the bottom, of bars in which the longest time is `rows` high.
fn bars(times: &[Duration], rows: usize, row: usize) -> impl Iterator<Item = char> {
    let longest = times.iter().max().map_or(0, Duration::as_millis).max(1);
    times.iter().map(move |time| {
        let eighths = (time.as_millis() * 8 * rows as u128).div_ceil(longest).max(1) as usize;
        BARS[eighths.saturating_sub(8 * row).min(8)]
    })
}
