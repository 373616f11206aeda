//! Making do with 256 colours.
//!
//! Those have 24 fine steps of grey but no faint colours, so the entry nearest to a soft tint is
//! often the one that it lies on, and the tint would vanish. A faint tint therefore becomes at least
//! one step of grey, and a strong one keeps its hue at the cost of its softness.

use std::f32::consts::{PI, TAU};

use super::rgb::Rgb;

/// The difference in lightness between one grey and the next.
const GREY_STEP: f32 = 10.0;

/// The named colours are left out, since every terminal has its own.
fn least_by(cost: impl Fn(Rgb) -> f32) -> u8 {
    let costs = (16..=255).map(|index| (cost(Rgb::indexed(index)), index));
    costs.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(16, |(_, index)| index)
}

pub(super) fn nearest(wanted: Rgb) -> u8 {
    least_by(|entry| (0..3).map(|at| f32::from(entry.0[at].abs_diff(wanted.0[at])).powi(2)).sum())
}

/// The entry that is most like `wanted` among those with the hue of `tint`.
pub(super) fn with_hue_of(tint: Rgb, wanted: Rgb) -> u8 {
    let ((_, hue), (chroma, _)) = (tint.chroma_and_hue(), wanted.chroma_and_hue());
    least_by(|entry| {
        let (its_chroma, its_hue) = entry.chroma_and_hue();
        let turn = (its_hue - hue + PI).rem_euclid(TAU) - PI;
        // Each difference is in units that are about equally easy to notice.
        let differences =
            [turn / 0.25, (entry.lightness() - wanted.lightness()) / 18.0, (its_chroma - chroma) / 40.0];
        if its_chroma == 0.0 { f32::INFINITY } else { differences.map(|it| it * it).iter().sum() }
    })
}

/// The grey that is as far from `paper` as the faint tints on it take it, each by a whole step or more.
pub(super) fn grey_for(paper: Rgb, tints: impl Iterator<Item = (Rgb, f32)>) -> u8 {
    let change = |(tint, share): (Rgb, f32)| (paper.mix(tint, share).lightness() - paper.lightness()).abs();
    let steps = |tint: (Rgb, f32)| {
        let steps = (change(tint) / GREY_STEP).round().max(1.0) as i16;
        // The two shades are one step apart, so an odd step for a colour would turn one into the other.
        if tint.0 == paper.opposite() { steps } else { steps + steps % 2 }
    };
    let steps: i16 = tints.map(steps).sum();
    // The greys are entries 232 to 255. Black and white count as the steps on either side of them.
    let start = ((paper.lightness() - 8.0) / GREY_STEP).round().clamp(-1.0, 24.0) as i16;
    let step = if paper.opposite() == Rgb::WHITE { start + steps } else { start - steps };
    232 + step.clamp(0, 23) as u8
}
