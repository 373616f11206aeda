//! What if: trying a digit on a branch, and the tree of branches.

use std::rc::Rc;
use std::sync::Arc;

use super::Action;
use crate::analysis::Agreement;
use crate::config::Role;
use crate::core::logic::{Candidate, list_some};
use crate::core::{Coord, Digit};
use crate::format::text::counted;
use crate::game::{Branch, Game};
use crate::session::{BranchEnd, Refusal, Session, Tree};
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::tour::{Lesson, Sketch, Slide, Tour, TourKind};
use crate::tui::ui::Mode;

const MOST_NAMED: usize = 8;
/// Deeper branches are not indented further, or their labels would leave the panel.
const MOST_INDENT: usize = 4;
const DROPPED: &str = "Dropped the branch.";

pub(super) fn arm(app: &mut App) {
    match app.ui.tools.mode {
        Mode::Givens(_) => app.refuse(&Refusal::Drafting),
        _ => app.ui.tools.starts_branch ^= true,
    }
}

pub(super) fn follow(app: &mut App) {
    match app.session.singles_give_all_away() {
        true => app.confirm("The singles finish the puzzle. Place them all?".to_owned(), place_singles),
        false => place_singles(app),
    }
}

fn place_singles(app: &mut App) {
    let Some(placed) = app.attempt(Session::follow_singles) else { return };
    if app.ui.news.answer.is_none() && !app.game().is_solved() {
        app.say(format!("{} followed.", counted(placed.len(), "single")));
    }
}

pub(super) fn keep(app: &mut App) {
    let Some(dead_end) = app.attempt(Session::keep_branch) else { return };
    match dead_end {
        Some(reason) => {
            app.warn(format!("Kept, though {reason}. {} takes that back.", app.key_for(Action::Undo)))
        }
        None => app.say("Kept: these entries are now ordinary ones."),
    }
}

pub(super) fn drop_current(app: &mut App) {
    if app.attempt(Session::drop_current_branch).is_some() {
        app.say(DROPPED);
    }
}

pub(super) fn show_tree(app: &mut App) {
    app.start(JobKind::Study, app.session.tree(), |app, Tree { branches, agreements }| {
        let game = Rc::new(app.game().clone());
        let lines = branches.iter().map(|(branch, end)| branch_entry(&game, branch, end));
        let (rows, lessons) =
            lines.chain(agreements.into_iter().map(|it| agreement_entry(&game, it))).unzip();
        let Some(mut tour) = Tour::of(TourKind::Branches, lessons).filter(|_| branches.len() > 1) else {
            return app.say(format!("There are no branches. {} starts one.", app.key_for(Action::WhatIf)));
        };
        tour.rows = rows;
        tour.show(branches.iter().position(|(branch, _)| branch.is_current).unwrap_or(0), 0);
        app.begin_tour(tour);
    });
}

fn entry(game: &Game, (cell, digit): (Coord, Digit)) -> String {
    format!("{cell}={}", game.start().alphabet().symbol(digit))
}

fn branch_entry(game: &Rc<Game>, branch: &Branch, end: &BranchEnd) -> (String, Lesson) {
    let &Branch { root, tip, supposition, .. } = branch;
    let (name, opening) = match supposition {
        Some(tried) => (entry(game, tried), format!("What if {}", entry(game, tried))),
        None if branch.depth == 0 => ("main".to_owned(), "The main line".to_owned()),
        None => ("undone".to_owned(), format!("Undone moves, from {}", game.describe_move(root))),
    };
    let (state, text) = match &end.dead_end {
        Some(reason) => (" dead", format!("{opening}: dead, since {reason}.")),
        None if end.is_solved => (" solved", format!("{opening}: solved.")),
        None => ("", format!("{opening}: {} to fill.", counted(end.empty_count, "cell"))),
    };
    let row = format!(
        "{}{}{name}{state}",
        if branch.is_current { ">" } else { " " },
        " ".repeat(branch.depth.min(MOST_INDENT))
    );
    let shown = game.clone();
    let slide = move |_| {
        let mut sketch = Sketch { position: Some(Arc::new(shown.position_at(tip))), ..Sketch::default() };
        let mark = supposition
            .map(|(cell, digit)| Candidate { cell: shown.position().shape().index_of(cell), digit });
        sketch.mark(mark.as_slice(), Role::Accent);
        Slide { text: text.clone(), sketch, ..Slide::default() }
    };
    let mut lesson =
        Lesson::lazy(1, slide).offering("switch", move |app| app.change(|session| session.go_to(tip)));
    if supposition.is_some() {
        lesson = lesson.offering_on(Action::Keep, "keep", move |app| {
            app.change(|session| session.go_to(tip));
            keep(app);
        });
    }
    if branch.depth > 0 {
        lesson = lesson.offering_on(Action::Drop, "drop", move |app| {
            app.change(|session| session.drop_branch(root));
            app.say(DROPPED);
            if app.game().branches().len() > 1 {
                show_tree(app);
            }
        });
    }
    (row, lesson)
}

fn agreement_entry(game: &Game, agreement: Agreement) -> (String, Lesson) {
    let (caveat, cell, position) = (agreement.caveat(), agreement.cell, game.position_at(agreement.fork));
    let agreed = agreement.digits.as_deref().unwrap_or_default();
    let marks: Vec<Candidate> = agreed
        .iter()
        .map(|&(cell, digit)| Candidate { cell: position.shape().index_of(cell), digit })
        .collect();
    let named = list_some(agreed.iter().map(|&digit| entry(game, digit)), MOST_NAMED);
    let text = match agreement.digits {
        None => format!("Every candidate of {cell} is dead, so something was wrong before.{caveat}"),
        Some(_) if agreed.is_empty() => {
            format!("Every candidate of {cell} is tried. So far they agree on nothing.")
        }
        Some(_) => {
            format!("Every candidate of {cell} is tried. The living branches agree on {named}.{caveat}")
        }
    };
    let mut sketch = Sketch { position: Some(Arc::new(position)), ..Sketch::default() };
    sketch.mark(&marks, Role::Placed);
    let mut lesson = Lesson::of(vec![Slide { text, sketch, ..Slide::default() }]);
    if !agreed.is_empty() {
        lesson =
            lesson.offering("enter them", move |app| app.change(|session| session.enter_agreed(&agreement)));
    }
    (format!(" {cell}: {} agreed", marks.len()), lesson)
}
