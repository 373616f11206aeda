//! A cell is drawn in two steps: what it shows, which knows nothing of sizes, and then how that fits a zoom.

mod content;
mod corners;
mod fit;
mod large_digits;
mod row;
mod tile;

pub(super) use self::content::{Content, Contents, Figure, brackets_of, sign_of};
pub(super) use self::corners::corners_fit;
pub(super) use self::fit::{Fitter, brackets_within, legible_after};
pub(super) use self::tile::{Edges, Tile};
