//! The real program in a pseudo-terminal.

mod input;
mod job_control;

use std::process::Command;
use std::time::Duration;

use crate::program::NINEFOLD;
use crate::pty::{DARK, Pty};
use crate::samples::{PUZZLE, SOLUTION};

fn signal(pty: &Pty, name: &str) {
    let command = format!("kill -{name} {}", pty.child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

fn is_restored(screen: &vt100::Screen) -> bool {
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
}

/// How many more times the kitty keyboard protocol has been turned on than off.
fn keyboard_modes(pty: &Pty) -> usize {
    pty.written().matches("\x1b[>5u").count() - pty.written().matches("\x1b[<1u").count()
}

#[test]
fn a_file_is_played_from_load_to_solved_and_left_as_it_was() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("puzzle.txt"), PUZZLE).unwrap();
    let mut pty = Pty::start(&[NINEFOLD, "puzzle.txt"], home.path());
    pty.wait_for("Diagonal: off").send("ll5").wait_for("Conflicts: 2").send("uhh");
    for (_, digit) in PUZZLE.chars().zip(SOLUTION.chars()).filter(|(given, _)| *given == '.') {
        pty.send(&format!("\t{digit}"));
    }
    pty.wait_for("Solved").send("q").wait_until(is_restored);
    assert!(pty.child.wait().unwrap().success());
    assert_eq!(std::fs::read_to_string(home.path().join("puzzle.txt")).unwrap(), PUZZLE);
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_game() {
    for name in ["TERM", "INT", "HUP"] {
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::start(&[NINEFOLD, PUZZLE], home.path());
        pty.wait_for("r1c1").send("ll5").wait_for("Conflicts: 2");
        signal(&pty, name);
        pty.wait_until(is_restored).child.wait().unwrap();
        assert_eq!(keyboard_modes(&pty), 0);
        Pty::start(&[NINEFOLD], home.path()).wait_for("Conflicts: 2");
    }
}

#[test]
fn a_killed_game_resumes_with_its_history() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&[NINEFOLD, PUZZLE], home.path());
    pty.wait_for("r1c1").send("ll5").wait_for("Conflicts: 2");
    let saves = || std::fs::read_dir(home.path().join("ninefold/games")).unwrap().flatten();
    while !saves().any(|entry| entry.path().extension().is_some_and(|ending| ending == "toml")) {
        assert!(pty.child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
    signal(&pty, "KILL");
    pty.child.wait().unwrap();
    Pty::start(&[NINEFOLD], home.path())
        .wait_for("Conflicts: 2")
        .send("u")
        .wait_until(|screen| !screen.contents().contains("Conflicts"));
}

#[test]
fn no_color_sets_no_colour_and_keeps_the_cursor() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&["env", "NO_COLOR=1", NINEFOLD, PUZZLE], home.path());
    pty.wait_for("r1c1").send("ll5d").wait_for("Diagonal: either");
    let screen = pty.terminal.screen();
    let cells: Vec<&vt100::Cell> =
        (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col))).collect();
    assert!(
        cells
            .iter()
            .all(|cell| cell.fgcolor() == vt100::Color::Default && cell.bgcolor() == vt100::Color::Default)
    );
    assert!(cells.iter().any(|cell| cell.inverse() && cell.contents() == "5"));
}

fn backgrounds(screen: &vt100::Screen) -> Vec<vt100::Color> {
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col)));
    cells.map(vt100::Cell::bgcolor).filter(|&colour| colour != vt100::Color::Default).collect()
}

#[test]
fn shades_come_in_as_many_colours_as_the_terminal_has() {
    let shades = |variables: &[&str], is_wanted: fn(&vt100::Color) -> bool| {
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::start(&[&["env"], variables, &[NINEFOLD, PUZZLE]].concat(), home.path());
        pty.colours = DARK;
        // The answer has been read by the time that keys sent after it have.
        pty.wait_for("r1c1").send("ll5").wait_for("Conflicts: 2").send("?").wait_for("Down Space more");
        let found = backgrounds(pty.terminal.screen());
        assert!(found.iter().all(is_wanted), "{variables:?}");
        found.len()
    };
    assert!(shades(&[], |it| matches!(it, vt100::Color::Rgb(..))) > 0);
    assert!(shades(&["COLORTERM="], |it| matches!(it, vt100::Color::Idx(16..))) > 0);
    for poor in [&["COLORTERM=", "TERM=xterm"][..], &["TERM=linux"], &["NO_COLOR=1"]] {
        assert_eq!(shades(poor, |_| true), 0, "{poor:?}");
    }
}

#[test]
fn a_late_answer_brings_the_shades_and_is_not_typed() {
    for (answer, piece) in [(DARK.to_owned(), 100), (DARK.replace('\x07', "\x1b\\"), 7), (DARK.to_owned(), 1)]
    {
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::start(&[NINEFOLD, PUZZLE], home.path());
        pty.wait_for("r1c1").send("ll").wait_for("r1c3");
        assert_eq!(backgrounds(pty.terminal.screen()), []);
        for bytes in answer.as_bytes().chunks(piece) {
            pty.send(&String::from_utf8_lossy(bytes));
            std::thread::sleep(Duration::from_millis(1));
        }
        pty.wait_until(|screen| backgrounds(screen).len() > 81).send("u").wait_for("Nothing to undo");
        assert!(pty.terminal.screen().contents().contains("r1c3"));
    }
}

#[test]
fn keys_typed_before_and_between_the_answers_are_played() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&[NINEFOLD, PUZZLE], home.path());
    pty.colours = "l\x1b]10;rgb:00/00/00\x07\x1b[B\x1b]11;rgb:ff/ff/ff\x074";
    pty.send("l").wait_for("r2c3").wait_until(|screen| backgrounds(screen).len() > 81);
    pty.send("u").wait_for("Undid: 4 in r2c3").send("u").wait_for("Nothing to undo");
}

#[test]
fn play_exits_2_without_a_terminal_or_with_bad_settings() {
    let home = tempfile::tempdir().unwrap();
    let run = || Command::new(NINEFOLD).arg(PUZZLE).env("XDG_CONFIG_HOME", home.path()).output().unwrap();
    let says = |words: &str| {
        run().status.code() == Some(2) && String::from_utf8_lossy(&run().stderr).contains(words)
    };
    assert!(says("needs a terminal"));
    std::fs::create_dir(home.path().join("ninefold")).unwrap();
    std::fs::write(home.path().join("ninefold/config.toml"), "\u{feff}mouse = true\r\nzom = 1\r\n").unwrap();
    assert!(says("config.toml: line 2: unknown setting `zom`; did you mean `zoom`?"));
}

#[test]
fn a_batch_command_shows_progress_on_a_terminal_and_never_waits_there_silently() {
    let home = tempfile::tempdir().unwrap();
    Pty::start(&[NINEFOLD, "solve"], home.path()).wait_for("no puzzle given");
    Pty::start(&[NINEFOLD, "count", "--limit", "99999999999999", &".".repeat(81)], home.path())
        .wait_for("0 done in");
}

#[test]
fn a_variant_that_is_generated_on_a_terminal_shows_its_rules() {
    let (home, order) =
        (tempfile::tempdir().unwrap(), ["generate", "--variant=killer", "--size=4", "--seed=1"]);
    let mut pty = Pty::with_size(&[&[NINEFOLD], &order[..]].concat(), home.path(), 400, 24);
    pty.wait_until(|screen| screen.contents().matches('|').count() == 4 && screen.cursor_position().1 == 0);
    let shown = pty.terminal.screen().contents();
    assert_eq!(crate::commands::output(&["convert"], &shown), crate::commands::output(&order, ""));
}

#[test]
fn checking_several_files_names_each_on_a_terminal() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("done.txt"), SOLUTION).unwrap();
    Pty::start(&[NINEFOLD, "check", "puzzles/easy.txt", "done.txt"], home.path())
        .wait_for("solved  (done.txt)");
}

#[test]
fn keys_that_are_typed_ahead_reach_the_next_game_and_quitting_waits_for_a_file() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&[NINEFOLD, PUZZLE], home.path());
    // Edit, set two givens, play, save as copy.sdm, quit.
    pty.wait_for("r1c1").send("e12e\x13copy.sdm\rq");
    assert!(pty.child.wait().unwrap().success());
    let copy = std::fs::read_to_string(home.path().join("copy.sdm")).unwrap();
    assert_eq!(copy.trim().replace('0', "."), format!("12{}", &PUZZLE[2..]));
}
