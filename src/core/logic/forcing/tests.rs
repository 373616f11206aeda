use std::collections::HashSet;

use super::cases;
use super::chain::{Cause, ChainBranch, Form, Rank};
use super::graph::{ImplicationGraph, Node};
use super::propagate::{Family, Propagator};
use crate::core::logic::search::Purpose;
use crate::core::logic::tests::{assert_sound, board, steps_for};
use crate::core::logic::{Candidate, Grid, Link, Search, Step, Technique, Why, WorkUnits, rate};
use crate::core::{Board, Cancel, Cancelled, DiagonalRule, Shape, Solver};

const TECHNIQUES: [&str; 6] =
    ["forcing-chain", "nishio", "multiple-chain", "dynamic-chain", "dynamic-chain-plus", "nested-chain"];

const RATED: [(&str, u8); 8] = [
    ("...........4.762...3........6...2.75.7.6...93..345.1.69...2..51.2.5.....6....4...", 66),
    (".6....3.4.286....53.1..5..........6.54...8......3.4.....6..2.43....5.8..2.9..15..", 68),
    (".....3.6.....2.9.5....96.1.......429.3...1...89.......2..6.98.......21...1.85..3.", 70),
    (".....3....2...46.98.6...2...4....1....8.2.94.2.5.....6....41....84.....23......1.", 73),
    ("....4.....7.8.63..5..3.7.....34..76.4.8....9.....9..586....4......5.9.27...7...8.", 76),
    ("56..2348.8....4..3.....8.9.2..8..9.....14...63...9.12..4....3...3.....6.....6..1.", 79),
    ("....3.71...81.435..3...8.9.8.2.........5..2...14.........7..5..97..1....4.1......", 82),
    ("..2.71......4..78.....2...9..4..28....3....95.8.5..4...51..394...89..3......8..5.", 85),
];

fn search() -> Search {
    Search::new(Purpose::Rating, true, &Cancel::new())
}

fn steps(name: &str, grid: &Grid, most: usize, work: WorkUnits) -> Vec<Step> {
    steps_for(Purpose::Rating, name, grid, most, work)
}

/// The position at the first step that is worth the puzzle's rating, and the solution.
fn crux((line, tenths): (&str, u8)) -> (Grid, Board) {
    let mut grid = Grid::new(&board(line));
    loop {
        let step = rate::next(&grid, &mut search()).unwrap().unwrap();
        if step.value.tenths() == tenths {
            return (grid, Solver::new().solve(&board(line)).unwrap().unwrap());
        }
        grid.apply(&step);
    }
}

#[test]
fn the_length_bonus_rises_at_powers_of_two_and_halfway_between() {
    for (bonus, last) in (0..).zip([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514]) {
        assert_eq!([last, last + 1].map(|size| Rank::new(0, size, 0).tenths), [bonus, bonus + 1]);
    }
}

#[test]
fn each_family_gives_its_ratings() {
    for (line, tenths) in RATED {
        assert_eq!(rate(&board(line), &Cancel::new()).unwrap().rating.tenths(), tenths, "{line}");
    }
}

#[test]
fn pruning_keeps_the_best_step_of_the_whole_list() {
    for (grid, solution) in RATED.map(crux) {
        for name in TECHNIQUES {
            let all = steps(name, &grid, usize::MAX, WorkUnits::MAX);
            all.iter().for_each(|step| assert_sound(step, &grid, &solution));
            assert!(all.is_sorted_by_key(|step| step.value));
            let best = steps(name, &grid, 1, WorkUnits::MAX);
            assert_eq!(best.first().map(Step::text), all.first().map(Step::text), "{name}");
        }
    }
}

/// The numbers that a line cites.
fn cited(link: &Link) -> Vec<usize> {
    let citation =
        link.text.strip_prefix("From ").and_then(|text| text.split(':').next()).unwrap_or_default();
    citation.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

/// Plays each line on a grid of its own, with nothing but the lines that it cites.
fn assert_lines_follow(why: &Why, start: &Grid) {
    let mut case = 0;
    for (at, link) in why.links.iter().enumerate() {
        assert_eq!(
            (link.number, link.opens_case),
            (Some(at + 1), cited(link).is_empty()),
            "{}",
            why.paragraph()
        );
        case = if link.opens_case { at } else { case };
        assert!(cited(link).iter().all(|&line| (case + 1..=at).contains(&line)), "{}", why.paragraph());
        let mut grid = start.clone();
        let rule_out_rivals = |grid: &mut Grid, mark: Candidate| {
            let in_peers = start.marks(start.seeing_all([mark.cell]).iter(), mark.digit);
            let in_cell = start.marks([mark.cell], start.digits() - mark.digit.into());
            in_peers.into_iter().chain(in_cell).for_each(|rival| grid.remove(rival));
        };
        for source in cited(link).into_iter().map(|line| &why.links[line - 1]) {
            source.to.iter().for_each(|&mark| {
                if source.holds { rule_out_rivals(&mut grid, mark) } else { grid.remove(mark) }
            });
        }
        let is_by_lemma = link.inner.is_some() || link.text.contains(" now ");
        for &mark in link.to.iter().filter(|_| !link.opens_case && !is_by_lemma) {
            // A line that ends in a contradiction may have ruled out the very candidate that it is left with.
            let is_last_in_cell = (grid.candidates(mark.cell) - mark.digit.into()).is_empty();
            let is_last_in = |house: usize| grid.holders(house, mark.digit).all(|cell| cell == mark.cell);
            let is_forced = is_last_in_cell || grid.common_houses([mark.cell]).any(is_last_in);
            assert!(
                if link.holds { is_forced } else { !grid.has(mark) },
                "line {} of {}",
                at + 1,
                why.paragraph()
            );
            if link.holds {
                rule_out_rivals(&mut grid, mark);
            }
        }
        if let Some(inner) = &link.inner {
            let thinned =
                start.clone().with_notes(|cell| inner.candidates_left[start.shape().index_of(cell)]);
            assert_lines_follow(inner, &thinned);
        }
    }
}

#[test]
fn every_line_follows_from_the_lines_that_it_cites() {
    let (grid, _) = crux(RATED[7]);
    let all: Vec<Step> =
        TECHNIQUES.into_iter().flat_map(|name| steps(name, &grid, usize::MAX, WorkUnits::MAX)).collect();
    all.iter().for_each(|step| assert_lines_follow(&step.why, &grid));
    assert!(all.iter().flat_map(|step| &step.why.links).any(|link| link.inner.is_some()));
}

/// Counts a derivation as the scale defines it: its nodes, and each inner chain once.
fn size_of(branch: &ChainBranch) -> usize {
    let used = |cause| if let Cause::Lemma(lemma) = cause { Some(usize::from(lemma)) } else { None };
    let lemmas: HashSet<usize> = branch.facts.iter().filter_map(|fact| used(fact.cause)).collect();
    branch.facts.len() + lemmas.iter().map(|&lemma| usize::from(branch.lemmas[lemma].size)).sum::<usize>()
}

#[test]
fn every_level_is_sound_and_counts_its_sizes_rightly() {
    let (grid, solution) = crux(RATED[7]);
    let graph = ImplicationGraph::of(&grid, &mut search()).unwrap();
    let is_true = |node: Node| {
        let Candidate { cell, digit } = graph.mark(node.candidate());
        (solution.values()[cell] == digit.get()) == node.is_on()
    };
    for level in 0..=5 {
        let mut search = search();
        search.work = 5_000_000;
        let (chains, _) =
            cases::find(&mut Propagator::new(&graph), Family::Dynamic(level), true, &mut search);
        let mut has_inner_chain = false;
        for chain in &chains {
            assert!(is_true(chain.results[0]));
            for branch in &chain.branches {
                assert!(!is_true(branch.facts[0].node) || branch.facts.iter().all(|fact| is_true(fact.node)));
                has_inner_chain |= size_of(branch) > branch.facts.len();
            }
            if chain.form != Form::Contradiction {
                assert_eq!(chain.branches.iter().map(size_of).sum::<usize>(), usize::from(chain.rank.size));
            }
        }
        assert_eq!(has_inner_chain, level >= 2, "level {level}");
    }
}

#[test]
fn a_run_of_singles_is_told_in_one_line() {
    let step = &steps("forcing-chain", &crux(RATED[0]).0, 1, WorkUnits::MAX)[0];
    assert_eq!(
        step.text(),
        "Supposing that r2c4 is 8 leads to the opposite. (1) Suppose r2c4 is 8. (2) From (1): r9c5 is 8 (last \
         place in column 5), so r2c8 is 8 (last place in column 8). (3) From (2): r2c4 is not 8 (row 2). \
         That cannot be, so r2c4 is not 8. Remove 8 from r2c4."
    );
}

#[test]
fn a_search_that_runs_out_offers_what_it_has() {
    let (grid, solution) = crux(RATED[7]);
    let found = steps("dynamic-chain", &grid, usize::MAX, 15_000);
    found.iter().for_each(|step| assert_sound(step, &grid, &solution));
    assert!((1..steps("dynamic-chain", &grid, usize::MAX, WorkUnits::MAX).len()).contains(&found.len()));
}

#[test]
fn the_largest_grid_keeps_to_its_budget_and_can_be_cancelled() {
    let grid = Grid::new(&Board::empty(Shape::standard(25).unwrap()).with_diagonal(DiagonalRule::Both));
    let cancel = Cancel::new();
    cancel.cancel();
    for name in TECHNIQUES {
        assert!(steps(name, &grid, 1, 3_000_000).is_empty());
        let mut search = Search::new(Purpose::Rating, true, &cancel);
        let stopped = search.run(Technique::named(name).unwrap(), &grid, WorkUnits::MAX);
        assert!(matches!(stopped, Err(Cancelled)));
    }
}

#[test]
fn a_grid_with_no_solution_is_searched_to_the_end() {
    let (start, solution) = crux(RATED[7]);
    for cell in start.empty_cells().step_by(6) {
        let mut grid = start.clone();
        let wrong = grid.candidates(cell).iter().find(|digit| digit.get() != solution.values()[cell]);
        grid.place(Candidate { cell, digit: wrong.unwrap() });
        assert!(TECHNIQUES.iter().flat_map(|name| steps(name, &grid, 30, WorkUnits::MAX)).count() > 0);
    }
}
