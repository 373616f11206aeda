//! 3D Medusa: colouring that passes through two-candidate cells as well as a digit's pairs.
//!
//! The two candidates of such a cell, and the two places of a digit in a house, take opposite colours. One
//! whole colour is true. So a colour that breaks a rule is false, and a candidate that clashes with both
//! colours can go.

use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why, capital};

type Colours = [Vec<Candidate>; 2];

pub fn find(grid: &Grid, search: &mut Search) -> Flow {
    let all = grid.marks(grid.empty_cells(), grid.digits());
    let mut is_coloured = vec![false; grid.values().len() * grid.size()];
    search.spend(4 * all.len())?;
    for &start in &all {
        let colours = cluster(grid, start, &mut is_coloured);
        let count = colours[0].len() + colours[1].len();
        // One digit is simple colouring, and one cell shows nothing.
        if count > 3 && colours.iter().flatten().any(|mark| mark.digit != start.digit) {
            search.spend(count * all.len() / 2)?;
            judge(grid, search, &all, &colours)?;
        }
    }
    Ok(())
}

fn cluster(grid: &Grid, start: Candidate, is_coloured: &mut [bool]) -> Colours {
    let (mut colours, mut waiting) = (Colours::default(), vec![(start, 0)]);
    while let Some((mark, colour)) = waiting.pop() {
        if std::mem::replace(&mut is_coloured[mark.cell * grid.size() + mark.digit.index()], true) {
            continue;
        }
        colours[colour].push(mark);
        let in_cell = (grid.candidates(mark.cell) - mark.digit.into())
            .single()
            .map(|digit| Candidate { digit, ..mark });
        let pairs =
            grid.tables.slots[mark.cell].iter().filter_map(|slot| grid.conjugates(slot.house, mark.digit));
        let partners = pairs.flatten().map(|cell| Candidate { cell, ..mark }).chain(in_cell);
        waiting.extend(partners.map(|partner| (partner, 1 - colour)));
    }
    colours.iter_mut().for_each(|marks| marks.sort_unstable());
    colours
}

/// The candidate of a colour that rules another candidate out.
fn rival(grid: &Grid, colour: &[Candidate], mark: Candidate) -> Option<Candidate> {
    colour.iter().copied().find(|own| match own.cell == mark.cell {
        true => own.digit != mark.digit,
        false => own.digit == mark.digit && grid.sees(own.cell, mark.cell),
    })
}

/// Why a colour cannot be true, if that shows at once.
fn fault(grid: &Grid, colour: &[Candidate]) -> Option<String> {
    if let Some(clash) = colour.iter().find_map(|&mark| Some([mark, rival(grid, colour, mark)?])) {
        return Some(format!("has {}, which clash", grid.name_marks(&clash, "and")));
    }
    let is_emptied = |&cell: &usize| {
        grid.candidates(cell).iter().all(|digit| rival(grid, colour, Candidate { cell, digit }).is_some())
    };
    let emptied = grid.empty_cells().find(is_emptied)?;
    Some(format!("would rule out every candidate of {}", grid.name_with_candidates([emptied])))
}

fn judge(grid: &Grid, search: &mut Search, all: &[Candidate], colours: &Colours) -> Flow {
    let words = 55 + 3 * (colours[0].len() + colours[1].len());
    for (name, colour) in ["first", "second"].into_iter().zip(colours) {
        if let Some(fault) = fault(grid, colour) {
            return search.offer(grid, Effect::remove(colour.clone()).told_in(words), || {
                explain(grid, colours, &format!("The {name} colour {fault}, so all of that colour is false."))
            });
        }
    }
    let rivals = |mark: Candidate| Some([rival(grid, &colours[0], mark)?, rival(grid, &colours[1], mark)?]);
    let remove: Vec<Candidate> = all.iter().copied().filter(|&mark| rivals(mark).is_some()).collect();
    let effect = Effect::remove(remove.clone()).told_in(words + 12 * remove.len());
    search.offer(grid, effect, || {
        let name = |mark: Candidate| grid.name_marks(&[mark], "and");
        let clash = |&mark: &Candidate| {
            let [one, other] = rivals(mark)?.map(name);
            Some(format!("{} clashes with {one} and with {other}", name(mark)))
        };
        let clashes = capital(&remove.iter().filter_map(clash).collect::<Vec<_>>().join("; "));
        explain(grid, colours, &format!("{clashes}. What clashes with both colours is false."))
    })
}

fn explain(grid: &Grid, colours: &Colours, ending: &str) -> Why {
    let [one, other] = colours.each_ref().map(|marks| grid.name_marks(marks, "and"));
    Why {
        look: format!("the pairs that spread from {}", grid.name_marks(&colours[0][..1], "and")),
        pattern: colours[0].clone(),
        accent: colours[1].clone(),
        part_names: Some(["first colour", "second colour"]),
        text: format!(
            "Where a cell has only two candidates, or a house only two places for a digit, exactly one is true, so \
             give them opposite colours. The first colour is {one}. The second is {other}. One whole colour is true. {ending}"
        ),
        ..Why::default()
    }
}
