//! A page as plain shapes and text. Lengths are in points, from the top left corner.

use super::font::Font;
pub(super) use super::geometry::{Area, Spot};

/// A grey, from 0 for black to 255 for white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ink(pub u8);

impl Ink {
    pub const BLACK: Ink = Ink(0);
    pub const SOFT: Ink = Ink(85);
    pub const SHADE: Ink = Ink(222);
    pub const WHITE: Ink = Ink(255);
}

/// It draws round ends and corners.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pen {
    pub thickness: f32,
    pub ink: Ink,
    /// The lengths of a dash and of the gap after it.
    pub dashes: Option<(f32, f32)>,
}

impl Pen {
    pub const fn solid(thickness: f32, ink: Ink) -> Pen {
        Pen { thickness, ink, dashes: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    pub fill: Option<Ink>,
    pub pen: Option<Pen>,
}

impl Paint {
    pub fn fill(ink: Ink) -> Paint {
        Paint { fill: Some(ink), pen: None }
    }

    pub fn stroke(pen: Pen) -> Paint {
        Paint { fill: None, pen: Some(pen) }
    }

    fn scaled(self, scale: f32) -> Paint {
        let scaled = |pen: Pen| Pen {
            thickness: pen.thickness * scale,
            dashes: pen.dashes.map(|(dash, gap)| (dash * scale, gap * scale)),
            ..pen
        };
        Paint { pen: self.pen.map(scaled), ..self }
    }
}

/// Where a line of text stands across the page.
#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Left(f32),
    Centre(f32),
    Right(f32),
}

impl Anchor {
    /// Where a text of this width starts.
    pub fn left(self, width: f32) -> f32 {
        match self {
            Anchor::Left(x) => x,
            Anchor::Centre(x) => x - width / 2.0,
            Anchor::Right(x) => x - width,
        }
    }
}

#[derive(Clone, Debug)]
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
    /// Each of its lines is straight from one spot to the next.
    Outline {
        lines: Vec<Vec<Spot>>,
        is_closed: bool,
        paint: Paint,
    },
    Circle {
        centre: Spot,
        radius: f32,
        paint: Paint,
    },
}

impl Element {
    pub fn stroke(line: Vec<Spot>, pen: Pen) -> Element {
        Element::Outline { lines: vec![line], is_closed: false, paint: Paint::stroke(pen) }
    }

    /// A text whose digits and capitals have their middle at a spot.
    pub fn centred(text: &str, centre: Spot, font: Font) -> Element {
        let baseline = centre.y + font.cap_height() / 2.0;
        Element::Text { text: text.to_owned(), anchor: Anchor::Centre(centre.x), baseline, font }
    }

    /// Spots that reach as far as it does in each direction, apart from the thickness of its pen.
    pub fn extremes(&self) -> Vec<Spot> {
        let spot = |(x, y)| Spot { x, y };
        match *self {
            Element::Patch { area, .. } => {
                vec![spot((area.left, area.top)), spot((area.right(), area.bottom()))]
            }
            Element::Line { from, to, .. } => vec![spot(from), spot(to)],
            Element::Text { ref text, anchor, baseline, font } => {
                let left = anchor.left(font.width(text));
                vec![spot((left, baseline - font.cap_height())), spot((left + font.width(text), baseline))]
            }
            Element::Outline { ref lines, .. } => lines.concat(),
            Element::Circle { centre, radius, .. } => {
                vec![centre - spot((radius, radius)), centre + spot((radius, radius))]
            }
        }
    }

    /// With its shapes lightened as far as `darkest`. A text stays as it is.
    pub fn no_darker_than(mut self, darkest: Ink) -> Element {
        if let Element::Outline { paint, .. } | Element::Circle { paint, .. } = &mut self {
            let inks = paint.fill.iter_mut().chain(paint.pen.iter_mut().map(|pen| &mut pen.ink));
            inks.for_each(|ink| ink.0 = ink.0.max(darkest.0));
        }
        self
    }

    /// Enlarged by `scale`, and moved so that its origin is at `origin`.
    pub fn placed(&self, origin: Spot, scale: f32) -> Element {
        let place = |spot: &Spot| origin + *spot * scale;
        let (x, y) = (|x: f32| origin.x + x * scale, |y: f32| origin.y + y * scale);
        match *self {
            Element::Patch { area, ink } => {
                let (width, height) = (area.width * scale, area.height * scale);
                Element::Patch { area: Area { left: x(area.left), top: y(area.top), width, height }, ink }
            }
            Element::Line { from, to, thickness, ink } => Element::Line {
                from: (x(from.0), y(from.1)),
                to: (x(to.0), y(to.1)),
                thickness: thickness * scale,
                ink,
            },
            Element::Text { ref text, anchor, baseline, font } => {
                let anchor = match anchor {
                    Anchor::Left(at) => Anchor::Left(x(at)),
                    Anchor::Centre(at) => Anchor::Centre(x(at)),
                    Anchor::Right(at) => Anchor::Right(x(at)),
                };
                let font = Font { size: font.size * scale, ..font };
                Element::Text { text: text.clone(), anchor, baseline: y(baseline), font }
            }
            Element::Outline { ref lines, is_closed, paint } => {
                let lines = lines.iter().map(|line| line.iter().map(place).collect()).collect();
                Element::Outline { lines, is_closed, paint: paint.scaled(scale) }
            }
            Element::Circle { centre, radius, paint } => {
                Element::Circle { centre: place(&centre), radius: radius * scale, paint: paint.scaled(scale) }
            }
        }
    }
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
