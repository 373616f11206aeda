//! What the panel says of a finished game.

use std::time::Duration;

use super::buttons::{Row, plain_rows};
use super::text::{self, key_and_label, styled};
use crate::config::Role;
use crate::format::text::counted;
use crate::game::format_time;
use crate::session::BestTime;
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::finish::Finisher;
use crate::tui::mouse::Button;
use crate::tui::screen::Piece;
use crate::tui::styles::Layers;

const NEXT_STEPS: [(Action, &str); 4] = [
    (Action::Review, "review the game"),
    (Action::NextPuzzle, "next puzzle"),
    (Action::Generate, "new puzzle"),
    (Action::Statistics, "your times"),
];

/// Groups of lines, or none if the game is not finished.
pub(super) fn sections(app: &App, width: u16) -> Vec<Vec<Row>> {
    let Some(headline) = headline(app) else { return Vec::new() };
    let width = width.min(30);
    let banner = Layers::from(Role::Solved).with(Role::Good);
    let row = |text: &str| Row::from(styled(app, banner, format!("{text:^0$}", width.into())));
    let edge = if app.ui.styles.is_shaded() { String::new() } else { "=".repeat(width.into()) };
    let rows = [vec![edge.clone()], text::wrap(&headline, width.into()), vec![edge]].concat();
    let mut sections = vec![rows.iter().map(|text| row(text)).collect()];
    sections.extend(standing(app).map(|(role, words)| plain_rows(text::wrapped(app, role, &words, width))));
    let streak = streak(app).map(|words| plain_rows(text::wrapped(app, Role::Good, &words, width)));
    let daily = streak.is_some().then_some((Action::Calendar, "other days"));
    sections.extend(streak);
    let step = |(action, label): (Action, &str)| {
        Row::button(
            key_and_label(app, Layers::NONE, &app.keys_to_type(action), label),
            Button::Action(action),
        )
    };
    sections.push(NEXT_STEPS.into_iter().chain(daily).map(step).collect());
    sections
}

/// The same in a sentence or two, for a window with no room for more.
pub(super) fn in_short(app: &App) -> Option<Piece> {
    let sentences = standing(app).map(|(_, words)| words).into_iter().chain(streak(app));
    let standing: String = sentences.map(|words| format!(" {words}")).collect();
    Some((Some(Role::Good), format!("{}.{standing}", headline(app)?)))
}

fn streak(app: &App) -> Option<String> {
    let days = app.ui.news.best_time?.streak.filter(|&days| days > 0)?;
    Some(format!("Daily streak: {}.", counted(days, "day")))
}

fn headline(app: &App) -> Option<String> {
    let time =
        if app.ui.config.timer { format!(" in {}", format_time(app.session.time())) } else { String::new() };
    Some(match app.finisher()? {
        Finisher::Player => format!("Solved{time}"),
        Finisher::PlayerWithHelp => format!("Solved{time}, with help"),
        Finisher::Solver => "Solved by the solver".to_owned(),
    })
}

/// How the time compares with the player's best.
fn standing(app: &App) -> Option<Piece> {
    let BestTime { category: kind, time: best, .. } =
        app.ui.news.best_time.filter(|_| app.ui.config.timer)?;
    let (finish, time) = (app.game().finish()?, app.session.time().as_secs());
    // Only the first finish of a puzzle counts, and only if it had no help.
    if finish.assisted || finish.time.as_secs() != time {
        let best = best.into_iter().chain((!finish.assisted).then_some(finish.time)).min()?;
        return Some((None, format!("Your best {kind} on your own is {}.", format_time(best))));
    }
    let Some(best) = best else { return Some((Some(Role::Good), format!("Your first {kind}!"))) };
    let (gap, old) = (format_time(Duration::from_secs(time.abs_diff(best.as_secs()))), format_time(best));
    Some(match time.cmp(&best.as_secs()) {
        std::cmp::Ordering::Less => {
            (Some(Role::Good), format!("Your fastest {kind}! That beats {old} by {gap}."))
        }
        std::cmp::Ordering::Equal => (Some(Role::Good), format!("That equals your best {kind}.")),
        std::cmp::Ordering::Greater => (None, format!("{gap} behind your best {kind}, which is {old}.")),
    })
}
