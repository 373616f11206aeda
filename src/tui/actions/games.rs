//! Choosing another game: one in progress, a bundled puzzle, or a file's.

use std::path::{MAIN_SEPARATOR, Path, is_separator};
use std::rc::Rc;

use super::{Action, editing, files};
use crate::format::Puzzle;
use crate::game::format_time;
use crate::session::{FileStanding, SavedGame, Standings, expand_home};
use crate::store::bundled;
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::picker::{Choice, PickerKind};
use crate::tui::screen::Screen;

/// What Open calls the bundled variants, and the query that lists them alone.
const VARIANT: &str = "variant";
const VARIANTS_ENTRY: &str = "Variants...";

pub(super) fn show_open(app: &mut App) {
    app.pick(PickerKind::Open, new_games(&app.ui.standings).collect());
    let task = app.session.records();
    app.start(JobKind::ListGames, task, |app, records| {
        app.ui.standings = Rc::new(records.standings);
        if let Screen::Picker(picker) = &mut app.ui.screen
            && picker.kind == PickerKind::Open
        {
            let games = records.in_progress.into_iter().map(resume_choice);
            picker.revise(games.chain(new_games(&app.ui.standings)).collect(), app.ui.standings.clone());
        }
    });
}

fn show_open_with(app: &mut App, query: &str) {
    show_open(app);
    if let Screen::Picker(picker) = &mut app.ui.screen {
        picker.set_query(query.to_owned());
    }
}

fn new_games(standings: &Standings) -> impl Iterator<Item = Choice> {
    let choice = |puzzle: Puzzle| {
        let solved = standings.of_puzzle(&puzzle).filter(|standing| standing.is_solved());
        let group = if puzzle.givens().extra_rules().is_empty() { "bundled" } else { VARIANT };
        let detail = solved.map_or(group.to_owned(), |standing| standing.to_string());
        Choice {
            alias: group,
            is_ticked: solved.is_some(),
            preview: Some(puzzle.givens().clone()),
            // The preview has only the givens.
            note: if group == VARIANT { rules_in_words(&puzzle) } else { String::new() },
            ..Choice::new(puzzle.title().unwrap_or_default().to_owned(), detail, move |app| {
                app.open_puzzle(puzzle.clone())
            })
        }
    };
    let empty = Choice::new("Type in a puzzle", "empty board", editing::choose_shape);
    // The variants themselves are pages down the list, where nobody would come across them.
    let variants = Choice::new(VARIANTS_ENTRY, "killer, jigsaw and more", |app| show_open_with(app, VARIANT));
    [empty, variants].into_iter().chain(bundled::all().into_iter().map(choice))
}

fn rules_in_words(puzzle: &Puzzle) -> String {
    let sentences = puzzle.givens().rules().sentences().into_iter().map(|sentence| sentence.text);
    sentences.collect::<Vec<_>>().join(" ")
}

fn resume_choice(saved: SavedGame) -> Choice {
    let title = saved.title().to_owned();
    let detail = match saved.time.map(format_time) {
        _ if saved.is_fork => {
            let in_play = if saved.is_in_play { "in play, " } else { "" };
            let unsaved = if saved.has_unsaved_moves() { "not saved, " } else { "" };
            format!("{in_play}{unsaved}{}", saved.progress())
        }
        _ if saved.has_unsaved_moves() => format!("not saved, {} left", saved.board.empty_count()),
        Some(time) => format!("in progress, {time}"),
        None => "being typed in".to_owned(),
    };
    Choice {
        preview: Some(saved.board.clone()),
        ..Choice::new(title, detail, move |app| app.switch(|session| session.resume(&saved)))
    }
}

/// Files that the query starts, and games that it names. Anything else is opened as it is typed.
pub(in crate::tui) fn search(games: &[Choice], standings: &Standings, query: &str) -> Vec<Choice> {
    let folder = &query[..query.rfind(is_separator).map_or(0, |at| at + 1)];
    let folder = expand_home(if folder.is_empty() { "." } else { folder }).canonicalize().unwrap_or_default();
    let file = |path: String| {
        let (typed, is_folder) = (path.clone(), path.ends_with(is_separator));
        let choose = move |app: &mut App| {
            if is_folder { show_open_with(app, &typed) } else { files::open_text(app, typed.clone()) }
        };
        let whole = folder.join(Path::new(&path).file_name().unwrap_or_default());
        let solved = standings.of_file(&whole.to_string_lossy()).filter(|file| file.solved_count() > 0);
        let detail = match solved {
            Some(FileStanding { latest: None, .. }) => "solved".to_owned(),
            Some(file) => format!("{} solved", file.solved_count()),
            None => if is_folder { "folder" } else { "file" }.to_owned(),
        };
        Choice {
            is_ticked: solved.is_some_and(|file| file.latest.is_none()),
            completion: Some(path.clone()),
            ..Choice::new(path, detail, choose)
        }
    };
    // The way back up, for a player who has clicked into a folder.
    let parent =
        (query.ends_with(is_separator) && folder.is_dir()).then(|| format!("{query}..{MAIN_SEPARATOR}"));
    let parent = parent.map(|path| Choice { completion: None, ..file(path) });
    let files = files::completions(query).into_iter().map(file).chain(parent);
    let wanted = query.to_lowercase();
    let is_named = |game: &&Choice| match wanted.as_str() {
        VARIANT => game.alias == VARIANT,
        wanted => game.label.to_lowercase().contains(wanted) || game.alias == wanted,
    };
    let named = games.iter().filter(is_named).cloned();
    let mut choices: Vec<Choice> =
        if query.is_empty() { named.chain(files).collect() } else { files.chain(named).collect() };
    if choices.is_empty() {
        let typed = query.to_owned();
        choices.push(Choice::new(query, "as typed", move |app| files::open_text(app, typed.clone())));
    }
    choices
}

pub(super) fn list_puzzles(app: &mut App) {
    list_then(app, |_| {});
}

/// Lists a file that has just been opened, from the puzzle of it that was played last.
pub(in crate::tui) fn list_new_file(app: &mut App) {
    list_then(app, |app| {
        let Some(file) = app.session.collection() else { return };
        let latest = file.path().and_then(|path| app.ui.standings.of_file(path)?.latest);
        if let Screen::Collection { selected, typed } = &mut app.ui.screen
            && let Some(latest) = latest.filter(|_| *selected == file.index() && typed.is_empty())
            && (latest < file.len() || file.has_more())
        {
            *selected = latest;
        }
    });
}

/// `then` runs once it is known which puzzles are solved.
fn list_then(app: &mut App, then: fn(&mut App)) {
    let Some(selected) = app.session.collection().map(|collection| collection.index()) else {
        return app.say(format!("No file is open. {} opens one.", app.key_for(Action::Open)));
    };
    app.ui.screen = Screen::Collection { selected, typed: String::new() };
    let task = app.session.records();
    app.start(JobKind::ListGames, task, move |app, records| {
        app.ui.standings = Rc::new(records.standings);
        then(app);
    });
}
