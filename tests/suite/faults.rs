//! The game when the disk, the home folder or the terminal lets it down.

use std::fs;
use std::process::{Command, Stdio};

use crate::program::NINEFOLD;
use crate::pty::Pty;
use crate::samples::PUZZLE;

/// Starts the game after some shell commands.
fn start_after(setup: &str, home: &std::path::Path) -> Pty {
    Pty::start(&["sh", "-c", &format!("{setup}; exec \"$0\" {PUZZLE}"), NINEFOLD], home)
}

#[test]
fn play_goes_on_with_a_warning_when_nothing_can_be_saved() {
    let no_room = "trap '' XFSZ; ulimit -f 0";
    let no_folder = "touch ninefold; export XDG_CONFIG_HOME=$PWD/config";
    let no_home = "unset XDG_DATA_HOME XDG_CONFIG_HOME; export HOME=/dev/null/gone";
    for setup in [no_room, no_folder, no_home] {
        let home = tempfile::tempdir().unwrap();
        let mut pty = start_after(setup, home.path());
        pty.wait_for("r1c1").send("ll4").wait_for("Not being saved").send("l5").wait_for("Conflicts");
        pty.send("q").wait_for("not saved").send("q").wait_for("the game could not be saved");
        assert_eq!(pty.child.wait().unwrap().exit_code(), 1);
    }
}

#[test]
fn a_full_disk_leaves_the_last_good_save_whole() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = start_after("true", home.path());
    pty.wait_for("r1c1").send("ll5").wait_for("Conflicts: 2").send("q").child.wait().unwrap();
    let mut pty = start_after("trap '' XFSZ; ulimit -f 0", home.path());
    pty.wait_for("Conflicts: 2").send("4").wait_for("Not being saved").send("qq").child.wait().unwrap();
    // A game that is only looked at has no move to lose.
    let mut pty = start_after("trap '' XFSZ; ulimit -f 0", home.path());
    assert!(pty.wait_for("Conflicts: 2").send("q").child.wait().unwrap().success());
}

#[test]
fn two_copies_at_once_each_keep_their_moves() {
    let home = tempfile::tempdir().unwrap();
    let mut first = start_after("true", home.path());
    first.wait_for("r1c1").send("ll1").wait_for("r1c3");
    let mut second = start_after("true", home.path());
    // It resumes at the first one's cursor, if that has been saved by now.
    second.wait_for("Diagonal").send("hhjl2").wait_for("r2c2");
    for pty in [&mut first, &mut second] {
        assert!(pty.send("q").child.wait().unwrap().success());
    }
    let files = fs::read_dir(home.path().join("ninefold/games")).unwrap().flatten();
    let saves: String = files.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
    assert!(saves.contains("r1c3=e1") && saves.contains("r2c2=e2"), "{saves}");
}

#[test]
fn suspending_gives_the_shell_its_terminal_and_resuming_redraws() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&["sh", "-i"], home.path());
    pty.send(&format!("'{NINEFOLD}' {PUZZLE}\n")).wait_for("r1c1").send("ll5").wait_for("Conflicts: 2");
    pty.send("\x1a").wait_until(|screen| !screen.alternate_screen() && screen.contents().contains("Stopped"));
    pty.send("fg\n").wait_for("Conflicts: 2").send("u").wait_for("Undid").send("q");
    pty.wait_until(|screen| !screen.alternate_screen());
}

#[test]
fn a_closed_terminal_ends_the_program_and_keeps_the_game() {
    use std::io::{Read, Write};

    // This needs the terminal's only handles, and `Pty` gives one to a thread.
    let home = tempfile::tempdir().unwrap();
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(NINEFOLD);
    command.arg(PUZZLE);
    ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].into_iter().for_each(|name| command.env(name, home.path()));
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut screen, mut keys) =
        (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
    for (awaited, typed) in [("r1c1", "ll5"), ("twice", "")] {
        let (mut seen, mut byte) = (Vec::new(), [0]);
        while !seen.ends_with(awaited.as_bytes()) {
            screen.read_exact(&mut byte).unwrap();
            seen.push(byte[0]);
        }
        keys.write_all(typed.as_bytes()).unwrap();
    }
    drop((screen, keys, pair));
    child.wait().unwrap();
    let plain = Command::new(NINEFOLD)
        .arg("--plain")
        .env("XDG_DATA_HOME", home.path())
        .env("XDG_CONFIG_HOME", home.path())
        .stdin(Stdio::null())
        .output();
    assert!(String::from_utf8(plain.unwrap().stdout).unwrap().contains("5 twice in row 1"));
}

#[test]
fn saving_elsewhere_and_quitting_prints_how_to_play_on() {
    for (typed, name, ending) in
        [("", "rescued.toml", "/rescued.toml"), ("it's", "it's.toml", r"/it'\''s.toml'")]
    {
        let home = tempfile::tempdir().unwrap();
        let mut pty = start_after("touch ninefold; export XDG_CONFIG_HOME=$PWD/config", home.path());
        pty.wait_for("r1c1").send("ll4q").wait_for("Enter saves elsewhere, q quits anyway, Esc stays");
        pty.send("\r").wait_for("Esc cancels").wait_for("rescued.toml").send(&format!("{typed}\r"));
        pty.wait_for("To play on: ninefold ").wait_for(ending).wait_for(&format!("Saved {name}."));
        assert!(!pty.terminal.screen().alternate_screen() && pty.child.wait().unwrap().success());
        assert!(home.path().join(name).exists());
    }
}
