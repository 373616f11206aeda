//! A setter's changes to the extra rules of a board.

use super::kind::CellForm;
use super::{Rule, RuleError, kinds};
use crate::core::{Board, Coord, Shape};

impl Board {
    /// The board without some of its rules, and with one more. That takes the place of any of its kind on
    /// the same cells, as a new total does. `boxed` is the shape to go back to if the jigsaw goes.
    pub(crate) fn with_rules_edited(
        &self,
        removed: &[Rule],
        added: Option<Rule>,
        boxed: Shape,
    ) -> Result<Board, RuleError> {
        // A tag may give only the start of a row, and it is the whole row that must be compared.
        let added = added.map(|rule| rule.fitted(self.shape())).transpose()?;
        let is_replaced = |old: &Rule| added.as_ref().is_some_and(|new| new.takes_place_of(old));
        let kept = self.extra_rules().iter().filter(|&old| !removed.contains(old) && !is_replaced(old));
        let shape = if self.extra_rules().iter().any(Rule::replaces_boxes) { boxed } else { self.shape() };
        let rules = self.rules().with_extras(shape, kept.chain(&added).cloned())?;
        Ok(Board::under(rules, self.values().into()))
    }

    /// The board with one of the doctor's changes. That judges a jigsaw without its regions as a Latin square,
    /// so no boxes come back.
    pub(crate) fn with_rule_changed(&self, (old, new): &(Rule, Option<Rule>)) -> Result<Board, RuleError> {
        self.with_rules_edited(std::slice::from_ref(old), new.clone(), self.shape())
    }

    /// The rules that a setter can change from these cells. Any jigsaw comes last.
    pub(crate) fn rules_touching(&self, cells: &[Coord]) -> Vec<&Rule> {
        let mut rules: Vec<&Rule> = Vec::new();
        let jigsaw = self.extra_rules().iter().filter(|rule| rule.replaces_boxes());
        for rule in cells.iter().flat_map(|&cell| self.rules().at(cell)).chain(jigsaw) {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        rules.sort_by_key(|rule| rule.cells().is_empty());
        rules
    }

    /// The jigsaw in which these cells are a region, or in which two cells have swapped regions.
    /// On a board with boxes, it starts from those.
    ///
    /// A region that loses cells to the new one is undone, since every region must be whole.
    /// Once only a region's worth of cells are left in none, they are the last.
    pub(crate) fn jigsaw_with(&self, selected: &[Coord]) -> Result<Rule, RuleError> {
        let (shape, size) = (self.shape(), self.size());
        let mut labels: Vec<Option<usize>> = shape.coords().map(|it| self.rules().region_of(it)).collect();
        let places: Vec<usize> = selected.iter().map(|&cell| shape.index_of(cell)).collect();
        let old: Vec<Option<usize>> = places.iter().map(|&place| labels[place]).collect();
        let is_one_region = old.iter().all(|&label| label == old[0]);
        match places[..] {
            _ if places.len() == size && is_one_region && old[0].is_some() => {
                return Err(RuleError("those cells are a region already".to_owned()));
            }
            _ if places.len() == size => {
                labels.iter_mut().filter(|label| old.contains(label)).for_each(|label| *label = None);
                // The regions that were there are numbered below the size.
                places.iter().for_each(|&place| labels[place] = Some(size));
                if labels.iter().filter(|label| label.is_none()).count() == size {
                    labels.iter_mut().for_each(|label| _ = label.get_or_insert(size + 1));
                }
            }
            [_, _] if is_one_region => {
                return Err(RuleError("select two cells of different regions to swap them".to_owned()));
            }
            [first, second] => labels.swap(first, second),
            _ => return Err(kinds::REGIONS.wrong_selection(size)),
        }
        Rule::of_regions(&labels)
    }
}

impl Rule {
    /// The rule from its other end, if that means something else.
    pub(crate) fn reversed(&self) -> Option<Rule> {
        use CellForm::{DirectedLine, OrderedPair, Straight};
        let mut reversed = self.clone();
        reversed.cells.reverse();
        matches!(self.kind().cells, OrderedPair | DirectedLine | Straight).then_some(reversed)
    }

    /// Whether it could have more cells or fewer, as a cage or a line could.
    pub(crate) fn can_be_reshaped(&self) -> bool {
        use CellForm::{DirectedLine, Group, Halves, Line, List, MatchedHalves};
        matches!(self.kind().cells, Group | List | Line | DirectedLine | MatchedHalves | Halves)
    }

    /// How many cells a jigsaw leaves in no region.
    pub(crate) fn cells_in_no_region(&self) -> usize {
        self.region_labels().iter().filter(|label| label.is_none()).count()
    }

    /// The rule in the form in which a board of this shape keeps it, but for a mark in several cells.
    pub(crate) fn fitted(mut self, shape: Shape) -> Result<Rule, RuleError> {
        self.fit(shape).map_err(|cause| self.misfit(&cause))?;
        Ok(self)
    }

    /// Whether `old` is of its kind and on its cells, whatever their values.
    pub(crate) fn takes_place_of(&self, old: &Rule) -> bool {
        let kind = self.kind();
        old.name() == kind.name
            && match kind.cells {
                CellForm::Each => old.cells.iter().all(|cell| self.cells.contains(cell)),
                _ => old.cells == self.cells,
            }
    }
}
