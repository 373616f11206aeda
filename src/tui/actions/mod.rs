//! The table of actions. Key bindings, help, the palette and the keys page all come from it.

mod branching;
mod coaching;
mod cursor;
mod doctoring;
pub(super) mod editing;
pub(super) mod entry;
mod exploring;
pub(super) mod files;
pub(super) mod games;
pub(super) mod generating;
pub(super) mod learning;
pub(super) mod marking;
mod program;
mod quitting;
mod reviewing;
pub(super) mod selecting;
pub(super) mod setting;
mod solving;
mod statistics;

use super::app::{App, Effect};
use super::screen::Screen;
use crate::config::Keymap;
use crate::game::MarkKind;
use crate::session::{Direction, Session};

struct Definition {
    name: &'static str,
    keys: &'static [&'static str],
    description: &'static str,
    run: fn(&mut App),
}

/// Makes the enum, its groups and its definitions from one table, so that none can miss an action.
macro_rules! actions {
    ($($group:literal { $($action:ident $name:literal $keys:tt $description:literal => $run:expr,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Action { $($($action,)*)* }

        pub(super) const GROUPS: &[(&str, &[Action])] = &[$(($group, &[$(Action::$action),*])),*];

        const DEFINITIONS: &[Definition] =
            &[$($(Definition { name: $name, keys: &$keys, description: $description, run: $run },)*)*];
    };
}

actions! {
    "Play" {
        Clear "clear" ["0", ".", "backspace", "delete"] "clear the cell" => entry::clear,
        Notes "notes" ["n", "space"] "notes (pencil marks) on or off" => |app| marking::toggle_mode(app, MarkKind::Note),
        Corner "corner" ["'"] "corner marks (Snyder notation) on or off" => |app| marking::toggle_mode(app, MarkKind::Corner),
        FillNotes "fill-notes" ["a"] "fill in all candidates" => marking::fill_notes,
        Undo "undo" ["u"] "undo" => |app| entry::retrace(app, "Undid", Session::undo),
        Redo "redo" ["r", "ctrl-r", "ctrl-y"] "redo" => |app| entry::retrace(app, "Redid", Session::redo),
        ShowRules "show-rules" ["#", "f2"] "show the puzzle's rules in words" => App::show_rules,
        Diagonal "diagonal" ["d"] "diagonal rule: off, either, both" => entry::cycle_diagonal,
        Pause "pause" ["p"] "pause" => program::pause,
        Restart "restart" [] "restart the puzzle" => entry::restart,
    }
    "Highlight" {
        Focus "focus" ["f"] "focus a digit" => marking::start_focus,
        Links "links" ["|"] "light the focused digit's strong links" => marking::toggle_links,
        Pairs "pairs" ["%"] "light the cells with two candidates (bivalue)" => marking::toggle_pairs,
        Colour "colour" ["c"] "colour cells" => marking::start_colour,
        ColourNote "colour-note" ["/"] "colour one candidate" => marking::start_note_colour,
        WipeColours "wipe-colours" [] "wipe all colours" => marking::wipe_colours,
    }
    "Assist" {
        Hint "hint" ["t"] "hint; again for more" => coaching::hint,
        HintBack "hint-back" [","] "go back within a hint" => coaching::hint_back,
        Steps "steps" [] "list the steps available now" => coaching::list_steps,
        Walkthrough "walkthrough" [] "step through the whole solution" => coaching::walk_through,
        Solve "solve" ["s"] "solve the puzzle" => solving::ask_to_solve,
        Mistakes "mistakes" ["!"] "mark wrong entries" => solving::mark_mistakes,
    }
    "Explore" {
        Explore "explore" ["x"] "explore: which candidates are still true" => exploring::toggle_candidates,
        Solutions "solutions" [] "page through the solutions" => exploring::list_solutions,
        Rules "rules" [] "compare the diagonal rules" => exploring::toggle_rules,
        Rate "rate" [] "finish a slow rating" => App::rate_to_the_end,
        Doctor "doctor" ["i"] "doctor: inspect and mend the clues" => doctoring::examine,
        WhatIf "what-if" ["m"] "what if: branch here" => branching::arm,
        Follow "follow" [">"] "follow the singles; in a hint, open an inner chain" => coaching::open_or_follow,
        Keep "keep" ["+"] "keep this branch" => branching::keep,
        Drop "drop" ["-"] "drop this branch" => branching::drop_current,
        Branches "branches" [";"] "show the tree of branches" => branching::show_tree,
        Review "review" ["<"] "review the game move by move" => reviewing::review,
    }
    "Move" {
        Left "left" ["left", "h"] "move left" => |app| cursor::step(app, 0, -1),
        Down "down" ["down", "j"] "move down" => |app| cursor::step(app, 1, 0),
        Up "up" ["up", "k"] "move up" => |app| cursor::step(app, -1, 0),
        Right "right" ["right", "l"] "move right" => |app| cursor::step(app, 0, 1),
        UpLeft "up-left" ["home"] "move up and left" => |app| cursor::step(app, -1, -1),
        UpRight "up-right" ["pageup"] "move up and right" => |app| cursor::step(app, -1, 1),
        DownLeft "down-left" ["end"] "move down and left" => |app| cursor::step(app, 1, -1),
        DownRight "down-right" ["pagedown"] "move down and right" => |app| cursor::step(app, 1, 1),
        NextBox "next-box" ["w"] "next box" => |app| cursor::to_box(app, 1),
        PreviousBox "previous-box" ["b"] "previous box" => |app| cursor::to_box(app, -1),
        NextEmpty "next-empty" ["tab"] "next empty cell" => |app| cursor::to_empty(app, 1),
        PreviousEmpty "previous-empty" ["shift-tab"] "previous empty cell" => |app| cursor::to_empty(app, -1),
        Select "select" ["v"] "select cells while moving" => selecting::toggle_growing,
        SelectCell "select-cell" ["="] "add this cell to the selection, or take it out" => selecting::toggle_cell,
        SelectEqual "select-equal" ["*"] "select all cells with this digit" => selecting::select_equal,
        SelectLeft "select-left" ["shift-left"] "select to the left" => |app| cursor::extend(app, 0, -1),
        SelectDown "select-down" ["shift-down"] "select downwards" => |app| cursor::extend(app, 1, 0),
        SelectUp "select-up" ["shift-up"] "select upwards" => |app| cursor::extend(app, -1, 0),
        SelectRight "select-right" ["shift-right"] "select to the right" => |app| cursor::extend(app, 0, 1),
    }
    "Puzzles" {
        Open "open" ["o"] "open a game or a file" => games::show_open,
        Generate "generate" ["g"] "generate a new game" => generating::show_dialog,
        Daily "daily" [] "play today's puzzle" => generating::daily,
        Calendar "calendar" [] "daily puzzles: every level and day, and your streak" => App::show_calendar,
        Learn "learn" [] "learn: a course from the rules to chains" => learning::choose_lesson,
        Practice "practice" [] "practise a technique" => learning::choose_technique,
        NextPuzzle "next-puzzle" ["]"] "next puzzle" => |app| app.switch(|it| it.step(Direction::Next)),
        PreviousPuzzle "previous-puzzle" ["["] "previous puzzle" => |app| app.switch(|it| it.step(Direction::Previous)),
        ListPuzzles "list-puzzles" [] "list the puzzles of the file" => games::list_puzzles,
        Edit "edit" ["e"] "edit the givens" => editing::toggle,
        NewBoard "new-board" [] "type in a puzzle on an empty board" => editing::choose_shape,
        Symmetry "symmetry" [] "set givens symmetrically" => editing::cycle_symmetry,
        AddRule "add-rule" ["&"] "add a rule on the selected cells" => setting::choose_kind,
        ChangeRule "change-rule" ["@"] "change the rule at the cursor" => setting::change,
        RemoveRule "remove-rule" ["_"] "remove the rule at the cursor" => setting::remove,
        MakeUnique "make-unique" [] "make it unique: add clues" => doctoring::make_unique,
        MakeMinimal "make-minimal" [] "make it minimal: remove clues" => doctoring::make_minimal,
        Copy "copy" ["y"] "copy the puzzle; again for a link" => files::copy,
        CopyLink "copy-link" [] "copy a SudokuPad link" => files::copy_link,
        Save "save" ["ctrl-s"] "save to a file" => files::ask_to_save,
        Print "print" [] "print to a PDF or an SVG" => files::ask_to_print,
        Statistics "statistics" [] "show statistics" => statistics::show,
    }
    "Program" {
        Help "help" ["?", "f1"] "show this help" => program::help,
        Palette "palette" [":"] "find any command" => program::palette,
        Zoom "zoom" ["z"] "zoom" => program::cycle_zoom,
        Settings "settings" [] "settings: theme, auto-notes, assists, timer, mouse" => |app| app.ui.screen = Screen::Settings { selected: 0 },
        Theme "theme" [] "choose a theme" => program::choose_theme,
        Timer "timer" [] "show or hide the timer" => |app| app.ui.config.timer ^= true,
        Accept "accept" ["enter"] "accept what is offered, or place a cell's last mark" => program::accept,
        Cancel "cancel" ["esc"] "cancel" => program::cancel,
        Redraw "redraw" ["ctrl-l"] "redraw the screen" => |app| app.request(Effect::Redraw),
        Suspend "suspend" ["ctrl-z"] "suspend to the shell" => program::suspend,
        Quit "quit" ["q", "ctrl-c"] "quit; the game is saved" => quitting::quit,
    }
}

impl Action {
    pub fn all() -> impl Iterator<Item = Action> {
        GROUPS.iter().flat_map(|(_, actions)| *actions).copied()
    }

    /// Its name in `config.toml`, which must never change.
    pub fn name(self) -> &'static str {
        DEFINITIONS[self as usize].name
    }

    pub fn default_keys(self) -> &'static [&'static str] {
        DEFINITIONS[self as usize].keys
    }

    pub fn description(self) -> &'static str {
        DEFINITIONS[self as usize].description
    }

    pub fn run(self, app: &mut App) {
        (DEFINITIONS[self as usize].run)(app);
    }
}

pub(crate) fn default_keymap() -> Keymap {
    Keymap::new(Action::all().map(|action| (action.name(), action.default_keys())))
}
