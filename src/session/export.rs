//! Writing the puzzle to a file that the player names.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Answer, Refusal, Session, Task, expand_home};
use crate::format::{self, Format, Puzzle, Reader};
use crate::game::Game;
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

/// The puzzle as SudokuPad opens it.
pub(crate) struct Link {
    pub address: String,
    /// A sentence on what the site cannot do with it.
    pub caveat: Option<String>,
}

impl Session {
    pub fn link(&self) -> Result<Link, Refusal> {
        let (puzzle, format) = (self.game.puzzle(), Format::SudokuPad);
        format.refusal(&puzzle).map_or(Ok(()), |cause| Err(Refusal::NoLink(cause)))?;
        let address = format::write(&puzzle, format).trim_end().to_owned();
        Ok(Link { address, caveat: format.caveat(puzzle.givens()).map(|text| format!("{text}.")) })
    }

    /// `None` if the name's extension is that of no format.
    pub fn export(&mut self, name: &str) -> Option<Export> {
        self.save_changes();
        let (path, puzzle) = (completed(name, "toml"), self.game.puzzle());
        let format = Format::for_extension(&path.extension()?.to_string_lossy())?;
        // A text file can hold tags, and a variant's grid without them would be another puzzle.
        let needs_tags = format == Format::Grid && !puzzle.givens().extra_rules().is_empty();
        let format =
            if needs_tags && !path.extension()?.eq_ignore_ascii_case("ss") { Format::Tagged } else { format };
        let progress = (puzzle.has_progress() && format != Format::Toml).then_some("your progress");
        let lost = format.loses(puzzle.givens()).or(progress.map(str::to_owned));
        let caveat = lost.map(|lost| format!("That format cannot carry {lost}; .toml can."));
        let refusal = format.refusal(&puzzle).map(|cause| format!("It holds no puzzle: {cause}."));
        let caveat =
            refusal.or(caveat).or(format.caveat(puzzle.givens()).map(|text| format!("Note: {text}.")));
        let has_guesses = format == Format::Toml && self.position().is_supposing();
        let caveat =
            caveat.or(has_guesses.then(|| "Your what-if guesses are ordinary entries there.".to_owned()));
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
        let mut caveat = None;
        for slot in &games {
            let game = slot.game().ok()?;
            if let Some(firm) = game.firm_position() {
                format.append(&firm.to_puzzle(game.start()), &mut text);
                format.append(&what_if_puzzle(&game), &mut text);
                caveat = Some("What-if guesses are in a puzzle of their own there.".to_owned());
            } else {
                format.append(&game.puzzle(), &mut text);
            }
        }
        Some(Export { path, caveat, contents: text.into_bytes(), games })
    }

    /// `None` if the name's extension is that of no printed page.
    pub fn print(&self, name: &str) -> Option<Task<Export>> {
        let (path, puzzle) = (completed(name, "pdf"), self.game.puzzle());
        let medium = Medium::for_extension(&path.extension()?.to_string_lossy())?;
        Some(Task::new(move |worker| {
            let (sheets, options) = ([Sheet::prepare(&puzzle, worker.cancel)?], print::Options::default());
            let cut =
                print::with_cut_rules(&sheets, medium, &options).pop().map(|_| print::CUT_RULES.to_owned());
            let warning = cut.or_else(|| sheets[0].warnings(medium).into_iter().next());
            let caveat = warning.map(|warning| format!("Note: {warning}."));
            let contents = print::render(&sheets, medium, &options);
            Ok(Answer::of(Export { path, caveat, contents, games: Vec::new() }))
        }))
    }
}

/// Replaces a file that the program keeps for the player, and makes its folder if need be. `contents`
/// runs in the task. The answer is why nothing was written, if nothing was.
pub(crate) fn rewrite(
    path: PathBuf,
    contents: impl FnOnce(&Path) -> io::Result<String> + Send + 'static,
) -> Task<Option<String>> {
    Task::new(move |_| {
        let written = contents(&path).and_then(|text| {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            write_user_file(&path, text.as_bytes())
        });
        Ok(Answer::of(written.err().map(|error| format!("{}: {error}", path.display()))))
    })
}

/// A puzzle file cannot mark an entry as a guess, so the title does.
fn what_if_puzzle(game: &Game) -> Puzzle {
    let (start, suppositions) = (game.start(), game.suppositions());
    let guesses = suppositions
        .iter()
        .rev()
        .map(|&(_, cell, digit)| format!(" {cell}={}", start.alphabet().symbol(digit)));
    let title = format!("What if{}: {}", guesses.collect::<String>(), start.title().unwrap_or("Untitled"));
    game.puzzle().with_title(&title)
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

    /// What to type in a shell, from any folder.
    pub fn command_to_open(&self) -> String {
        let path = std::path::absolute(&self.path).as_ref().unwrap_or(&self.path).display().to_string();
        match path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
            true => format!("ninefold {path}"),
            false if cfg!(windows) => format!("ninefold \"{path}\""),
            false => format!("ninefold '{}'", path.replace('\'', r"'\''")),
        }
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
