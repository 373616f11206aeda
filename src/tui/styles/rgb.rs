//! Colours as numbers: mixing them, and measuring how well one reads on another.

use ratatui::style::Color;

/// xterm's values for the sixteen named colours. Other terminals' differ, so these are only estimates.
const NAMED: [(Color, u32); 16] = [
    (Color::Black, 0x000000),
    (Color::Red, 0xcd0000),
    (Color::Green, 0x00cd00),
    (Color::Yellow, 0xcdcd00),
    (Color::Blue, 0x0000ee),
    (Color::Magenta, 0xcd00cd),
    (Color::Cyan, 0x00cdcd),
    (Color::Gray, 0xe5e5e5),
    (Color::DarkGray, 0x7f7f7f),
    (Color::LightRed, 0xff0000),
    (Color::LightGreen, 0x00ff00),
    (Color::LightYellow, 0xffff00),
    (Color::LightBlue, 0x5c5cff),
    (Color::LightMagenta, 0xff00ff),
    (Color::LightCyan, 0x00ffff),
    (Color::White, 0xffffff),
];

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Rgb = Rgb([0; 3]);
    pub const WHITE: Rgb = Rgb([255; 3]);

    /// From a number that is written `0xrrggbb`.
    pub fn from_hex(hex: u32) -> Rgb {
        let [_, red, green, blue] = hex.to_be_bytes();
        Rgb([red, green, blue])
    }

    /// `None` for the terminal's default.
    pub fn of(colour: Color) -> Option<Rgb> {
        match colour {
            Color::Rgb(red, green, blue) => Some(Rgb([red, green, blue])),
            Color::Indexed(index) => Some(Rgb::indexed(index)),
            _ => NAMED.iter().find(|(named, _)| *named == colour).map(|&(_, hex)| Rgb::from_hex(hex)),
        }
    }

    /// One of the 256: sixteen named colours, a 6×6×6 cube, and 24 greys.
    pub fn indexed(index: u8) -> Rgb {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        match index {
            ..16 => Rgb::from_hex(NAMED[usize::from(index)].1),
            16..232 => Rgb([36, 6, 1].map(|unit| LEVELS[usize::from((index - 16) / unit % 6)])),
            232.. => Rgb([8 + 10 * (index - 232); 3]),
        }
    }

    /// This colour with a share of another, from 0 to 1, mixed in.
    pub fn mix(self, other: Rgb, share: f32) -> Rgb {
        Rgb(std::array::from_fn(|at| {
            (f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share).round() as u8
        }))
    }

    /// The contrast ratio of WCAG 2: 1 for equal colours, and 21 for black and white.
    pub fn contrast(self, other: Rgb) -> f32 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// Black or white, whichever stands out more. One of them always has a contrast above 4.5.
    pub fn opposite(self) -> Rgb {
        if self.contrast(Rgb::WHITE) >= self.contrast(Rgb::BLACK) { Rgb::WHITE } else { Rgb::BLACK }
    }

    fn luminance(self) -> f32 {
        let linear = |value: u8| match f32::from(value) / 255.0 {
            value @ ..=0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        weigh(self.0.map(linear))
    }

    /// How light it looks, from 0 to 255.
    pub fn lightness(self) -> f32 {
        weigh(self.0.map(f32::from))
    }

    /// How far it is from grey, from 0 to about 255, and its hue as an angle in radians.
    pub fn chroma_and_hue(self) -> (f32, f32) {
        let [red, green, blue] = self.0.map(f32::from);
        let (x, y) = (red - (green + blue) / 2.0, (green - blue) * 3_f32.sqrt() / 2.0);
        (x.hypot(y), y.atan2(x))
    }
}

/// The eye is most sensitive to green, and least to blue.
fn weigh([red, green, blue]: [f32; 3]) -> f32 {
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
