//! Private work that the benchmarks time and the fuzz targets feed. It is no part of the library.

use crate::analysis::Agreement;
use crate::config::{Config, Key};
use crate::core::doctor::{self, TrueCandidates};
use crate::core::logic::{Coach, Grid, Technique};
use crate::core::{Board, Cancel, Shape, Solver};
use crate::format::Alphabet;
use crate::store::record;
use crate::{plain, tui};

/// The number of true candidates.
pub fn true_candidates(board: &Board) -> usize {
    TrueCandidates::of(board, &Solver::new(), |_| {})
        .map_or(0, |survey| survey.possible.iter().map(|set| set.len()).sum())
}

/// Runs the whole doctor.
pub fn diagnose(board: &Board) -> impl Sized + use<> {
    doctor::diagnose(board, &Solver::new(), &mut |_, _| {})
}

/// Follows hints through a puzzle with one solution. `after_each` is told whether one was a trial.
pub fn follow_hints(board: &Board, mut after_each: impl FnMut(bool)) {
    let mut grid = Grid::new(board);
    while let Ok(Some(step)) = Coach::new(true, &Cancel::new()).hint(&grid) {
        after_each(step.technique == Technique::trial());
        grid.apply(&step);
    }
}

/// Opens a save, walks its tree, and checks that it is written back the same.
pub fn open_save(bytes: &[u8]) {
    let Ok(game) = record::decode(bytes) else { return };
    let branches = game.branches();
    branches.iter().take(8).for_each(|branch| _ = game.grid_at(branch.tip).contradiction());
    Agreement::all(&game, &branches);
    game.history().steps().iter().for_each(|step| _ = step.action.describe(game.start().alphabet()));
    let again = record::encode(&game).ok().and_then(|text| record::decode(text.as_bytes()).ok());
    assert_eq!(again, Some(game));
}

/// Merges a settings file over the defaults.
pub fn merge_settings(text: &str) {
    let _ = Config::defaults(tui::default_keymap())
        .and_then(|mut config| config.merge("fuzz.toml", text))
        .map_err(|error| error.to_string());
}

/// Reads the name of a key, and checks that the name that it is shown by is read the same.
pub fn parse_key(name: &str) {
    if let Ok(key) = Key::parse(name) {
        assert_eq!(Key::parse(&key.to_string()), Ok(key));
    }
}

/// Reads a line of plain mode on boards of several kinds.
pub fn parse_command(line: &str) {
    let boards = [
        (1, Alphabet::Digits),
        (7, Alphabet::Letters),
        (9, Alphabet::Digits),
        (16, Alphabet::FromZero),
        (25, Alphabet::Digits),
    ];
    for (shape, alphabet) in
        boards.into_iter().filter_map(|(size, alphabet)| Some((Shape::standard(size).ok()?, alphabet)))
    {
        if let Err(error) = plain::parse(line, shape, alphabet) {
            assert!(!error.to_string().contains(char::is_control));
        }
    }
}
