//! An `INPUT` argument: a path, `-` for standard input, or a puzzle or link typed in place.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, bail};

use crate::format::text::printable;
use crate::format::{ReadErrorKind, Reader};
use crate::store::bundled;

pub(super) struct Input {
    /// What messages call it.
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
}

impl Input {
    pub fn open(argument: &OsStr) -> anyhow::Result<Input> {
        if argument == "-" {
            return Ok(Input { name: "standard input".to_owned(), bytes: Box::new(io::stdin()) });
        }
        let path = Path::new(argument);
        let name = printable(&path.to_string_lossy());
        if path.is_dir() {
            bail!("{name} is a folder; name the files in it, as in {}", path.join("*").display());
        }
        // The bundled files open by their names in the source, so the docs hold away from it too.
        if let Some(text) = argument.to_str().and_then(bundled::file).filter(|_| !path.exists()) {
            return Ok(Input { name, bytes: Box::new(text.as_bytes()) });
        }
        match (File::open(path), argument.to_str().filter(|text| is_typed_in_place(text))) {
            (Ok(file), _) => Ok(Input { name, bytes: Box::new(file) }),
            (Err(_), Some(text)) => {
                Ok(Input { name: "the argument".to_owned(), bytes: Box::new(Cursor::new(text.to_owned())) })
            }
            (Err(error), None) => Err(error).with_context(|| format!("cannot open {name}")),
        }
    }
}

/// Whether text that names no file is a puzzle, even a damaged one, and not a mistyped path.
fn is_typed_in_place(text: &str) -> bool {
    let has_extension = Path::new(text).extension().and_then(OsStr::to_str).is_some_and(|extension| {
        (2..=10).contains(&extension.len()) && extension.chars().all(|c| c.is_ascii_lowercase())
    });
    match Reader::new(text.as_bytes()).next() {
        Some(Ok(_)) => true,
        Some(Err(error)) => error.kind() != ReadErrorKind::NoPuzzle && text.len() >= 10 && !has_extension,
        None => false,
    }
}
