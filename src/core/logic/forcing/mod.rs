//! Not written yet.
use crate::core::logic::{
    grid::Grid,
    search::{Flow, Search},
};
pub fn static_chain(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
pub fn nishio(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
pub fn multiple(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
pub fn dynamic<const LEVEL: usize>(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
pub fn nested(_: &Grid, _: &mut Search) -> Flow {
    Ok(())
}
