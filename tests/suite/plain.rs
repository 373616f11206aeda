//! `play --plain`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::{TempDir, tempdir};

use crate::program::NINEFOLD;
use crate::samples::{GRID, PUZZLE, SOLUTION};

pub const SMALL: &str = "1.....2..3.....4";

pub fn plain(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(NINEFOLD);
    command.arg("--plain").args(arguments).current_dir(home);
    command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home)));
    command
}

pub fn play_in(home: &TempDir, arguments: &[&str], script: impl Into<Vec<u8>>) -> String {
    let outcome = assert_cmd::Command::from(plain(home.path(), arguments)).write_stdin(script).assert();
    String::from_utf8(outcome.success().get_output().stdout.clone()).unwrap()
}

fn play(arguments: &[&str], script: impl Into<Vec<u8>>) -> String {
    play_in(&tempdir().unwrap(), arguments, script)
}

#[track_caller]
pub fn assert_says(mut speech: &str, in_order: &[&str]) {
    for part in in_order {
        speech = speech.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{speech}")).1;
    }
}

#[test]
fn the_transcript_in_the_docs_is_real() {
    let mut blocks = include_str!("../../docs/plain.md").split("```");
    let transcript = blocks.find_map(|block| block.strip_prefix("console\n$ ninefold --plain ")).unwrap();
    let (puzzle, lines) = transcript.split_once('\n').unwrap();
    let (typed, said): (Vec<&str>, Vec<&str>) = lines.lines().partition(|line| line.starts_with("> "));
    let script: String = typed.iter().map(|line| format!("{}\n", &line[2..])).collect();
    assert_eq!(play(&[puzzle], script).lines().collect::<Vec<_>>(), said);
}

#[test]
fn the_board_is_read_by_cell_house_and_grid() {
    let speech = play(&[PUZZLE], "R1C1\nBox 1\ncol 9\nnote r1c3 1 4\nnote r1c3 1 2\nr1c3 .\nboard grid\n");
    let box_1 = "Box 1: 5, 3, blank; 6, blank, blank; blank, 8, 9.";
    assert_says(&speech, &["5, a given", box_1, "Column 9: blank,", "1 and 4", "2 and 4", "is blank.", GRID]);
}

#[test]
fn a_game_resumes_and_is_assisted_only_after_asking() {
    let home = tempdir().unwrap();
    play_in(&home, &[PUZZLE], "r1c3 2\nwhere 4\nfill\nrate\nrules\nundo");
    let speech = play_in(&home, &[], "r1c3\nredo\nstatus\ncheck\nquit\nsolve\n");
    assert_says(&speech, &["r1c3 is 2.", "Redone: fill", "1 entry is wrong: r1c3."]);
    assert!(!speech.contains("Assisted") && !speech.contains("Solved"), "{speech}");
    let speech = play_in(&home, &[PUZZLE], "review\nhint\nhint\napply\nsolve\n");
    assert_says(
        &speech,
        &["Assisted.", "move 1, 2 in r1c3", "One entry", "Mended r1c3", "Solved by the solver"],
    );
}

#[test]
fn hints_finish_a_killer() {
    let speech = play(&[crate::samples::SMALL_KILLER], "hint\nhint\nhint\napply\n".repeat(30));
    assert_says(&speech, &["look at the ", " cage at ", "Applied. Rule ", "Solved"]);
}

#[test]
fn the_assists_can_be_turned_off() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("c.toml"), "[assists]\nconflicts = false\nclear-notes = false\n").unwrap();
    let script = "note r2c2 4\nr1c3 4\nr2c2\nr1c4 5\n";
    assert_says(&play(&[PUZZLE], script), &["r1c3 is 4.\nr2c2 is blank.", "Conflict"]);
    let speech = play_in(&home, &["--config", "c.toml", PUZZLE], script);
    assert!(speech.ends_with("r2c2 is blank, noted 4.\nr1c4 is 5.\n"), "{speech}");
}

#[test]
fn a_diagonal_is_ruled_out_and_opens_again() {
    let speech =
        play(&[&".".repeat(16), "--diagonal", "either"], "r1c1 1\nr3c3 1\nundo\nredo\ndiagonal both\n");
    assert_says(&speech, &["main diagonal is ruled out", "open again", "Conflict: 1 twice on the main"]);
}

#[test]
fn branches_die_and_are_kept() {
    let script = "try r1c2 4\nfollow\ntry r1c2 2\nfollow\nbranches\nswitch 2\ndrop\ntry r1c2 2\nkeep\n";
    assert_says(
        &play(&[SMALL], script),
        &["is dead", "Solved", "2: what if 4 in r1c2, dead", "Dropped", "Kept"],
    );
}

#[test]
fn the_doctor_mends_a_mistyped_clue() {
    let speech = play(&[&format!("55{}", &SOLUTION[2..])], "repair 1\ndoctor\nrepair 1\ndoctor\n");
    assert_says(&speech, &["no such change", "No solution", "1: ", "Done", "One solution"]);
}

#[test]
fn a_collection_is_stepped_through() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("two.txt"), format!("{PUZZLE}\n.{}\n", &PUZZLE[1..])).unwrap();
    let script = format!("next\nprevious\nopen {SMALL}\nopen two.txt\nopen -\nnew easy 6\n");
    let speech = play_in(&home, &["two.txt", "--index", "2"], script);
    assert_says(&speech, &["#2", "last puzzle", "#1", "4 by 4", "#1", "Not opened", "6 by 6"]);
    assert_eq!(plain(home.path(), &["-"]).output().unwrap().status.code(), Some(2));
}

#[test]
fn each_bad_line_gets_one_harmless_line() {
    let mut script = b"hnit\nr0c1 1\nr1c3 x\nrow\nundo 2\n\xff\x1b[2J\nopen \x1b[2J\n".to_vec();
    script.extend([b'x'; 1 << 20].iter().chain(b"\nr1c3 4\n"));
    let speech = play(&[PUZZLE], script);
    assert_says(
        &speech,
        &["Did you mean hint?", "not a cell", "1 to 9", "row NUMBER", "skipped", "r1c3 is 4"],
    );
    assert!(speech.lines().count() == 11 && !speech.contains('\x1b'), "{speech}");
}

#[test]
fn a_closed_pipe_loses_nothing() {
    let home = tempdir().unwrap();
    let mut child =
        plain(home.path(), &[PUZZLE]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    child.stdin.take().unwrap().write_all(b"r1c3 4\n").unwrap();
    assert!(child.wait().unwrap().success());
    assert_says(&play_in(&home, &[], "r1c3"), &["r1c3 is 4."]);
}

#[test]
fn a_failure_to_save_is_spoken_and_is_no_error_without_moves() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("ninefold"), "").unwrap();
    assert_says(&play_in(&home, &[PUZZLE], "r1c3\n"), &["This game is not being saved"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_a_search_and_then_the_game_which_resumes_on_the_screen() {
    use crate::pty::Pty;
    /// One of the hardest puzzles known.
    const SLOW_TO_RATE: &str =
        ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
    let home = tempdir().unwrap();
    let mut pty = Pty::start(&[NINEFOLD, "--plain", SLOW_TO_RATE], home.path());
    pty.wait_for(">").send("r1c1 9\nrate\n").wait_for("Working.");
    pty.send("\x03").wait_for("Stopped.").send("r1c9\n").wait_for("a given").send("\x03");
    assert!(pty.child.wait().unwrap().success());
    Pty::start(&[NINEFOLD], home.path()).wait_for("Conflicts: 2");
}

#[test]
fn commands_are_read_as_powershell_writes_them() {
    let script = "\u{feff}r1c3 4\r\nopen Zoë.txt\r\nr1c3\r\n";
    let expected = play(&[PUZZLE], "r1c3 4\nopen Zoë.txt\nr1c3\n");
    assert_says(&expected, &["r1c3 is 4", "Zoë.txt", "r1c3 is 4"]);
    assert_eq!(play(&[PUZZLE], script), expected);
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(play(&[PUZZLE], script.encode_utf16().flat_map(bytes).collect::<Vec<_>>()), expected);
    }
}

#[test]
fn a_cell_is_coloured_and_wiped() {
    let speech = play(&[PUZZLE], "colour r1c1 3\ncolor r1c3 2\ncolour r1c3 2\nclear r1c1\ncolour r1c3 7\n");
    let wiped = "r1c3 is blank.\nr1c1 is 5, a given.\n";
    assert_says(&speech, &["a given, colour 3.", "blank, colour 2.", wiped, "not a colour from 1 to 6"]);
}

#[test]
fn a_puzzle_is_typed_in_over_two_sittings() {
    let home = tempdir().unwrap();
    let script =
        "givens 1 1........\nedit 4\ngivens 1 1...\ngivens 2 0 0 | 2 0\ngivens 3 .3.\ngivens 3 .5..\nhint\n";
    let said = [
        "not being edited",
        "Editing",
        "Row 2: blank, blank, 2, blank.",
        "has 3 values, and needs 4",
        "1 to 4",
        "Type play",
    ];
    assert_says(&play_in(&home, &[], script), &said);
    let speech = play_in(&home, &[], "cancel\nr3c2 3\nr4c4 4\nplay\nr4c4 1\nboard grid\n");
    let grid = "1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4\n";
    assert_says(
        &speech,
        &["Editing", "no game to go back to", "exactly one solution", "cannot be changed", grid],
    );
}

#[test]
fn editing_is_cancelled_with_the_game_intact() {
    let speech = play(&[PUZZLE], "r1c3 4\nedit\nclear r1c1\ncancel\nr1c1\nundo\n");
    assert_says(&speech, &["r1c1 is blank.", "r1c1 is 5, a given.", "Undone: 4 in r1c3."]);
}

#[test]
fn singles_are_followed_off_a_branch_as_help() {
    assert_says(&play(&[SMALL], "follow\n"), &["Placed 12 singles", "Solved by the solver."]);
}

#[test]
fn a_digit_is_tried_over_a_tentative_one() {
    let speech = play(&[PUZZLE], "try r1c3 4\nr1c4 2\ntry r1c4 6\nr1c4\n");
    assert_says(&speech, &["Trying 6 in r1c4", "r1c4 is 6, being tried."]);
}

#[test]
fn review_is_help_only_in_a_game_that_was_never_finished() {
    let nearly = format!("..{}", &SOLUTION[2..]);
    assert_says(&play(&[&nearly], "r1c1 5\nreview\nstatus\n"), &["No mistake", "Assisted."]);
    let speech = play(&[&nearly], "r1c1 5\nr1c2 3\nundo\nreview\nstatus\n");
    assert!(speech.contains("No mistake") && !speech.contains("ssisted"), "{speech}");
}

#[test]
fn the_bundled_puzzles_and_a_long_file_have_ends() {
    assert_says(&play(&[], "previous\nnext\n"), &["This is the first puzzle.", "9 by 9"]);
    let home = tempdir().unwrap();
    fs::write(home.path().join("many.txt"), format!("{PUZZLE}\n").repeat(103)).unwrap();
    let speech = play_in(&home, &["many.txt"], "next\n".repeat(103));
    assert!(speech.ends_with("#103: 9 by 9, boxes of 3 rows by 3 columns, values 1 to 9. Diagonal: off. 51 blanks.\nThis is the last puzzle of the file.\n"), "{speech}");
}

#[test]
fn a_number_above_9_is_never_split_to_fill_a_short_row() {
    let [short, whole] = [14, 15].map(|blanks| format!("givens 2 {}12\n", ". ".repeat(blanks)));
    let speech = play(&[], format!("edit 16\n{short}{whole}givens 3 12.. .... --A- ...G\n"));
    assert_says(
        &speech,
        &["has 15 values, and needs 16", "blank, C.", "Row 3: 1, 2, blank", "A, blank", "G."],
    );
}

#[test]
fn a_draft_that_is_left_can_be_had_back_and_its_help_still_counts() {
    let speech = play(&[PUZZLE], format!("edit\nr1c3 4\nexplore r1c4\nopen {PUZZLE}\n"));
    assert_says(&speech, &[&format!("type: open 534{}\n", &PUZZLE[3..]), "51 blanks. Assisted."]);
}

#[test]
fn a_finished_puzzle_of_ones_own_leads_on_to_the_bundled_ones() {
    assert_says(
        &play(&[PUZZLE], "next\nsolve\nprevious\nnext\n"),
        &["no other", "Solved", "no other", "Easy 1"],
    );
}

#[test]
fn marks_colours_pairs_and_links_are_spoken() {
    let script =
        "corner r1c2 2 4\nnote r1c2 4\ncolour r1c2 3 4\nwhere 2\nhint\npairs\nlinks 4\nwipe\nr2c2 4\nr1c2\n";
    assert_says(
        &play(&[SMALL], script),
        &[
            "r1c2 is blank, noted 4, 4 in colour 3, corner 2 and 4.",
            "Its corner marks are in r1c2.",
            "single",
            "r1c2 is 2 or 4; r1c3 is 3 or 4;",
            "r1c2 or r1c3 in row 1",
            "r1c2 is blank, corner 2.",
        ],
    );
}

#[test]
fn a_collection_is_resumed_and_a_setting_is_kept() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("book.txt"), format!(".234341221434321\n{SMALL}\n{PUZZLE}\n")).unwrap();
    play_in(&home, &["book.txt"], "r1c1 1\nnext\nr1c2 2\nsettings auto-notes on\n");
    let speech = play_in(&home, &[], "puzzles\nnext\nr1c3\nsettings timer loud\n");
    assert_says(
        &speech,
        &["puzzle 2 of the file", "Solved: 1. In progress: 2.", "#3", "noted 1, 2 and 4", "off or on"],
    );
}

#[test]
fn a_days_medium_puzzle_is_the_one_that_generate_gives() {
    let grid = crate::commands::output(&["generate", "--daily", "2025-03-01", "--to", "grid"], "");
    let speech = play(
        &[SMALL],
        "daily 2025-03-01\nboard grid\ndaily 2025-03-01 expert\nrate\ndaily 9999-01-01\ncalendar\n",
    );
    assert_says(
        &speech,
        &["Daily 2025-03-01: 9", &grid, "Level: expert", "still to come", "Daily streak: 0 days"],
    );
}
