use super::*;

/// The singles run out, and a removal comes next.
fn stuck() -> Player {
    let mut player = Player::new(include_str!("../../../puzzles/hard.txt"));
    while player.notes_count() == 0 {
        assert!(!player.app.game().is_solved());
        player.press("t enter");
    }
    player.press("u");
    player
}

impl Player {
    fn notes_count(&self) -> usize {
        self.app.position().squares().map(|(_, square)| square.notes.len()).sum()
    }

    /// All the words of the slide, wherever they are drawn.
    pub(super) fn slide(&self) -> String {
        self.app.tour().unwrap().slide.text.clone()
    }
}

#[test]
fn a_hint_gives_more_each_time_and_is_one_undo_step() {
    let mut player = Player::new(PUZZLE);
    player.sees("Level: easy 1.2").press("t").reads("Hidden single Look at box").misses("Place");
    assert!(player.app.game().is_assisted());
    player
        .press("t")
        .sees("Place")
        .sees("=")
        .misses("cover")
        .press("t")
        .reads("cover the rest")
        .press(",")
        .misses("cover");
    player.press("enter");
    let differing = player.line().chars().zip(PUZZLE.chars()).filter(|(now, before)| now != before).count();
    assert_eq!(differing, 1);
    assert_eq!(player.press("u").line(), PUZZLE);
}

#[test]
fn hints_alone_finish_a_puzzle_under_each_rule() {
    let titles = ["Expert 1", "Both diagonals, hard", "Either diagonal, expert"];
    for (title, settings) in titles.into_iter().zip(["assists.clear-notes = false", "", ""]) {
        let mut player = Player::with(Some(PUZZLE), settings, None);
        player.press("o").type_text(title).press("enter").sees(title);
        for _ in 0..300 {
            player.press("t enter");
        }
        player.sees("Solved");
    }
}

#[test]
fn a_hint_lights_the_cells_of_its_rule() {
    let mut player = Player::new(&format!("{} # cage=17:r5c5,r6c5", ".".repeat(81)));
    player.press("esc t").reads("Look at the 17 cage at r5c5");
    assert_eq!(player.press("t").app.tour().unwrap().slide.sketch.cells, [40, 49]);
    player.press("t").reads("has two cells, so it holds 8 and 9").press("enter");
    assert_eq!(player.notes("r6c5"), "89");
}

#[test]
fn a_hint_that_strikes_out_most_of_a_small_cell_shows_what_stays() {
    let mut player = Player::new(&format!("{} # cage=16:r1c1,r1c2", ".".repeat(81)));
    player.press("esc t t t").reads("so it holds 7 and 9").sees("79+");
}

#[test]
fn hints_alone_finish_a_killer() {
    let mut player = Player::new(include_str!("../../../puzzles/killer.toml"));
    player.press("esc");
    for _ in 0..200 {
        if !player.app.game().is_solved() {
            player.press("t enter");
        }
    }
    player.sees("Solved");
}

#[test]
fn a_removal_is_written_into_the_notes_and_not_repeated() {
    let mut player = stuck();
    let first = player.press("t t").slide();
    assert!(first.starts_with("Remove"), "{first}");
    assert!(player.press("enter").notes_count() > 0);
    assert_ne!(player.press("t t").slide(), first);
}

#[test]
fn mistakes_come_first_and_enter_mends_them() {
    let mut player = Player::new(PUZZLE);
    player
        .press("l l 2 t")
        .sees("One entry is wrong")
        .press("t")
        .sees("The entry in r1c3 is wrong")
        .sees("2?");
    assert_eq!(player.press("enter").line(), PUZZLE);
    player.press("a n 4 t").reads("leave out its true digit").press("enter");
    assert_eq!(player.notes("r1c3"), "124");
    player.press("t").sees("Hidden single");
}

#[test]
fn a_hint_goes_with_the_position() {
    Player::new(PUZZLE).press("t l l").sees("Look at").press("4").misses("Look at");
}

#[test]
fn the_walkthrough_leaves_the_game_alone_until_asked() {
    let mut player = Player::new(PUZZLE);
    player.command("walkthrough").sees("Step 1 of 51").press("right right left").sees("Step 2 of 51");
    assert_eq!(player.press("5 esc").line(), PUZZLE);
    assert_eq!(player.command("walkthrough").press("end enter").sees("Solved").line(), SOLUTION);
    assert_eq!(player.press("u").line(), PUZZLE);
}

#[test]
fn a_listed_step_can_be_shown_and_applied() {
    let mut player = Player::new(PUZZLE);
    player
        .command("steps")
        .sees("Hidden single: Place")
        .type_text("pointing: rem")
        .press("enter")
        .sees("is ruled out");
    assert!(player.press("enter").notes_count() > 0);
}

#[test]
fn every_slide_of_a_hard_puzzle_fits_the_window() {
    for (width, height) in [(80, 24), (50, 20)] {
        let mut player = Player::new(include_str!("../../../puzzles/extreme.txt"));
        player.send(Event::Resize(width, height));
        player.command("walkthrough");
        for _ in 0..player.app.tour().unwrap().lessons.len() {
            loop {
                let last_word = player.slide().rsplit(' ').next().unwrap().to_owned();
                if !player.sees(&last_word).sees("Diagonal: off").app.tour().unwrap().has_more() {
                    break;
                }
                player.press("t");
            }
            player.press("right");
        }
    }
}
