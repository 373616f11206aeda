//! Generated variants look like published ones.

use std::collections::{BTreeMap, BTreeSet};

use super::make;
use crate::core::{Board, Coord, Level};

fn is_connected(cells: &[Coord]) -> bool {
    let touch = |a: Coord, b: Coord| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1;
    let mut reached = vec![cells[0]];
    while let Some(&next) =
        cells.iter().find(|&&cell| !reached.contains(&cell) && reached.iter().any(|&it| touch(it, cell)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

fn cells_of(board: &Board, kinds: &[&str]) -> Vec<Vec<Coord>> {
    let rules = board.extra_rules().iter().filter(|rule| kinds.contains(&rule.name()));
    rules.map(|rule| rule.cells().to_vec()).collect()
}

#[test]
fn a_killer_is_covered_by_small_connected_cages_and_has_givens_only_when_easy() {
    for (seed, level) in (0..).zip([Level::Easy, Level::Medium, Level::Hard, Level::Expert]) {
        let board = make(9, "killer", level, seed);
        let cages = cells_of(&board, &["cage"]);
        let mut covered = cages.concat();
        covered.sort();
        assert_eq!(covered, board.shape().coords().collect::<Vec<_>>());
        assert!(cages.iter().all(|cage| is_connected(cage)), "{level}");
        assert!(cages.iter().filter(|cage| !(2..=5).contains(&cage.len())).count() <= 3, "{level}");
        assert_eq!(board.filled().count() > 0, level == Level::Easy);
    }
}

#[test]
fn a_jigsaw_has_connected_regions_of_many_shapes() {
    let mut layouts = BTreeSet::new();
    for seed in 0..6 {
        let board = make(9, "jigsaw", Level::Easy, seed);
        let tag = board.extra_rules()[0].to_string();
        let mut regions: BTreeMap<char, Vec<Coord>> = BTreeMap::new();
        for (label, cell) in tag.strip_prefix("regions=").unwrap().chars().zip(board.shape().coords()) {
            regions.entry(label).or_default().push(cell);
        }
        assert!(regions.values().all(|cells| cells.len() == 9 && is_connected(cells)), "{tag}");
        let outline = |cells: &Vec<Coord>| -> Vec<(usize, usize)> {
            cells.iter().map(|it| (it.row() - cells[0].row(), it.col() + 9 - cells[0].col())).collect()
        };
        assert!(regions.values().map(outline).collect::<BTreeSet<_>>().len() >= 7, "{tag}");
        assert!(layouts.insert(tag));
    }
}

#[test]
fn lines_neither_share_a_cell_nor_cross() {
    for (seed, mix) in (0..9).zip(["thermo", "arrow", "thermo,arrow"].into_iter().cycle()) {
        let lines = cells_of(&make(9, mix, Level::Easy, seed), &["thermo", "arrow"]);
        assert!(lines.len() >= 4 && lines.iter().all(|line| line.len() >= 3), "{mix}");
        assert_eq!(lines.concat().iter().collect::<BTreeSet<_>>().len(), lines.concat().len(), "{mix}");
        // Two steps between neighbours cross only where they have the same middle.
        let mut middles = BTreeSet::new();
        for step in lines.iter().flat_map(|line| line.windows(2)) {
            assert_eq!(step[0].row().abs_diff(step[1].row()).max(step[0].col().abs_diff(step[1].col())), 1);
            assert!(middles.insert((step[0].row() + step[1].row(), step[0].col() + step[1].col())), "{mix}");
        }
    }
}

#[test]
fn no_edge_has_two_marks_and_no_mark_is_all_givens() {
    for (seed, mix) in (0..).zip(["kropki,xv", "odd-even", "odd-even,xv"]) {
        let board = make(9, mix, Level::Easy, seed);
        let marks = cells_of(&board, &["white-dot", "black-dot", "xv", "odd", "even"]);
        assert!(marks.len() >= 12, "{mix}");
        assert_eq!(marks.iter().collect::<BTreeSet<_>>().len(), marks.len(), "{mix}");
        assert!(marks.iter().all(|mark| mark.iter().any(|&cell| board.get(cell).is_none())), "{mix}");
    }
}
