//! The program as a shell's job, and on a terminal that goes away.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::{is_restored, keyboard_modes};
use crate::program::NINEFOLD;
use crate::pty::{PATIENCE, Pty};
use crate::samples::PUZZLE;

/// The sum keeps the echo of what is typed from passing for the result.
const WAIT_FOR_ITS_END: &str =
    "while kill -0 $(cat pid) 2>/dev/null; do sleep 0.05; done; echo ended $((1 + 1))\r";

/// A shell that reports a stopped job at once, and has been told to play, followed by `ending`.
fn shell(home: &Path, ending: &str) -> Pty {
    std::fs::write(home.join("play"), format!("echo $$ > pid; exec {NINEFOLD} {PUZZLE}")).unwrap();
    let mut pty = Pty::start(
        &["env", "PS1=ready>", "LC_ALL=C", "HISTFILE=", "bash", "--norc", "--noediting", "-bi"],
        home,
    );
    pty.wait_for("ready>").send(&format!("sh play{ending}\r"));
    pty
}

fn signal_game(home: &Path, name: &str) {
    let command = format!("kill -{name} $(cat pid)");
    assert!(Command::new("sh").args(["-c", &command]).current_dir(home).status().unwrap().success());
}

fn is_at_prompt(screen: &vt100::Screen) -> bool {
    let (row, col) = screen.cursor_position();
    screen.contents_between(row, 0, row, col).ends_with("ready>")
}

fn wait_for_stops(pty: &mut Pty, count: usize) -> &mut Pty {
    pty.wait_until(|screen| screen.contents().matches("Stopped").count() >= count)
}

#[test]
fn a_suspended_game_gives_the_terminal_back_and_resumes() {
    for by_signal in [false, true] {
        let home = tempfile::tempdir().unwrap();
        let mut pty = shell(home.path(), "");
        pty.wait_for("r1c1").send("ll5").wait_for("Conflicts: 2");
        if by_signal {
            signal_game(home.path(), "TSTP")
        } else {
            _ = pty.send("\x1a")
        }
        assert!(is_restored(wait_for_stops(&mut pty, 1).terminal.screen()));
        assert_eq!(keyboard_modes(&pty), 0);
        pty.send("fg\r").wait_for("Conflicts: 2").send("j").wait_for("r2c3");
        assert!(pty.terminal.screen().bracketed_paste());
        pty.send("q").wait_until(is_restored);
        assert_eq!(keyboard_modes(&pty), 0);
    }
}

#[test]
fn kill_ends_a_stopped_game_and_keeps_its_moves() {
    for signal in ["TSTP", "STOP"] {
        let home = tempfile::tempdir().unwrap();
        let mut pty = shell(home.path(), "");
        pty.wait_for("r1c1").send("ll5").wait_for("Conflicts: 2");
        signal_game(home.path(), signal);
        // After SIGSTOP the terminal is still raw until the shell prompts.
        wait_for_stops(&mut pty, 1).wait_until(is_at_prompt);
        pty.send("kill %1\r").wait_until(is_restored).send(WAIT_FOR_ITS_END).wait_for("ended 2");
        Pty::start(&[NINEFOLD], home.path()).wait_for("Conflicts: 2");
    }
}

#[test]
fn a_game_in_the_background_leaves_the_terminal_to_the_shell() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = shell(home.path(), " &");
    wait_for_stops(&mut pty, 1);
    assert!(!pty.written().contains("\x1b[?1049h"));
    pty.send("fg\r").wait_for("r1c1").send("\x1a");
    wait_for_stops(&mut pty, 2).send("bg\r");
    wait_for_stops(&mut pty, 3);
    assert_eq!(
        pty.written().matches("\x1b[?1049h").count() - pty.written().matches("\x1b[<1u\x1b[>").count(),
        1
    );
    pty.send("fg\r").wait_for("r1c1").send("l").wait_for("r1c2").send("q").wait_until(is_restored);
}

#[test]
fn kill_ends_a_game_that_never_had_the_terminal() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = shell(home.path(), " &");
    wait_for_stops(&mut pty, 1).send("kill %1\r").send(WAIT_FOR_ITS_END).wait_for("ended 2");
    assert!(!pty.written().contains("\x1b[?1049"));
}

#[test]
fn with_no_shell_to_continue_it_the_game_does_not_stop() {
    let home = tempfile::tempdir().unwrap();
    Pty::start(&[NINEFOLD, PUZZLE], home.path()).wait_for("r1c1").send("\x1al").wait_for("r1c2");
}

#[test]
fn a_hang_up_with_no_signal_ends_the_game_and_keeps_it() {
    let home = tempfile::tempdir().unwrap();
    // Only the session's leader gets SIGHUP, and this one outlives the game.
    let script = format!("trap '' HUP; {NINEFOLD} {PUZZLE}; true");
    let mut pty = Pty::start(&["sh", "-c", &script], home.path());
    pty.wait_for("r1c1").send("ll5").wait_for("Conflicts: 2").hang_up("p");
    let start = Instant::now();
    while pty.child.try_wait().unwrap().is_none() {
        assert!(start.elapsed() < PATIENCE, "the game is still running");
        std::thread::sleep(Duration::from_millis(10));
    }
    Pty::start(&[NINEFOLD], home.path()).wait_for("Conflicts: 2");
}
