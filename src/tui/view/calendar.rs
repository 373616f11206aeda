//! A month of daily puzzles.

use crossterm::event::KeyCode;
use jiff::civil::Date;
use ratatui::layout::Size;

use super::buttons::{Canvas, Row};
use super::dialog::{TICK, centred, frame, styled};
use crate::config::Role;
use crate::core::Level;
use crate::session::Standing;
use crate::store::Daily;
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::calendar::Calendar;
use crate::tui::input::unmodified;
use crate::tui::mouse::Button;
use crate::tui::styles::Layers;

const SIZE: Size = Size::new(53, 17);
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const MOST_WEEKS: usize = 6;
const MONTH_KEY_WIDTH: usize = 9;

pub(super) fn draw(app: &App, calendar: &Calendar, canvas: &mut Canvas) {
    let keys = [("Arrows", "day"), ("Tab", "level"), ("Enter", "play"), ("Esc", "close")];
    let area = frame(app, centred(SIZE, canvas), "Daily puzzles", &keys, canvas);
    let Calendar { chosen, dailies, .. } = calendar;
    let day_width = usize::from(area.width) / WEEKDAYS.len();
    let standing = dailies.standing(*chosen).map_or("not played".to_owned(), |it| it.to_string());
    let summary = format!("{}, {}: {standing}", chosen.date.strftime("%a %-d %b"), chosen.level);
    let weekdays: String = WEEKDAYS.iter().map(|name| format!("{name:^day_width$}")).collect();
    let line = |role: Role, text: &str| Row::from(styled(app, role, text)).centered();
    let month =
        [vec![month_row(app, calendar), line(Role::Faint, &weekdays)], weeks(app, calendar, day_width)];
    let legend = format!("{TICK} solved  * in progress  + at another level");
    let streak = format!("Streak: {}", dailies.describe_streak());
    let (levels, summary) = (vec![levels(app, calendar, area.width)], line(Role::Title, &summary));
    let (blank, facts) = (vec![Row::default()], vec![summary, line(Role::Good, &streak)]);
    let legend = if legend.chars().count() <= area.width.into() {
        vec![line(Role::Faint, &legend)]
    } else {
        Vec::new()
    };
    let rows = match usize::from(area.height) {
        _ if area.height >= SIZE.height - 2 => {
            [levels, blank.clone(), month.concat(), blank.clone(), facts, blank, legend].concat()
        }
        height if height > MOST_WEEKS + 3 => [levels, month.concat(), facts].concat(),
        // A window with no room for the month still shows what Enter will open.
        _ => [levels, facts, month.concat()].concat(),
    };
    canvas.rows(rows, area);
}

fn levels(app: &App, Calendar { chosen, dailies, .. }: &Calendar, width: u16) -> Row {
    let padding = if width >= SIZE.width - 4 { " " } else { "" };
    let tab = |level: Level| {
        let is_solved = dailies.standing(Daily { level, ..*chosen }).is_some_and(Standing::is_solved);
        let text = format!("{padding}{level}{}{padding}", if is_solved { TICK } else { ' ' });
        Row::button(styled(app, (level == chosen.level).then_some(Role::Cursor), text), Button::Level(level))
    };
    Level::ALL.map(tab).into_iter().collect::<Row>().centered()
}

/// The month, between the keys for those on either side.
fn month_row(app: &App, Calendar { chosen, today, .. }: &Calendar) -> Row {
    let neighbour = |action: Action, code: KeyCode, day: Option<Date>| {
        let Some(day) = day.filter(|day| day <= today) else {
            return styled(app, None, " ".repeat(MONTH_KEY_WIDTH)).into();
        };
        let key = app.keys(action).first().copied().unwrap_or(unmodified(code));
        let words = format!("{key} {}", day.strftime("%b"));
        Row::button(
            styled(app, Role::Key, format!("{words:^MONTH_KEY_WIDTH$}")),
            Button::Key(unmodified(code)),
        )
    };
    let name = styled(app, Role::Title, format!("{:^16}", chosen.date.strftime("%B %Y").to_string()));
    neighbour(Action::PreviousPuzzle, KeyCode::PageUp, chosen.date.first_of_month().yesterday().ok())
        .then(name)
        .then(neighbour(Action::NextPuzzle, KeyCode::PageDown, chosen.date.last_of_month().tomorrow().ok()))
        .centered()
}

/// Always as many rows, so that nothing moves from month to month.
fn weeks(app: &App, calendar: &Calendar, width: usize) -> Vec<Row> {
    let first = calendar.chosen.date.first_of_month();
    let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok());
    let mut days: Vec<Option<Date>> =
        vec![None; first.weekday().to_monday_zero_offset().unsigned_abs().into()];
    days.extend(dates.take_while(|date| date.month() == first.month()).map(Some));
    days.resize(MOST_WEEKS * WEEKDAYS.len(), None);
    let cell = |date: &Option<Date>| match date {
        Some(date) => day(app, calendar, *date, width),
        None => styled(app, None, " ".repeat(width)).into(),
    };
    days.chunks(WEEKDAYS.len()).map(|week| week.iter().map(cell).collect::<Row>().centered()).collect()
}

fn day(app: &App, Calendar { chosen, today, dailies }: &Calendar, date: Date, width: usize) -> Row {
    let (sign, role) = match dailies.standing(Daily { date, ..*chosen }) {
        Some(Standing::Solved(_)) => (TICK, Some(Role::Good)),
        Some(Standing::InProgress(_)) => ('*', Some(Role::Key)),
        None if dailies.is_solved_on(date) => ('+', None),
        None => (' ', (date > *today).then_some(Role::Faint)),
    };
    let layers = Layers::from(role)
        .with(dailies.is_solved_on(date).then_some(Role::Solved).filter(|_| date != chosen.date))
        .with((date == *today).then_some(Role::Title))
        .with((date == chosen.date).then_some(Role::Cursor));
    let text = format!("{:^width$}", format!("{:>2}{sign}", date.day()));
    Row::button(styled(app, layers, text), (date <= *today).then_some(Button::Day(date)))
}
