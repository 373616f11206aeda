//! Private work that the benchmarks time and the fuzz targets feed. It is no part of the library.

use crate::analysis::Agreement;
use crate::config::{Config, Key, Setting};
use crate::core::doctor::{self, TrueCandidates};
use crate::core::logic::{Coach, Grid, Technique};
use crate::core::{Board, Cancel, Rule, Shape, Solver};
use crate::format::Alphabet;
use crate::session::PuzzleRequest;
use crate::store::{Mastery, record};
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

/// Merges a settings file over the defaults, and checks that a good one is still good after an edit.
pub fn merge_settings(text: &str) {
    let merge = |text: &str| {
        let mut config = Config::defaults(tui::default_keymap()).map_err(|error| error.to_string())?;
        config.merge("fuzz.toml", text).map_err(|error| error.to_string()).map(|()| config)
    };
    let Ok(config) = merge(text) else { return };
    let setting = Setting::ALL[text.len() % Setting::ALL.len()];
    if let Ok(edited) = setting.in_text(text, setting.choices(&config)[0]) {
        assert_eq!(merge(&edited).err(), None, "{edited}");
    }
}

/// Reads a text as each kind of short value, and checks that what is read is written back the same.
pub fn parse_short_text(text: &str) {
    if let Ok(key) = Key::parse(text) {
        assert_eq!(Key::parse(&key.to_string()), Ok(key));
    }
    if let Ok(rule) = text.parse::<Rule>() {
        assert_eq!(rule.to_string().parse().ok().as_ref(), Some(&rule));
        let _ = Board::empty(Shape::CLASSIC).with_extra_rules([rule]).map(|board| board.conflicts());
    }
    if let Some(line) = PuzzleRequest::from_line(text).map(PuzzleRequest::to_line) {
        assert_eq!(PuzzleRequest::from_line(&line).map(PuzzleRequest::to_line), Some(line));
    }
    let mastery = Mastery::parse(text);
    assert_eq!(Mastery::parse(&mastery.text()), mastery);
}

/// Decodes what a terminal sent, with a byte of 255 between reads, and checks that none is held for ever.
#[cfg(unix)]
pub fn decode_terminal_input(bytes: &[u8]) {
    assert_eq!(tui::terminal::decoder::bytes_left_after(bytes.split(|&byte| byte == u8::MAX)), 0);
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
