//! What terminals send, and terminals that can do little.

use portable_pty::PtySize;

use super::{is_restored, keyboard_modes};
use crate::program::NINEFOLD;
use crate::pty::Pty;
use crate::samples::PUZZLE;

#[test]
fn an_escape_before_a_sequence_types_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::with_size(&[NINEFOLD, &".".repeat(256)], home.path(), 120, 40);
    pty.wait_for("r1c1").send("jjl?").wait_for("Down Space more");
    // Esc closes the help, and Up is a key of its own.
    pty.send("\x1b\x1b[A").wait_for("r2c2");
    pty.send("\x1b\x1b[<35;12;5M\x1b\x1bOC").wait_for("r2c3").send("u").wait_for("Nothing to undo");
    assert_eq!(pty.terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
    assert!(!pty.written().contains("?1003h"));
}

#[test]
fn an_unknown_sequence_takes_no_key_and_hides_no_resize() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&[NINEFOLD, PUZZLE], home.path());
    pty.wait_for("r1c1").send("\x1b[?997;1nl\x1bP1+r\x1b\\l\x1b[<0;0;0Mu").wait_for("Nothing to undo");
    // A paused game has no clock to wake it.
    pty.wait_for("r1c3").send("p\x1b[E").wait_for("Paused");
    pty.master.as_ref().unwrap().resize(PtySize { rows: 2, cols: 60, ..PtySize::default() }).unwrap();
    pty.wait_for("Window too small");
}

#[test]
fn a_long_burst_and_a_long_paste_arrive_whole() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&[NINEFOLD, PUZZLE], home.path());
    pty.wait_for("r1c1").send(&("\x1b[C\x1b[D".repeat(1500) + "jl")).wait_for("r2c2");
    pty.send("u").wait_for("Nothing to undo");
    pty.send(&format!("\x1b[200~{}11..............\r\x1b[201~", "# a remark\r".repeat(1000)));
    pty.wait_for("Conflicts: 2");
}

#[test]
fn the_kitty_protocol_brings_more_keys_and_is_turned_off_again() {
    let home = tempfile::tempdir().unwrap();
    let keys =
        "[keys]\nright = ['ctrl-enter', 'shift-enter', 'ctrl-tab', 'shift-esc', 'alt-[', 'ctrl-1', 'ctrl-]']";
    std::fs::write(home.path().join("keys.toml"), keys).unwrap();
    let mut pty = Pty::start(&[NINEFOLD, "--config", "keys.toml", PUZZLE], home.path());
    pty.wait_for("r1c1")
        .send("\x1b[13;5u\x1b[13;2u\x1b[9;5u\x1b[27;2u\x1b[91;3u\x1b[49;5u\x1b[53;5u")
        .wait_for("r1c8");
    // Shift-Backspace still clears, and Ctrl-L sets the modes again.
    pty.send("5").wait_for("Conflicts").send("\x1b[127;2u\x1b[108;5uj").wait_for("r2c8");
    assert!(!pty.terminal.screen().contents().contains("Conflicts"));
    assert_eq!(keyboard_modes(&pty), 1);
    pty.send("\x1b[99;5u").wait_until(is_restored);
    assert_eq!(keyboard_modes(&pty), 0);
    assert!(pty.child.wait().unwrap().success());
}

#[test]
fn a_dumb_terminal_is_pointed_to_plain_mode() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&["env", "TERM=dumb", NINEFOLD, PUZZLE], home.path());
    assert_eq!(pty.wait_for("--plain").child.wait().unwrap().exit_code(), 2);
    assert!(!pty.written().contains('\x1b'));
}

#[test]
fn a_terminal_with_sixteen_colours_gets_their_own_codes() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&["env", "TERM=linux", NINEFOLD, PUZZLE], home.path());
    pty.wait_for("r1c1").send("all5").wait_for("Conflicts: 2");
    assert!(!pty.written().contains("8;5;"));
    let screen = pty.terminal.screen();
    let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col)));
    assert!(cells.any(|cell| cell.contents() == "5" && matches!(cell.fgcolor(), vt100::Color::Idx(1 | 9))));
}

#[test]
fn a_terminal_with_no_size_takes_it_from_the_environment_or_is_80_by_24() {
    for (variables, last_row) in [("", 23), ("COLUMNS=100 LINES=30", 29), ("COLUMNS=0 LINES=65535", 23)] {
        let home = tempfile::tempdir().unwrap();
        let script =
            format!("stty rows 0 cols 0; exec env -u COLUMNS -u LINES {variables} {NINEFOLD} {PUZZLE}");
        let mut pty = Pty::with_size(&["sh", "-c", &script], home.path(), 120, 40);
        let footer =
            pty.wait_for("q quit").terminal.screen().rows(0, 120).position(|row| row.contains("q quit"));
        assert_eq!(footer, Some(last_row), "{variables}");
    }
}

#[test]
fn a_usage_error_shows_no_escape_code_of_the_users() {
    let home = tempfile::tempdir().unwrap();
    let bad = "x\x1b]0;title\x07\x1b[5m\u{9b}y";
    let option = format!("--{bad}");
    for arguments in [
        &["solve", "--to", bad][..],
        &["solve", "--boxes", bad],
        &["count", "--limit", bad],
        &["solve", &option],
        &["help", bad],
        &["man", bad],
    ] {
        let mut pty = Pty::start(&[&[NINEFOLD], arguments].concat(), home.path());
        pty.wait_for("]0;title").wait_for("--help");
        assert!(!pty.written().contains(['\x1b', '\x07', '\u{9b}']), "{:?}", pty.written());
        assert_eq!(pty.child.wait().unwrap().exit_code(), 2);
    }
}

#[test]
fn alt_and_kittys_ctrl_note_a_digit_and_the_settings_let_go_of_the_mouse() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&[NINEFOLD, PUZZLE], home.path());
    // The byte 0x1c is Ctrl-\ on a terminal without the protocol, and must not pass for Ctrl-4.
    pty.wait_for("r1c1").send("ll\x1b1\x1b[50;5u\x1c\x1b[57;5u").wait_for("129");
    let has_mouse = |screen: &vt100::Screen| screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    pty.send(":settings\r").wait_for("mouse").send("k ").wait_until(|screen| !has_mouse(screen));
    pty.send("jl")
        .wait_for("< colour-blind >")
        .send("k ")
        .wait_until(has_mouse)
        .send("qq")
        .child
        .wait()
        .unwrap();
    let written = std::fs::read_to_string(home.path().join("ninefold/config.toml")).unwrap();
    assert_eq!(written, "mouse = true\ntheme = \"colour-blind\"\n");
}
