//! Hints, the list of steps, and the way through the whole solution.

use std::rc::Rc;

use super::{Action, branching};
use crate::analysis::AvailableStep;
use crate::config::Role;
use crate::core::logic::{Grid, Step};
use crate::session::{Advice, Task, WalkEvent};
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::lesson::{self, Opening};
use crate::tui::picker::{Choice, PickerKind};
use crate::tui::tour::{Lesson, Tour, TourKind};
use crate::tui::ui::Overlay;

/// A mistake is shown in place of any steps.
fn ask<T: 'static>(app: &mut App, task: Task<Advice<T>>, show_steps: fn(&mut App, T)) {
    app.start(JobKind::Hint, task, move |app, advice| match advice {
        Advice::Steps(steps) => show_steps(app, steps),
        Advice::Mistake(fault) => {
            let lesson = lesson::of_fault(&fault, app.position());
            show(app, lesson.offering("mend", move |app| app.change(|session| session.mend(&fault))));
        }
    });
}

fn show(app: &mut App, lesson: Lesson) {
    app.ui.news.answer = None;
    app.ui.news.overlay = Overlay::Hint(Box::new(Tour::new(TourKind::Hint, lesson)));
    app.reveal();
}

fn show_step(app: &mut App, step: Step, grid: &Grid, opening: Opening) {
    let lesson = lesson::of_step(step.clone(), grid, None, opening).offering("apply", move |app| {
        app.change(|session| session.take_step(&step));
        if !app.game().is_solved() && app.session.drill().is_none() {
            app.say(format!("{}: {}", step.technique.title, step.effect));
        }
    });
    show(app, lesson);
}

pub(super) fn hint(app: &mut App) {
    if !app.turn_page(1) && !app.jobs.is_running(JobKind::Hint) {
        ask(app, app.session.hint(), |app, AvailableStep { step, grid }| {
            show_step(app, step, &grid, Opening::Nudge)
        });
    }
}

pub(super) fn hint_back(app: &mut App) {
    if !app.turn_page(-1) {
        app.say(format!("No hint is showing. {} asks for one.", app.key_for(Action::Hint)));
    }
}

pub(super) fn open_or_follow(app: &mut App) {
    let is_forcing_chain = |tour: &Tour| {
        tour.slide.earlier.iter().any(|line| line.node.as_ref().is_some_and(|node| node.is_indented))
    };
    if app.tour_mut().is_some_and(Tour::open_inner) {
        app.reveal();
    } else if app.tour().is_some_and(is_forcing_chain) {
        app.say("Only a line that speaks of an inner chain can be opened.");
    } else {
        branching::follow(app);
    }
}

pub(super) fn list_steps(app: &mut App) {
    ask(app, app.session.available_steps(), |app, (steps, grid)| {
        let grid = Rc::new(grid);
        let choice = |step: Step| {
            let (grid, level) = (grid.clone(), step.value.level().to_string());
            let label = format!("{}: {}", step.technique.title, step.effect);
            Choice::new(label, level, move |app| show_step(app, step.clone(), &grid, Opening::Pattern))
        };
        app.pick(PickerKind::Step, steps.into_iter().map(choice).collect());
    });
}

pub(super) fn walk_through(app: &mut App) {
    ask(app, app.session.walk_through(), |app, event| match event {
        WalkEvent::Step { step, before, after } => {
            let lesson = lesson::of_step(step.step, &step.grid, Some(before), Opening::Reasoning)
                .offering("play to here", move |app| app.change(|session| session.play_to(&after)));
            app.grow_tour(JobKind::Hint, Tour::new(TourKind::Walkthrough, lesson), Tour::append);
        }
        WalkEvent::End { is_solved: true } => {}
        WalkEvent::End { is_solved: false } => {
            app.conclude(Role::Warning, app.session.with_caveat("The steps end where solutions differ."))
        }
    });
}
