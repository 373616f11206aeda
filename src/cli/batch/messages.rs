//! What a chunk has to tell standard error. It is one text, since every puzzle may add a line.

use std::fmt::Write;
use std::ops::Range;

const PREFIX: &str = "ninefold: ";

#[derive(Default)]
pub(super) struct Messages {
    text: String,
    /// Where the messages are of which a repeat would only be noise.
    once: Vec<Range<usize>>,
}

impl Messages {
    pub fn push(&mut self, message: &str) {
        self.text.extend([PREFIX, message, "\n"]);
    }

    pub fn push_about(&mut self, input: &str, line: usize, message: &str) {
        self.text.extend([PREFIX, input, ": line "]);
        let _ = write!(self.text, "{line}");
        self.text.extend([": ", message, "\n"]);
    }

    pub fn push_once(&mut self, message: &str) {
        let start = self.text.len();
        self.push(message);
        match self.once.iter().any(|earlier| self.text[earlier.clone()] == self.text[start..]) {
            true => self.text.truncate(start),
            false => self.once.push(start..self.text.len()),
        }
    }

    /// The lines, without those that are to be said once and have been. The others are added to `said`.
    pub fn without_repeats(mut self, said: &mut Vec<String>) -> String {
        for span in self.once.into_iter().rev() {
            match said.iter().any(|earlier| *earlier == self.text[span.clone()]) {
                true => self.text.replace_range(span, ""),
                false => said.push(self.text[span].to_owned()),
            }
        }
        self.text
    }
}
