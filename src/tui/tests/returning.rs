//! What a player finds on coming back.

use std::fs;

use super::*;
use crate::session::daily::today;

const SMALL: [&str; 3] = [".234341221434321", "1.34341221434321", "12.434122143432."];

fn open_file(path: &Path, saves: &Path) -> Player {
    let mut player = Player::with(None, "", Some(saves));
    player.send(Event::Paste(path.to_str().unwrap().to_owned()));
    player
}

fn close(player: &mut Player) {
    assert!(player.app.session.close());
}

impl Player {
    fn solve_by_hand(&mut self) -> &mut Player {
        let solution = crate::core::Solver::new().solve(self.app.position().board()).unwrap().unwrap();
        for (cell, digit) in solution.filled() {
            self.app.ui.tools.cursor = cell;
            self.press(&digit.to_string());
        }
        self
    }
}

#[test]
fn a_game_resumes_with_its_cursor_its_mode_and_its_collection() {
    let (home, saves) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (path, saves) = (home.path().join("book.txt"), saves.path());
    fs::write(&path, SMALL.join("\n")).unwrap();
    close(open_file(&path, saves).press("enter").wait(9).press("1 ] ' l 2 j l"));
    let resume = || Player::with(None, "", Some(saves));
    close(resume().reads("Puzzle 2 of 3 r2c3").sees("Corner").press("]").sees("book.txt #3").press("["));
    let list = resume().command("list-puzzles").screen();
    let row = |number: &str| list.lines().find(|row| row.contains(number)).unwrap();
    assert!(
        row("#1").contains("✓ solved, 0:09")
            && row("#2").contains("in progress")
            && row("#3").contains("givens")
    );
    resume()
        .press("o")
        .type_text(path.to_str().unwrap())
        .sees("1 solved")
        .press("enter enter")
        .sees("Puzzle 2 of 3");
    fs::write(&path, [SMALL[1], SMALL[2]].join("\n")).unwrap();
    resume().sees("Puzzle 1 of 2");
    fs::remove_file(&path).unwrap();
    assert!(resume().sees("has gone").square("r1c2").corners.len() == 1);
}

#[test]
fn a_solved_bundled_puzzle_is_ticked_unless_the_solver_did_it() {
    let saves = tempfile::tempdir().unwrap();
    let mut player = Player::with(None, "", Some(saves.path()));
    player.press("s enter o").misses("✓").press("esc").command("statistics").misses("9x9").press("esc ]");
    player.wait(65).solve_by_hand().press("o").sees("✓ solved, 1:05");
    assert_eq!(player.screen().matches('✓').count(), 1);
    player.press("esc ] >").sees("The singles finish").press("enter").reads("Solved by the solver");
}

#[test]
fn statistics_part_levels_and_rules_and_chart_the_recent_times() {
    let saves = tempfile::tempdir().unwrap();
    let medium = include_str!("../../../puzzles/medium.txt");
    let both = include_str!("../../../puzzles/diagonal-both.toml");
    for (text, seconds) in [(medium, 300), (both, 200), (SMALL[0], 40), (SMALL[1], 10), (SMALL[2], 20)] {
        // Switching the rule after the finish does not move the game to another row.
        close(Player::with(Some(text), "", Some(saves.path())).wait(seconds).solve_by_hand().press("d"));
        std::thread::sleep(Duration::from_millis(2));
    }
    let screen = Player::with(None, "", Some(saves.path())).command("statistics").screen();
    Player::with(None, "", Some(saves.path()))
        .resize(50, 24)
        .command("statistics")
        .sees("3 solved, best 0:10,");
    let words = screen.split_whitespace().collect::<Vec<_>>().join(" ");
    for row in
        ["4x4 easy off 3 0:10 0:20 ▆▂▃", "9x9 medium off 1 5:00 5:00", "9x9 easy both 1 3:20", "0:40 | ██ |"]
    {
        assert!(words.contains(row), "no {row:?} in\n{screen}");
    }
}

#[test]
fn a_missed_day_opens_from_the_calendar_and_mends_the_streak() {
    let saves = tempfile::tempdir().unwrap();
    let mut player = Player::with(None, "", Some(saves.path()));
    player.command("calendar").sees("Streak: 0 days").press("right left left tab enter");
    let day = today().yesterday().unwrap().yesterday().unwrap();
    player.sees(&format!("Daily {day}, hard")).reads("Level: hard").solve_by_hand().misses("streak");
    player.command("daily").sees(&format!("Daily {}", today())).reads("Level: medium");
    player.solve_by_hand().reads("Daily streak: 1 day.");
    player.command("calendar").sees("medium: solved").click("easy").press("left enter").reads("Level: easy");
    player.solve_by_hand().reads("Daily streak: 3 days.");
}

#[test]
fn a_setting_shows_at_once_and_is_written_beside_the_players_comments() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("config.toml");
    fs::write(&path, "# Mine\nTimer = true  # for now\n").unwrap();
    let mut player = Player::new(PUZZLE);
    player.app.ui.config.path = Some(path.clone());
    player.command("settings").press("down right").sees("┼").sees("Time:").click("auto-notes").press("space");
    player
        .sees("124")
        .press("down down left")
        .misses("Time:")
        .press("esc")
        .command("theme")
        .press("enter")
        .sees("Theme: terminal");
    player.command("theme").click("light");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "# Mine\nTimer = false  # for now\nlines = \"unicode\"\ntheme = \"light\"\n\n[assists]\nauto-notes = true\n"
    );
    fs::write(&path, "theme = ").unwrap();
    player.command("settings").press("right").sees("This lasts until you quit");
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), &*player.app.ui.config.theme.name),
        ("theme = ", "none")
    );
}

#[test]
fn only_the_first_run_says_how_to_start() {
    let saves = tempfile::tempdir().unwrap();
    let start = || Player::with(Some(&SMALL.join("\n")), "", Some(saves.path()));
    start().press("enter").sees("New here?").press("l").misses("New here?");
    start().press("enter").misses("New here?");
}
