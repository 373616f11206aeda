//! Not written yet.
use crate::core::logic::{
    grid::Grid,
    search::{Flow, Search},
};
pub fn x_chain(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
pub fn xy_chain(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
pub fn aic(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
