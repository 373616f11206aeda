//! A chain as numbered nodes, so that the board and the words can point at each other.

use super::tour::Sketch;
use crate::config::Role;
use crate::core::logic::{Candidate, Grid, Link, list};

/// The most candidates of a forcing chain's line that its summary names.
const MOST_SUMMARISED: usize = 3;

/// One line of a chain's telling.
#[derive(Clone)]
pub(super) struct ChainLine {
    /// What the line shows to be on or off, unless it only comments.
    pub node: Option<Node>,
    pub text: String,
    /// What it rests on.
    from: Vec<Candidate>,
    /// Whether it supposes something, on which the lines up to the next such one rest.
    pub opens_case: bool,
}

/// Candidates that a chain makes true or false together.
#[derive(Clone)]
pub(super) struct Node {
    pub number: usize,
    /// [`Role::On`] or [`Role::Off`].
    pub role: Role,
    /// `r1c2=5` or `r1c2<>5`, for when there is no room for its line.
    pub summary: String,
    /// Whether its line stands under the supposition of a case.
    pub is_indented: bool,
    marks: Vec<Candidate>,
}

pub(super) struct Chain {
    pub lines: Vec<ChainLine>,
}

impl Chain {
    pub fn of(links: &[Link], grid: &Grid) -> Chain {
        let mut count = 0;
        let mut node = |marks: &[Candidate], is_on: bool, link: Option<&Link>| {
            let first = marks.first()?;
            let relation = if is_on { "=" } else { "<>" };
            let name = |mark: &Candidate, others: &str| {
                format!("{}{others}{relation}{}", grid.shape().coord_at(mark.cell), grid.symbol(mark.digit))
            };
            count += 1;
            Some(Node {
                number: count,
                role: if is_on { Role::On } else { Role::Off },
                summary: match link.is_some_and(|link| link.number.is_some())
                    && marks.len() <= MOST_SUMMARISED
                {
                    true => marks.iter().map(|mark| name(mark, "")).collect::<Vec<_>>().join(" "),
                    false => name(first, if marks.len() > 1 { "+" } else { "" }),
                },
                is_indented: link.is_some_and(|link| link.number.is_some() && !link.opens_case),
                marks: marks.to_vec(),
            })
        };
        // An alternating chain starts from a node that no link leads to, and that it supposes to be off.
        let start = links.first().filter(|link| !link.opens_case).and_then(|link| {
            let cells = list(link.from.iter().map(|mark| grid.shape().coord_at(mark.cell)), "and");
            let verb = if link.from.len() > 1 { "are" } else { "is" };
            let text = format!("Suppose {cells} {verb} not {}.", grid.symbol(link.from.first()?.digit));
            Some(ChainLine { node: node(&link.from, false, None), text, from: Vec::new(), opens_case: true })
        });
        let line = |link: &Link| ChainLine {
            node: node(&link.to, link.holds, Some(link)),
            text: link.text.clone(),
            from: link.from.clone(),
            opens_case: link.opens_case,
        };
        Chain { lines: start.into_iter().chain(links.iter().map(line)).collect() }
    }

    /// Draws every node. A candidate that the chain comes back to keeps its first number.
    pub fn draw_whole(&self, sketch: &mut Sketch) {
        // Cases contradict each other, so of several only the suppositions are drawn.
        let has_cases = self.lines.iter().filter(|line| line.opens_case && line.node.is_some()).count() > 1;
        for node in self
            .lines
            .iter()
            .filter(|line| line.opens_case || !has_cases)
            .filter_map(|line| line.node.as_ref())
        {
            for &mark in &node.marks {
                if !sketch.nodes.iter().any(|&(drawn, _)| drawn == mark) {
                    sketch.marks.push((mark, node.role));
                    sketch.nodes.push((mark, node.number));
                }
            }
        }
        // A cell with room for only one candidate shows its last, and what is on says the most.
        sketch.marks.sort_by_key(|&(_, role)| role == Role::On);
    }

    /// Draws the case that a line belongs to as far as that line, and points at the line's own cells.
    pub fn draw_up_to(&self, index: usize, sketch: &mut Sketch) {
        let start = self.lines[..=index].iter().rposition(|line| line.opens_case).unwrap_or(0);
        self.lines[start..=index].iter().for_each(|line| line.draw(sketch));
        let line = &self.lines[index];
        let own = line.from.iter().chain(line.node.iter().flat_map(|node| &node.marks));
        sketch.cells = own.map(|mark| mark.cell).collect();
    }
}

impl ChainLine {
    fn draw(&self, sketch: &mut Sketch) {
        if let Some(Node { number, role, marks, .. }) = &self.node {
            sketch.mark(marks, *role);
            sketch.nodes.extend(marks.iter().map(|&mark| (mark, *number)));
        }
    }
}
