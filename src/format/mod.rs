//! Text to puzzles and back.
//!
//! Reading detects the form from the content. Writing takes a [`Format`].
//!
//! ```
//! use ninefold::format::{self, Format};
//!
//! let puzzles = format::read("[[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]")?;
//! assert_eq!(format::write(&puzzles[0], Format::Line), "1.....2..3.....4\n");
//! # Ok::<(), format::ReadError>(())
//! ```

mod alphabet;
pub(crate) mod boxed;
mod drawings;
mod error;
mod fpuzzles;
pub(crate) mod limits;
pub(crate) mod native;
mod puzzle;
mod read;
pub(crate) mod rules;
mod rules_text;
pub(crate) mod tags;
pub(crate) mod text;
mod variants;
pub(crate) mod write;

pub use alphabet::Alphabet;
pub use error::{ReadError, ReadErrorKind};
pub(crate) use puzzle::NoteMeaning;
pub use puzzle::Puzzle;
pub(crate) use read::{ClassicLines, Overrides};
pub use read::{Reader, read};
pub use rules::{Boxes, ParseBoxesError};
pub use write::{Format, ParseFormatError, Writer, write};
