//! The constraints of one layout: those that its rules state, and those that follow from its houses.

use std::sync::OnceLock;

use super::constraint::{Arc, Constraint, Form, Source, Workspace};
use super::{leftovers, totals};
use crate::core::logic::Grid;
use crate::core::rules::{Layout, Pair, Primitives};

/// Each list is made when it is first needed. An easy puzzle never needs the second.
#[derive(Default)]
pub(in crate::core) struct Constraints {
    stated: OnceLock<Vec<Constraint>>,
    derived: OnceLock<Vec<Constraint>>,
}

impl Constraints {
    /// One that has been made already.
    pub(in crate::core::logic) fn get(&self, id: usize) -> Option<&Constraint> {
        let stated = self.stated.get()?;
        stated.get(id).or_else(|| self.derived.get()?.get(id - stated.len()))
    }
}

impl Grid {
    /// Whether it has anything beyond rows, columns, boxes and diagonals.
    pub(in crate::core::logic) fn is_variant(&self) -> bool {
        self.tables.layout.has_extras()
    }

    /// The constraints of the rules themselves, the smallest first.
    pub(in crate::core::logic) fn stated(&self) -> &[Constraint] {
        self.tables.constraints.stated.get_or_init(|| {
            let mut stated = Vec::new();
            for (index, (rule, primitives)) in self.rules().each_compiled().enumerate() {
                let compiler = Compiler { rule: index, primitives, layout: &self.tables.layout };
                compiler.add_all(rule.cells().is_empty(), &mut stated);
            }
            numbered(stated, 0)
        })
    }

    /// Those of the rule of 45 and the law of leftovers, the smallest first.
    pub(in crate::core::logic) fn derived(&self) -> &[Constraint] {
        self.tables.constraints.derived.get_or_init(|| {
            let mut derived = totals::remainders(self.rules(), &self.tables.layout);
            derived.extend(leftovers::all(&self.tables));
            numbered(derived, self.stated().len())
        })
    }

    /// Says which rule the candidates leave no way to meet, if that shows without search.
    pub(in crate::core::logic) fn broken_rule(&self) -> Option<String> {
        let mut workspace = Workspace::default();
        let broken = self.stated().iter().find(|it| !it.narrow(&mut it.domains(self), &mut workspace))?;
        Some(format!("{} cannot be met", broken.title(self)))
    }
}

fn numbered(mut constraints: Vec<Constraint>, first_id: usize) -> Vec<Constraint> {
    constraints.retain(|it| !it.cells.is_empty());
    constraints.sort_by_key(|it| it.cells.len());
    constraints.iter_mut().zip(first_id..).for_each(|(constraint, id)| constraint.id = id);
    constraints
}

/// Turns the primitives of one rule into constraints.
struct Compiler<'a> {
    rule: usize,
    primitives: &'a Primitives,
    layout: &'a Layout,
}

impl Compiler<'_> {
    fn add_all(&self, covers_board: bool, out: &mut Vec<Constraint>) {
        let Primitives { pairs, sums, combinations, automata, distinct, houses, .. } = self.primitives;
        if covers_board && !pairs.is_empty() {
            // A person looks at one cell and its neighbours, and not at the whole board at once.
            let around = |cell: usize| self.of_pairs(pairs.iter().filter(move |it| it.cells.contains(&cell)));
            out.extend((0..self.layout.shape.cell_count()).map(around));
        } else if !pairs.is_empty() {
            out.push(self.of_pairs(pairs.iter()));
        }
        let is_cage = distinct.total() + houses.len() > 0;
        out.extend(
            sums.iter().map(|sum| Constraint::of_sum(Source::Rule(self.rule), sum, is_cage, self.layout)),
        );
        out.extend(combinations.iter().map(|it| self.of(it.cells.clone(), Form::Sets(it.sets.clone()))));
        for automaton in automata {
            let mut cells = Vec::new();
            let order = automaton.cells.iter().map(|&cell| position_of(cell, &mut cells)).collect();
            out.push(self.of(cells, Form::Automaton(automaton.clone(), order)));
        }
    }

    fn of_pairs<'a>(&self, pairs: impl Iterator<Item = &'a Pair>) -> Constraint {
        let (mut cells, mut forwards, mut backwards) = (Vec::new(), Vec::new(), Vec::new());
        for pair in pairs {
            let ends = pair.cells.map(|cell| position_of(cell, &mut cells));
            let must_differ = self.layout.peer_set(pair.cells[0]).contains(pair.cells[1]);
            for (side, arcs) in [&mut forwards, &mut backwards].into_iter().enumerate() {
                let table = self.primitives.tables[pair.table + side];
                let table = std::array::from_fn(|bit| table[bit] & !(u32::from(must_differ) << bit));
                arcs.push(Arc { from: ends[side], to: ends[1 - side], table });
            }
        }
        // Along a line and back again, one pass narrows all that there is to narrow.
        forwards.extend(backwards.into_iter().rev());
        self.of(cells, Form::Pairs(forwards))
    }

    fn of(&self, cells: Vec<usize>, form: Form) -> Constraint {
        Constraint::new(Source::Rule(self.rule), cells, form, self.layout)
    }
}

/// A cell's place in a list, to which it is added if it is new.
fn position_of(cell: usize, cells: &mut Vec<usize>) -> usize {
    cells.iter().position(|&known| known == cell).unwrap_or_else(|| {
        cells.push(cell);
        cells.len() - 1
    })
}
