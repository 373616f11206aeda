//! The calendar of daily puzzles.

use crossterm::event::KeyCode;
use jiff::Span;
use jiff::civil::Date;

use super::actions::{Action, generating};
use super::app::App;
use super::jobs::JobKind;
use super::new_game::turn;
use super::screen::Screen;
use crate::config::Key;
use crate::core::Level;
use crate::session::daily::{Dailies, today};
use crate::store::Daily;

pub(super) struct Calendar {
    /// Never later than `today`.
    pub chosen: Daily,
    pub today: Date,
    pub dailies: Dailies,
}

impl Calendar {
    fn move_by(&mut self, span: Span) {
        let date = self.chosen.date.saturating_add(span).min(self.today);
        // A date's seed is its digits, which need a year that has some.
        self.chosen.date = if date.year() > 0 { date } else { self.chosen.date };
    }
}

impl App {
    pub(super) fn show_calendar(&mut self) {
        let task = self.session.records();
        self.start(JobKind::Study, task, |app, records| {
            let (today, dailies) = (today(), records.dailies);
            let chosen = Daily { date: today, level: dailies.last_level.unwrap_or(Daily::USUAL_LEVEL) };
            app.ui.screen = Screen::Calendar(Calendar { chosen, today, dailies });
        });
    }

    pub(super) fn press_in_calendar(&mut self, mut calendar: Calendar, key: Key, action: Option<Action>) {
        let (days, months) = (|count: i8| Span::new().days(count), |count: i8| Span::new().months(count));
        let level = &mut calendar.chosen.level;
        match (action, key.code) {
            (Some(Action::Accept), _) => return generating::open_daily(self, calendar.chosen),
            (Some(Action::Quit), _) => return,
            (Some(Action::NextEmpty | Action::Notes), _) => *level = turn(&Level::ALL, *level, 1),
            (Some(Action::PreviousEmpty), _) => *level = turn(&Level::ALL, *level, -1),
            (Some(Action::Left), _) => calendar.move_by(days(-1)),
            (Some(Action::Right), _) => calendar.move_by(days(1)),
            (Some(Action::Up), _) => calendar.move_by(days(-7)),
            (Some(Action::Down), _) => calendar.move_by(days(7)),
            (Some(Action::PreviousPuzzle), _) | (_, KeyCode::PageUp) => calendar.move_by(months(-1)),
            (Some(Action::NextPuzzle), _) | (_, KeyCode::PageDown) => calendar.move_by(months(1)),
            (_, KeyCode::End) => calendar.chosen.date = calendar.today,
            _ => {}
        }
        self.ui.screen = Screen::Calendar(calendar);
    }

    pub(super) fn click_day(&mut self, date: Date) {
        if let Screen::Calendar(calendar) = std::mem::replace(&mut self.ui.screen, Screen::Board) {
            generating::open_daily(self, Daily { date, ..calendar.chosen });
        }
    }

    pub(super) fn click_level(&mut self, level: Level) {
        if let Screen::Calendar(calendar) = &mut self.ui.screen {
            calendar.chosen.level = level;
        }
    }
}
