//! Not written yet.
use crate::core::logic::{
    grid::Grid,
    search::{Flow, Search},
};
pub fn pair(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
pub fn triple(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
