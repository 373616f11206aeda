//! The course, and drills of one technique.

use super::dialogue::Dialogue;
use crate::analysis::Grade;
use crate::core::logic::list;
use crate::session::{CourseLesson, Refusal, Round};
use crate::store::bundled::DrillSet;

impl Dialogue {
    pub(super) fn list_lessons(&mut self) {
        let mastery = self.session.read_mastery().clone();
        self.say_all(CourseLesson::all().iter().map(|lesson| {
            let standing =
                lesson.standing(&mastery).map(|standing| format!(": {standing}")).unwrap_or_default();
            format!("{}. {}{standing}.", lesson.number(), lesson.title)
        }));
        self.say(format!(
            "Type learn and a number, as in learn {}.",
            CourseLesson::to_take(&mastery).number()
        ));
    }

    pub(super) fn teach(&mut self, lesson: &'static CourseLesson) -> Result<(), Refusal> {
        let set = lesson.drills().ok_or(Refusal::NoStep)?;
        self.say(format!("Lesson {}: {}.", lesson.number(), lesson.title));
        self.say_all(lesson.pages.iter().map(|&(_, text)| text.to_owned()));
        self.switch(|session| session.open_drill(Round::example(set, Some(lesson))))
    }

    pub(super) fn list_drills(&mut self) {
        self.say(format!(
            "Type practice and one of these: {}.",
            list(DrillSet::of_techniques().map(|set| set.name), "or")
        ));
    }

    pub(super) fn practise(&mut self, set: DrillSet) -> Result<(), Refusal> {
        self.switch(|session| session.open_drill(Round::first(set)))
    }

    pub(super) fn introduce_drill(&mut self) {
        let Some(drill) = self.session.drill() else { return };
        let exercise = drill.exercise.clone();
        if drill.round.is_example() {
            return self.say(format!(
                "An example, on this board. {} Type next for a drill of your own.",
                exercise.example().text()
            ));
        }
        let how = if exercise.is_striking() {
            " Type a cell to hear its notes, where and a value to hear its places, and note, a cell and values to strike those out."
        } else {
            ""
        };
        self.say(format!(
            "{} {}{how} Type next for another, or cancel to leave.",
            exercise.task(),
            exercise.technique.summary
        ));
    }

    /// For after a move, if the drill was still open before it.
    pub(super) fn announce_judgement(&mut self) {
        let Some(judgement) = self.session.drill().and_then(|drill| drill.judgement.clone()) else { return };
        let sequel = match judgement.grade {
            Grade::Right => {
                let onward = self
                    .session
                    .next_lesson()
                    .map(|lesson| format!(", or learn {} for the next lesson", lesson.number()));
                format!(
                    " {} Type next for another{}.",
                    self.session.describe_standing(),
                    onward.unwrap_or_default()
                )
            }
            Grade::PartlyRight => String::new(),
            Grade::Wrong => " Type undo to take it back.".to_owned(),
        };
        self.say(judgement.text + &sequel);
        if let Some(task) = self.session.save_mastery() {
            _ = self.wait(task);
        }
    }
}
