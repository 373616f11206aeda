//! How each thing on the screen looks.

use super::source::{ConfigError, Entry};
use super::style::{StyleError, ThemeStyle};
use crate::format::text::excerpt;

macro_rules! roles {
    ($($role:ident $name:literal),* $(,)?) => {
        /// A thing that a theme gives a style. `config.toml` says what each is.
        ///
        /// Where several apply to one character, they are laid over each other in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Role { $($role),* }

        impl Role {
            pub const ALL: &[Role] = &[$(Role::$role),*];
        }

        const ROLE_NAMES: &[&str] = &[$($name),*];
    };
}

roles! {
    Text "text", Dialog "dialog", Shade "shade", OtherShade "other-shade",
    RuleGrey "rule-grey", RuleRed "rule-red", RuleOrange "rule-orange", RuleYellow "rule-yellow",
    RuleGreen "rule-green", RuleTeal "rule-teal", RuleBlue "rule-blue", RulePurple "rule-purple",
    RulePeer "rule-peer", Clue "clue",
    Solved "solved", Diagonal "diagonal", RuledOut "ruled-out", Peer "peer", Pair "pair", Link "link", Look "look", Cover "cover",
    Frame "frame", Number "number", Edge "edge", Empty "empty", PeerDot "peer-dot", Noted "noted",
    Note "note", Corner "corner", Cornered "cornered", Given "given", Entry "entry", Tentative "tentative", Forced "forced",
    Title "title", Faint "faint", Key "key", Good "good", Warning "warning",
    SameDigit "same-digit",
    Colour1 "colour-1", Colour2 "colour-2", Colour3 "colour-3", Colour4 "colour-4", Colour5 "colour-5", Colour6 "colour-6",
    Selection "selection", Cursor "cursor", Named "named", Focus "focus",
    NoteColour1 "note-colour-1", NoteColour2 "note-colour-2", NoteColour3 "note-colour-3",
    NoteColour4 "note-colour-4", NoteColour5 "note-colour-5", NoteColour6 "note-colour-6",
    Node "node",
    Pattern "pattern", Accent "accent", On "on", Off "off", Removed "removed", Placed "placed",
    Wrong "wrong", Conflict "conflict",
}

impl Role {
    pub const COLOURS: [Role; 6] =
        [Role::Colour1, Role::Colour2, Role::Colour3, Role::Colour4, Role::Colour5, Role::Colour6];

    pub const NOTE_COLOURS: [Role; 6] = [
        Role::NoteColour1,
        Role::NoteColour2,
        Role::NoteColour3,
        Role::NoteColour4,
        Role::NoteColour5,
        Role::NoteColour6,
    ];

    /// The shade of a square in a chequered grid.
    pub fn shade_at(row: usize, col: usize) -> Role {
        if (row + col).is_multiple_of(2) { Role::Shade } else { Role::OtherShade }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Theme {
    pub name: String,
    /// For a terminal whose colours are known, so that shades can be mixed from them.
    shaded: [ThemeStyle; ROLE_NAMES.len()],
    /// For any other: what follows `or` in a style, if anything does.
    unshaded: [ThemeStyle; ROLE_NAMES.len()],
}

impl Default for Theme {
    fn default() -> Theme {
        let styles = [ThemeStyle::default(); ROLE_NAMES.len()];
        Theme { name: String::new(), shaded: styles, unshaded: styles }
    }
}

impl Theme {
    pub fn shaded(&self, role: Role) -> ThemeStyle {
        self.shaded[role as usize]
    }

    pub fn unshaded(&self, role: Role) -> ThemeStyle {
        self.unshaded[role as usize]
    }

    /// Whether it tells cells apart by their shades, on a terminal that allows that.
    pub fn has_shades(&self) -> bool {
        self.shaded(Role::Shade).fill != self.shaded(Role::OtherShade).fill
    }

    /// Under `NO_COLOR` a change of colour also cancels bold and reverse, so none may be left.
    pub(super) fn drop_colours(&mut self) {
        let styles = self.shaded.iter_mut().chain(&mut self.unshaded);
        styles.for_each(|style| (style.ink, style.fill) = (None, None));
    }

    pub(super) fn set(&mut self, entry: Entry) -> Result<(), ConfigError> {
        let name = entry.key().replace("color", "colour").replace("gray", "grey");
        let role = ROLE_NAMES
            .iter()
            .position(|known| *known == name)
            .ok_or_else(|| entry.unknown_key("style", ROLE_NAMES.iter().copied()))?;
        let text = entry.text()?.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let parse = |words| {
            ThemeStyle::parse(words).map_err(|error| match error {
                StyleError::UnknownWord(word) => {
                    entry.unknown("colour or attribute", word, ThemeStyle::words())
                }
                StyleError::MisplacedShare(word) => entry.error(&format!(
                    "`{}` is no tint: write 0% to 100% after a background, as in `on blue 20%`",
                    excerpt(word, 40)
                )),
            })
        };
        let choices: Vec<ThemeStyle> =
            words.split(|&word| word == "or").map(parse).collect::<Result<_, _>>()?;
        let (mut shaded, unshaded) = match choices[..] {
            [only] => (only, only),
            [shaded, unshaded] => (shaded, unshaded),
            _ => return Err(entry.error("a style can have only one `or`")),
        };
        // Where there are shades, these show mostly by their tints. A style for their signs must not lose that.
        if matches!(Role::ALL[role], Role::Peer | Role::Look | Role::Diagonal | Role::RuledOut) {
            shaded.fill = shaded.fill.or(self.shaded[role].fill);
        }
        (self.shaded[role], self.unshaded[role]) = (shaded, unshaded);
        Ok(())
    }
}
