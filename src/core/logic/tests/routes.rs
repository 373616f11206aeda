//! A walk's steps each hold where they stand, and none of them could be left out.

use super::{board, puzzle};
use crate::core::logic::{Coach, Grid, Singles, Step, Technique};
use crate::core::{Board, Cancel, DiagonalRule, Shape};

fn coach() -> Coach {
    Coach::new(true, &Cancel::new())
}

fn beyond_singles(givens: &Board) -> Vec<(Grid, Step)> {
    let mut steps = Vec::new();
    let keep = |grid: &Grid, step: Step| {
        steps.extend((!step.technique.is_single()).then(|| (grid.clone(), step)));
        Ok(())
    };
    coach().walk(Grid::new(givens), keep).unwrap();
    steps
}

fn puzzles_that_need(names: &[&str]) -> Vec<Board> {
    let sets =
        include_str!("../../../../puzzles/drills.txt").split("## ").filter_map(|set| set.split_once('\n'));
    let lines =
        sets.filter(|(name, _)| names.contains(&name.trim())).flat_map(|(_, lines)| lines.trim().lines());
    let with_rules = |line: &str| {
        board(&line[..81]).with_extra_rules(line.split(' ').skip(2).map(|tag| tag.parse().unwrap()))
    };
    lines.map(|line| with_rules(line).unwrap()).collect()
}

/// Whether a fresh listing of the step's technique does all that the step has left to do.
fn follows(step: &Step, grid: &Grid) -> bool {
    let listed = coach().instances(grid, step.technique).unwrap();
    let is_listed = |&mark| {
        !grid.has(mark) || listed.iter().any(|it| it.remove.contains(&mark) || it.place.contains(&mark))
    };
    step.place.iter().chain(&step.remove).all(is_listed)
}

/// Steps are kept by their premises when others are dropped, so a premise too few would leave one with no basis.
#[test]
fn each_step_is_found_afresh_where_it_stands() {
    for givens in
        puzzles_that_need(&["aic", "death-blossom", "multiple-chain", "dynamic-chain", "blocked-house"])
    {
        for (grid, step) in beyond_singles(&givens) {
            assert!(follows(&step, &grid), "{:?}: {}", givens.values(), step.text());
        }
    }
}

#[test]
fn no_pattern_is_left_in_that_the_rest_do_not_need() {
    let mut tried = 0;
    for givens in puzzles_that_need(&["naked-triple", "x-wing", "swordfish", "xyz-wing", "w-wing"]) {
        let steps = beyond_singles(&givens);
        for (at, (grid, dropped)) in steps.iter().enumerate() {
            let mut grid = grid.clone();
            let all_follow = steps[at + 1..].iter().all(|(_, step)| {
                let listed = coach().instances(&grid, step.technique).unwrap();
                let same = listed.iter().find(|it| {
                    it.place == step.place && step.remove.iter().all(|mark| it.remove.contains(mark))
                });
                same.map(|step| (grid.apply(step), grid.place_singles(Singles::All, |_, _| true))).is_some()
            });
            assert!(
                !(all_follow && grid.is_full()),
                "{:?} does not need {}",
                givens.values(),
                dropped.text()
            );
            tried += 1;
        }
    }
    assert!(tried > 40);
}

#[test]
fn a_walk_uses_no_harder_technique_than_taking_the_easiest_steps_does() {
    for seed in 0..40 {
        let (givens, _) = puzzle(Shape::CLASSIC, DiagonalRule::Off, seed).unwrap();
        let (mut grid, mut needed) = (Grid::new(&givens), 0);
        while let Some(step) = coach().easiest_step(&grid).unwrap() {
            needed = needed.max(step.technique.rank());
            grid.apply(&step);
        }
        assert!(
            beyond_singles(&givens).iter().all(|(_, step)| step.technique.rank() <= needed),
            "seed {seed}"
        );
    }
}

#[test]
fn hints_reach_each_next_digit_in_fewer_steps_than_the_easiest_do() {
    let removals = |next: fn(&mut Coach, &Grid) -> Option<Step>| -> usize {
        let count = |givens: &Board| {
            let mut grid = Grid::new(givens);
            let steps = std::iter::from_fn(|| next(&mut coach(), &grid).inspect(|step| grid.apply(step)));
            steps.filter(|step| step.place.is_empty()).count()
        };
        puzzles_that_need(&["xy-chain", "als-xz", "aic"]).iter().map(count).sum()
    };
    let (hinted, easiest) =
        (removals(|it, grid| it.hint(grid).unwrap()), removals(|it, grid| it.easiest_step(grid).unwrap()));
    assert!(4 * hinted <= 3 * easiest, "{hinted} against {easiest}");
}

/// Colours the cells with three digits in every way.
fn can_be_filled(grid: &Grid, cells: &[usize], colours: &mut Vec<u8>) -> bool {
    let Some(&cell) = cells.get(colours.len()) else { return true };
    (0..3).any(|colour| {
        let fits =
            cells.iter().zip(colours.iter()).all(|(&other, &own)| own != colour || !grid.sees(cell, other));
        colours.push(colour);
        let is_filled = fits && can_be_filled(grid, cells, colours);
        colours.pop();
        is_filled
    })
}

#[test]
fn three_digits_cannot_fill_a_tridagon() {
    let (technique, givens) = (Technique::named("tridagon").unwrap(), &puzzles_that_need(&["tridagon"])[0]);
    let grid = coach().position_for(Grid::new(givens), technique).unwrap().unwrap();
    let cells = &coach().instances(&grid, technique).unwrap()[0].why.cells;
    assert!(
        !can_be_filled(&grid, cells, &mut Vec::new()) && can_be_filled(&grid, &cells[1..], &mut Vec::new())
    );
}

#[test]
fn a_clue_is_never_a_corner_of_an_avoidable_rectangle() {
    let technique = Technique::named("avoidable-rectangle").unwrap();
    for givens in puzzles_that_need(&[technique.name]) {
        let grid = coach().position_for(Grid::new(&givens), technique).unwrap().unwrap();
        let line: String = grid.values().iter().map(u8::to_string).collect();
        let as_clues =
            Grid::new(&board(&line)).with_notes(|cell| grid.candidates(grid.shape().index_of(cell)));
        assert!(coach().instances(&as_clues, technique).unwrap().is_empty());
        assert!(!coach().instances(&as_clues.with_clues(&givens), technique).unwrap().is_empty());
    }
}
