//! What can be wrong with a typed line.

use crate::format::text::{counted, excerpt};

/// Why a line is no command, as one printable line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseError {
    #[error("\"{}\" is not a command. {}", quote(word), suggest(*nearest))]
    Unknown { word: String, nearest: Option<&'static str> },
    #[error("Something is missing. Type: {usage}")]
    Missing { usage: &'static str },
    #[error("\"{}\" is one word too many. Type: {usage}", quote(word))]
    Surplus { word: String, usage: &'static str },
    #[error("\"{}\" is not {wanted}.", quote(word))]
    Unfit { word: String, wanted: String },
    #[error("That row has {}, and needs {size}. Type a dot for each blank.", counted(*found, "value"))]
    RowLength { found: usize, size: usize },
}

fn quote(word: &str) -> String {
    excerpt(word, 30)
}

fn suggest(nearest: Option<&str>) -> String {
    nearest.map_or("Type help for the list.".to_owned(), |name| format!("Did you mean {name}?"))
}
