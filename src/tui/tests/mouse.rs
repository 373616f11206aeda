use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position as Point;

use super::*;

const LEFT: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

impl Player {
    pub(super) fn mouse(&mut self, kind: MouseEventKind, at: Point) -> &mut Player {
        self.send(Event::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers: KeyModifiers::NONE }));
        self
    }

    /// The middle of the lowest place where some text shows.
    #[track_caller]
    fn place_of(&self, text: &str) -> Point {
        let screen = self.screen();
        let found = screen
            .lines()
            .enumerate()
            .filter_map(|(y, row)| Some((row[..row.rfind(text)?].chars().count(), y)));
        let (x, y) = found.last().unwrap_or_else(|| panic!("{text:?} is not on the screen:\n{screen}"));
        Point::new((x + text.len() / 2) as u16, y as u16)
    }

    #[track_caller]
    pub(super) fn click(&mut self, text: &str) -> &mut Player {
        let at = self.wait(1).place_of(text);
        self.mouse(LEFT, at)
    }

    fn click_cell(&mut self, name: &str) -> &mut Player {
        let at = self.wait(1).geometry().area(Coord::parse(name).unwrap()).as_position();
        self.mouse(LEFT, at)
    }

    fn pad(&mut self, kind: MouseEventKind, digit: u8) -> &mut Player {
        let at = self.wait(1).place_of("1  2  3  4  5  6  7  8  9");
        self.mouse(kind, Point::new(at.x + 3 * u16::from(digit) - 15, at.y))
    }
}

#[test]
fn a_whole_game_is_played_without_the_keyboard() {
    for (width, height) in [(80, 24), (120, 40), (60, 24), (40, 20)] {
        let mut player = Player::new(PUZZLE);
        player
            .resize(width, height)
            .click_cell("r1c3")
            .click("notes ")
            .pad(LEFT, 1)
            .click("corner")
            .pad(LEFT, 2);
        player.pad(MouseEventKind::Down(MouseButton::Right), 4);
        assert_eq!((player.notes("r1c3"), player.square("r1c3").corners.len()), ("14".into(), 1));
        player
            .click("digit")
            .pad(LEFT, 5)
            .sees("Conflicts")
            .click(if height < 24 { "u undo" } else { "erase" })
            .misses("Conflicts");
        for (index, digit) in SOLUTION.bytes().enumerate().filter(|&(index, _)| &PUZZLE[index..=index] == ".")
        {
            player.click_cell(&Coord::at(index / 9, index % 9).to_string()).pad(LEFT, digit - b'0');
        }
        assert_eq!(player.sees("Solved").line(), SOLUTION);
    }
}

#[test]
fn the_footer_lists_and_dialogs_take_clicks() {
    let mut player = Player::new(PUZZLE);
    player.click("pause").sees("Paused").click("Paused").misses("Paused");
    player.click("t hint").click("t more").click("Enter apply").sees("Place 8 in r1c6").click("u undo");
    player.click("s solve").click("Esc: no").click("s solve").click_cell("r5c5").sees("Cancelled");
    assert_eq!(player.line(), PUZZLE);
    assert_eq!(player.click("s solve").click("Enter: yes").line(), SOLUTION);
    player.click("review the game").sees("Review").click("Esc close");
    player.click("? help").click("Space more").misses("Fill every row").click("Esc close").sees("r1c1");
    player.click("o open").click("Medium 1").sees("Level: medium");
    player.click("g new").click("9x9").sees("< 4x4 >").click("Enter start").sees("Easy 4x4");
    player.click(": more").click("colour cells").click(" 3c");
    assert_eq!(player.square("r1c1").colour.unwrap().number(), 3);
}

#[test]
fn a_double_click_selects_equal_digits_and_never_answers_its_own_question() {
    let mut player = Player::new(PUZZLE);
    let at = player.geometry().area(Coord::at(0, 0)).as_position();
    player.mouse(LEFT, at).wait(1).mouse(LEFT, at).misses("Selected").mouse(LEFT, at).sees("Selected: 3");
    let at = player.wait(1).place_of("s solve");
    player.mouse(LEFT, at).mouse(LEFT, at).sees("Solve the puzzle?");
}

#[test]
fn a_hint_leaves_the_pad_and_is_never_applied_by_clicking_on() {
    for width in [80, 120] {
        let mut player = Player::new(PUZZLE);
        let at = player.resize(width, 24).place_of("t hint");
        (0..6).for_each(|_| _ = player.wait(1).mouse(LEFT, at));
        assert_eq!(player.sees("can hold").line(), PUZZLE);
        assert_eq!(
            &player.click("Esc close").click("t hint").click_cell("r1c6").pad(LEFT, 8).line()[5..6],
            "8"
        );
    }
}

#[test]
fn the_pad_sets_givens_and_focuses_and_a_prompt_lets_the_mouse_out() {
    let mut player = Player::new(PUZZLE);
    player.pad(LEFT, 4).sees("Focus: 4").pad(LEFT, 4).misses("Focus");
    player.press("ctrl-s").sees("Enter save").click("Esc cancel ").misses("Save as");
    assert!(player.press("e").pad(LEFT, 1).line().starts_with("13"));
}

#[test]
fn the_wheel_scrolls_a_large_board_a_list_and_a_page() {
    let (mut player, at) = (Player::new(&".".repeat(625)), Point::new(10, 10));
    for notch in 1..=4 {
        assert_eq!(player.mouse(MouseEventKind::ScrollDown, at).geometry().scroll(), Coord::at(notch, 0));
    }
    assert_eq!(player.mouse(MouseEventKind::ScrollUp, at).geometry().scroll(), Coord::at(3, 0));
    assert_eq!(player.press("5").geometry().scroll(), Coord::at(0, 0));
    assert!(player.line().starts_with('5'));
    player.press("?").mouse(MouseEventKind::ScrollDown, at).misses("Fill every row");
    player
        .press("esc :")
        .sees("clear the cell")
        .mouse(MouseEventKind::ScrollDown, at)
        .misses("clear the cell");
    player.mouse(MouseEventKind::ScrollUp, at).sees("clear the cell");
}

#[test]
fn no_click_anywhere_on_any_screen_goes_wrong() {
    for keys in
        ["l l", "t", "s", "c", "/ 4", "g", "p", "?", "e", ": c a l enter", ": s e t t enter", "l l m 4 ;"]
    {
        for (width, height) in [(24, 8), (41, 13), (80, 24)] {
            for step in 0..25 {
                let mut player = Player::new("1.....2..3.....4");
                let at = Point::new(step * 7 % width, (height - 1) - step * 5 % height);
                player
                    .resize(width, height)
                    .press(keys)
                    .mouse(LEFT, at)
                    .mouse(MouseEventKind::ScrollDown, at);
                assert!(!player.screen().trim().is_empty());
            }
        }
    }
}
