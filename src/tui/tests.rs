//! Plays the program without a terminal. Jobs run to their end between one event and the next.

mod exploring;
mod generating;
mod hints;
mod pages;
mod play;
mod random;

use std::cell::RefCell;
use std::path::Path;
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;

use super::app::{App, Effect, Event};
use super::{Collection, default_keymap, view};
use crate::config::{Config, Key};
use crate::core::Coord;
use crate::format::Reader;
use crate::game::Square;
use crate::store::{Folder, Store};

const PUZZLE: &str = "53..7....6..195....89....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912627195348189342567852761493496853721713924856961537284278419635345286179";

struct Player {
    app: App,
    now: Instant,
    copied: Vec<String>,
}

/// As the real program does on leaving, so that the next player finds the saves settled.
impl Drop for Player {
    fn drop(&mut self) {
        self.app.flush();
    }
}

impl Player {
    fn new(text: &str) -> Player {
        Player::with(Some(text), "", None)
    }

    fn with(text: Option<&str>, settings: &str, saves: Option<&Path>) -> Player {
        let mut config = Config::defaults(default_keymap()).unwrap();
        config.merge("test.toml", settings).unwrap();
        let read = |text: &str| {
            Collection::read(
                "Test".into(),
                Reader::new(Box::new(std::io::Cursor::new(text.to_owned())) as _),
                None,
            )
            .ok()
            .unwrap()
        };
        let app = App::new(config, Store::new(Folder::at(saves), |_| {}), text.map(read));
        let mut player = Player { now: app.now, app, copied: Vec::new() };
        player.app.message.take_if(|_| saves.is_none());
        player.send(Event::Resize(80, 24));
        player
    }

    fn send(&mut self, event: Event) {
        for effect in self.app.update(event, self.now) {
            self.carry_out(effect);
        }
        self.app.save_changes();
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Run(job) => {
                let events = RefCell::new(Vec::new());
                job.run(&|event| events.borrow_mut().push(event));
                events.into_inner().into_iter().for_each(|event| self.send(event));
            }
            Effect::Copy(text) => self.copied.push(text),
            _ => {}
        }
    }

    /// Presses keys by name, parted by spaces.
    fn press(&mut self, keys: &str) -> &mut Player {
        keys.split(' ').for_each(|name| self.send(Event::Key(Key::parse(name).unwrap())));
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Player {
        text.chars().for_each(|c| self.send(Event::Key(Key::parse(&c.to_string()).unwrap())));
        self
    }

    fn command(&mut self, name: &str) -> &mut Player {
        self.press(":").type_text(name).press("enter")
    }

    fn wait(&mut self, seconds: u64) -> &mut Player {
        self.now += Duration::from_secs(seconds);
        self.send(Event::Tick);
        self
    }

    fn buffer(&self) -> Buffer {
        let mut terminal =
            Terminal::new(TestBackend::new(self.app.size.width, self.app.size.height)).unwrap();
        terminal.draw(|frame| view::draw(&self.app, frame)).unwrap().buffer.clone()
    }

    fn screen(&self) -> String {
        let buffer = self.buffer();
        let row = |row: ratatui::layout::Rect| {
            row.positions().map(|at| buffer[at].symbol()).collect::<String>().trim_end().to_owned()
        };
        buffer.area.rows().map(row).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Player {
        assert!(self.screen().contains(text), "{text:?} is not on the screen:\n{}", self.screen());
        self
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Player {
        assert!(!self.screen().contains(text), "{text:?} is on the screen:\n{}", self.screen());
        self
    }

    fn square(&self, name: &str) -> Square {
        self.app.game.position().square(Coord::parse(name).unwrap())
    }

    fn notes(&self, name: &str) -> String {
        self.square(name).notes.iter().map(|digit| digit.symbol()).collect()
    }

    fn line(&self) -> String {
        crate::format::write(&self.app.game.position().board().clone().into(), crate::format::Format::Line)
            .trim()
            .to_owned()
    }
}
