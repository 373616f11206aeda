//! The course, and drills of one technique.

use super::Action;
use crate::config::Role;
use crate::core::House;
use crate::core::logic::Step;
use crate::game::MarkKind;
use crate::session::{CourseLesson, Direction, Light, Round, Session};
use crate::store::bundled::DrillSet;
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::lesson::{self, Opening};
use crate::tui::picker::{Choice, PickerKind};
use crate::tui::screen::Screen;
use crate::tui::tour::{Lesson, Offer, Sketch, Slide, Tour, TourKind};
use crate::tui::ui::{Mode, Overlay};

pub(super) fn choose_lesson(app: &mut App) {
    let mastery = app.session.read_mastery().clone();
    let choice = |lesson: &'static CourseLesson| Choice {
        is_ticked: lesson.is_mastered(&mastery),
        note: lesson.drills().map(|set| set.technique.summary.to_owned()).unwrap_or_default(),
        ..Choice::new(
            format!("{:>2}  {}", lesson.number(), lesson.title),
            lesson.standing(&mastery).unwrap_or_default(),
            move |app| teach(app, lesson),
        )
    };
    app.pick(PickerKind::Course, CourseLesson::all().iter().map(choice).collect());
    if let Screen::Picker(picker) = &mut app.ui.screen {
        picker.selected = CourseLesson::to_take(&mastery).number() - 1;
    }
}

pub(super) fn choose_technique(app: &mut App) {
    let mastery = app.session.read_mastery().clone();
    let choice = |set: DrillSet| {
        let kind = if set.technique.needs_variant() { "variant, " } else { "" };
        let level = format!("{kind}{}", set.technique.value.level());
        let detail =
            mastery.standing(set.name).map_or(level.clone(), |standing| format!("{standing}, {level}"));
        Choice {
            alias: set.name,
            is_ticked: mastery.is_mastered(set.name),
            note: set.technique.summary.to_owned(),
            ..Choice::new(set.technique.title, detail, move |app| practise(app, set))
        }
    };
    app.pick(PickerKind::Practice, DrillSet::of_techniques().map(choice).collect());
}

pub(super) fn practise(app: &mut App, set: DrillSet) {
    app.switch(|session| session.open_drill(Round::first(set)));
}

fn teach(app: &mut App, lesson: &'static CourseLesson) {
    let Some(set) = lesson.drills() else { return };
    app.switch_then(
        |session| session.open_drill(Round::example(set, Some(lesson))),
        move |app| show_pages(app, lesson),
    );
}

fn next_drill(app: &mut App) {
    app.switch(|session| session.step(Direction::Next));
}

/// The lesson's pages, and then each slide of its example, all as pages of one tour.
fn show_pages(app: &mut App, lesson: &'static CourseLesson) {
    let Some(exercise) = app.session.drill().map(|drill| drill.exercise.clone()) else { return };
    let example = lesson::of_step(exercise.example().clone(), &exercise.grid, None, Opening::Reasoning);
    let page = |&(light, text): &(Light, &str)| Slide {
        heading: lesson.title.to_owned(),
        text: text.to_owned(),
        sketch: sketch(app, light, exercise.example(), (example.slide)(0).sketch),
        ..Slide::default()
    };
    let worked = (0..example.count)
        .map(&*example.slide)
        .map(|it| Slide { heading: format!("Example: {}", it.heading), ..it });
    let mut pages: Vec<Lesson> =
        lesson.pages.iter().map(page).chain(worked).map(|slide| Lesson::of(vec![slide])).collect();
    let last = pages.pop().map(|page| page.offering("your turn", next_drill));
    pages.extend(last);
    Tour::of(TourKind::Course, pages).into_iter().for_each(|tour| app.begin_tour(tour));
}

/// `whole` is the sketch of the whole example.
fn sketch(app: &App, light: Light, step: &Step, whole: Sketch) -> Sketch {
    let shape = app.position().shape();
    let cell = shape.coord_at(step.place.iter().chain(&step.remove).next().map_or(0, |mark| mark.cell));
    let houses =
        [House::Row(cell.row()), House::Column(cell.col()), House::Box(shape.box_of(cell).unwrap_or(0))];
    let lit = |houses: &[House]| Sketch { houses: houses.to_vec(), ..Sketch::default() };
    match light {
        Light::Nothing => Sketch::default(),
        Light::Row => lit(&houses[..1]),
        Light::Column => lit(&houses[1..2]),
        Light::Box => lit(&houses[2..]),
        Light::Peers => lit(&houses),
        Light::Place => Sketch { cells: step.why.cells.clone(), ..lit(&step.why.houses) },
        Light::Pattern => {
            let marks = whole
                .marks
                .iter()
                .copied()
                .filter(|&(_, role)| !matches!(role, Role::Removed | Role::Placed));
            Sketch { marks: marks.collect(), ..whole }
        }
    }
}

pub(in crate::tui) fn leave(app: &mut App) {
    app.switch_then(Session::leave_drills, |app| {
        app.say(format!(
            "Back to your game. {} and {} have more.",
            app.keys_to_type(Action::Learn),
            app.keys_to_type(Action::Practice)
        ));
    });
}

impl App {
    /// Where the answer is to strike out notes, a typed digit does that.
    pub(in crate::tui) fn begin_drill(&mut self) {
        if self.session.drill().is_some_and(|drill| drill.exercise.is_striking()) {
            self.ui.tools.mode = Mode::Marks(MarkKind::Note);
        }
    }

    /// Follows up the judgement of a move.
    pub(in crate::tui) fn answer_drill(&mut self) {
        self.session
            .save_mastery()
            .into_iter()
            .for_each(|task| self.start(JobKind::WriteFile, task, |_, ()| {}));
        let Some(drill) = self.session.drill() else { return };
        self.ui.news.overlay = match (drill.is_answered(), self.session.next_lesson()) {
            (true, Some(lesson)) => {
                Overlay::Offer(Offer::new(Action::Accept, "next lesson", move |app| teach(app, lesson)))
            }
            (true, None) => Overlay::Offer(Offer::new(Action::Accept, "next drill", next_drill)),
            (false, _) => drill
                .judgement
                .as_ref()
                .and_then(|it| it.cell)
                .map_or(Overlay::None, |cell| Overlay::Wrong(vec![cell])),
        };
    }
}
