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
        text.len() == self.len()
            && match text.len() {
                16.. => self.fits_in_steps::<16>(text),
                8.. => self.fits_in_steps::<8>(text),
                _ => self.fits_in_steps::<1>(text),
            }
    }

    /// Each step is one vector's work. The last overlaps the one before it, which spares a loop over the rest.
    #[inline]
    fn fits_in_steps<const STEP: usize>(&self, text: &[u8]) -> bool {
        let excess = |text: &[u8; STEP], least: &[u8; STEP], slack: &[u8; STEP]| -> [u8; STEP] {
            std::array::from_fn(|at| text[at].wrapping_sub(least[at]).saturating_sub(slack[at]))
        };
        let mut any = match (text.last_chunk(), self.least.last_chunk(), self.slack.last_chunk()) {
            (Some(text), Some(least), Some(slack)) => excess(text, least, slack),
            _ => return text.is_empty(),
        };
        for ((text, least), slack) in
            text.as_chunks().0.iter().zip(self.least.as_chunks().0).zip(self.slack.as_chunks().0)
        {
            any.iter_mut().zip(excess(text, least, slack)).for_each(|(any, excess)| *any |= excess);
        }
        any == [0; STEP]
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
