//! What stands for colour on paper: greys, and letters for the colours that a setter's text speaks of.

use super::{Artwork, Item};
use crate::core::{AreaStyle, Decoration, Ink as Colour};
use crate::print::drawing::Ink;
use crate::print::font::substituted;

/// The grey of a line or a figure, which is light enough to write on.
pub(super) fn grey(colour: Colour) -> Ink {
    Ink(if colour == Colour::Plain { 130 } else { 190 })
}

/// The grey of a shaded cell, which is light enough for a line to show on it.
pub(super) fn tint(colour: Colour) -> Ink {
    if colour == Colour::Plain { Ink(160) } else { Ink::SHADE }
}

/// The setter's drawings, each with its colour's initial if there are two colours to tell apart.
pub(super) fn lettered(artwork: &mut Artwork, drawings: &[Decoration], rules: &[Item]) -> Vec<Item> {
    let is_hue = |colour: &Colour| !matches!(colour, Colour::Plain | Colour::Grey);
    let is_drawn = |hue: &Colour| drawings.iter().any(|drawing| colour_of(drawing) == *hue);
    let hues: Vec<&str> = Colour::ALL.into_iter().filter(is_hue).filter(is_drawn).map(Colour::name).collect();
    let mut all = drawings.iter().chain(rules.iter().map(|rule| &rule.decoration));
    let has_letters = hues.len() > 1 || all.any(|decoration| colour_of(decoration) == Colour::Grey);
    match hues[..] {
        [] => {}
        [hue] if !has_letters => artwork.note(format!("What the setter drew in {hue} is grey here.")),
        _ => {
            let key: Vec<String> = hues.iter().map(|hue| format!("{} for {hue}", &hue[..1])).collect();
            artwork.note(format!("Small letters stand for the setter's colours: {}.", key.join(", ")));
        }
    }
    let item = |drawing: &Decoration| {
        let hue = Some(colour_of(drawing)).filter(|colour| has_letters && is_hue(colour));
        let label = format!("{} {}", substituted(drawing.label()), hue.map_or("", |hue| &hue.name()[..1]));
        Item { decoration: drawing.clone(), is_rule: false, label: label.trim().to_owned() }
    };
    drawings.iter().map(item).collect()
}

fn colour_of(decoration: &Decoration) -> Colour {
    match *decoration {
        Decoration::Area { style: AreaStyle::Outline, .. } => Colour::Plain,
        Decoration::Area { style: AreaStyle::Shade(ink), .. }
        | Decoration::Path { ink, .. }
        | Decoration::Mark { ink, .. } => ink,
    }
}
