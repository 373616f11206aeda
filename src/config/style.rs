//! One style of a theme, as it is written: `bold ~#3b9cff on #4f8fe8 16%`.

use ratatui::style::{Color, Modifier};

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

/// The colour of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Exact(Color),
    /// Lightened or darkened until it can be read on what is behind it.
    Readable(Color),
}

/// The colour behind text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    Solid(Color),
    /// Mixed into what lies beneath. With no colour it is white on a dark terminal, black on a light one.
    Tint {
        colour: Option<Color>,
        percent: u8,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ThemeStyle {
    pub attributes: Modifier,
    pub ink: Option<Ink>,
    pub fill: Option<Fill>,
}

/// Why some words are no style.
pub(super) enum StyleError<'a> {
    UnknownWord(&'a str),
    MisplacedShare(&'a str),
}

impl ThemeStyle {
    pub(super) fn parse<'a>(words: &[&'a str]) -> Result<ThemeStyle, StyleError<'a>> {
        let (mut style, mut is_background) = (ThemeStyle::default(), false);
        for &word in words {
            if let Some(&(_, attribute)) = ATTRIBUTES.iter().find(|(name, _)| *name == word) {
                style.attributes |= attribute;
            } else if word == "on" {
                is_background = true;
            } else if let Some(number) = word.strip_suffix('%') {
                let percent = number.parse().ok().filter(|&percent| percent <= 100 && is_background);
                let colour = if let Some(Fill::Solid(colour)) = style.fill { Some(colour) } else { None };
                style.fill =
                    Some(Fill::Tint { colour, percent: percent.ok_or(StyleError::MisplacedShare(word))? });
            } else if is_background {
                style.fill = Some(Fill::Solid(colour(word)?));
            } else if let Some(name) = word.strip_prefix('~') {
                style.ink = Some(Ink::Readable(colour(name)?));
            } else {
                style.ink = Some(Ink::Exact(colour(word)?));
            }
        }
        Ok(style)
    }

    /// The words that a style is made of.
    pub(super) fn words() -> impl Iterator<Item = &'static str> {
        ATTRIBUTES.map(|(name, _)| name).into_iter().chain(COLOUR_NAMES)
    }
}

fn colour(word: &str) -> Result<Color, StyleError<'_>> {
    word.is_ascii().then(|| word.parse().ok()).flatten().ok_or(StyleError::UnknownWord(word))
}
