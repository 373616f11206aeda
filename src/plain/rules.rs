//! Reading out a variant's rules: what they ask, where each stands, and what it still allows.

use super::dialogue::Dialogue;
use super::drawings::{describe_drawing, touches};
use super::reading::MOST_NAMED;
use crate::analysis::{CellSum, combinations_left};
use crate::core::logic::{capital, list};
use crate::core::{Combination, Coord, DiagonalRule, House, Rule};
use crate::format::text::counted;
use crate::session::Refusal;

impl Dialogue {
    fn has_rules_to_read(&self) -> bool {
        !self.position().board().extra_rules().is_empty() || self.game().start().has_unchecked_rule()
    }

    /// What the rules ask, and the setter's own words. A classic has nothing to say.
    pub(super) fn introduce_rules(&mut self) {
        if self.has_rules_to_read() {
            self.say_all(self.rules_in_words());
            self.say("Type rules to hear where each rule stands, or a cell to hear the rules there.");
        }
    }

    /// A classic's only rule to choose is the diagonal one, so there it compares those.
    pub(super) fn read_rules(&mut self) -> Result<(), Refusal> {
        if !self.has_rules_to_read() {
            return self.compare_rules();
        }
        let board = self.position().board();
        let mut lines = self.rules_in_words();
        lines.extend((board.diagonal() != DiagonalRule::Off).then(|| board.diagonal().meaning().to_owned()));
        let regions =
            (0..board.size()).map(|number| (House::Region(number), board.house_cells(House::Region(number))));
        let regions = regions.filter(|(_, cells)| !cells.is_empty());
        let placed = board.extra_rules().iter().filter(|rule| !rule.cells().is_empty());
        let drawings = self.game().start().drawings().iter().map(|it| describe_drawing(it, board.shape()));
        let places = regions
            .map(|(region, cells)| format!("{region}: {}", list(cells, "and")))
            .chain(placed.map(|rule| self.name_with_cells(rule)))
            .chain(drawings);
        lines.extend(places.map(|words| format!("{}.", capital(&words))));
        self.say_all(lines.into_iter().chain(self.session.unchecked_notice()));
        Ok(())
    }

    fn rules_in_words(&self) -> Vec<String> {
        let sentences = self.position().board().rules().sentences().into_iter().map(|it| it.text);
        let text = self.game().start().rules_text().map(|text| format!("The setter says: {text}"));
        let paragraphs = text.iter().flat_map(|text| text.lines()).filter(|line| !line.trim().is_empty());
        sentences.chain(paragraphs.map(str::to_owned)).collect()
    }

    /// The cells come in the rule's own order, so a thermometer starts at its bulb.
    fn name_with_cells(&self, rule: &Rule) -> String {
        let label = rule.label(&|digit| self.symbol(digit));
        match rule.cells() {
            [] => label,
            cells => format!("{label}: {}", list(cells, "and")),
        }
    }

    /// The region, the drawings and these of the rules that a cell is part of.
    fn rules_at(&self, cell: Coord, is_wanted: fn(&Rule) -> bool, with_combinations: bool) -> Vec<String> {
        let board = self.position().board();
        let region = board.rules().region_of(cell).filter(|_| board.shape().box_size().is_none());
        let mut lines: Vec<String> =
            region.iter().map(|&it| format!("It is in {}.", House::Region(it))).collect();
        for rule in board.rules().at(cell).into_iter().filter(|rule| is_wanted(rule)) {
            lines.push(format!("{}.", capital(&self.name_with_cells(rule))));
            lines.extend(with_combinations.then(|| self.name_combinations(rule)).flatten());
        }
        let drawings = self.game().start().drawings().iter().filter(|it| touches(it, cell));
        lines.extend(drawings.map(|it| format!("{}.", capital(&describe_drawing(it, board.shape())))));
        lines
    }

    /// A rule of the whole board would be heard at every cell, so it is left out.
    pub(super) fn read_cell_and_rules(&mut self, cell: Coord) {
        self.read_cell(cell);
        self.say_all(self.rules_at(cell, |rule| !rule.cells().is_empty(), self.config.assists.combinations));
    }

    pub(super) fn read_rules_at(&mut self, cell: Coord) {
        match self.rules_at(cell, |_| true, true) {
            lines if lines.is_empty() => self.say(format!("{cell} has no rule of its own.")),
            lines => self.say_all(lines),
        }
    }

    /// Digits have spaces between, or a screen reader would take them for one number.
    fn name_combinations(&self, rule: &Rule) -> Option<String> {
        let Ok(found) = combinations_left(self.position(), rule)? else {
            return Some("It has too many combinations to list.".to_owned());
        };
        let spell = |Combination { total, digits }: &Combination| {
            let symbols: Vec<String> = digits.iter().map(|&digit| self.symbol(digit).into()).collect();
            match rule.number() {
                _ if digits.is_empty() => "no digits".to_owned(),
                Some(_) => symbols.join(" "),
                None => format!("{total} from {}", symbols.join(" ")),
            }
        };
        let named: Vec<String> = found.iter().take(MOST_NAMED).map(spell).collect();
        let more = match found.len() - named.len() {
            0 => String::new(),
            count => format!("; and {count} more"),
        };
        Some(match found.len() {
            0 => "No combination is left.".to_owned(),
            count => format!("{} left: {}{more}.", counted(count, "combination"), named.join("; ")),
        })
    }

    pub(super) fn read_sum(&mut self, cells: &[Coord]) {
        let CellSum { known, unknown_cells } = CellSum::of(self.position(), cells.iter().copied());
        self.say(match unknown_cells {
            0 => format!("Sum: {known}."),
            count => format!("Sum: {known}, plus {}.", counted(count, "blank cell")),
        });
    }
}
