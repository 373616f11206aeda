//! The game as typed commands and lines of text.
