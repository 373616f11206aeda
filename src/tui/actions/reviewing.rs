//! The game, replayed move by move.

use std::rc::Rc;
use std::sync::Arc;

use super::learning;
use crate::analysis::{AvailableStep, Review, WeakSpot};
use crate::config::Role;
use crate::core::logic::{Candidate, capital};
use crate::format::text::counted;
use crate::game::{Game, NodeId, format_time};
use crate::store::bundled::DrillSet;
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::lesson::{self, Opening};
use crate::tui::tour::{Lesson, Sketch, Slide, Tour, TourKind};

pub(super) fn review(app: &mut App) {
    app.start(JobKind::Study, app.session.review(), |app, review| {
        let (game, mut tour) =
            (Rc::new(app.game().clone()), Tour::new(TourKind::Review, summary(app, &review)));
        tour.lessons.extend((0..review.moves.len()).map(|index| move_lesson(&game, &review, index)));
        tour.lessons.extend(review.weak_spot.map(advice));
        tour.has_afterword = review.weak_spot.is_some();
        tour.bookmark = review.mistake.as_ref().map(|mistake| mistake.at + 1);
        app.begin_tour(tour);
    });
}

fn summary(app: &App, review: &Review) -> Lesson {
    let time = format_time(review.moves.iter().map(|&(_, took)| took).sum());
    let mut text = format!("{} in {time}. ", counted(review.moves.len(), "move"));
    text += &review.mistake.as_ref().map_or(app.session.clean_review("No mistakes."), |it| {
        format!("The first mistake is move {}.", it.at + 1)
    });
    let pause = |(index, easiest): &(usize, Option<AvailableStep>)| {
        let remedy = easiest.as_ref().map(|it| format!(" ({})", it.step.technique.in_a_sentence()));
        format!(
            "{} before move {}{}",
            format_time(review.moves[*index].1),
            index + 1,
            remedy.unwrap_or_default()
        )
    };
    if !review.pauses.is_empty() {
        text +=
            &format!(" Longest pauses: {}.", review.pauses.iter().map(pause).collect::<Vec<_>>().join(", "));
    }
    text.extend(review.weak_spot.map(|spot| format!(" {}", spot.describe())));
    let slide = |text: String| Slide { heading: "Review".to_owned(), text, ..Slide::default() };
    offering_drill(Lesson::of(lesson::pages(&text).into_iter().map(slide).collect()), review.weak_spot)
}

fn advice(spot: WeakSpot) -> Lesson {
    let text = format!("{} {}", spot.describe(), spot.technique.summary);
    offering_drill(
        Lesson::of(vec![Slide { heading: "What to practise".to_owned(), text, ..Slide::default() }]),
        Some(spot),
    )
}

fn offering_drill(lesson: Lesson, spot: Option<WeakSpot>) -> Lesson {
    match spot.and_then(|spot| DrillSet::named(spot.technique.name)) {
        Some(set) => lesson.offering("practise it", move |app| learning::practise(app, set)),
        None => lesson,
    }
}

/// The move; for the mistake, why it fails; and for that or a long pause, the step that there was.
fn move_lesson(game: &Rc<Game>, review: &Review, index: usize) -> Lesson {
    let (node, took) = review.moves[index];
    let parent = game.parent(node);
    let mistake = review.mistake.as_ref().filter(|mistake| mistake.at == index);
    let pause = review.pauses.iter().find(|(at, _)| *at == index);
    let heading = mistake.map(|_| "The first mistake").or(pause.map(|_| "A long pause")).unwrap_or_default();
    let (shown, fault) = (game.clone(), mistake.map(|it| (it.mark, it.text.clone(), it.trail.clone())));
    let mut lesson = Lesson::lazy(1 + usize::from(fault.is_some()), move |page| {
        let mut slide = move_slide(&shown, node, format_time(took));
        heading.clone_into(&mut slide.heading);
        if let Some((mark, text, trail)) = &fault {
            slide.sketch.mark(if page == 1 { trail } else { &[] }, Role::Pattern);
            slide.sketch.mark(&[*mark], Role::Removed);
            if page == 1 {
                slide.text.clone_from(text);
            }
        }
        slide
    });
    if let Some(AvailableStep { step, grid }) =
        mistake.map(|it| &it.easiest).or(pause.map(|(_, easiest)| easiest)).and_then(Clone::clone)
    {
        let before = Some(Arc::new(game.position_at(parent)));
        lesson = lesson.then("You had this", lesson::of_step(step, &grid, before, Opening::Reasoning));
    }
    lesson.offering("resume before it", move |app| {
        app.change(|session| session.go_to(parent));
        app.say(format!("Back before move {}. The later moves stay as a branch.", index + 1));
    })
}

fn move_slide(game: &Game, node: NodeId, took: String) -> Slide {
    let (before, after) = (game.position_at(game.parent(node)), game.position_at(node));
    let entered: Vec<Candidate> = Candidate::all(after.board())
        .filter(|mark| before.board().values()[mark.cell] != mark.digit.get())
        .collect();
    let mut sketch = Sketch { position: Some(Arc::new(after)), ..Sketch::default() };
    sketch.mark(&entered, Role::Placed);
    let text = format!("{}, after {took}.", capital(&game.describe_move(node)));
    Slide { text, sketch, ..Slide::default() }
}
