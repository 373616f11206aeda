//! Not written yet.
use crate::core::logic::{
    grid::Grid,
    search::{Flow, Search},
};
pub fn find(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
