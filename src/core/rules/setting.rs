//! What a rule may need to know beyond itself: the board's shape and regions, and the other rules.

use super::Rule;
use super::kind::{Kind, ValueForm};
use crate::core::{Coord, Shape};

pub(super) struct Setting<'a> {
    pub shape: Shape,
    /// In their fixed order.
    rules: &'a [Rule],
    /// A jigsaw's, and otherwise empty.
    region_labels: &'a [Option<u8>],
}

impl<'a> Setting<'a> {
    pub fn new(shape: Shape, rules: &'a [Rule]) -> Setting<'a> {
        let region_labels = rules.iter().map(Rule::region_labels).find(|labels| !labels.is_empty());
        Setting { shape, rules, region_labels: region_labels.unwrap_or_default() }
    }

    /// The largest digit.
    pub fn size(&self) -> u32 {
        self.shape.size() as u32
    }

    /// The number of a rule that has one, or a usual one.
    pub fn number(&self, rule: &Rule) -> u32 {
        rule.number_on(self.shape.size()).unwrap_or_default()
    }

    pub fn rules_of(&self, kind: &Kind) -> impl Iterator<Item = &'a Rule> + Clone + use<'a> {
        let name = kind.name;
        self.rules.iter().filter(move |rule| rule.name() == name)
    }

    /// A letter that tells a rule from the others of its kind: `a` for the first.
    pub fn letter_of(&self, rule: &Rule) -> char {
        let earlier = self.rules_of(rule.kind()).take_while(|&other| other != rule).count();
        char::from(b'a' + (earlier % 26) as u8)
    }

    /// The numbers that the puzzle's rules of a kind have, or the kind's usual one if there are none.
    pub fn numbers_drawn(&self, kind: &Kind) -> Vec<u32> {
        let mut numbers: Vec<u32> = self.rules_of(kind).map(|rule| self.number(rule)).collect();
        if let (ValueForm::Usually(usual, _), []) = (kind.value, &numbers[..]) {
            numbers.push(usual(self.size()));
        }
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// The box or the jigsaw region that holds a cell.
    pub fn region_of(&self, cell: Coord) -> Option<usize> {
        match self.region_labels.get(self.shape.index_of(cell)) {
            Some(label) => label.map(usize::from),
            None => self.shape.box_of(cell),
        }
    }

    /// The cells of a box or a jigsaw region, in reading order.
    pub fn region(&self, region: usize) -> Vec<Coord> {
        self.shape.coords().filter(|&cell| self.region_of(cell) == Some(region)).collect()
    }

    /// The refusal of a rule that speaks of boxes, on a board with none.
    pub fn require_regions(&self) -> Result<(), String> {
        let has_regions = self.shape.coords().any(|cell| self.region_of(cell).is_some());
        if has_regions { Ok(()) } else { Err("needs a board with boxes or regions".to_owned()) }
    }

    /// Every two cells that are one of these steps apart, each as rows down and columns to the right.
    pub fn pairs_apart(&self, steps: &'static [(isize, isize)]) -> impl Iterator<Item = [Coord; 2]> + use<> {
        let shape = self.shape;
        shape.coords().flat_map(move |cell| {
            steps.iter().filter_map(move |&(down, right)| Some([cell, shape.step(cell, down, right)?]))
        })
    }

    /// Every two cells that share an edge, unless a rule of one of these kinds joins them.
    pub fn neighbours_without(&self, marks: &[&Kind]) -> Vec<[Coord; 2]> {
        let marked: Vec<&[Coord]> =
            marks.iter().flat_map(|kind| self.rules_of(kind)).map(Rule::cells).collect();
        self.pairs_apart(&[(0, 1), (1, 0)]).filter(|pair| !marked.contains(&&pair[..])).collect()
    }
}
