//! The patterns that tell thick lines apart. A letter names a line's kind, but only a pattern shows
//! which way it goes on where it meets another.

use crate::print::drawing::{Ink, Pen};

const RIM: f32 = 0.03;
const RIM_INK: Ink = Ink(125);
const HOLLOW_INK: Ink = Ink(244);

#[derive(Clone, Copy)]
pub(super) enum Pattern {
    Solid,
    Hollow,
    Dotted,
    HollowDotted,
    Dashed,
    HollowDashed,
}

impl Pattern {
    /// The pattern for a puzzle's first, second or later kind of line. They repeat from the seventh.
    pub fn nth(index: usize) -> Pattern {
        use Pattern::*;
        let all = [Solid, Hollow, Dotted, HollowDotted, Dashed, HollowDashed];
        all[index % all.len()]
    }

    /// The grey that fills the line.
    pub fn ground(self, grey: Ink) -> Ink {
        if self.is_hollow() { HOLLOW_INK } else { grey }
    }

    /// The pens that trace the line, one over another.
    pub fn pens(self, thickness: f32, grey: Ink) -> Vec<Pen> {
        let (mut pens, ink) = if self.is_hollow() {
            let core = (thickness - 2.0 * RIM).max(thickness / 2.0);
            (vec![Pen::solid(thickness, RIM_INK), Pen::solid(core, HOLLOW_INK)], Ink(165))
        } else {
            (vec![Pen::solid(thickness, grey)], Ink::WHITE)
        };
        match self {
            Pattern::Solid | Pattern::Hollow => {}
            Pattern::Dotted | Pattern::HollowDotted => {
                pens.push(Pen { thickness: 0.45 * thickness, ink, dashes: Some((0.002, 0.248)) });
            }
            Pattern::Dashed | Pattern::HollowDashed => {
                pens.push(Pen { thickness: 0.3 * thickness, ink, dashes: Some((0.28, 0.22)) });
            }
        }
        pens
    }

    fn is_hollow(self) -> bool {
        matches!(self, Pattern::Hollow | Pattern::HollowDotted | Pattern::HollowDashed)
    }
}
