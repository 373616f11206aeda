//! Opening, pasting, copying and saving puzzle files.

use std::fs;
use std::path::{MAIN_SEPARATOR, is_separator};

use crate::format::{self, Format};
use crate::session::{Collection, Export, Written, expand_home};
use crate::tui::app::{App, Effect};
use crate::tui::jobs::JobKind;
use crate::tui::picker::common_start;
use crate::tui::screen::{Prompt, Screen};

/// A folder with more entries than this is listed only in part.
const MOST_ENTRIES: usize = 20_000;

/// The paths that start with what was typed. A folder's ends in a separator.
pub(super) fn completions(typed: &str) -> Vec<String> {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let entries = fs::read_dir(expand_home(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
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
    app.ui.screen = Screen::Board;
    // A tour that is still being found would come back over whatever opens.
    app.jobs.position_changed();
    app.start(JobKind::Open, Collection::read_typed(text, Some("Pasted puzzle")), |app, file| {
        app.switch(|session| session.open_collection(file));
    });
}

pub(super) fn copy(app: &mut App) {
    let text = format::write(&app.game().puzzle(), Format::Tagged).trim_end().to_owned();
    app.say(format!("Sent to the clipboard, if this terminal allows that: {text}"));
    app.request(Effect::Copy(text));
}

pub(super) fn ask_to_save(app: &mut App) {
    let label = "Save as (.toml keeps your progress; also .txt .sdk .sdm .csv .json):".to_owned();
    app.ui.screen = Screen::Prompt(Prompt { label, text: String::new(), accept: save_as });
}

fn save_as(app: &mut App, name: &str) {
    match app.session.export(name) {
        Some(export) => write(app, export),
        None => {
            app.warn(format!("Not saved: {name} should end in .toml, .txt, .sdk, .sdm, .ss, .csv or .json."))
        }
    }
}

pub(super) fn ask_to_print(app: &mut App) {
    let label = "Print to (.pdf or .svg):".to_owned();
    app.ui.screen = Screen::Prompt(Prompt { label, text: String::new(), accept: print_to });
}

fn print_to(app: &mut App, name: &str) {
    match app.session.print(name) {
        Some(task) => app.start(JobKind::Print, task, write),
        None => app.warn(format!("Not printed: {name} should end in .pdf or .svg.")),
    }
}

fn write(app: &mut App, export: Export) {
    write_then(app, export, false, |_| {});
}

/// `then` runs only once the file is written.
pub(super) fn write_then(app: &mut App, export: Export, may_overwrite: bool, then: fn(&mut App)) {
    app.start(JobKind::WriteFile, export.write(may_overwrite), move |app, (export, written)| {
        let path = export.path.display().to_string();
        match written {
            Written::Done => {
                let show = if export.caveat.is_some() { App::warn } else { App::say };
                show(app, export.confirmation());
                then(app);
            }
            Written::Failed(cause) => app.warn(format!("Cannot write {path}: {cause}")),
            Written::Exists { holds_several_puzzles } => {
                let holds = if holds_several_puzzles {
                    "holds several puzzles, which would all be lost"
                } else {
                    "exists"
                };
                app.confirm(format!("{path} {holds}. Overwrite it?"), move |app| {
                    write_then(app, export, true, then)
                });
            }
        }
    });
}
