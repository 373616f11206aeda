//! Writing the puzzle to a file that the player names.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::{Answer, Session, Task, expand_home};
use crate::format::{self, Format, Reader};
use crate::print::{self, Medium, Sheet};
use crate::store::{SaveSlot, check_replaceable, write_user_file};

/// A file that is ready to be written.
pub(crate) struct Export {
    pub path: PathBuf,
    /// A sentence on what the file cannot hold.
    pub caveat: Option<String>,
    contents: Vec<u8>,
    /// The games whose progress it holds.
    games: Vec<SaveSlot>,
}

pub(crate) enum Written {
    Done,
    /// Nothing was written, since the file is there already.
    Exists {
        holds_several_puzzles: bool,
    },
    Failed(String),
}

impl Session {
    /// `None` if the name's extension is that of no format.
    pub fn export(&mut self, name: &str) -> Option<Export> {
        self.save_changes();
        let (path, puzzle) = (completed(name, "toml"), self.game.puzzle());
        let format = Format::for_extension(&path.extension()?.to_string_lossy())?;
        let progress = (puzzle.has_progress() && format != Format::Toml).then_some("your progress");
        let lost = format.loses(puzzle.givens()).or(progress);
        let caveat = lost.map(|lost| format!("That format cannot carry {lost}; .toml can."));
        let games = self.slot.iter().filter(|_| format == Format::Toml).cloned().collect();
        Some(Export { path, caveat, contents: format::write(&puzzle, format).into_bytes(), games })
    }

    /// Every game whose moves the disk has not taken. `None` if there is none, or the name is not `.toml`.
    pub fn export_unsaved(&mut self, name: &str) -> Option<Export> {
        self.save_changes();
        let (path, games) = (completed(name, "toml"), self.store.unsaved());
        let format = Format::for_extension(&path.extension()?.to_string_lossy());
        let format = format.filter(|&format| format == Format::Toml && !games.is_empty())?;
        let mut text = format.lead(true).to_owned();
        for slot in &games {
            format.append(&slot.game().ok()?.puzzle(), &mut text);
        }
        Some(Export { path, caveat: None, contents: text.into_bytes(), games })
    }

    /// `None` if the name's extension is that of no printed page.
    pub fn print(&self, name: &str) -> Option<Task<Export>> {
        let (path, puzzle) = (completed(name, "pdf"), self.game.puzzle());
        let medium = Medium::for_extension(&path.extension()?.to_string_lossy())?;
        Some(Task::new(move |worker| {
            let sheet = Sheet::prepare(&puzzle, worker.cancel)?;
            let caveat = sheet.warnings(medium).first().map(|warning| format!("Note: {warning}."));
            let contents = print::render(&[sheet], medium, &print::Options::default());
            Ok(Answer::of(Export { path, caveat, contents, games: Vec::new() }))
        }))
    }
}

impl From<io::Error> for Written {
    fn from(error: io::Error) -> Written {
        Written::Failed(match error.kind() {
            ErrorKind::NotFound => "there is no such folder".to_owned(),
            _ => error.to_string(),
        })
    }
}

impl Export {
    /// What to say once it is written.
    pub fn confirmation(&self) -> String {
        let games =
            if self.games.len() > 1 { format!("{} games in ", self.games.len()) } else { String::new() };
        let caveat = self.caveat.as_ref().map(|caveat| format!(" {caveat}")).unwrap_or_default();
        format!("Saved {games}{}.{caveat}", self.path.display())
    }

    /// The export comes back, to be written again if the player agrees to overwrite.
    pub fn write(self, may_overwrite: bool) -> Task<(Export, Written)> {
        Task::new(move |_| {
            let written = if let Err(error) = check_replaceable(&self.path) {
                error.into()
            } else if may_overwrite || !self.path.exists() {
                let outcome = write_user_file(&self.path, &self.contents);
                self.games.iter().filter(|_| outcome.is_ok()).for_each(SaveSlot::mark_exported);
                outcome.map_or_else(Written::from, |()| Written::Done)
            } else {
                let has_second = |file: File| Reader::new(file).flatten().nth(1).is_some();
                let holds_several_puzzles =
                    self.path.is_file() && File::open(&self.path).is_ok_and(has_second);
                Written::Exists { holds_several_puzzles }
            };
            Ok(Answer::of((self, written)))
        })
    }
}

/// The path that was typed, with a name and an extension if it lacks them.
fn completed(typed: &str, extension: &str) -> PathBuf {
    let mut path = expand_home(if typed.is_empty() { "puzzle" } else { typed });
    if path.extension().is_none() && !path.is_dir() {
        path.set_extension(extension);
    }
    path
}
