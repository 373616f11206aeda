use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::*;
use crate::format::{self, Format};

#[test]
fn screens_look_right() {
    let mut player = Player::new(PUZZLE);
    insta::assert_snapshot!("new_game", player.screen());
    insta::assert_snapshot!("notes_and_conflicts", player.press("a l l 5 d d").screen());
    player.send(Event::Resize(110, 36));
    insta::assert_snapshot!("large_window", player.press("u u u").screen());
    player.send(Event::Resize(34, 18));
    insta::assert_snapshot!("narrow_window", player.screen());
    player.send(Event::Resize(20, 5));
    player.sees("too small");
}

#[test]
fn the_compact_board_is_the_grid_text() {
    let mut player = Player::with(Some(PUZZLE), "zoom = 'compact'", None);
    player.press("a d d l l 4 u");
    for row in format::write(&format::read(PUZZLE).unwrap()[0], Format::Grid).lines() {
        player.sees(row);
    }
    player.sees("Noted: 1 2 4");
}

#[test]
fn conflicts_follow_each_key_and_the_rule() {
    let mut player = Player::new(PUZZLE);
    player.misses("Conflicts").press("l l 5").sees("Conflicts: 2").sees("5 twice in row 1").sees("5!");
    player.press("u d").sees("Diagonal: either").sees("\\ is ruled out").misses("Conflicts");
    player.press("d").sees("Diagonal: both").sees("Conflicts: 2").sees("9 twice on the main diagonal");
}

#[test]
fn a_given_cannot_be_changed() {
    let mut player = Player::new(PUZZLE);
    for key in ["1", "0", "delete"] {
        assert_eq!(player.press(key).sees("r1c1 is a given").line(), PUZZLE);
    }
}

#[test]
fn solving_asks_first_names_wrong_entries_and_is_one_undo_step() {
    let mut player = Player::new(PUZZLE);
    let before = player.press("l l 1").line();
    assert_eq!(player.press("s esc").line(), before);
    assert_eq!(player.press("s enter").sees("Solved").line(), SOLUTION);
    player.press("j j").sees("1 entry was wrong: r1c3");
    assert_eq!(player.press("u").misses("wrong").line(), before);
    player.press("!").sees("1?").press("d d s enter").sees("no solution");
}

#[test]
fn solving_keeps_entries_that_lead_to_one_of_several_solutions() {
    let mut player = Player::new("................ # size=4");
    assert!(player.press("3 l 1 s enter").sees("several solutions").line().starts_with("31"));
}

#[test]
fn a_result_for_an_old_position_is_dropped() {
    for key in ["4", "esc"] {
        let mut player = Player::new(PUZZLE);
        player.press("l l s");
        let Some(Effect::Run(job)) =
            player.app.update(Event::Key(Key::parse("enter").unwrap()), player.now).pop()
        else {
            panic!()
        };
        let late = RefCell::new(Vec::new());
        job.run(&|event| late.borrow_mut().push(event));
        player.sees("Solving").press(key);
        late.into_inner().into_iter().for_each(|event| player.send(event));
        player.misses("Solv");
    }
}

#[test]
fn a_digit_clears_notes_from_its_peers_unless_it_conflicts() {
    let mut player = Player::new(PUZZLE);
    assert_eq!(player.press("a").notes("r1c7"), "1489");
    assert_eq!(player.press("l l 9").notes("r1c7"), "1489");
    assert_eq!(player.press("4").notes("r1c7"), "189");
    assert_eq!(player.press("u u").notes("r1c7"), "1489");
    assert_eq!(
        Player::with(Some(PUZZLE), "assists.clear-notes = false", None).press("a l l 4").notes("r1c7"),
        "1489"
    );
}

#[test]
fn a_selection_is_noted_coloured_and_cleared_together() {
    let mut player = Player::new(PUZZLE);
    player.press("l l shift-right 2 c 3").sees("Selected: 2");
    for cell in ["r1c3", "r1c4"] {
        assert_eq!((player.notes(cell).as_str(), player.square(cell).colour.unwrap().number()), ("2", 3));
    }
    player.press("0 0");
    assert_eq!([player.square("r1c3"), player.square("r1c4")], [Square::default(); 2]);
}

#[test]
fn the_mouse_moves_and_selects() {
    let mut player = Player::new(PUZZLE);
    for (kind, cell) in
        [(MouseEventKind::Down(MouseButton::Left), "r5c5"), (MouseEventKind::Drag(MouseButton::Left), "r6c7")]
    {
        let at = player.geometry().area(Coord::parse(cell).unwrap());
        player.send(Event::Mouse(MouseEvent {
            kind,
            column: at.x,
            row: at.y,
            modifiers: KeyModifiers::NONE,
        }));
        player.sees(cell);
    }
    player.sees("Selected: 2");
}

#[test]
fn jumps_go_by_box_and_by_empty_cell_and_focus_shows_where_a_digit_fits() {
    let mut player = Player::new(PUZZLE);
    player
        .press("w")
        .sees("r1c4")
        .press("b b")
        .sees("r7c7")
        .press("tab")
        .sees("r7c9")
        .press("shift-tab")
        .sees("r7c6");
    let before = player.screen().matches('+').count();
    let board = player.app.position().board().clone();
    let places =
        board.shape().coords().filter(|&cell| board.get(cell).is_none() && board.allows(cell, 8)).count();
    assert_eq!(player.press("f 8").sees("Focus: 8").screen().matches('+').count(), before + places);
}

#[test]
fn the_clock_stops_for_pause_lost_focus_and_solving() {
    let mut player = Player::new(PUZZLE);
    player.wait(5).press("p").misses(" 5 ").wait(60);
    assert_eq!(player.app.until_next_tick(player.now), None);
    player.press("p").wait(1).send(Event::Focus(false));
    player.wait(60).send(Event::Focus(true));
    player.wait(1).press("s enter").wait(60).sees("Time: 0:07");
    player.command("restart").press("enter").wait(2).sees("Time: 0:02").command("timer").misses("Time:");
}

#[test]
fn a_puzzle_is_typed_straight_through_and_undo_stays_within_it() {
    let saves = tempfile::tempdir().unwrap();
    let mut player = Player::with(None, "", Some(saves.path()));
    player.command("new-board").press("enter 9 backspace").type_text(PUZZLE).press("enter");
    assert_eq!(player.press("u").sees("Nothing to undo").line(), PUZZLE);
    assert!(player.square("r1c1").given);
    assert_eq!(Store::new(Folder::at(Some(saves.path())), |_| {}).games().count(), 1);
}

#[test]
fn a_large_board_scrolls_and_takes_its_own_alphabet() {
    let mut player = Player::new(&format!("0..F{}", ".".repeat(252)));
    assert_eq!(player.press("j l l l l 0").square("r2c5").digit.unwrap().get(), 1);
    let mut player = Player::new(&format!("Y{}X", ".".repeat(623)));
    player.sees("| Y . . . .|").misses(". . . . X").press("b j j j j").sees(". . . . X").misses("Y . . . .");
}

#[test]
fn a_bad_file_leaves_the_game_and_a_good_one_opens_by_completion() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    std::fs::write(folder.path().join("bad.txt"), &PUZZLE[1..]).unwrap();
    std::fs::write(folder.path().join("good.txt"), SOLUTION).unwrap();
    let mut player = Player::new(PUZZLE);
    assert_eq!(
        player.press("o").type_text(path).type_text("/b").press("tab enter").sees("80 cells").line(),
        PUZZLE
    );
    assert_eq!(
        player.press("o").type_text(path).type_text("/g").press("tab").sees("good.txt").press("enter").line(),
        SOLUTION
    );
}

#[test]
fn a_collection_is_a_list_to_jump_and_step_through() {
    let mut player = Player::new(&format!("{PUZZLE}\n").repeat(300));
    player
        .sees("300 puzzles")
        .press("2 5 0 enter")
        .sees("Puzzle 250 of 300")
        .press("]")
        .sees("Puzzle 251")
        .press("[ [")
        .sees("Puzzle 249");
}

#[test]
fn copy_paste_and_save_carry_the_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let mut player = Player::new(SOLUTION);
    player.send(Event::Paste(format!(
        "# \x1b[31mRed\r{}",
        PUZZLE.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row) + "\r").collect::<String>()
    )));
    player.sees("Red").misses("\x1b").press("l l 4 d y");
    assert_eq!(player.copied, [format!("{PUZZLE} # diagonal=either")]);
    std::fs::write(&path, "precious").unwrap();
    player.press("ctrl-s").type_text(path.to_str().unwrap()).press("enter").sees("Overwrite").press("esc");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    player.press("enter enter");
    assert_eq!(format::read(&std::fs::read_to_string(&path).unwrap()).unwrap(), [player.app.game().puzzle()]);
}

#[test]
fn games_resume_and_statistics_keep_assisted_ones_apart() {
    let saves = tempfile::tempdir().unwrap();
    let open = |text: Option<&str>| Player::with(text, "", Some(saves.path()));
    assert!(open(Some(PUZZLE)).wait(9).press("l l 4").app.session.flush());
    assert_eq!(open(None).sees("Resumed at 0:09").press("u").line(), PUZZLE);
    let mut player = open(Some("1..43.1.2143.321 # size=4"));
    player
        .press("o")
        .sees("in progress")
        .press("esc")
        .wait(30)
        .press("tab 2 tab 3 tab 4 tab 2 tab 4")
        .sees("Solved in 0:30");
    assert!(player.app.session.flush());
    drop(player);
    open(None).sees("] next puzzle");
    let screen = open(Some(&SOLUTION.replacen('5', ".", 1))).press("t enter").command("statistics").screen();
    let (own, assisted) = screen.split_once("Assisted").unwrap();
    assert!(
        own.contains("4x4") && own.contains("0:30") && !own.contains("9x9") && assisted.contains("9x9"),
        "{screen}"
    );
}

#[test]
fn keys_can_be_rebound_and_azerty_types_digits() {
    let mut player =
        Player::with(Some(PUZZLE), "number-row = \"&é\\\"'(-è_çà\"\n[keys]\nundo = 'ctrl-u'", None);
    assert_eq!(player.press("l l ' u").sees("Ctrl-U undo").square("r1c3").digit.unwrap().get(), 4);
    assert_eq!(player.press("ctrl-u").line(), PUZZLE);
}

#[test]
fn an_edit_keeps_the_entries_and_can_be_dropped() {
    let saves = tempfile::tempdir().unwrap();
    let mut player = Player::with(Some(PUZZLE), "", Some(saves.path()));
    let before = player.press("l l 4").line();
    assert_eq!(player.press("e l 2 esc").sees("Drop these changes").press("enter").line(), before);
    assert_eq!(player.press("u").line(), PUZZLE);
    player.press("r h e 2 enter").sees("no solution").sees("r1c1");
    assert!(
        player.square("r1c4").given && player.square("r1c3").digit.is_some() && !player.square("r1c3").given
    );
}

#[test]
fn a_pasted_digit_is_typed_and_a_collection_is_not_overwritten_unawares() {
    let file = tempfile::Builder::new().suffix(".txt").tempfile().unwrap();
    std::fs::write(&file, format!("{PUZZLE}\n{PUZZLE}\n")).unwrap();
    let mut player = Player::new(PUZZLE);
    player.press("l l").send(Event::Paste("1".into()));
    assert!(player.line().starts_with("531"));
    player.press("ctrl-s").type_text(file.path().to_str().unwrap()).press("enter").sees("several puzzles");
}

#[test]
fn only_jobs_touch_the_disk_and_keys_wait_for_them() {
    let saves = tempfile::tempdir().unwrap();
    let files = || std::fs::read_dir(saves.path()).unwrap().map(|it| it.unwrap().path()).collect::<Vec<_>>();
    let export = saves.path().join("copy.txt");
    for (path, last_key) in [(None, "]"), (None, "e"), (Some(&export), "enter")] {
        let mut player = Player::with(None, "", Some(saves.path()));
        path.map(|path| player.press("ctrl-s").type_text(path.to_str().unwrap()));
        let (before, key) = (files(), || Event::Key(Key::parse(last_key).unwrap()));
        let effects = player.app.update(key(), player.now);
        assert!(files() == before && player.app.jobs.must_wait(&key()), "{last_key}");
        effects.into_iter().for_each(|effect| player.carry_out(effect));
        assert!(files() != before && !player.app.jobs.must_wait(&key()), "{last_key}");
    }
}

#[test]
fn the_first_bundled_puzzle_has_none_before_it() {
    Player::with(None, "", None)
        .press("[")
        .sees("This is the first puzzle.")
        .sees("Easy 1")
        .press("]")
        .sees("Easy 2");
}

#[test]
fn a_key_that_arrives_with_esc_is_for_the_game_that_esc_goes_back_to() {
    let square = Player::new(PUZZLE).press("l l e alt-4").misses("Editing").square("r1c3");
    assert_eq!((square.digit.map(|digit| digit.get()), square.given), (Some(4), false));
}
