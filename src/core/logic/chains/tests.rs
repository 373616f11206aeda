use crate::core::logic::search::Purpose;
use crate::core::logic::tests::{position, steps_for};
use crate::core::logic::{Grid, Step, Technique, WorkUnits};
use crate::core::{Board, Coord, Digit, DigitSet, Shape};

fn steps(name: &str, grid: &Grid, most: usize, work: WorkUnits) -> Vec<Step> {
    steps_for(Purpose::Teaching, name, grid, most, work)
}

#[test]
fn a_chain_is_told_one_inference_at_a_time() {
    assert_eq!(
        steps("xy-chain", &position(), 1, WorkUnits::MAX)[0].text(),
        "This chain shows that r7c6 is 6, or else r8c7 is 6. If r7c6 is not 6, r7c6 is 8, its other candidate. \
         Then r7c8 is not 8 (row 7). So r7c8 is 4, its other candidate. Then r8c7 is not 4 (box 9). \
         So r8c7 is 6, its other candidate. So one of r7c6 and r8c7 is 6. r8c4 sees each of them, so it cannot \
         be 6. Remove 6 from r8c4."
    );
}

#[test]
fn a_chain_has_a_line_in_eureka_notation() {
    let step = &steps("xy-chain", &position(), 1, WorkUnits::MAX)[0];
    assert_eq!(position().in_eureka(step), "(6=8)r7c6 - (8=4)r7c8 - (4=6)r8c7 => r8c4<>6");
}

#[test]
fn links_join_up_and_alternate() {
    for step in steps("aic", &position(), usize::MAX, WorkUnits::MAX) {
        let links = &step.why.links;
        assert!(links[0].holds);
        assert!(links.windows(2).all(|two| two[0].to == two[1].from && two[0].holds != two[1].holds));
    }
}

#[test]
fn a_short_list_is_the_start_of_the_full_one() {
    let lengths = |most| -> Vec<usize> {
        let strong_links = |step: &Step| step.why.links.iter().filter(|link| link.holds).count();
        steps("aic", &position(), most, WorkUnits::MAX).iter().map(strong_links).collect()
    };
    let all = lengths(usize::MAX);
    assert!(all.len() > 24 && all[..24].is_sorted());
    assert_eq!(lengths(24), all[..24]);
}

#[test]
fn the_best_so_far_is_offered_when_the_work_runs_out() {
    let count = |work| steps("aic", &position(), usize::MAX, work).len();
    assert!((1..count(WorkUnits::MAX)).contains(&count(5_000)));
}

#[test]
fn a_remote_pair_removes_both_digits() {
    let notes = |cell: Coord| match (cell.row(), cell.col()) {
        (0, 0 | 4) | (4, 4 | 8) => (0..2).map(Digit::from_index).collect(),
        _ => DigitSet::EMPTY,
    };
    let grid = Grid::new(&Board::empty(Shape::CLASSIC)).with_notes(notes);
    let step = &steps("remote-pair", &grid, 1, WorkUnits::MAX)[0];
    assert!(step.why.text.ends_with("are each 1 or 2, and each sees the next."));
    assert!([8, 36].iter().all(|&cell| step.remove.iter().filter(|mark| mark.cell == cell).count() == 2));
}

/// Scattered notes give thousands of links and sets, and no solution.
#[test]
fn senseless_notes_on_the_largest_board_are_survived() {
    let shape = Shape::standard(25).unwrap();
    for (count, spread) in [(2, 2), (2, 25), (3, 9), (25, 25)] {
        let notes = |cell: Coord| {
            let seed = shape.index_of(cell).pow(2) % 613;
            (0..count).map(|turn| Digit::from_index((seed + turn * (1 + seed % 4)) % spread)).collect()
        };
        let grid = Grid::new(&Board::empty(shape)).with_notes(notes);
        for name in Technique::all().iter().filter(|it| it.abundant && !it.needs_proof).map(|it| it.name) {
            assert!(steps(name, &grid, 24, 2_000_000).len() <= 24);
        }
    }
}
