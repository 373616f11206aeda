//! A total outside the grid for the digits between a line's lowest and highest.

use super::prelude::*;
use super::tally::Tally;
use crate::core::House;

pub static KIND: Kind = Kind {
    name: "sandwich",
    plural: "sandwich sums",
    noun: "sandwich",
    example: "sandwich=20:r1c1,r1c2",
    meaning: "In the row or column, the digits between the 1 and the highest digit add up to the total.",
    value: ValueForm::Required(|_, size| 0..=(2..size).sum()),
    cells: CellForm::Straight,
    largest_size: LARGEST_FOR_AUTOMATA,
    title,
    compile,
    describe,
    sentence: |_, setting| {
        format!(
            "Sandwich: a number outside the grid is the total of the digits between 1 and {} in that row or column.",
            setting.size()
        )
    },
    decorate: |rule, setting| vec![Decoration::outside(rule.cells(), |_| Figure::Text, setting.number(rule))],
    targets,
    recipe: Some(Recipe {
        place: 11,
        name: "sandwich",
        summary: "Totals of the digits between lowest and highest.",
        easy_givens: 24,
        propose,
        ..Recipe::MARKS
    }),
    ..Kind::USUAL
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    Before,
    /// With the crust that is still to come.
    Inside(u32, Tally),
    After,
}

/// By its line, since its first and last cells would be taken for the places of the crusts.
fn title(rule: &Rule) -> String {
    let (first, total) = (rule.cells()[0], rule.number().unwrap_or_default());
    let is_row = rule.cells().iter().all(|cell| cell.row() == first.row());
    let line = if is_row { House::Row(first.row()) } else { House::Column(first.col()) };
    format!("the {total} sandwich in {line}")
}

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let (size, total) = (setting.size(), setting.number(rule));
    let step = |place: Place, _, digit: u32| match (place, digit == 1 || digit == size) {
        (Place::Before, true) => Some(Place::Inside(size + 1 - digit, Tally::towards(total))),
        (Place::Inside(crust, tally), true) => (digit == crust && tally.is_reached()).then_some(Place::After),
        (Place::Inside(crust, tally), false) => Some(Place::Inside(crust, tally.add(digit, size)?)),
        (Place::After, true) => None,
        (Place::Before | Place::After, false) => Some(place),
    };
    out.add_automaton(rule.cells(), Place::Before, step, |place| place == Place::After);
}

fn describe(fault: &Fault) -> Option<String> {
    let values: Vec<Option<u32>> =
        fault.rule.cells().iter().map(|&it| Some(fault.entry(it)?.value)).collect();
    let [low, high] = [1, fault.size as u32].map(|crust| values.iter().position(|&it| it == Some(crust)));
    let filling: u32 = values[low?.min(high?) + 1..low?.max(high?)].iter().copied().sum::<Option<u32>>()?;
    (filling != fault.number()).then(|| format!("{} adds up to {filling}", fault.title))
}

/// One for each place and order of the crusts.
fn targets(rule: &Rule, setting: &Setting) -> Vec<Target> {
    let (line, size) = (rule.cells(), setting.size());
    let ends = (0..line.len()).flat_map(|last| (0..last).map(move |first| (first, last)));
    let targets = |(first, last): (usize, usize)| {
        [(1, size), (size, 1)].map(|(before, after)| Target {
            cells: line[first + 1..last].to_vec(),
            total: setting.number(rule),
            provided: vec![(line[first], before), (line[last], after)],
        })
    };
    ends.flat_map(targets).collect()
}

/// A total for every row and every column.
fn propose(sketch: &mut Sketch) -> Proposal {
    let size = sketch.shape.size();
    let rows = (0..size).map(|row| (0..size).map(|col| Coord::at(row, col)).collect());
    let columns = (0..size).map(|col| (0..size).map(|row| Coord::at(row, col)).collect());
    let clue = |line: Vec<Coord>| {
        let is_crust = |&cell: &Coord| [1, size as u32].contains(&sketch.digit(cell));
        let filling = line.split(is_crust).nth(1).unwrap_or_default();
        Rule::new(KIND.name, Some(sketch.total(filling)), &line)
    };
    rows.chain(columns).map(clue).collect()
}
