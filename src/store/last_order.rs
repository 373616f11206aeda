//! What was last asked of the generator, so that its dialog opens on the same choice.

use std::path::PathBuf;

use super::{Folder, write_atomically};
use crate::format::Boxes;
use crate::game::fresh::Order;

impl Folder {
    fn order_file(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join("last-order.txt"))
    }

    /// `None` if there is none, or it cannot be read: it is only a convenience.
    pub fn last_order(&self) -> Option<Order> {
        let text = std::fs::read_to_string(self.order_file()?).ok()?;
        let [level, size, boxes, diagonal, symmetry] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Order {
            level: level.parse().ok()?,
            shape: boxes.parse::<Boxes>().ok()?.shape(size.parse().ok()?).ok()?,
            diagonal: diagonal.parse().ok()?,
            symmetry: symmetry.parse().ok()?,
        })
    }

    pub fn remember(&self, Order { level, shape, diagonal, symmetry }: Order) {
        let text = format!("{level} {} {} {diagonal} {symmetry}\n", shape.size(), Boxes::from(shape));
        // A disk that fails is reported when the game itself is saved.
        let _ = self.order_file().map(|path| write_atomically(&path, text.as_bytes()));
    }
}
