//! The settings that a player can change from within the game.

use super::{Config, DigitSize, Lines, Zoom};

const OFF_AND_ON: [&str; 2] = ["off", "on"];

#[derive(Clone, Copy)]
enum Kind {
    Switch(fn(&Config) -> bool),
    /// All the choices, and the place among them of the one in force.
    Choice(fn(&Config) -> (Vec<&str>, Option<usize>)),
}

#[derive(Clone, Copy)]
pub(crate) struct Setting {
    /// The table of `config.toml` that it is in, if any.
    pub(super) table: Option<&'static str>,
    /// Its key there.
    pub name: &'static str,
    pub meaning: &'static str,
    kind: Kind,
}

fn among<T: PartialEq>(names: &[(&'static str, T)], chosen: T) -> (Vec<&'static str>, Option<usize>) {
    (names.iter().map(|&(name, _)| name).collect(), names.iter().position(|(_, value)| *value == chosen))
}

fn themes(config: &Config) -> (Vec<&str>, Option<usize>) {
    let names = || config.themes.keys();
    (names().map(String::as_str).collect(), names().position(|name| *name == config.theme.name))
}

const fn plain(name: &'static str, meaning: &'static str, kind: Kind) -> Setting {
    Setting { table: None, name, meaning, kind }
}

const fn assist(name: &'static str, meaning: &'static str, is_on: fn(&Config) -> bool) -> Setting {
    Setting { table: Some("assists"), name, meaning, kind: Kind::Switch(is_on) }
}

impl Setting {
    pub const THEME: Setting =
        plain("theme", "The colours of the board and the panel.", Kind::Choice(themes));

    #[rustfmt::skip]
    pub const ALL: [Setting; 13] = [
        Setting::THEME,
        plain("lines", "What the frame is drawn with.", Kind::Choice(|it| among(&Lines::NAMES, it.lines))),
        plain("zoom", "How large the cells are. Auto fills the window.", Kind::Choice(|it| among(&Zoom::NAMES, it.zoom))),
        plain("digits", "Plain has no large digits or raised marks.", Kind::Choice(|it| among(&DigitSize::NAMES, it.digits))),
        assist("conflicts", "Point out repeats and broken rules.", |it| it.assists.conflicts),
        assist("peers", "Tint the cursor's row, column and box.", |it| it.assists.peers),
        assist("same-digit", "Mark the digits that equal the cursor's.", |it| it.assists.same_digit),
        assist("remaining", "Count how many of each digit are left.", |it| it.assists.remaining),
        assist("clear-notes", "A placed digit leaves the marks that see it.", |it| it.assists.clear_notes),
        assist("auto-notes", "Keep full notes up to date in every cell.", |it| it.assists.auto_notes),
        assist("combos", "List the combinations left to a cage or arrow.", |it| it.assists.combinations),
        plain("timer", "Show the time. It is kept either way.", Kind::Switch(|it| it.timer)),
        plain("mouse", "Off lets the terminal select text again.", Kind::Switch(|it| it.mouse)),
    ];

    /// The words for its values, and the place among them of the one in force.
    fn state(self, config: &Config) -> (Vec<&str>, usize) {
        match self.kind {
            Kind::Switch(is_on) => (OFF_AND_ON.to_vec(), is_on(config).into()),
            Kind::Choice(state) => {
                let (choices, chosen) = state(config);
                (choices, chosen.unwrap_or(0))
            }
        }
    }

    pub fn choices(self, config: &Config) -> Vec<&str> {
        self.state(config).0
    }

    pub fn value(self, config: &Config) -> &str {
        let (choices, chosen) = self.state(config);
        choices.get(chosen).copied().unwrap_or_default()
    }

    /// One of its choices, as `config.toml` has it.
    pub(super) fn written(self, choice: &str) -> toml_edit::Value {
        match self.kind {
            Kind::Switch(_) => (choice == OFF_AND_ON[1]).into(),
            Kind::Choice(_) => choice.into(),
        }
    }
}
