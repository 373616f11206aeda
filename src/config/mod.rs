//! `config.toml`: settings, themes and key names. The user's file is merged over the defaults.

mod editing;
mod key;
mod keymap;
mod setting;
mod source;
mod style;
mod theme;

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub(crate) use self::key::Key;
pub(crate) use self::keymap::Keymap;
pub(crate) use self::setting::Setting;
pub(crate) use self::source::ConfigError;
use self::source::{Entry, Source};
pub(crate) use self::style::{Fill, Ink, ThemeStyle};
pub(crate) use self::theme::{Role, Theme};

/// The defaults, with their comments.
pub(crate) const DEFAULTS: &str = include_str!("../../config.toml");

const LARGEST_FILE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Zoom {
    #[default]
    Auto,
    Compact,
    Normal,
    Notes,
}

impl Zoom {
    pub const NAMES: [(&'static str, Zoom); 4] =
        [("auto", Zoom::Auto), ("compact", Zoom::Compact), ("normal", Zoom::Normal), ("notes", Zoom::Notes)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lines {
    #[default]
    Ascii,
    Unicode,
}

impl Lines {
    const NAMES: [(&'static str, Lines); 2] = [("ascii", Lines::Ascii), ("unicode", Lines::Unicode)];
}

/// How digits are drawn in cells of three rows or more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum DigitSize {
    #[default]
    Large,
    Plain,
}

impl DigitSize {
    const NAMES: [(&'static str, DigitSize); 2] = [("large", DigitSize::Large), ("plain", DigitSize::Plain)];
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Assists {
    pub conflicts: bool,
    pub peers: bool,
    pub same_digit: bool,
    pub remaining: bool,
    pub clear_notes: bool,
    pub auto_notes: bool,
    pub combinations: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Config {
    pub zoom: Zoom,
    pub lines: Lines,
    pub digits: DigitSize,
    pub mouse: bool,
    pub timer: bool,
    pub assists: Assists,
    pub keymap: Keymap,
    pub theme: Theme,
    pub themes: BTreeMap<String, Theme>,
    /// What the keys 1 to 9 and 0 type, on a keyboard where they need Shift.
    pub number_row: Vec<char>,
    /// The user's file, which may not exist yet. `None` if there is no home folder.
    pub path: Option<PathBuf>,
}

impl Config {
    /// The defaults, with the file at `path` or else the usual one merged over them.
    /// `keymap` names every action and has its default keys.
    pub fn load(path: Option<&Path>, keymap: Keymap) -> Result<Config, ConfigError> {
        let usual = etcetera::choose_base_strategy()
            .ok()
            .map(|base| base.config_dir().join("ninefold").join("config.toml"));
        let mut config = Config::defaults(keymap)?;
        if let Some(file) = path.or(usual.as_deref()) {
            config.path = Some(file.to_owned());
            let name = file.display().to_string();
            match read(file) {
                Ok(text) => config.merge(&name, &tidied(&text))?,
                Err(error)
                    if path.is_none()
                        && matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                }
                Err(error) => return Err(ConfigError::new(format!("cannot read {name}: {error}"))),
            }
        }
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            config.themes.retain(|name, _| name == "none");
            config.themes.values_mut().for_each(Theme::drop_colours);
            config.theme = config.themes.get("none").cloned().unwrap_or_default();
        }
        Ok(config)
    }

    pub fn defaults(keymap: Keymap) -> Result<Config, ConfigError> {
        let mut config = Config { keymap, ..Config::default() };
        config.merge("the built-in config.toml", DEFAULTS)?;
        Ok(config)
    }

    pub fn merge(&mut self, name: &str, text: &str) -> Result<(), ConfigError> {
        const SETTINGS: [&str; 10] =
            ["theme", "zoom", "lines", "digits", "mouse", "timer", "number-row", "assists", "keys", "themes"];
        let source = Source::parse(name, text)?;
        let mut theme = None;
        for entry in source.entries() {
            match entry.key().as_str() {
                "theme" => theme = Some(entry),
                "zoom" => self.zoom = entry.choice(&Zoom::NAMES)?,
                "lines" => self.lines = entry.choice(&Lines::NAMES)?,
                "digits" => self.digits = entry.choice(&DigitSize::NAMES)?,
                "mouse" => self.mouse = entry.switch()?,
                "timer" => self.timer = entry.switch()?,
                "number-row" => self.number_row = number_row(entry)?,
                "assists" => entry.entries()?.into_iter().try_for_each(|entry| self.assists.set(entry))?,
                "keys" => self.keymap.merge(&entry.entries()?)?,
                "themes" => self.merge_themes(entry)?,
                _ => return Err(entry.unknown_key("setting", SETTINGS)),
            }
        }
        // Chosen last, since the file may define the theme after naming it.
        let themes: Vec<(&str, &Theme)> =
            self.themes.iter().map(|(name, theme)| (name.as_str(), theme)).collect();
        self.theme = match theme {
            Some(entry) => entry.choice(&themes)?.clone(),
            None => self.themes.get(&self.theme.name).cloned().unwrap_or_default(),
        };
        Ok(())
    }

    fn merge_themes(&mut self, table: Entry) -> Result<(), ConfigError> {
        for entry in table.entries()? {
            let name = entry.key();
            let base = self.themes.get(&name).or(self.themes.get("terminal"));
            let mut theme = base.cloned().unwrap_or_default();
            theme.name.clone_from(&name);
            entry.entries()?.into_iter().try_for_each(|style| theme.set(style))?;
            self.themes.insert(name, theme);
        }
        Ok(())
    }
}

impl Assists {
    fn set(&mut self, entry: Entry) -> Result<(), ConfigError> {
        let mut switches = [
            ("conflicts", &mut self.conflicts),
            ("peers", &mut self.peers),
            ("same-digit", &mut self.same_digit),
            ("remaining", &mut self.remaining),
            ("clear-notes", &mut self.clear_notes),
            ("auto-notes", &mut self.auto_notes),
            ("combos", &mut self.combinations),
        ];
        match switches.iter_mut().find(|(name, _)| *name == entry.key()) {
            Some((_, switch)) => **switch = entry.switch()?,
            None => return Err(entry.unknown_key("assist", switches.map(|(name, _)| name))),
        }
        Ok(())
    }
}

fn number_row(entry: Entry) -> Result<Vec<char>, ConfigError> {
    let keys: Vec<char> = entry.text()?.chars().collect();
    if matches!(keys.len(), 0 | 10) {
        Ok(keys)
    } else {
        Err(entry.error("`number-row` is the ten characters of the keys 1 to 9 and 0"))
    }
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if std::fs::File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes)? as u64 == LARGEST_FILE {
        return Err(io::Error::other("it is larger than 1 MB"));
    }
    // Windows editors add a byte-order mark, or save as UTF-16 or Windows-1252.
    let encoding =
        if std::str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    Ok(encoding.decode(&bytes).0.into_owned())
}

fn tidied(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

#[cfg(test)]
mod tests;
