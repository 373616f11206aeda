//! The techniques that a person spots as a shape.

pub(super) mod aligned;
pub(super) mod almost_locked;
mod bands;
pub(super) mod colouring;
pub(super) mod complex_fish;
pub(super) mod exocet;
pub(super) mod fish;
mod fish_words;
pub(super) mod locked;
pub(super) mod medusa;
pub(super) mod single_digit;
pub(super) mod singles;
pub(super) mod sk_loop;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod tridagon;
pub(super) mod wings;
