//! Large boards to their first solution, beside batsat with the usual encoding.

use anyhow::ensure;
use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use ninefold::core::{Board, Coord, Shape, Solver};

use crate::{Options, median, seconds, sets, worst};

pub fn table(options: &Options) -> anyhow::Result<()> {
    println!("| Set, ms to a solution | Ninefold, median / worst | batsat, median / worst |\n|---|---|---|");
    let mut rows = vec![("empty 25x25", vec![Board::empty(Shape::standard(25)?); 3])];
    for name in ["16x16-45-percent.txt", "16x16-top44.txt", "25x25-45-percent.txt"] {
        rows.push((name, sets::read(options, &format!("solve/{name}"))?));
    }
    for (name, boards) in rows {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for board in &boards {
            let (mut solution, mut satisfiable) = (None, false);
            ours.push(1e3 * seconds(|| solution = Solver::new().solve(board).ok().flatten()));
            theirs.push(1e3 * seconds(|| satisfiable = solve_with_batsat(board)));
            ensure!(
                satisfiable && solution.is_some_and(|solution| solution.is_solved()),
                "a board of {name} was not solved"
            );
        }
        let summary = |times: Vec<f64>| format!("{:.2} / {:.1}", median(times.clone()), worst(&times));
        println!("| {name} | {} | {} |", summary(ours), summary(theirs));
    }
    Ok(())
}

/// One variable for each candidate that the givens leave, and exactly one true in each group.
fn solve_with_batsat(board: &Board) -> bool {
    let (shape, size) = (board.shape(), board.size());
    let mut solver = BasicSolver::default();
    let mut groups: Vec<Vec<Lit>> = vec![Vec::new(); 4 * size * size];
    let houses = |cell: Coord| {
        [cell.row(), size + cell.col(), 2 * size + shape.box_of(cell).expect("the sets have boxes")]
    };
    for (index, cell) in shape.coords().enumerate() {
        for digit in board.candidates(cell) {
            let literal = Lit::new(solver.new_var_default(), true);
            houses(cell)
                .into_iter()
                .for_each(|house| groups[house * size + usize::from(digit.get() - 1)].push(literal));
            groups[3 * size * size + index].push(literal);
        }
    }
    for group in groups.into_iter().filter(|group| !group.is_empty()) {
        for (index, &first) in group.iter().enumerate() {
            group[..index].iter().for_each(|&second| _ = solver.add_clause_reuse(&mut vec![!first, !second]));
        }
        solver.add_clause_reuse(&mut group.clone());
    }
    solver.solve_limited(&[]) == lbool::TRUE
}
