//! New games from the generator: to order, of the day, and for practice.

use crate::core::logic::Technique;
use crate::core::{Board, GenerateError, Generator, Shape};
use crate::format::Puzzle;
use crate::game::fresh::{self, Order};
use crate::store::bundled;
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::new_game::NewGame;
use crate::tui::picker::{self, Choice, Picker};
use crate::tui::screen::Screen;

pub(super) fn show_dialog(app: &mut App) {
    let order = app.order.or_else(|| app.store.folder().last_order()).unwrap_or_default();
    app.screen = Screen::NewGame(NewGame { order, field: 0 });
}

/// Generates in the background, and opens what `dress` makes of the givens.
fn generate(
    app: &mut App,
    generator: Generator,
    seed: u64,
    dress: impl FnOnce(&Generator, Board) -> Result<Puzzle, GenerateError> + Send + 'static,
) {
    app.spawn(JobKind::Generate, move |worker| {
        let generator = generator.with_cancel(worker.cancel.clone());
        let givens =
            generator.generate_watched(seed, |attempts| worker.report(|| format!("{attempts} tried")));
        let puzzle = givens.and_then(|givens| dress(&generator, givens));
        worker.deliver(|app| match puzzle {
            Ok(puzzle) => {
                app.drop_collection();
                app.open_puzzle(puzzle);
            }
            Err(error) => app.warn(format!("No new game: {error}.")),
        })
    });
}

pub(in crate::tui) fn order(app: &mut App, order: Order) {
    app.order = Some(order);
    let folder = app.store.folder();
    generate(app, order.generator(), fresh::random_seed(), move |_, givens| {
        folder.remember(order);
        Ok(Puzzle::new(givens).with_title(&order.title()))
    });
}

pub(super) fn daily(app: &mut App) {
    let (today, order) = (fresh::today(), Order { level: fresh::DAILY_LEVEL, ..Order::default() });
    generate(app, order.generator(), fresh::daily_seed(today), move |_, givens| {
        Ok(Puzzle::new(givens).with_title(&format!("Daily {today}")))
    });
}

pub(super) fn choose_technique(app: &mut App) {
    let choice = |(technique, puzzle): (&'static Technique, Puzzle)| Choice {
        alias: technique.name,
        ..Choice::new(technique.title, technique.value.level().to_string(), move |app| {
            practise(app, technique, &puzzle)
        })
    };
    let choices = bundled::practice().into_iter().map(choice).collect();
    app.screen = Screen::Picker(Picker::new("Practice", "type to search", choices, picker::fuzzy));
}

/// The bundled position opens at once. Once it has been played, another is made.
fn practise(app: &mut App, technique: &'static Technique, bundled: &Puzzle) {
    app.drop_collection();
    app.open_puzzle(bundled.clone());
    if app.game.history().steps().is_empty() {
        return app.say(format!("Find this: {}", technique.summary));
    }
    let generator =
        Generator::new(Shape::CLASSIC).with_diagonal(bundled.givens().diagonal()).with_technique(technique);
    generate(app, generator, fresh::random_seed(), |generator, givens| {
        fresh::practice(generator, technique, givens)
    });
}
