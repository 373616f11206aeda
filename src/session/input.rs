//! An `INPUT`: a path, `-` for standard input, or a puzzle or link typed in place.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf, is_separator};

use crate::format::text::{counted, printable};
use crate::format::{ReadError, ReadErrorKind, Reader};
use crate::store::bundled;

/// The shells of Windows do not expand a star.
const FILES_IN_FOLDER: &str = if cfg!(windows) { "puzzle.txt" } else { "*" };

pub(crate) struct Input {
    /// What messages call it.
    pub name: String,
    /// What its puzzles are called if they have no title.
    pub title: String,
    /// What opens it again from any folder. `None` for a pipe, or for text that is in no file.
    pub path: Option<String>,
    pub bytes: Box<dyn Read + Send>,
}

/// Why an input gave no puzzle to play.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("{name} is a folder; name the files in it, as in {}", Path::new(name).join(FILES_IN_FOLDER).display())]
    Folder { name: String },
    #[error("cannot open {name}: {error}")]
    File { name: String, error: io::Error },
    #[error("with --plain, standard input holds the commands; name a file or type the puzzle in place")]
    StandardInput,
    #[error("{name}: {error}")]
    Read { name: String, error: ReadError },
    #[error("{name} has only {}", counted(*count, "puzzle"))]
    TooFew { name: String, count: usize },
}

impl OpenError {
    /// Why the puzzle at this index of a file cannot be played, as sentences.
    pub fn about_puzzle(&self, index: usize) -> String {
        let outcome = match self {
            OpenError::Read { error, .. } if error.kind() == ReadErrorKind::UnsupportedRule => {
                "was not opened"
            }
            _ => "is unreadable",
        };
        format!("Puzzle {} {outcome}. {self}", index + 1)
    }
}

impl Input {
    pub fn open(argument: &OsStr) -> Result<Input, OpenError> {
        match argument == "-" {
            true => Ok(Input::unfiled("standard input", "Puzzle", io::stdin())),
            false => Input::open_in_game(argument, None),
        }
    }

    /// Standard input is refused, since the game reads it. `label` names a puzzle typed in place.
    pub fn open_in_game(argument: &OsStr, label: Option<&str>) -> Result<Input, OpenError> {
        let path = Path::new(argument);
        let name = printable(&path.to_string_lossy());
        if argument == "-" {
            return Err(OpenError::StandardInput);
        }
        // Windows drops the dots at the end of a name, so to it an empty grid is the current folder.
        if let Some(text) = argument.to_str().filter(|text| cfg!(windows) && text.ends_with("..."))
            && is_typed_in_place(text)
        {
            return Ok(Input::typed(text, label));
        }
        if path.is_dir() {
            return Err(OpenError::Folder { name });
        }
        // The bundled files open by their names in the source, so the docs hold away from it too.
        if let Some(text) = argument.to_str().and_then(bundled::file).filter(|_| !path.exists()) {
            let path = Some(name.clone());
            return Ok(Input { title: name.clone(), name, path, bytes: Box::new(text.as_bytes()) });
        }
        match (File::open(path), argument.to_str()) {
            (Ok(file), _) => {
                let path = path.canonicalize().ok().filter(|path| path.is_file());
                let path = path.and_then(|path| path.into_os_string().into_string().ok());
                Ok(Input { title: name.clone(), name, path, bytes: Box::new(file) })
            }
            (Err(_), Some(text)) if is_typed_in_place(text) => Ok(Input::typed(text, label)),
            (Err(error), _) => Err(OpenError::File { name, error }),
        }
    }

    fn typed(text: &str, label: Option<&str>) -> Input {
        let bytes = Cursor::new(text.to_owned());
        Input::unfiled(label.unwrap_or("the argument"), label.unwrap_or("Puzzle"), bytes)
    }

    fn unfiled(name: &str, title: &str, bytes: impl Read + Send + 'static) -> Input {
        Input { name: name.to_owned(), title: title.to_owned(), path: None, bytes: Box::new(bytes) }
    }
}

/// Whether text that names no file is a puzzle, even a damaged one, and not a mistyped path.
fn is_typed_in_place(text: &str) -> bool {
    let has_extension = Path::new(text).extension().and_then(OsStr::to_str).is_some_and(|extension| {
        (2..=10).contains(&extension.len()) && extension.chars().all(|c| c.is_ascii_lowercase())
    });
    match Reader::new(text.as_bytes()).next() {
        Some(Ok(_)) => true,
        Some(Err(_)) if text.trim().contains(['\n', '\r']) => true,
        Some(Err(error)) => error.kind() != ReadErrorKind::NoPuzzle && text.len() >= 10 && !has_extension,
        None => false,
    }
}

/// A path that was typed in the game, where no shell expands `~`.
pub(crate) fn expand_home(path: &str) -> PathBuf {
    match (path.strip_prefix('~').and_then(|rest| rest.strip_prefix(is_separator)), etcetera::home_dir()) {
        (Some(rest), Ok(home)) => home.join(rest),
        _ => PathBuf::from(path),
    }
}
