//! Text with holes where its cells stand, which tells at a glance whether other text is laid out alike.

use std::ops::RangeInclusive;

/// Each byte of matching text is its `least`, or at most its `slack` above that.
#[derive(Default)]
pub(super) struct Stencil {
    least: Vec<u8>,
    slack: Vec<u8>,
    cells: Vec<usize>,
}

impl Stencil {
    pub fn len(&self) -> usize {
        self.least.len()
    }

    pub fn push_text(&mut self, text: &[u8]) {
        text.iter().for_each(|&byte| self.push_any_of(byte..=byte));
    }

    pub fn push_any_of(&mut self, bytes: RangeInclusive<u8>) {
        self.least.push(*bytes.start());
        self.slack.push(bytes.end() - bytes.start());
    }

    /// The hole also lets a slash through, since that lies between the dot and the digits.
    pub fn push_cell(&mut self) {
        self.cells.push(self.len());
        self.push_any_of(b'.'..=b'9');
    }

    /// Where the holes for cells are.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    #[inline]
    pub fn fits(&self, text: &[u8]) -> bool {
        // No early exit, so that the compiler can do many bytes at once.
        let excess =
            |((byte, &least), &slack): ((&u8, &u8), &u8)| byte.wrapping_sub(least).saturating_sub(slack);
        text.len() == self.len()
            && text.iter().zip(&self.least).zip(&self.slack).fold(0, |any, byte| any | excess(byte)) == 0
    }

    /// Copies the cells out of text that fits.
    #[inline]
    pub fn copy_cells(&self, text: &[u8], symbols: &mut [u8]) {
        symbols.iter_mut().zip(&self.cells).for_each(|(symbol, &at)| *symbol = text[at]);
    }

    /// The text that has these cells.
    pub fn filled_with(&self, symbols: &[u8]) -> String {
        let mut text = self.least.clone();
        self.cells.iter().zip(symbols).for_each(|(&at, &symbol)| text[at] = symbol);
        String::from_utf8(text).unwrap_or_default()
    }
}
