//! A page as plain shapes and text. Lengths are in points, from the top left corner.

use super::font::Font;

/// A grey, from 0 for black to 255 for white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ink(pub u8);

impl Ink {
    pub const BLACK: Ink = Ink(0);
    pub const SOFT: Ink = Ink(85);
    pub const SHADE: Ink = Ink(222);
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn centre(self) -> f32 {
        self.left + self.width / 2.0
    }
}

/// Where a line of text stands across the page.
#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Left(f32),
    Centre(f32),
    Right(f32),
}

#[derive(Debug)]
pub(super) enum Element {
    Patch {
        area: Area,
        ink: Ink,
    },
    /// Its ends are square and overshoot by half its thickness, so that corners close.
    Line {
        from: (f32, f32),
        to: (f32, f32),
        thickness: f32,
        ink: Ink,
    },
    Text {
        text: String,
        anchor: Anchor,
        baseline: f32,
        font: Font,
    },
}

#[derive(Debug)]
pub(super) struct Page {
    pub width: f32,
    pub height: f32,
    /// Later elements cover earlier ones.
    pub elements: Vec<Element>,
}

impl Page {
    pub fn patch(&mut self, area: Area, ink: Ink) {
        self.elements.push(Element::Patch { area, ink });
    }

    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), thickness: f32, ink: Ink) {
        self.elements.push(Element::Line { from, to, thickness, ink });
    }

    pub fn text(&mut self, text: impl Into<String>, anchor: Anchor, baseline: f32, font: Font) {
        self.elements.push(Element::Text { text: text.into(), anchor, baseline, font });
    }
}

/// A length to a hundredth of a point, which is finer than a printer and keeps files small.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
