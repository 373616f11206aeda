//! Puzzles on paper: page layout, then PDF and SVG.
