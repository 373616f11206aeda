//! Plays the program without a terminal. Jobs run to their end between one event and the next.

mod board;
mod colours;
mod exploring;
mod finishing;
mod generating;
mod hints;
mod learning;
mod like_plain;
mod marks;
mod mouse;
mod pages;
mod play;
mod random;
mod rating;
mod returning;
mod saving;
mod setting;
mod slides;
mod spoilers;
mod variant_board;
mod variants;

use std::cell::RefCell;
use std::path::Path;
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::{App, Effect, Event};
use super::geometry::Geometry;
use super::styles::{ColourDepth, Rgb, TerminalColours};
use super::{default_keymap, view};
use crate::config::{Config, Key};
use crate::core::{Cancel, Coord};
use crate::format::Overrides;
use crate::game::Square;
use crate::session::{Collection, Input, Opening, Round};
use crate::store::bundled::DrillSet;
use crate::store::{Folder, Store};

const PUZZLE: &str = "53..7....6..195....89....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912627195348189342567852761493496853721713924856961537284278419635345286179";

const EXPERT: &str = include_str!("../../puzzles/expert.txt");

/// The foreground and background of VS Code's terminal, a white one, and both Solarized.
const PALETTES: [(u32, u32); 4] =
    [(0xcccccc, 0x1e1e1e), (0x000000, 0xffffff), (0x657b83, 0xfdf6e3), (0x839496, 0x002b36)];

/// Its terminal is silent about its colours until it is given some.
struct Player {
    app: App,
    now: Instant,
    copied: Vec<String>,
    has_quit: bool,
}

fn collection(text: &str) -> Collection {
    let bytes = Box::new(std::io::Cursor::new(text.to_owned()));
    let input = Input { name: "Test".into(), title: "Test".into(), path: None, bytes };
    Collection::read(input, Overrides::default(), None, &Cancel::new()).unwrap()
}

fn rows_of(buffer: &Buffer, area: Rect) -> Vec<String> {
    area.rows().map(|row| row.positions().map(|at| buffer[at].symbol()).collect()).collect()
}

/// As the real program does on leaving, so that the next player finds the saves settled.
impl Drop for Player {
    fn drop(&mut self) {
        self.app.session.flush();
    }
}

impl Player {
    fn new(text: &str) -> Player {
        Player::with(Some(text), "", None)
    }

    fn with(text: Option<&str>, settings: &str, saves: Option<&Path>) -> Player {
        let mut player = Player::without_window(text, settings, saves);
        player.send(Event::Resize(80, 24));
        player
    }

    /// No job has run yet, not even the rating.
    fn without_window(text: Option<&str>, settings: &str, saves: Option<&Path>) -> Player {
        let mut config = Config::defaults(default_keymap()).unwrap();
        config.merge("test.toml", settings).unwrap();
        let opening = text.map(collection).map(Box::new).map_or(Opening::LastGame(None), Opening::File);
        let app = App::new(config, Store::new(Folder::at(saves), |_| {}), opening);
        let mut player = Player { now: Instant::now(), app, copied: Vec::new(), has_quit: false };
        player.app.ui.message.take_if(|_| saves.is_none());
        player
    }

    fn send(&mut self, event: Event) {
        for effect in self.app.update(event, self.now) {
            self.carry_out(effect);
        }
        self.app.session.save_changes();
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Run(job) => {
                let events = RefCell::new(Vec::new());
                job.run(&|event| events.borrow_mut().push(event));
                events.into_inner().into_iter().for_each(|event| self.send(event));
            }
            Effect::Press(keys) => keys.into_iter().for_each(|key| self.send(Event::Key(key))),
            Effect::Copy(text) => self.copied.push(text),
            Effect::Quit => self.has_quit = true,
            _ => {}
        }
    }

    fn on_terminal(&mut self, (ink, paper): (u32, u32), depth: ColourDepth) -> &mut Player {
        let [foreground, background] = [ink, paper].map(|hex| Some(Rgb::from_hex(hex)));
        self.app.ui.set_terminal_colours(TerminalColours { depth, foreground, background });
        self.wait(0)
    }

    fn shaded(&mut self) -> &mut Player {
        self.on_terminal(PALETTES[0], ColourDepth::True)
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Player {
        self.send(Event::Resize(width, height));
        self
    }

    fn geometry(&self) -> Geometry {
        Geometry::of(&self.app).unwrap()
    }

    /// The characters of a cell, row by row.
    fn cell(&self, name: &str) -> Vec<String> {
        rows_of(&self.buffer(), self.geometry().area(Coord::parse(name).unwrap()))
    }

    /// The words of the panel, on one line.
    fn panel(&self) -> String {
        rows_of(&self.buffer(), self.geometry().panel)
            .join(" ")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    fn reads(&mut self, words: &str) -> &mut Player {
        assert!(self.panel().contains(words), "{words:?} is not in the panel:\n{}", self.screen());
        self
    }

    /// Opens a technique's worked example, which unlike a drill is the same each time.
    fn open_example(&mut self, technique: &str) -> &mut Player {
        let round = Round::seeded(DrillSet::named(technique).unwrap(), 0, 0);
        self.app.switch(|session| session.open_drill(round));
        self.wait(0)
    }

    fn practise(&mut self, technique: &str) -> &mut Player {
        self.command("practice").type_text(technique).press("enter")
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
            Terminal::new(TestBackend::new(self.app.ui.size.width, self.app.ui.size.height)).unwrap();
        terminal.draw(|frame| view::draw(&self.app, frame)).unwrap().buffer.clone()
    }

    fn screen(&self) -> String {
        let buffer = self.buffer();
        rows_of(&buffer, buffer.area).iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n")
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
        self.app.position().square(Coord::parse(name).unwrap())
    }

    fn notes(&self, name: &str) -> String {
        self.square(name).notes.iter().map(|digit| digit.symbol()).collect()
    }

    fn line(&self) -> String {
        crate::format::write(&self.app.position().board().clone().into(), crate::format::Format::Line)
            .trim()
            .to_owned()
    }
}
