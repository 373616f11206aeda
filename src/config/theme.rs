//! How each thing on the screen looks.

use ratatui::style::{Color, Modifier, Style};

use super::source::{ConfigError, Entry};

macro_rules! roles {
    ($($role:ident $name:literal),* $(,)?) => {
        /// A thing that a theme gives a style. `config.toml` says what each is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Role { $($role),* }

        const ROLE_NAMES: &[&str] = &[$($name),*];
    };
}

roles! {
    Given "given", Entry "entry", Note "note", Noted "noted", Empty "empty", Frame "frame",
    Cursor "cursor", Selection "selection", Peer "peer", PeerDot "peer-dot", SameDigit "same-digit", Focus "focus",
    Conflict "conflict", Wrong "wrong", Diagonal "diagonal", RuledOut "ruled-out",
    Look "look", Pattern "pattern", Accent "accent", Removed "removed", Placed "placed", Forced "forced", Tentative "tentative",
    Title "title", Faint "faint", Key "key", Good "good", Warning "warning",
    Colour1 "colour-1", Colour2 "colour-2", Colour3 "colour-3", Colour4 "colour-4", Colour5 "colour-5", Colour6 "colour-6",
}

impl Role {
    pub const COLOURS: [Role; 6] =
        [Role::Colour1, Role::Colour2, Role::Colour3, Role::Colour4, Role::Colour5, Role::Colour6];
}

const ATTRIBUTES: [(&str, Modifier); 6] = [
    ("bold", Modifier::BOLD),
    ("dim", Modifier::DIM),
    ("italic", Modifier::ITALIC),
    ("underline", Modifier::UNDERLINED),
    ("reverse", Modifier::REVERSED),
    ("strike", Modifier::CROSSED_OUT),
];

const COLOUR_NAMES: [&str; 16] = [
    "black",
    "red",
    "green",
    "yellow",
    "blue",
    "magenta",
    "cyan",
    "gray",
    "dark-gray",
    "light-red",
    "light-green",
    "light-yellow",
    "light-blue",
    "light-magenta",
    "light-cyan",
    "white",
];

#[derive(Clone, Debug)]
pub(crate) struct Theme {
    pub name: String,
    styles: [Style; ROLE_NAMES.len()],
}

impl Default for Theme {
    fn default() -> Theme {
        Theme { name: String::new(), styles: [Style::new(); ROLE_NAMES.len()] }
    }
}

impl Theme {
    pub fn style(&self, role: Role) -> Style {
        self.styles[role as usize]
    }

    /// Under `NO_COLOR` a change of colour also cancels bold and reverse, so none may be left.
    pub(super) fn drop_colours(&mut self) {
        self.styles.iter_mut().for_each(|style| (style.fg, style.bg) = (None, None));
    }

    pub(super) fn set(&mut self, entry: Entry) -> Result<(), ConfigError> {
        let name = entry.key().replace("color", "colour");
        let role = ROLE_NAMES
            .iter()
            .position(|known| *known == name)
            .ok_or_else(|| entry.unknown_key("style", ROLE_NAMES.iter().copied()))?;
        let (mut style, mut background) = (Style::new(), false);
        for word in entry.text()?.to_lowercase().split_whitespace() {
            match (ATTRIBUTES.iter().find(|(name, _)| *name == word), colour(word)) {
                (Some(&(_, attribute)), _) => style = style.add_modifier(attribute),
                (None, Some(colour)) if background => style = style.bg(colour),
                (None, Some(colour)) => style = style.fg(colour),
                (None, None) if word == "on" => background = true,
                (None, None) => {
                    return Err(entry.unknown(
                        "colour or attribute",
                        word,
                        ATTRIBUTES.map(|(name, _)| name).into_iter().chain(COLOUR_NAMES),
                    ));
                }
            }
        }
        self.styles[role] = style;
        Ok(())
    }
}

fn colour(word: &str) -> Option<Color> {
    word.is_ascii().then(|| word.parse().ok())?
}
