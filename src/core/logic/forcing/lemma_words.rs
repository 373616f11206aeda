//! Words for the patterns and the inner chains that a chain uses on its way.

use super::explain::{self, Narrator};
use super::graph::{Group, ImplicationGraph, Node};
use super::lemmas::{Argument, InnerChain, Lemma};
use crate::core::logic::search::Purpose;
use crate::core::logic::{Candidate, Search, Why};
use crate::core::{Cancel, DigitSet};

impl Narrator<'_> {
    fn graph_of(self, inner: &InnerChain) -> Option<ImplicationGraph> {
        let unlimited = &mut Search::new(Purpose::Teaching, false, &Cancel::new());
        ImplicationGraph::new(&self.graph.tables, self.graph.rules.clone(), &inner.cells, unlimited).ok()
    }

    /// `None` if the lemma is a pattern.
    pub fn inner_chain(self, lemma: &Lemma) -> Option<Why> {
        let Argument::Chain(Some(inner)) = &lemma.argument else { return None };
        let candidates_left = inner.cells.iter().map(|&digits| DigitSet::from_bits(digits)).collect();
        Some(Why { candidates_left, ..explain::why(self.grid, &self.graph_of(inner)?, &inner.chain) })
    }

    /// `r1c2 is 5`, for an inner chain that places a digit.
    pub fn placed_by(self, inner: &InnerChain) -> Option<String> {
        let result = inner.chain.results.first().filter(|result| result.is_on())?;
        Some(Narrator { graph: &self.graph_of(inner)?, ..self }.state(*result))
    }

    pub fn name_pattern(self, lemma: &Lemma) -> String {
        let (grid, graph) = (self.grid, self.graph);
        let left = |groups: &[Group]| -> Vec<Candidate> {
            let members = groups.iter().flat_map(|&group| graph.all_members(group));
            members
                .filter(|&member| !lemma.premises.contains(&Node::off(member)))
                .map(|member| graph.mark(member))
                .collect()
        };
        let digits =
            |groups: &[Group]| grid.name_digits(left(groups).iter().map(|mark| mark.digit).collect(), "and");
        let cells =
            |groups: &[Group], last: &str| grid.name_cells(left(groups).iter().map(|mark| mark.cell), last);
        let houses =
            |groups: &[Group]| grid.name_houses(groups.iter().filter_map(|&group| self.house_of(group)));
        match lemma.argument {
            Argument::Locked(group, cover) => {
                format!("{} now has its {} only {}", houses(&[group]), digits(&[group]), grid.in_house(cover))
            }
            Argument::HiddenPair(twins) => {
                format!(
                    "in {}, {} now fit only {}",
                    houses(&twins[..1]),
                    digits(&twins),
                    cells(&twins[..1], "and")
                )
            }
            Argument::NakedPair(twins) => {
                format!("{} now use up {}", grid.name_cells(twins.map(usize::from), "and"), digits(&twins))
            }
            Argument::XWing(twins) => {
                format!(
                    "{} now have their {}s only in {}, an X-Wing",
                    houses(&twins),
                    digits(&twins),
                    cells(&twins, "and")
                )
            }
            Argument::Rule(id) => {
                let title = grid.tables.constraints.get(id).map(|constraint| constraint.title(grid));
                format!("{} now has fewer ways to be filled", title.unwrap_or_default())
            }
            Argument::Chain(_) => "an inner chain now follows".to_owned(),
        }
    }
}
