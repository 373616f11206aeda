//! The doctor, and the setter's tools that add and remove clues.

use std::sync::Arc;

use super::Action;
use crate::analysis::Findings;
use crate::config::Role;
use crate::core::doctor::{Change, Diagnosis, RuleChange};
use crate::core::logic::{Candidate, capital, list};
use crate::core::{Board, Rule};
use crate::format::Puzzle;
use crate::format::text::counted;
use crate::game::Position;
use crate::session::{Examination, Session};
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::tour::{Lesson, Sketch, Slide, Tour, TourKind};

const RULES_NAMED: usize = 3;

pub(super) fn examine(app: &mut App) {
    app.start(JobKind::Study, app.session.diagnose(), |app, Examination { diagnosis, searches_left }| {
        let found = tour(&app.position().givens(), &app.session, &diagnosis, searches_left);
        app.grow_tour(JobKind::Study, found, Tour::revise);
    });
}

fn showing(givens: Board) -> Sketch {
    Sketch { position: Some(Arc::new(Position::of(&Puzzle::new(givens)))), ..Sketch::default() }
}

/// Every cage of a sound killer is redundant, since the others give its total.
fn one_at_a_time(diagnosis: &Diagnosis) -> &'static str {
    match diagnosis {
        Diagnosis::One { redundant_rules, .. } if redundant_rules.len() > 1 => {
            " Any one of them can go, if the rest stay."
        }
        _ => "",
    }
}

/// An overview, then each change that leaves one solution. `left` is the searches still to run.
fn tour(givens: &Board, session: &Session, diagnosis: &Diagnosis, left: Option<usize>) -> Tour {
    let findings = Findings { givens, alphabet: session.alphabet() };
    let mut sketch = showing(givens.clone());
    let legend = match diagnosis {
        Diagnosis::NoSolution { clash, clash_rules, .. } => {
            sketch.cells = cells_of(clash_rules, givens);
            sketch.mark(clash, Role::Removed);
            vec![(Role::Removed, "the clash")]
        }
        Diagnosis::One { redundant, redundant_rules } => {
            sketch.cells = cells_of(redundant_rules, givens);
            sketch.mark(redundant, Role::Pattern);
            vec![(Role::Pattern, "redundant")]
        }
        Diagnosis::Several { differences, additions } => {
            let cells = differences.chunk_by(|a, b| a.cell == b.cell);
            sketch.notes =
                cells.map(|marks| (marks[0].cell, marks.iter().map(|mark| mark.digit).collect())).collect();
            sketch.mark(differences, Role::Pattern);
            sketch.mark(additions, Role::Placed);
            vec![(Role::Pattern, "in a solution"), (Role::Placed, "settles it")]
        }
    };
    let text = match left {
        Some(left) => {
            format!("{}. The rest is partial, with {left} searches to go.", capital(diagnosis.solutions()))
        }
        None => {
            capital(&findings.verdict(diagnosis))
                + "."
                + &rules_in_clash(diagnosis)
                + one_at_a_time(diagnosis)
        }
    };
    let text = session.with_caveat(&text);
    let overview =
        Lesson::of(vec![Slide { heading: "Doctor".to_owned(), text, sketch, legend, ..Slide::default() }]);
    let change = |change: Change| {
        let (givens, words) = (givens.clone(), capital(&findings.change(change)));
        let text = format!("{words}, and there is exactly one solution.");
        Lesson::lazy(1, move |_| change_slide(&givens, change, &text)).offering("apply", move |app| {
            app.change(|session| session.set_givens(&[change]));
            confirm_change(app, &words);
        })
    };
    let rule_change = |change: RuleChange| {
        let (givens, words) = (givens.clone(), capital(&findings.rule_change(&change)));
        let text = format!("{words}, and there is exactly one solution.");
        let (shown, cells) = (givens.clone(), cells_of(std::slice::from_ref(&change.0), &givens));
        let slide = move |_| {
            let sketch = Sketch { cells: cells.clone(), ..showing(shown.clone()) };
            Slide { heading: "Doctor".to_owned(), text: text.clone(), sketch, ..Slide::default() }
        };
        Lesson::lazy(1, slide).offering("apply", move |app| {
            let changed = givens.with_rule_changed(&change);
            if app.attempt(|session| Ok(session.set_clues(&changed?))).is_some() {
                confirm_change(app, &words);
            }
        })
    };
    let mut tour = Tour::new(TourKind::Doctor, overview);
    tour.lessons.extend(findings.rule_changes(diagnosis).into_iter().map(rule_change));
    tour.lessons.extend(findings.changes(diagnosis).into_iter().map(change));
    tour
}

/// A rule about the whole board has no cells to light, so the words must name it.
fn rules_in_clash(diagnosis: &Diagnosis) -> String {
    let Diagnosis::NoSolution { clash_rules, .. } = diagnosis else { return String::new() };
    let mut rules: Vec<&Rule> = clash_rules.iter().collect();
    rules.sort_by_key(|rule| !rule.cells().is_empty());
    let others = rules.len().saturating_sub(RULES_NAMED);
    let named = rules.iter().take(RULES_NAMED).map(|rule| rule.title());
    match list(named.chain((others > 0).then(|| counted(others, "other rule"))), "and") {
        nothing if nothing.is_empty() => nothing,
        names => format!(" The clash has {names}."),
    }
}

fn cells_of(rules: &[Rule], givens: &Board) -> Vec<usize> {
    rules.iter().flat_map(Rule::cells).map(|&cell| givens.shape().index_of(cell)).collect()
}

fn confirm_change(app: &mut App, words: &str) {
    app.conclude(Role::Good, format!("{words}: done. {} takes it back.", app.key_for(Action::Undo)));
}

fn change_slide(givens: &Board, (cell, digit): Change, text: &str) -> Slide {
    let mut shown = givens.clone();
    shown.put(cell, digit.or(givens.get(cell)));
    let mark = Candidate::all(&shown).find(|mark| mark.cell == givens.shape().index_of(cell));
    let mut sketch = showing(shown);
    sketch.mark(mark.as_slice(), if digit.is_some() { Role::Placed } else { Role::Removed });
    Slide { heading: "Doctor".to_owned(), text: text.to_owned(), sketch, ..Slide::default() }
}

fn report(app: &mut App, done: impl ToString) {
    app.conclude(Role::Good, app.session.with_caveat(&done.to_string()));
}

pub(super) fn make_unique(app: &mut App) {
    let task = app.session.make_unique(app.ui.tools.symmetry());
    app.start(JobKind::Study, task, report);
}

pub(super) fn make_minimal(app: &mut App) {
    let task = app.session.make_minimal(app.ui.tools.symmetry());
    app.start(JobKind::Study, task, report);
}
