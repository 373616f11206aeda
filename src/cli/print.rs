//! `ninefold print`.

use clap::Args;

use super::report::Status;

/// Write puzzles to a PDF or an SVG
#[derive(Args)]
pub(super) struct Print {}

impl Print {
    pub fn run(self) -> anyhow::Result<Status> {
        anyhow::bail!("printing is not written yet")
    }
}
