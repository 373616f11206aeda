//! A board's extra rules as a player meets them: drawn, put in words, and named at a cell.

use super::kind::{CellForm, ValueForm};
use super::{Decoration, Rule, Rules, Setting};
use crate::core::{Coord, Digit};

/// What the rules of one kind ask, in a sentence for a player.
pub(crate) struct RuleSentence<'a> {
    /// The first rule that it is about, whose decorations can serve as a key.
    pub example: &'a Rule,
    pub text: String,
}

impl Rules {
    /// Each extra rule, with what is drawn for it. A jigsaw's borders come from [`Rules::region_of`].
    pub(crate) fn decorations(&self, symbol: &dyn Fn(Digit) -> char) -> Vec<(&Rule, Vec<Decoration>)> {
        let setting = Setting::new(self.shape, self.extras());
        let decorate = |rule| {
            let mut decorations = (Rule::kind(rule).decorate)(rule, &setting);
            // A rule's digits are the label of its mark, and only the caller knows how they are written.
            if let (Some(Decoration::Mark { label, .. }), [_, ..]) = (decorations.last_mut(), rule.digits()) {
                *label = rule.digits().iter().copied().map(symbol).collect();
            }
            (rule, decorations)
        };
        self.extras().iter().map(decorate).collect()
    }

    /// The extra rules in words, each sentence once.
    pub(crate) fn sentences(&self) -> Vec<RuleSentence<'_>> {
        let setting = Setting::new(self.shape, self.extras());
        let mut sentences: Vec<RuleSentence> = Vec::new();
        for example in self.extras() {
            let text = (example.kind().sentence)(example, &setting);
            if sentences.iter().all(|earlier| earlier.text != text) {
                sentences.push(RuleSentence { example, text });
            }
        }
        sentences
    }

    /// What one of the extra rules asks.
    pub(in crate::core) fn sentence_of(&self, rule: &Rule) -> String {
        (rule.kind().sentence)(rule, &Setting::new(self.shape, self.extras()))
    }

    /// The extra rules that a cell is part of: those with cells of their own, the smallest first, and then
    /// those about the whole board. A jigsaw is left out, as a box would be.
    pub(crate) fn at(&self, cell: Coord) -> Vec<&Rule> {
        let index = self.shape.index_of(cell);
        let mut rules: Vec<&Rule> = self
            .each_compiled()
            .filter(|(rule, primitives)| match rule.cells() {
                [] => !rule.replaces_boxes() && primitives.cells().contains(index),
                cells => cells.contains(&cell),
            })
            .map(|(rule, _)| rule)
            .collect();
        rules.sort_by_key(|rule| (rule.cells().is_empty(), rule.cells().len()));
        rules
    }

    pub(crate) fn is_jigsaw(&self) -> bool {
        self.extras().first().is_some_and(Rule::replaces_boxes)
    }

    /// The box or the jigsaw region that holds a cell.
    pub(crate) fn region_of(&self, cell: Coord) -> Option<usize> {
        // A jigsaw is the first of the rules.
        Setting::new(self.shape, self.extras().get(..1).unwrap_or_default()).region_of(cell)
    }
}

impl Rule {
    /// Its name in a list, without its place: `cage 14`, `thermometer`, `quadruple 127`.
    pub(crate) fn label(&self, symbol: &dyn Fn(Digit) -> char) -> String {
        let kind = self.kind();
        let digits: String = self.digits().iter().copied().map(symbol).collect();
        match (kind.label)(self) {
            Some(label) => label,
            None if matches!(kind.value, ValueForm::DigitSet | ValueForm::DigitList) => {
                format!("{} {digits}", kind.noun)
            }
            None => self.number().map_or(kind.noun.to_owned(), |number| format!("{} {number}", kind.noun)),
        }
    }

    /// What a list of the rules at a cell adds to its label: a cage's size, or the side that a clue is on.
    pub(crate) fn detail(&self) -> Option<String> {
        match (self.kind().cells, self.cells()) {
            (CellForm::Group | CellForm::Slanting, cells @ [_, _, ..]) if self.number().is_some() => {
                Some(format!("{} cells", cells.len()))
            }
            (CellForm::Straight, [first, next, ..]) => {
                let sides = if first.row() == next.row() { ["left", "right"] } else { ["top", "bottom"] };
                Some(sides[usize::from(first > next)].to_owned())
            }
            _ => None,
        }
    }

    /// Its number as a drawing shows it: nothing if it has none, or the usual one.
    pub(super) fn number_label(&self) -> String {
        self.number().map(|number| number.to_string()).unwrap_or_default()
    }
}
