//! Opening, pasting, copying and saving puzzle files.

use std::fs::{self, File};
use std::io::{Cursor, ErrorKind, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use crate::format::text::excerpt;
use crate::format::{self, Format, ReadErrorKind, Reader};
use crate::print::{self, Medium, Sheet};
use crate::store::write_atomically;
use crate::tui::app::{App, Effect};
use crate::tui::collection::{Collection, OpenError};
use crate::tui::jobs::JobKind;
use crate::tui::picker::common_start;
use crate::tui::screen::{Prompt, Screen};

/// A folder with more entries than this is listed only in part.
const MOST_ENTRIES: usize = 20_000;

pub(super) fn expand(path: &str) -> PathBuf {
    match (path.strip_prefix("~/"), etcetera::home_dir()) {
        (Some(rest), Ok(home)) => home.join(rest),
        _ => PathBuf::from(path),
    }
}

/// The paths that start with what was typed. A folder's ends in a separator.
pub(super) fn completions(typed: &str) -> Vec<String> {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let entries =
        fs::read_dir(expand(if folder.is_empty() { "." } else { folder })).into_iter().flatten().flatten();
    let mut paths: Vec<String> = entries
        .take(MOST_ENTRIES)
        .filter_map(|entry| {
            let name = entry.file_name().into_string().ok().filter(|name| {
                name.starts_with(start) && (!name.starts_with('.') || start.starts_with('.'))
            })?;
            Some(if entry.path().is_dir() {
                format!("{folder}{name}{MAIN_SEPARATOR}")
            } else {
                format!("{folder}{name}")
            })
        })
        .collect();
    paths.sort();
    paths
}

pub(in crate::tui) fn complete(typed: &str) -> String {
    common_start(completions(typed).iter().map(String::as_str)).unwrap_or_else(|| typed.to_owned())
}

/// Opens what was typed or pasted: the path of a file, or else a puzzle or a link.
pub(in crate::tui) fn open_text(app: &mut App, text: String) {
    app.screen = Screen::Board;
    app.spawn(JobKind::Open, move |worker| {
        // A file that is dropped on a terminal arrives as its path in quotes.
        let name = text.trim().trim_matches(['\'', '"']).to_owned();
        let path = expand(&name);
        let result =
            match File::open(&path) {
                Ok(_) if path.is_dir() => Err(format!("{name} is a folder.")),
                Ok(file) => read(name, Box::new(file)).map_err(|(_, message)| message),
                Err(error) => read("Pasted puzzle".to_owned(), Box::new(Cursor::new(text))).map_err(
                    |(kind, message)| match kind {
                        Some(ReadErrorKind::NoPuzzle) if !name.contains(['\n', '\r']) => match error.kind() {
                            ErrorKind::PermissionDenied => format!("Cannot open {name}: {error}"),
                            _ => format!("\"{}\" is neither a puzzle nor a file.", excerpt(&name, 60)),
                        },
                        _ => message,
                    },
                ),
            };
        worker.deliver(|app| match result {
            Ok(collection) => app.adopt(collection),
            Err(message) => app.warn(message),
        })
    });
}

fn read(name: String, bytes: Box<dyn Read + Send>) -> Result<Collection, (Option<ReadErrorKind>, String)> {
    Collection::read(name.clone(), Reader::new(bytes), None).map_err(|error| match error {
        OpenError::Read(error) => (Some(error.kind()), format!("{name}: {error}")),
        OpenError::TooFew(_) => (None, format!("{name} holds no puzzle.")),
    })
}

pub(super) fn copy(app: &mut App) {
    let text = format::write(&app.game.puzzle(), Format::Tagged).trim_end().to_owned();
    app.say(format!("Sent to the clipboard, if this terminal allows that: {text}"));
    app.effects.push(Effect::Copy(text));
}

pub(super) fn ask_to_save(app: &mut App) {
    let label = "Save as (.toml keeps your progress; also .txt .sdk .sdm .csv .json):".to_owned();
    app.screen = Screen::Prompt(Prompt { label, text: String::new(), accept: save_as });
}

fn save_as(app: &mut App, name: &str) {
    let path = named(name, "toml");
    let Some(format) =
        path.extension().and_then(|extension| Format::for_extension(&extension.to_string_lossy()))
    else {
        return app
            .warn(format!("Not saved: {name} should end in .toml, .txt, .sdk, .sdm, .ss, .csv or .json."));
    };
    let puzzle = app.game.puzzle();
    let lost = format
        .loses(puzzle.givens())
        .or((puzzle.has_progress() && format != Format::Toml).then_some("your progress"));
    let warning = lost.map(|lost| format!("That format cannot carry {lost}; .toml can."));
    write_file(app, path, format::write(&puzzle, format).into_bytes(), warning);
}

pub(super) fn ask_to_print(app: &mut App) {
    app.screen = Screen::Prompt(Prompt {
        label: "Print to (.pdf or .svg):".to_owned(),
        text: String::new(),
        accept: print_to,
    });
}

fn print_to(app: &mut App, name: &str) {
    let path = named(name, "pdf");
    let Some(medium) =
        path.extension().and_then(|extension| Medium::for_extension(&extension.to_string_lossy()))
    else {
        return app.warn(format!("Not printed: {name} should end in .pdf or .svg."));
    };
    let puzzle = app.game.puzzle();
    app.spawn(JobKind::Print, move |worker| {
        let sheet = Sheet::prepare(&puzzle, &worker.cancel)?;
        let warning = sheet.warnings(medium).first().map(|warning| format!("Note: {warning}."));
        let contents = print::render(&[sheet], medium, &print::Options::default());
        worker.deliver(|app| write_file(app, path, contents, warning))
    });
}

/// The path that was typed, with a name and an extension if it lacks them.
fn named(typed: &str, extension: &str) -> PathBuf {
    let mut path = expand(if typed.is_empty() { "puzzle" } else { typed });
    if path.extension().is_none() && !path.is_dir() {
        path.set_extension(extension);
    }
    path
}

/// Writes a file that the player named, asking first if it exists.
pub(super) fn write_file(app: &mut App, path: PathBuf, contents: Vec<u8>, warning: Option<String>) {
    let write = move |app: &mut App, path: &Path| match (write_atomically(path, &contents), &warning) {
        (Ok(()), None) => app.say(format!("Saved {}.", path.display())),
        (Ok(()), Some(warning)) => app.warn(format!("Saved {}. {warning}", path.display())),
        (Err(error), _) if error.kind() == ErrorKind::NotFound => {
            app.warn(format!("Cannot write {}: there is no such folder", path.display()))
        }
        (Err(error), _) => app.warn(format!("Cannot write {}: {error}", path.display())),
    };
    if path.exists() {
        let is_collection = path.is_file()
            && File::open(&path).is_ok_and(|file| Reader::new(file).flatten().nth(1).is_some());
        let holds = if is_collection { "holds several puzzles, which would all be lost" } else { "exists" };
        app.confirm(format!("{} {holds}. Overwrite it?", path.display()), move |app| write(app, &path));
    } else {
        write(app, &path);
    }
}
