//! What the panel says of a drill: the task, and then the judgement of the answer.

use super::buttons::{Row, plain_rows};
use super::text::{self, key_and_label};
use crate::analysis::Grade;
use crate::config::Role;
use crate::session::Drill;
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::mouse::Button;
use crate::tui::screen::Piece;
use crate::tui::styles::Layers;
use crate::tui::ui::Overlay;

/// Groups of lines, or none if there is no drill.
pub(super) fn sections(app: &App, width: u16) -> Vec<Vec<Row>> {
    let Some(drill) = app.session.drill() else { return Vec::new() };
    let lines = |(role, words): Piece| plain_rows(text::wrapped(app, role, &words, width));
    let button = |(action, label): (Action, &str)| {
        Row::button(
            key_and_label(app, Layers::NONE, &app.keys_to_type(action), label),
            Button::Action(action),
        )
    };
    let mut sections: Vec<Vec<Row>> = pieces(app, drill).into_iter().map(lines).collect();
    if let Overlay::Offer(offer) = &app.ui.news.overlay {
        sections.push(vec![button((offer.action, offer.label))]);
    }
    sections
}

/// The same, for a window with no room for more than the message line.
pub(super) fn in_short(app: &App) -> Option<Piece> {
    pieces(app, app.session.drill()?).into_iter().next()
}

/// The most important first.
fn pieces(app: &App, drill: &Drill) -> Vec<Piece> {
    let task = (Some(Role::Key), drill.exercise.task());
    let Some(judgement) = &drill.judgement else {
        let how =
            drill.exercise.is_striking().then(|| " Type a note's digit on its cell to strike it.".to_owned());
        return vec![
            (task.0, task.1),
            (None, drill.exercise.technique.summary.to_owned() + &how.unwrap_or_default()),
        ];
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
