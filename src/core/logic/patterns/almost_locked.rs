//! Not written yet.
use crate::core::logic::{
    grid::Grid,
    search::{Flow, Search},
};
pub fn xz(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
pub fn xy_wing(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
