//! What the panel says of a drill: the task, and then the judgement of the answer.

use super::Scene;
use super::buttons::{Row, plain_rows};
use super::text::{self, key_and_label};
use crate::analysis::Grade;
use crate::config::Role;
use crate::session::Drill;
use crate::tui::actions::Action;
use crate::tui::mouse::Button;
use crate::tui::screen::Piece;
use crate::tui::styles::Layers;
use crate::tui::ui::Overlay;

/// Groups of lines, or none if there is no drill.
pub(super) fn sections(scene: &Scene, width: u16) -> Vec<Vec<Row>> {
    let (app, Some(drill)) = (scene.app, scene.app.session.drill()) else { return Vec::new() };
    let lines = |(role, words): Piece| plain_rows(text::wrapped(app, role, &words, width));
    let button = |(action, label): (Action, &str)| {
        Row::button(
            key_and_label(app, Layers::NONE, &app.keys_to_type(action), label),
            Button::Action(action),
        )
    };
    let mut sections: Vec<Vec<Row>> = pieces(scene, drill).into_iter().map(lines).collect();
    if let Overlay::Offer(offer) = &app.ui.news.overlay {
        sections.push(vec![button((offer.action, offer.label))]);
    }
    sections
}

/// The same, for a window with no room for more than the message line.
pub(super) fn in_short(scene: &Scene) -> Option<Piece> {
    pieces(scene, scene.app.session.drill()?).into_iter().next()
}

/// The most important first.
fn pieces(Scene { app, geometry, .. }: &Scene, drill: &Drill) -> Vec<Piece> {
    let Some(judgement) = &drill.judgement else {
        let exercise = &drill.exercise;
        let how = match (exercise.is_striking(), geometry.metrics.shows_notes()) {
            (true, false) => " Its notes need a larger window or zoom.",
            (true, true) => " Type a digit on its cell.",
            (false, _) => "",
        };
        return vec![(Some(Role::Key), exercise.task() + how), (None, exercise.technique.summary.to_owned())];
    };
    let text = judgement.text.clone();
    match judgement.grade {
        Grade::Right => vec![(Some(Role::Good), text), (None, app.session.describe_standing())],
        Grade::PartlyRight => vec![(Some(Role::Key), text)],
        Grade::Wrong => {
            vec![(Some(Role::Warning), format!("{text} {} takes it back.", app.key_for(Action::Undo)))]
        }
    }
}
