//! Making do with 256 colours.
//!
//! Those have 24 fine steps of grey but no faint colours, so the entry nearest to a soft tint is
//! often the one that it lies on, and the tint would vanish. A faint tint therefore becomes whole
//! steps of grey, and a strong one keeps its hue at the cost of its softness.

use std::f32::consts::{PI, TAU};

use super::rgb::Rgb;

/// The difference in lightness between one grey and the next.
const GREY_STEP: f32 = 10.0;
/// The share of a colour that two steps of grey stand for.
const SHARE_OF_TWO_STEPS: f32 = 0.13;

/// The named colours are left out, since every terminal has its own.
fn least_by(cost: impl Fn(Rgb) -> f32) -> u8 {
    let costs = (16..=255).map(|index| (cost(Rgb::indexed(index)), index));
    costs.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(16, |(_, index)| index)
}

pub(super) fn nearest(wanted: Rgb) -> u8 {
    least_by(|entry| (0..3).map(|at| f32::from(entry.0[at].abs_diff(wanted.0[at])).powi(2)).sum())
}

/// The entry for `paper` under some tints, each with its share, the lowest first.
pub(super) fn tinted(paper: Rgb, tints: &[(Rgb, f32)]) -> u8 {
    // There are pale colours among the 256, but the dark ones are all loud.
    let strong = if paper.opposite() == Rgb::WHITE { 0.27 } else { 0.17 };
    match tints.iter().rfind(|&&(_, share)| share > strong) {
        Some(&(colour, share)) if colour != paper.opposite() => with_hue_of(colour, paper.mix(colour, share)),
        _ => grey_for(paper, tints),
    }
}

/// The entry that is most like `wanted` among those with the hue of `tint`.
fn with_hue_of(tint: Rgb, wanted: Rgb) -> u8 {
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

fn grey_for(paper: Rgb, tints: &[(Rgb, f32)]) -> u8 {
    let steps = |&(colour, share): &(Rgb, f32)| match colour == paper.opposite() {
        true => (share * (colour.lightness() - paper.lightness()).abs() / GREY_STEP).round().max(1.0),
        // The two shades are one step apart, so an odd number would turn one into the other.
        false => 2.0 * (share / SHARE_OF_TWO_STEPS).round(),
    };
    let steps = tints.iter().map(steps).sum::<f32>() as i16;
    // The greys are entries 232 to 255. Black and white count as the steps on either side of them.
    let start = ((paper.lightness() - 8.0) / GREY_STEP).round().clamp(-1.0, 24.0) as i16;
    let step = if paper.opposite() == Rgb::WHITE { start + steps } else { start - steps };
    232 + step.clamp(0, 23) as u8
}
