//! Opening, pasting, copying and saving puzzle files.

use std::fs;
use std::path::{MAIN_SEPARATOR, is_separator};

use super::Action;
use crate::format::{self, Format};
use crate::session::{Collection, Export, Written, expand_home};
use crate::tui::app::{App, Effect};
use crate::tui::jobs::JobKind;
use crate::tui::picker::common_start;
use crate::tui::screen::{Confirm, Prompt, Screen, Topic};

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

/// A second press copies a link in place of the line.
pub(super) fn copy(app: &mut App) {
    if app.ui.tools.last_action == Some(Action::Copy) {
        return copy_link(app);
    }
    let text = format::write(&app.game().puzzle(), Format::Tagged).trim_end().to_owned();
    let again = app.keys(Action::Copy).first().map(|key| format!("{key} again copies a link. "));
    app.say(format!(
        "{}Sent to the clipboard, if this terminal allows that: {text}",
        again.unwrap_or_default()
    ));
    app.request(Effect::Copy(text));
}

pub(super) fn copy_link(app: &mut App) {
    let Some(link) = app.attempt(|session| session.link()) else { return };
    let save = app.key_for(Action::Save);
    let caveat = link.caveat.map(|caveat| format!(" {caveat}")).unwrap_or_default();
    app.say(format!(
        "Sent a SudokuPad link to the clipboard, if this terminal allows that. If not, {save} writes it to a name that ends in .sudokupad.{caveat}"
    ));
    app.request(Effect::Copy(link.address));
}

pub(super) fn ask_to_save(app: &mut App) {
    let label = "Save as (.toml keeps progress; also .txt .sdk .sdm .csv .json; Esc cancels):";
    app.ask_for_path(label, "puzzle.toml", save_as);
}

fn save_as(app: &mut App, prompt: Prompt) {
    match app.session.export(prompt.name()) {
        Some(export) => write(app, prompt, export, false, |_, _| {}),
        None => {
            let error = "Not saved: the name should end in .toml, .txt, .sdk, .sdm, .ss, .csv or .json.";
            app.ask_again(prompt, error.to_owned());
        }
    }
}

pub(super) fn ask_to_print(app: &mut App) {
    app.ask_for_path("Print to (.pdf or .svg; Esc cancels):", "puzzle.pdf", print_to);
}

fn print_to(app: &mut App, prompt: Prompt) {
    match app.session.print(prompt.name()) {
        Some(task) => app.start(JobKind::Print, task, move |app, export| {
            write(app, prompt.clone(), export, false, |_, _| {})
        }),
        None => app.ask_again(prompt, "Not printed: the name should end in .pdf or .svg.".to_owned()),
    }
}

/// `then` runs once the file is written. If it is not, the player is back at the prompt that named it.
pub(super) fn write(
    app: &mut App,
    prompt: Prompt,
    export: Export,
    may_overwrite: bool,
    then: fn(&mut App, &Export),
) {
    app.start(JobKind::WriteFile, export.write(may_overwrite), move |app, (export, written)| {
        let (path, prompt) = (export.path.display().to_string(), prompt.clone());
        match written {
            Written::Done => {
                let show = if export.caveat.is_some() { App::warn } else { App::say };
                show(app, export.confirmation());
                then(app, &export);
            }
            Written::Failed(cause) => app.ask_again(prompt, format!("Cannot write {path}: {cause}.")),
            Written::Exists { holds_several_puzzles } => {
                let holds = if holds_several_puzzles {
                    "holds several puzzles, which would all be lost"
                } else {
                    "exists"
                };
                app.ui.screen = Screen::Confirm(Confirm {
                    topic: Topic::Overwriting(prompt.clone()),
                    question: format!("{path} {holds}. Overwrite it?"),
                    yes: Box::new(move |app| write(app, prompt, export, true, then)),
                });
            }
        }
    });
}
