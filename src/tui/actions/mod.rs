//! The table of actions. Key bindings, help, the palette and the keys page all come from it.

mod branching;
mod coaching;
mod cursor;
mod doctoring;
pub(super) mod editing;
pub(super) mod entry;
mod exploring;
pub(super) mod files;
mod games;
pub(super) mod generating;
mod program;
mod reviewing;
mod solving;

use super::app::{App, Effect};
use crate::config::Keymap;

pub(super) struct Action {
    /// Its name in `config.toml`, which must never change.
    pub name: &'static str,
    pub keys: &'static [&'static str],
    pub description: &'static str,
    run: fn(&mut App),
}

const fn action(
    name: &'static str,
    keys: &'static [&'static str],
    description: &'static str,
    run: fn(&mut App),
) -> Action {
    Action { name, keys, description, run }
}

#[rustfmt::skip]
pub(super) const GROUPS: &[(&str, &[Action])] = &[
    ("Play", &[
        action("clear", &["0", ".", "backspace", "delete"], "clear the cell", entry::clear),
        action("notes", &["n", "space"], "notes on or off", entry::toggle_noting),
        action("fill-notes", &["a"], "fill in all candidates", entry::fill_notes),
        action("undo", &["u"], "undo", entry::undo),
        action("redo", &["r", "ctrl-r", "ctrl-y"], "redo", entry::redo),
        action("diagonal", &["d"], "diagonal rule: off, either, both", entry::cycle_diagonal),
        action("focus", &["f"], "focus a digit", entry::start_focus),
        action("colour", &["c"], "colour cells", entry::start_colour),
        action("pause", &["p"], "pause", program::pause),
        action("restart", &[], "restart the puzzle", entry::restart),
    ]),
    ("Assist", &[
        action("hint", &["t"], "hint; again for more", coaching::hint),
        action("hint-back", &[","], "go back within a hint", coaching::hint_back),
        action("steps", &[], "list the steps available now", coaching::list_steps),
        action("walkthrough", &[], "step through the whole solution", coaching::walk_through),
        action("solve", &["s"], "solve the puzzle", solving::ask_to_solve),
        action("mistakes", &["!"], "mark wrong entries", solving::mark_mistakes),
    ]),
    ("Explore", &[
        action("explore", &["x"], "explore: which candidates are still true", exploring::toggle_candidates),
        action("solutions", &[], "page through the solutions", exploring::list_solutions),
        action("rules", &[], "compare the diagonal rules", exploring::toggle_rules),
        action("doctor", &["i"], "doctor: inspect and mend the clues", doctoring::examine),
        action("what-if", &["m"], "what if: branch here", branching::arm),
        action("follow", &[">"], "follow the singles", branching::follow),
        action("keep", &["+"], "keep this branch", branching::keep),
        action("drop", &["-"], "drop this branch", branching::drop_current),
        action("branches", &[";"], "show the tree of branches", branching::show_tree),
        action("review", &["<"], "review the game move by move", reviewing::review),
    ]),
    ("Move", &[
        action("left", &["left", "h"], "move left", |app| cursor::step(app, 0, -1)),
        action("down", &["down", "j"], "move down", |app| cursor::step(app, 1, 0)),
        action("up", &["up", "k"], "move up", |app| cursor::step(app, -1, 0)),
        action("right", &["right", "l"], "move right", |app| cursor::step(app, 0, 1)),
        action("next-box", &["w"], "next box", |app| cursor::to_box(app, 1)),
        action("previous-box", &["b"], "previous box", |app| cursor::to_box(app, -1)),
        action("next-empty", &["tab"], "next empty cell", |app| cursor::to_empty(app, 1)),
        action("previous-empty", &["shift-tab"], "previous empty cell", |app| cursor::to_empty(app, -1)),
        action("select", &["v"], "select cells while moving", cursor::toggle_selecting),
        action("select-left", &["shift-left"], "select to the left", |app| cursor::extend(app, 0, -1)),
        action("select-down", &["shift-down"], "select downwards", |app| cursor::extend(app, 1, 0)),
        action("select-up", &["shift-up"], "select upwards", |app| cursor::extend(app, -1, 0)),
        action("select-right", &["shift-right"], "select to the right", |app| cursor::extend(app, 0, 1)),
    ]),
    ("Puzzles", &[
        action("open", &["o"], "open a game or a file", games::show_open),
        action("generate", &["g"], "generate a new game", generating::show_dialog),
        action("daily", &[], "play today's puzzle", generating::daily),
        action("practice", &[], "practise a technique", generating::choose_technique),
        action("next-puzzle", &["]"], "next puzzle", |app| games::step(app, 1)),
        action("previous-puzzle", &["["], "previous puzzle", |app| games::step(app, -1)),
        action("list-puzzles", &[], "list the puzzles of the file", games::list_puzzles),
        action("edit", &["e"], "edit the givens", editing::toggle),
        action("new-board", &[], "type in a puzzle on an empty board", editing::choose_shape),
        action("symmetry", &[], "set givens symmetrically", doctoring::cycle_symmetry),
        action("make-unique", &[], "make it unique: add clues", doctoring::make_unique),
        action("make-minimal", &[], "make it minimal: remove clues", doctoring::make_minimal),
        action("copy", &["y"], "copy the puzzle", files::copy),
        action("save", &["ctrl-s"], "save to a file", files::ask_to_save),
        action("print", &[], "print to a PDF or an SVG", files::ask_to_print),
        action("statistics", &[], "show statistics", games::show_statistics),
    ]),
    ("Program", &[
        action("help", &["?", "f1"], "show this help", program::help),
        action("palette", &[":"], "find any command", program::palette),
        action("zoom", &["z"], "zoom", program::cycle_zoom),
        action("theme", &[], "choose a theme", program::choose_theme),
        action("timer", &[], "show or hide the timer", |app| app.config.timer ^= true),
        action("accept", &["enter"], "accept what is offered", program::accept),
        action("cancel", &["esc"], "cancel", program::cancel),
        action("redraw", &["ctrl-l"], "redraw the screen", |app| app.effects.push(Effect::Redraw)),
        action("suspend", &["ctrl-z"], "suspend to the shell", program::suspend),
        action("quit", &["q", "ctrl-c"], "quit; the game is saved", |app| app.effects.push(Effect::Quit)),
    ]),
];

pub(super) fn all() -> impl Iterator<Item = &'static Action> {
    GROUPS.iter().flat_map(|(_, actions)| *actions)
}

pub(crate) fn default_keymap() -> Keymap {
    Keymap::new(all().map(|action| (action.name, action.keys)))
}

pub(super) fn run(app: &mut App, name: &str) {
    if let Some(action) = all().find(|action| action.name == name) {
        (action.run)(app);
    }
}
