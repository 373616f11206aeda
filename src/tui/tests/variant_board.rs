//! How a variant looks: its board, the rules in the panel, and the page of rules.

use ratatui::style::Color;

use super::*;
use crate::core::{Decoration, Kind, Point};

const ASCII: &str = "theme = 'none'\ndigits = 'plain'";
const KILLER: &str = include_str!("../../../puzzles/killer.toml");
const JIGSAW: &str = include_str!("../../../puzzles/jigsaw.toml");

fn empty_with(tags: &str) -> String {
    format!("{} # {tags}", ".".repeat(81))
}

fn in_ascii(tags: &str) -> Player {
    Player::with(Some(&empty_with(tags)), ASCII, None)
}

impl Player {
    fn board_rows(&self) -> Vec<String> {
        rows_of(&self.buffer(), self.geometry().board_with_margins())
    }

    /// The background at a point, in half cells.
    fn tint_at(&self, point: Point) -> Color {
        let area = self.geometry().area_of_point(point).unwrap();
        self.buffer()[(area.right() - 1, area.y)].bg
    }

    fn shows_every_cell(&self) -> bool {
        self.app.position().shape().coords().all(|cell| self.geometry().is_in_view(cell))
    }
}

#[test]
fn a_mix_of_rules_is_drawn_in_ascii() {
    let mut player = in_ascii(
        "cage=14:r1c1,r1c2 thermo=r2c1,r2c2,r3c3 arrow=r1c4,r2c4,r3c4 white-dot=r1c5,r1c6 black-dot=r2c5,r3c5 \
         xv=10:r3c5,r3c6 even=r3c1 quadruple=12:r1c7,r1c8,r2c7,r2c8 renban=r3c7,r3c8,r3c9 sandwich=12:r2c1,r2c2",
    );
    insta::assert_snapshot!(player.press("j j j j").board_rows()[..7].join("\n"));
}

#[test]
fn every_kind_shows_on_the_board_or_in_the_panel_and_fits_the_window() {
    let bare = in_ascii("cage=r9c9").board_rows();
    for kind in Kind::all() {
        let mut player = in_ascii(&format!("cage=r9c9 {}", kind.example));
        assert!(player.shows_every_cell() && player.screen().is_ascii(), "{}", player.screen());
        let is_named = player.panel().to_lowercase().contains(&kind.name[..kind.name.len().min(4)])
            || player.panel().contains("No ");
        assert!(player.board_rows() != bare || is_named, "{} is nowhere:\n{}", kind.name, player.screen());
        let sentence = player.app.position().board().rules().sentences().swap_remove(0).text;
        player.press("#").sees(&sentence[..sentence.len().min(20)]);
    }
    let sides = "x-sum=45:r1c1,r1c2 x-sum=45:r2c9,r2c8 x-sum=45:r1c1,r2c1 little-killer=12:r9c2,r8c1";
    let mut player = in_ascii(sides);
    assert!(player.shows_every_cell());
    assert_eq!(player.sees("r1c1").sees("q quit").screen().matches("(45)").count(), 3);
}

#[test]
fn cages_and_regions_are_each_one_tint_that_differs_from_their_neighbours() {
    for text in [KILLER, JIGSAW] {
        let mut player = Player::with(Some(text), "assists.peers = false", None);
        let board = player.shaded().app.position().board().clone();
        let (shape, rules) = (board.shape(), board.rules());
        let shape_of = |cell: Coord| match rules.is_jigsaw() {
            true => rules.region_of(cell),
            false => board.extra_rules().iter().position(|cage| cage.cells().contains(&cell)),
        };
        // The cursor's cell has a fill of its own.
        for cell in shape.coords().skip(1) {
            for other in
                [(0, 1), (1, 0)].into_iter().filter_map(|(down, right)| shape.step(cell, down, right))
            {
                let [one, two] = [cell, other].map(Point::middle_of);
                let [tint, gap, next] =
                    [one, one.moved(one.towards(two), 1), two].map(|it| player.tint_at(it));
                let is_one_shape = shape_of(cell) == shape_of(other);
                assert_eq!([tint == next, tint == gap], [is_one_shape; 2], "{cell} and {other}");
            }
        }
    }
}

#[test]
fn the_line_at_the_cursor_comes_forward_where_two_cross() {
    let mut player = in_ascii("thermo=r1c2,r2c3 renban=r2c2,r1c3");
    let crossing = |player: &mut Player| {
        rows_of(&player.buffer(), player.geometry().area_of_point(Point { row: 2, col: 4 }).unwrap()).concat()
    };
    assert_eq!(
        [crossing(&mut player), crossing(player.press("l")), crossing(player.press("j"))],
        ["x", "\\", "/"]
    );
}

#[test]
fn a_total_steps_aside_for_a_line_and_a_dot_does_too() {
    let mut player = in_ascii("cage=10:r2c1,r2c2 thermo=r1c1,r2c1 white-dot=r1c1,r2c1");
    player.sees("10|o");
}

#[test]
fn a_broken_rule_lights_up_with_its_reason_until_it_is_mended() {
    let mut player = in_ascii("cage=7:r1c1,r1c2 thermo=r2c1,r2c2,r2c3");
    player
        .press("3 l")
        .misses("Conflicts")
        .press("5")
        .sees("Conflicts: 2")
        .sees("The 7 cage at r1c1 adds up to 8");
    assert_eq!(player.cell("r1c1"), [" !3! "]);
    player.press("4").misses("Conflicts").press("j 1").sees("Conflicts: 1").sees("The thermometer");
    let mut unaided = Player::with(Some(&empty_with("cage=7:r1c1,r1c2")), "assists.conflicts = false", None);
    unaided.press("3 l 5").misses("Conflicts").misses("adds up");
}

#[test]
fn the_panel_names_the_rules_at_the_cursor_with_what_can_still_fill_them() {
    let tags = "cage=13:r1c1,r1c2 arrow=r3c1,r3c2,r3c3 sandwich=5:r5c1,r5c2 anti-knight";
    let mut player = in_ascii(tags);
    player.reads("Cage 13, 2 cells 49 58 67 Anti-knight");
    player.press("l l 9 h").reads("Cage 13, 2 cells 58 67 Anti");
    player.press("j j h 5").reads("Arrow 5=14,23").misses("Cage");
    player.press("j j").reads("Sandwich 5, left 23 5");
    player.resize(50, 26).sees("Sandwich 5, left: 23 5");
    Player::with(Some(&empty_with(tags)), "assists.combos = false", None).reads("Cage 13, 2 cells Anti");
}

#[test]
fn a_selection_adds_up_its_whole_cages_and_its_other_digits() {
    let mut player = in_ascii("cage=13:r1c1,r1c2 cage=9:r1c4,r2c4");
    player.press("l l 2 h h shift-right shift-right").reads("Sum: 15 ").misses("15 +");
    player.press("shift-right").reads("Sum: 15 + 1 cell");
    Player::new(PUZZLE).press("shift-right").misses("Sum");
}

#[test]
fn notes_cannot_be_taken_for_a_digit_and_a_taller_window_shows_them_all() {
    let mut player = in_ascii("thermo=r1c2,r2c2 cage=r9c9");
    assert_eq!(player.press("n 7").cell("r1c1"), ["  .7 "]);
    assert_eq!(player.press("2 3 4 5 6").cell("r1c1"), [" 2-7 "]);
    assert_eq!(player.press("9").reads("Noted: 2 3 4 5 6 7 9").cell("r1c1"), ["2345+"]);
    assert_eq!(player.press("l 1 2 4 5").cell("r1c2"), ["{12+}"]);
    assert_eq!(player.resize(80, 31).cell("r1c1").concat().replace(' ', ""), "2345679");
}

#[test]
fn a_kind_is_explained_the_first_time_only_and_takes_no_key() {
    let saves = tempfile::tempdir().unwrap();
    let open = |tags: &str| Player::with(Some(&empty_with(tags)), "", Some(saves.path()));
    open("cage=13:r1c1,r1c2").reads("No digit repeats in a cage").press("4").misses("repeats").reads("49");
    open("cage=12:r1c1,r1c2").misses("repeats").press("#").sees("No digit repeats in a cage");
    open("cage=12:r1c1,r1c2 odd=r2c2").reads("odd digit");
    let many = Kind::all().skip(8).take(8).map(|kind| kind.example).collect::<Vec<_>>().join(" ");
    open(&many).sees("- Rules -").press("esc").sees("r1c1");
}

#[test]
fn the_page_has_the_setters_text_and_fits_it_to_the_window() {
    let text = "word ".repeat(30);
    let file = format!(
        "ninefold = 2\n[[puzzle]]\ninstructions = \"{text}\\u001b[2J\"\nunchecked = true\ngivens = '{}'",
        ".".repeat(16)
    );
    let mut player = Player::new(&file);
    player.sees("The setter's words").sees("cannot check").misses("\x1b");
    assert_eq!([80, 40].map(|width| player.resize(width, 24).screen().matches("word ").count()), [30, 30]);
    player.press("esc").reads("An unchecked rule");
}

#[test]
#[ignore = "needs the corpus"]
fn every_published_puzzle_up_to_9x9_fits_80x24_with_all_its_totals_and_clues() {
    let corpus = std::path::PathBuf::from(std::env::var_os("NINEFOLD_CORPUS").unwrap());
    for row in std::fs::read_to_string(corpus.join("variants/fpuzzles.tsv")).unwrap().lines().skip(1) {
        let mut player = Player::without_window(row.rsplit('\t').next(), ASCII, None);
        player.app.ui.size = (80, 24).into();
        let (board, id) = (player.app.position().board().clone(), &row[..5]);
        if board.size() > 9 {
            continue;
        }
        assert!(player.shows_every_cell(), "{id}:\n{}", player.screen());
        let shown = player.board_rows().join("\n");
        let drawn = board.rules().decorations(&|digit| digit.symbol()).into_iter().flat_map(|it| it.1);
        let is_clue =
            |it: &Decoration| !matches!(it, Decoration::Path { .. }) && (1..=3).contains(&it.label().len());
        let labels: Vec<String> = drawn.filter(is_clue).map(|it| it.label().to_owned()).collect();
        for label in &labels {
            let count = labels.iter().filter(|other| *other == label).count();
            assert!(shown.matches(label).count() >= count, "{id} lacks {label}:\n{shown}");
        }
    }
}
