//! True candidates, the rules side by side, and the solutions one by one.

use std::rc::Rc;
use std::sync::Arc;

use crate::config::Role;
use crate::core::Board;
use crate::core::logic::Candidate;
use crate::format::text::counted;
use crate::game::Position;
use crate::tui::app::App;
use crate::tui::explorer::{SEARCHING, SPOILER};
use crate::tui::jobs::JobKind;
use crate::tui::tour::{Lesson, Sketch, Slide, Tour, TourKind};
use crate::tui::ui::Known;

const MOST_LISTED: usize = 1000;

pub(super) fn toggle_candidates(app: &mut App) {
    let explorer = &mut app.ui.tools.explorer;
    (explorer.wants_candidates, explorer.may_spoil) = (!explorer.wants_candidates, false);
    if explorer.wants_candidates {
        app.say(SEARCHING);
    }
}

pub(super) fn toggle_rules(app: &mut App) {
    let explorer = &mut app.ui.tools.explorer;
    // What is known may be about one diagonal rule only.
    (explorer.wants_rules, explorer.comparisons) = (!explorer.wants_rules, Known::default());
}

pub(super) fn list_solutions(app: &mut App) {
    match app.has_answer_to_spoil() {
        Some(false) => page_through_solutions(app),
        Some(true) | None => app.confirm(SPOILER.to_owned(), page_through_solutions),
    }
}

fn page_through_solutions(app: &mut App) {
    app.start(JobKind::Study, app.session.list_solutions(MOST_LISTED), |app, solutions| {
        let (position, solutions) = (Rc::new(app.position().clone()), Rc::<[Board]>::from(solutions));
        let varies = |mark: &Candidate| solutions.iter().any(|it| it.values()[mark.cell] != mark.digit.get());
        let varying: Rc<[usize]> =
            solutions.iter().take(1).flat_map(Candidate::all).filter(varies).map(|mark| mark.cell).collect();
        let lesson = |index: usize| {
            let (position, all, varying) = (position.clone(), solutions.clone(), varying.clone());
            let solution = solutions[index].clone();
            let heading = if app.session.has_unchecked_rule() { "Without the unchecked rule" } else { "" };
            Lesson::lazy(1, move |_| Slide {
                heading: heading.to_owned(),
                ..slide(&position, &all, index, &varying)
            })
            .offering("fill in", move |app| app.change(|session| session.fill_in(&solution)))
        };
        if let Some(tour) = Tour::of(TourKind::Solutions, (0..solutions.len()).map(lesson).collect()) {
            app.begin_tour(Tour { is_partial: solutions.len() == MOST_LISTED, ..tour });
        }
    });
}

fn slide(position: &Position, solutions: &[Board], index: usize, varying: &[usize]) -> Slide {
    let (solution, previous) = (&solutions[index], &solutions[index.saturating_sub(1)]);
    let (changed, others): (Vec<Candidate>, Vec<Candidate>) = Candidate::all(solution)
        .filter(|mark| varying.contains(&mark.cell))
        .partition(|mark| previous.values()[mark.cell] != mark.digit.get());
    let mut sketch =
        Sketch { position: Some(Arc::new(position.after(&position.solve(solution)))), ..Sketch::default() };
    sketch.mark(&others, Role::Pattern);
    sketch.mark(&changed, Role::Placed);
    let text = match (solutions.len(), index) {
        (1, _) => return Slide { text: "This is the only solution.".to_owned(), sketch, ..Slide::default() },
        (MOST_LISTED, 0) => format!("The first {MOST_LISTED} solutions differ in {} cells.", varying.len()),
        (_, 0) => format!("The solutions differ in {} cells.", varying.len()),
        _ => format!("It differs from the one before in {}.", counted(changed.len(), "cell")),
    };
    Slide {
        text,
        sketch,
        legend: vec![(Role::Pattern, "varies"), (Role::Placed, "just changed")],
        ..Slide::default()
    }
}
