use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::style::Style;

use super::*;
use crate::core::Digit;
use crate::format::{self, Format};
use crate::game::Colour;

const HARD: &str = include_str!("../../../puzzles/hard.txt");

impl Player {
    fn corners(&self, name: &str) -> String {
        self.square(name).corners.iter().map(|digit| digit.symbol()).collect()
    }

    fn styles(&self, name: &str) -> Vec<(String, Style)> {
        let (buffer, area) = (self.buffer(), self.geometry().area(Coord::parse(name).unwrap()));
        area.positions().map(|at| (buffer[at].symbol().to_owned(), buffer[at].style())).collect()
    }
}

#[test]
fn corner_marks_are_their_own_layer() {
    let mut player = Player::new(PUZZLE);
    player.misses("Corner").press("' l l 4 2 alt-1").sees("Corner");
    assert_eq!((player.corners("r1c3"), player.notes("r1c3")), ("24".into(), "1".into()));
    player.press("n").misses("Corner").sees("Notes: on").press("' delete");
    assert_eq!((player.corners("r1c3"), player.notes("r1c3")), (String::new(), "1".into()));
    player.press("u esc j 2");
    assert_eq!(player.corners("r1c3"), "4");
    // The 4 of r1c3 is true, and nothing may follow from a mark that leaves it out.
    player.press("u k ' 4 t").sees("Hidden single");
    assert_eq!(player.press("a").notes("r1c3"), "124");
}

#[test]
fn enter_places_only_what_the_marks_have_settled() {
    let mut player = Player::new(PUZZLE);
    assert_eq!(player.press("' l l shift-down 4 esc k enter alt-1 enter").line(), PUZZLE);
    assert!(player.press("j 4 k enter").sees("Corner").line().starts_with("534"));
    assert!(player.press("a l enter").line().starts_with("534."));
    assert!(player.press("alt-2 enter").line().starts_with("5346"));
}

#[test]
fn corner_marks_differ_from_notes_and_digits_at_every_zoom() {
    let sixteen = format!("1{}", ".".repeat(255));
    for (text, value) in [(PUZZLE, "4"), (&sixteen, "B")] {
        for settings in ["", "theme = 'none'", "digits = 'plain'"] {
            for (zoom, height) in [("compact", 24), ("normal", 24), ("notes", 24), ("auto", 40), ("auto", 70)]
            {
                let look = |mode: &str| {
                    let mut player = Player::with(Some(text), &format!("zoom = '{zoom}'\n{settings}"), None);
                    player.shaded().resize(120, height).press(&format!("l l {mode} h")).styles("r1c3")
                };
                let looks = [
                    "esc".into(),
                    value.into(),
                    format!("n {value}"),
                    format!("' {value}"),
                    format!("' {value} n {value}"),
                ];
                let looks = looks.map(|keys: String| look(&keys));
                assert!((1..5).all(|at| !looks[..at].contains(&looks[at])), "{zoom} {height} {settings}");
            }
        }
    }
}

#[test]
fn every_mark_of_the_cursors_cell_is_on_the_board_or_in_the_panel() {
    for (size, notes, corners) in [(80, 24), (100, 36), (60, 16)]
        .into_iter()
        .flat_map(|size| (0..90).map(move |at| (size, at / 9, at % 9 + 1)))
    {
        let mut player = Player::new(&".".repeat(81));
        let typed = |count: usize| &"123456789"[..count];
        player
            .resize(size.0, size.1)
            .press("l n")
            .type_text(typed(notes))
            .press("'")
            .type_text(typed(corners));
        let cell = player.cell("r1c2").concat();
        let has_corners = "¹²³⁴⁵⁶⁷⁸⁹".chars().take(corners).all(|mark| cell.contains(mark));
        let has_notes = typed(notes).chars().all(|note| cell.contains(note));
        assert!(has_corners || player.panel().contains("In the corner: 1"), "{}", player.screen());
        assert!(has_notes || player.panel().contains("Noted: 1"), "{}", player.screen());
    }
}

#[test]
fn partial_notes_are_no_mistake_and_are_completed() {
    let mut player = Player::new(HARD);
    player.press("right right shift-down 1 esc t").sees("Hidden single").misses("mistake").press("a");
    assert_eq!([player.notes("r1c3"), player.notes("r2c3")], ["1239", "139"]);
    // A slip that is taken back strikes nothing out, and nor does an entry that is erased.
    let mut player = Player::new(PUZZLE);
    assert_eq!(player.press("l l n 4 1 4 t").misses("mistake").press("a").notes("r1c3"), "124");
    player.press("n j 4 delete t").misses("mistake").press("<").reads("The first mistake is move 5");
    assert_eq!(player.press("esc a").notes("r1c3"), "124");
}

#[test]
fn a_digit_that_is_removed_from_complete_notes_is_struck_out() {
    for keys in ["l l a n 4", "l l n 1 2 4 4"] {
        let mut player = Player::new(PUZZLE);
        assert_eq!(player.press(keys).press("a").notes("r1c3"), "12");
        player
            .press("t")
            .sees("A mistake")
            .press("<")
            .reads("The first mistake")
            .press("esc 4 t")
            .misses("mistake");
    }
}

#[test]
fn marks_come_back_when_the_digit_that_cleared_them_goes() {
    for correction in ["6", "delete", "t enter"] {
        let mut player = Player::new(HARD);
        player.press("a l l ' 9 ' l l 9");
        assert_eq!((player.notes("r1c3"), player.corners("r1c3")), ("123".into(), String::new()));
        player.press(correction);
        assert_eq!([player.notes("r1c3"), player.corners("r1c3")], ["1239", "9"]);
        assert!(player.notes("r2c6").contains('9'));
    }
    // Partial notes get back only what they had, and what was struck out stays out.
    let mut player = Player::new(HARD);
    player.press("l alt-9 l shift-down a esc k alt-9 l l 9 delete");
    assert_eq!(["r1c2", "r1c3", "r1c7"].map(|cell| player.notes(cell)), ["9", "123", ""]);
    player.press("u").sees("Undid: clear r1c5.");
}

#[test]
fn one_key_strikes_a_digit_from_a_selection_of_complete_notes() {
    let mut player = Player::new(HARD);
    player.press("a l shift-right shift-right shift-right 3");
    assert_eq!(["r1c2", "r1c3", "r1c5"].map(|cell| player.notes(cell)), ["29", "129", "69"]);
}

#[test]
fn a_hint_takes_the_corner_marks_that_it_disproves() {
    let mut player = Player::new(HARD);
    player.press(">").app.ui.tools.cursor = Coord::at(1, 6);
    assert_eq!(player.press("' 7 t enter").sees("Remove 7 from r2c7").corners("r2c7"), "");
}

#[test]
fn no_corner_mark_breaks_the_frame() {
    for height in [24, 33] {
        let mut player = Player::new(&".".repeat(81));
        player.resize(80, height).press("n 1 2 3 4 5 6 ' 1 2 3 4 5");
        let rows = player.cell("r1c1");
        assert!(rows.iter().all(|row| row.starts_with('|')) && rows.concat().contains('⁺'), "{rows:?}");
    }
}

#[test]
fn a_file_keeps_what_its_marks_meant() {
    let mut player = Player::new(PUZZLE);
    let text = format::write(&player.press("l l n 1 ' 2").app.game().puzzle(), Format::Toml);
    let mut again = Player::new(&text);
    assert_eq!(again.app.position(), player.app.position());
    again.press("t").sees("Hidden single");
    let mistyped =
        format::write(&Player::new(HARD).press("a l l alt-2 l l 9").app.game().puzzle(), Format::Toml);
    let mut mistyped = Player::new(&mistyped);
    assert_eq!(mistyped.press("l l l l delete").notes("r1c3"), "139");
    mistyped.press("t").misses("mistake");
    // As release 0.1.0 writes and reads it.
    let released: String = text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
    assert_eq!(Player::new(&released).press("t").sees("A mistake").press("a").notes("r1c3"), "1");
}

#[test]
fn alt_or_ctrl_notes_a_value_unless_the_key_is_bound() {
    let mut player = Player::with(Some(PUZZLE), "keys.pause = 'alt-9'\nnumber-row = \"&é\\\"'(-è_çà\"", None);
    assert_eq!(player.press("l l alt-1 ctrl-2 ctrl-5 alt-è").misses("Notes: on").notes("r1c3"), "1257");
    player.press("alt-9").sees("Paused");
    assert_eq!(Player::new(&".".repeat(256)).press("alt-C").notes("r1c1"), "C");
}

#[test]
fn full_notes_follow_the_board_and_keep_what_is_struck_out() {
    let mut player = Player::with(Some(PUZZLE), "assists.auto-notes = true", None);
    let shown = |player: &mut Player| player.cell("r1c3").concat().replace([' ', ':'], "");
    assert_eq!(shown(&mut player), "124");
    assert!(!player.app.game().has_moves());
    assert_eq!(shown(player.press("l l alt-1 j 7 h 2")), "4");
    assert_eq!(shown(player.press("delete")), "24");
    player.press("k l alt-9").sees("9 cannot go in r1c3");
    player.press("alt-4 t").sees("A mistake").press("<").reads("The first mistake is move 5");
    assert_eq!(shown(player.press("esc esc delete")), "124");
    // One key strikes a digit from a selection, though not all of its cells had it.
    assert_eq!(shown(player.press("shift-down 1")), "24");
}

#[test]
fn a_candidate_takes_a_colour_and_loses_it_with_its_note() {
    let mut player = Player::new(PUZZLE);
    let colour = |player: &mut Player| {
        player.square("r1c3").note_colours.of(Digit::new(2).unwrap()).map(Colour::number)
    };
    let before = player.shaded().press("a l l").styles("r1c3");
    assert_eq!(colour(player.press("/ 2").sees("Colour the 2").press("3")), Some(3));
    let changed = player.styles("r1c3").into_iter().filter(|it| !before.contains(it));
    assert_eq!(changed.map(|(symbol, _)| symbol).collect::<String>(), "2");
    assert_eq!(colour(player.press("f 2 / 5")), Some(5));
    assert_eq!(colour(player.press("alt-2 alt-2")), None);
    assert_eq!(colour(player.press("/ /").command("wipe-colours")), None);
    assert_eq!(colour(player.press("u")), Some(5));
    player.press("esc / 9 1").sees("9 cannot go in r1c3");
}

#[test]
fn pairs_and_strong_links_are_those_that_counting_gives() {
    let mut player = Player::new(HARD);
    let board = player.resize(140, 50).app.position().board().clone();
    let cells = || board.shape().coords();
    let has_sign = |player: &Player, cell: Coord, signs: &str| {
        player.cell(&cell.to_string()).concat().contains(|c| signs.contains(c))
    };
    player.press("%");
    assert!(cells().all(|cell| has_sign(&player, cell, "%") == (board.candidates(cell).len() == 2)));
    let mut linked = 0;
    for digit in board.shape().digits() {
        player.press("esc |").press(&digit.to_string());
        let places: Vec<Coord> = cells().filter(|&cell| board.candidates(cell).contains(digit)).collect();
        let houses = |cell: Coord| [cell.row(), cell.col(), cell.row() / 3 * 3 + cell.col() / 3];
        for cell in cells() {
            let count =
                |kind: usize| places.iter().filter(|&&it| houses(it)[kind] == houses(cell)[kind]).count();
            let is_linked = places.contains(&cell) && (0..3).any(|kind| count(kind) == 2);
            assert_eq!(has_sign(&player, cell, "<>^v#"), is_linked, "{digit} {cell}\n{}", player.screen());
            linked += usize::from(is_linked);
        }
    }
    assert!(linked > 20);
    player.press("esc l l | 1").reads("Linked to r1c7 and r2c3");
}

#[test]
fn separate_cells_and_equal_digits_are_selected() {
    let mut player = Player::new(PUZZLE);
    player.press("l l = j = j h h = k l l = ' 2").sees("Selected: 2");
    assert_eq!(["r1c3", "r2c3", "r3c1"].map(|cell| player.corners(cell)), ["2", "", "2"]);
    player.press("k").misses("Selected").press("h h * c 1").sees("Selected: 3");
    assert!(["r1c1", "r2c6", "r8c9"].iter().all(|cell| player.square(cell).colour.is_some()));
    player.press("l l f 2 *").sees("Selected: 2").press("j = j h h 1");
    assert_eq!(["r2c3", "r3c1"].map(|cell| player.corners(cell)), ["1", "12"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_player_who_never_removes_a_true_note_is_never_blamed(
        actions in prop::collection::vec((0..8_usize, 0..27_usize, 1..=9_u8), 0..120),
        is_automatic: bool,
    ) {
        let mut player = Player::with(Some(PUZZLE), &format!("assists.auto-notes = {is_automatic}"), None);
        let shape = player.app.position().shape();
        let truth = |index: usize| Digit::new(SOLUTION.as_bytes()[index] - b'0').unwrap();
        for (action, index, value) in actions {
            player.app.ui.tools.cursor = shape.coord_at(index);
            let shown = player.app.session.as_shown(player.app.position()).square(shape.coord_at(index)).notes;
            player.press(&match action {
                0..=2 if value == truth(index).get() && shown.contains(truth(index)) => continue,
                0..=2 => format!("alt-{value}"),
                3 => format!("' {value} '"),
                4 => value.to_string(),
                other => ["delete", "a", "u"][other - 5].to_owned(),
            });
        }
        for (index, cell) in shape.coords().enumerate() {
            player.app.ui.tools.cursor = cell;
            if player.app.position().square(cell).digit.is_some_and(|digit| digit != truth(index)) {
                player.press("delete");
            }
        }
        player.press("t").misses("mistake").press("a");
        for (index, (_, square)) in player.app.position().squares().enumerate() {
            prop_assert!(square.digit.is_some() || square.notes.contains(truth(index)));
        }
    }
}
