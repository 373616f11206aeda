//! The techniques that a person spots as a shape.

pub(super) mod aligned;
pub(super) mod almost_locked;
pub(super) mod colouring;
pub(super) mod fish;
pub(super) mod locked;
pub(super) mod single_digit;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod wings;
