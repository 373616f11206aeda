//! How much input the readers accept. `docs/formats.md` states each limit.

/// Bytes in a line of text.
pub(crate) const LINE: usize = 64 << 10;

/// Bytes of tags after the `#` of a line. The most rules with the most cells take about 80 KB.
pub(crate) const TAGS: usize = 256 << 10;

/// Tags in the lines before one puzzle. It is above the limit on rules, which repeats do not count towards.
pub(crate) const HEADING_TAGS: usize = 10_000;

/// Bytes in something that must be read whole: an XML file or a bracketed value.
pub(crate) const DOCUMENT: usize = 16 << 20;

/// Bytes that a bracketed value may reach before it is searched for a list to read an element at a time.
pub(crate) const GATHERED: usize = 64 << 10;

/// Bytes in one element of such a list.
pub(crate) const ELEMENT: usize = 1 << 20;

/// Values between one pair of brackets, or tags in an XML file. Each takes far more memory than
/// its text does.
pub(crate) const VALUES: usize = 1_000_000;

/// Bytes in one `[[puzzle]]` table, with room for the most rules and a mark in every cell.
pub(crate) const TABLE: usize = 512 << 10;

/// Levels of brackets or XML elements.
pub(crate) const DEPTH: usize = 32;

/// Bytes that a link may unpack to.
pub(crate) const UNPACKED: usize = 1 << 20;

/// Characters of lz-string data. Its output can grow as the square of this, and its decoder takes
/// no limit, so this is what bounds the memory.
pub(crate) const LZ_STRING: usize = 10_000;

/// Characters of a puzzle's rules text that are kept.
pub(crate) const RULES_TEXT: usize = 10_000;

/// Drawings in a puzzle besides its rules, and the places that they pass through in all.
pub(crate) const DRAWINGS: usize = 1000;
pub(crate) const DRAWN_PLACES: usize = 5000;

/// Cells beyond the grid that a drawing may reach.
pub(crate) const DRAWING_REACH: i16 = 2;

/// Characters in a drawing's label.
pub(crate) const LABEL: usize = 24;

/// Rows that may wait for the reader to see where their grids end.
pub(crate) const WAITING_ROWS: usize = 10_000;

/// A limit on bytes, as a message states it: `64 KB`.
pub(super) fn in_words(bytes: usize) -> String {
    if bytes < 1 << 20 { format!("{} KB", bytes >> 10) } else { format!("{} MB", bytes >> 20) }
}
