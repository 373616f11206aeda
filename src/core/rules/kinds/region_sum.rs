//! Region sum lines.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "region-sum",
    plural: "region sum lines",
    noun: "region sum line",
    example: "region-sum=r1c2,r1c3,r1c4,r1c5",
    meaning: "The borders of the boxes cut the line into stretches that all have the same total.",
    validate: |_, setting| setting.require_regions(),
    compile,
    describe,
    sentence: |_, _| {
        "The box borders cut a region sum line (S) into stretches that all have the same total.".to_owned()
    },
    decorate: |rule, _| vec![Decoration::path(rule.cells(), Stroke::Thick, Ink::Blue, "S")],
    ..Kind::USUAL
};

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let is_same_region = |a: &Coord, b: &Coord| setting.region_of(*a) == setting.region_of(*b);
    let mut stretches: Vec<&[Coord]> = rule.cells().chunk_by(is_same_region).collect();
    // The shortest says the most about the total.
    stretches.sort_by_key(|stretch| stretch.len());
    stretches[1..].iter().for_each(|stretch| out.add_equal_totals(stretches[0], stretch));
}

fn describe(fault: &Fault) -> Option<String> {
    let (one, other) = fault.totals()?;
    Some(format!("{} has stretches that add up to {one} and {other}", fault.title))
}
