//! Turns a theme's roles into the styles that this terminal is sent.
//!
//! Several roles can apply to one character: a note, in a cell of the darker shade, on a diagonal,
//! under the cursor. Their tints are mixed into the terminal's own background, and the text is then
//! lightened or darkened until it reads well on the result. So no combination has to be designed,
//! and none can be illegible. Where the background is unknown nothing can be mixed, and each role
//! takes the theme's unshaded style.

mod indexed;
mod layers;
mod rgb;

use std::cell::RefCell;
use std::collections::BTreeMap;

use ratatui::style::{Color, Modifier, Style};

pub(super) use self::layers::Layers;
pub(super) use self::rgb::Rgb;
use crate::config::{Fill, Ink, Role, Theme, ThemeStyle};

/// The least contrast of dim text, of ordinary or coloured text, and of bold text.
/// WCAG asks for 4.5. The higher ones keep givens ahead of notes on a terminal whose own text is faint.
const FAINT_CONTRAST: f32 = 4.6;
const PLAIN_CONTRAST: f32 = 6.0;
const BOLD_CONTRAST: f32 = 10.0;
/// How much of the background is mixed into dim text.
const DIMMING: f32 = 0.3;
/// From this strength a tint changes how well text reads on it.
const STRONG_PERCENT: u8 = 20;
/// From this strength a tint hides the colour of the text beneath it too.
const COVERING_PERCENT: u8 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ColourDepth {
    #[default]
    Named,
    Indexed,
    True,
}

/// What is known of the terminal's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct TerminalColours {
    pub depth: ColourDepth,
    pub foreground: Option<Rgb>,
    pub background: Option<Rgb>,
}

/// A theme, as one terminal shows it.
pub(super) struct Styles {
    theme: Theme,
    terminal: TerminalColours,
    /// What tints are mixed into. `None` if there are no shades.
    paper: Option<Rgb>,
    /// Fitting a colour is slow, and a screen has few combinations.
    known: RefCell<BTreeMap<Layers, Style>>,
}

/// Some styles laid over each other, before any colours are mixed.
#[derive(Default)]
struct Stack {
    attributes: Modifier,
    ink: Option<Ink>,
    solid: Option<Color>,
    /// Those above the solid fill, lowest first, each with its percentage.
    tints: Vec<(Option<Color>, u8)>,
}

impl Stack {
    fn add(&mut self, style: ThemeStyle) {
        let covers = matches!(style.fill, Some(Fill::Tint { percent: COVERING_PERCENT.., .. }));
        // Under reverse video the text's own colour would become a patch of background.
        let hides_ink = covers || style.attributes.contains(Modifier::REVERSED);
        self.ink.take_if(|_| hides_ink);
        if hides_ink || style.ink.is_some() || style.attributes.contains(Modifier::BOLD) {
            self.attributes -= Modifier::DIM;
        }
        // A colour was chosen for the usual background, and not for a tint that another role lays over it.
        if let Some(Fill::Tint { percent: STRONG_PERCENT.., .. }) = style.fill {
            self.ink = self.ink.map(|ink| Ink::Readable(colour_of(ink)));
        }
        self.attributes |= style.attributes;
        self.ink = style.ink.or(self.ink);
        match style.fill {
            Some(Fill::Solid(colour)) => (self.solid, self.tints) = (Some(colour), Vec::new()),
            Some(Fill::Tint { colour, percent: percent @ 1.. }) => self.tints.push((colour, percent)),
            _ => {}
        }
    }
}

impl Styles {
    pub fn new(theme: &Theme, terminal: TerminalColours) -> Styles {
        let paper = match theme.shaded(Role::Text).fill {
            Some(Fill::Solid(colour)) => Rgb::of(colour),
            _ => terminal.background.filter(|_| terminal.depth != ColourDepth::Named),
        };
        let paper = paper.filter(|_| theme.has_shades());
        Styles { theme: theme.clone(), terminal, paper, known: RefCell::default() }
    }

    pub fn terminal(&self) -> TerminalColours {
        self.terminal
    }

    pub fn is_shaded(&self) -> bool {
        self.paper.is_some()
    }

    /// Whether blank space looks the same under both.
    pub fn look_alike(&self, one: Layers, other: Layers) -> bool {
        let fill = |style: Style| match style.add_modifier.contains(Modifier::REVERSED) {
            true => (true, style.fg),
            false => (false, style.bg),
        };
        fill(self.of(one)) == fill(self.of(other))
    }

    /// Both of its colours are set, so it replaces whatever was there.
    pub fn of(&self, layers: impl Into<Layers>) -> Style {
        let layers = layers.into();
        *self.known.borrow_mut().entry(layers).or_insert_with(|| self.work_out(layers.with(Role::Text)))
    }

    fn work_out(&self, layers: Layers) -> Style {
        let mut stack = Stack::default();
        for &role in Role::ALL {
            let style = if self.is_shaded() { self.theme.shaded(role) } else { self.theme.unshaded(role) };
            // The ink of `text` is only where the fitting starts, as the terminal's own would be.
            let is_start = role == Role::Text && self.is_shaded();
            stack.add(layers.part_of(role, ThemeStyle { ink: style.ink.filter(|_| !is_start), ..style }));
        }
        let Some(paper) = self.paper else {
            let ink = stack.ink.map_or(Color::Reset, colour_of);
            return Style::new()
                .fg(ink)
                .bg(stack.solid.unwrap_or(Color::Reset))
                .add_modifier(stack.attributes);
        };
        let background = self.background(&stack, paper);
        let behind = Rgb::of(background).unwrap_or(paper);
        let (foreground, attributes) = match stack.ink {
            Some(Ink::Exact(colour)) => (colour, stack.attributes),
            // Terminals dim by amounts of their own, so it is done here, within the contrast.
            _ => (self.foreground(&stack, paper, behind), stack.attributes - Modifier::DIM),
        };
        Style::new().fg(foreground).bg(background).add_modifier(attributes)
    }

    fn background(&self, stack: &Stack, paper: Rgb) -> Color {
        if stack.tints.is_empty() {
            return stack.solid.unwrap_or(Color::Reset);
        }
        let beneath = stack.solid.and_then(Rgb::of).unwrap_or(paper);
        let tint = |&(colour, percent): &(Option<Color>, u8)| {
            (colour.and_then(Rgb::of).unwrap_or(paper.opposite()), f32::from(percent) / 100.0)
        };
        let tints: Vec<(Rgb, f32)> = stack.tints.iter().map(tint).collect();
        match self.terminal.depth {
            ColourDepth::True => self
                .sendable(tints.into_iter().fold(beneath, |mixed, (colour, share)| mixed.mix(colour, share))),
            _ => Color::Indexed(indexed::tinted(beneath, &tints)),
        }
    }

    fn foreground(&self, stack: &Stack, paper: Rgb, behind: Rgb) -> Color {
        const STEPS: u8 = 24;
        let own = self.theme.shaded(Role::Text).ink.map(colour_of).and_then(Rgb::of);
        let usual = own.or(self.terminal.foreground).unwrap_or(paper.mix(paper.opposite(), 0.85));
        let (ink, contrast) = match stack.ink.map(colour_of).and_then(Rgb::of) {
            Some(colour) => (colour, PLAIN_CONTRAST),
            // In reverse video this is the background, which has to be the same all over a cell.
            None if stack.attributes.contains(Modifier::REVERSED) => (usual, PLAIN_CONTRAST),
            None if stack.attributes.contains(Modifier::DIM) => (usual.mix(behind, DIMMING), FAINT_CONTRAST),
            None if stack.attributes.contains(Modifier::BOLD) => {
                (usual.mix(paper.opposite(), 0.5), BOLD_CONTRAST)
            }
            None => (usual, PLAIN_CONTRAST),
        };
        if Some(ink) == self.terminal.foreground && ink.contrast(behind) >= contrast {
            return Color::Reset;
        }
        let tried = |step: u8| self.sendable(ink.mix(behind.opposite(), f32::from(step) / f32::from(STEPS)));
        let reads_well = |&colour: &Color| Rgb::of(colour).is_some_and(|it| it.contrast(behind) >= contrast);
        (0..STEPS).map(tried).find(reads_well).unwrap_or_else(|| tried(STEPS))
    }

    fn sendable(&self, colour: Rgb) -> Color {
        match (self.terminal.depth, colour) {
            (ColourDepth::True, Rgb([red, green, blue])) => Color::Rgb(red, green, blue),
            _ => Color::Indexed(indexed::nearest(colour)),
        }
    }
}

fn colour_of((Ink::Exact(colour) | Ink::Readable(colour)): Ink) -> Color {
    colour
}
