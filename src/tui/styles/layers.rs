//! The roles that apply to one character.

use ratatui::style::Modifier;

use crate::config::{Fill, Role, ThemeStyle};

/// The strongest tint that a role has where only its background is used.
const SOFT_PERCENT: u8 = 30;

/// Each set has one bit for each role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::tui) struct Layers {
    text: u128,
    background: u128,
    /// Whether italics, and lines under and through the text, are left out.
    is_upright: bool,
}

const _: () = assert!(Role::ALL.len() <= u128::BITS as usize);

impl Layers {
    pub const NONE: Layers = Layers { text: 0, background: 0, is_upright: false };

    pub fn with(self, role: impl Into<Option<Role>>) -> Layers {
        let role = role.into();
        self.with_text_of(role).tinted(role)
    }

    /// Adds a role's background, softly, and leaves the text as it is.
    pub fn tinted(self, role: impl Into<Option<Role>>) -> Layers {
        Layers { background: self.background | bit(role.into()), ..self }
    }

    /// Adds a role's colour and attributes, and leaves the background as it is.
    pub fn with_text_of(self, role: impl Into<Option<Role>>) -> Layers {
        Layers { text: self.text | bit(role.into()), ..self }
    }

    pub fn upright(self) -> Layers {
        Layers { is_upright: true, ..self }
    }

    pub fn over(self, beneath: Layers) -> Layers {
        Layers { text: self.text | beneath.text, background: self.background | beneath.background, ..self }
    }

    /// As much of a role's style as applies.
    pub(super) fn part_of(self, role: Role, mut style: ThemeStyle) -> ThemeStyle {
        if self.is_upright {
            style.attributes -= Modifier::ITALIC | Modifier::UNDERLINED | Modifier::CROSSED_OUT;
        }
        match [self.text, self.background].map(|set| set & bit(Some(role)) != 0) {
            [true, true] => style,
            [true, false] => ThemeStyle { fill: None, ..style },
            [false, true] => ThemeStyle { fill: style.fill.map(softened), ..ThemeStyle::default() },
            [false, false] => ThemeStyle::default(),
        }
    }
}

impl From<Role> for Layers {
    fn from(role: Role) -> Layers {
        Layers::NONE.with(role)
    }
}

impl From<Option<Role>> for Layers {
    fn from(role: Option<Role>) -> Layers {
        Layers::NONE.with(role)
    }
}

fn bit(role: Option<Role>) -> u128 {
    role.map_or(0, |role| 1 << role as u32)
}

fn softened(fill: Fill) -> Fill {
    match fill {
        Fill::Tint { colour, percent } => Fill::Tint { colour, percent: percent.min(SOFT_PERCENT) },
        solid => solid,
    }
}
