use super::*;

/// [`SOLUTION`] without four cells whose 1s and 3s can swap: r4c6, r4c9, r5c6 and r5c9.
const TWO_WAYS: &str = "53467891262719534818934256785276.49.49685.72.713924856961537284278419635345286179";

impl Player {
    pub(super) fn go(&mut self, cell: &str) -> &mut Player {
        self.app.ui.tools.cursor = Coord::parse(cell).unwrap();
        self.wait(0)
    }
}

#[test]
fn nothing_shows_until_asked_and_then_it_follows_each_move() {
    let mut player = Player::new(TWO_WAYS);
    player.misses("Solutions").press("x").sees("Solutions: 2").sees("off: 2 solutions");
    player.go("r4c6").sees("1 leaves 1").sees("3 leaves 1").misses("=3");
    player.press("1").sees("Solutions: 1").sees("=3").press("2").sees("Solutions: 0").misses("=3");
    player.press("x").misses("Solutions");
    Player::new(&".".repeat(81)).press("x").sees("more").reads("each leave 10,000+");
}

#[test]
fn exploring_claims_nothing_that_it_has_not_proved() {
    let mut player = Player::new(TWO_WAYS);
    player.go("r4c6").press("n 7 n").go("r1c1");
    let shown = |player: &Player| player.cell("r4c6").concat().replace(|c: char| !c.is_ascii_digit(), "");
    let searches = player.app.update(Event::Key(Key::parse("x").unwrap()), player.now);
    assert_eq!(shown(player.sees("Searching").misses("each stand")), "");
    searches.into_iter().for_each(|effect| player.carry_out(effect));
    assert_eq!(shown(player.sees("each stand in some solution")), "13");
    assert_eq!(shown(player.press("esc").misses("each stand")), "7");

    player.go("r4c6").press("2 x").sees("Solutions: 0").sees("no candidate is true").misses("each stand");
    Player::new(SOLUTION).press("x").sees("Solutions: 1").misses("no solution");
}

#[test]
fn a_late_result_for_an_old_position_is_dropped() {
    let mut player = Player::new(TWO_WAYS);
    player.go("r4c6");
    let late = RefCell::new(Vec::new());
    for effect in player.app.update(Event::Key(Key::parse("x").unwrap()), player.now) {
        if let Effect::Run(job) = effect {
            job.run(&|event| late.borrow_mut().push(event));
        }
    }
    player.press("1");
    late.into_inner().into_iter().for_each(|event| player.send(event));
    player.sees("Solutions: 1").misses("leaves");
}

#[test]
fn solutions_are_paged_with_their_differences() {
    let mut player = Player::new(TWO_WAYS);
    player.command("solutions").sees("Solution 1 of 2").reads("differ in 4 cells");
    player.press("right").reads("from the one before in 4 cells").press("enter").sees("Solved");
}

#[test]
fn a_puzzle_that_needs_a_rule_offers_it() {
    let puzzle = crate::format::read(include_str!("../../../puzzles/diagonal-both.toml")).unwrap().remove(0);
    let mut player = Player::new(&crate::format::write(&puzzle, crate::format::Format::Line));
    player
        .sees("exactly one with diagonal rule both")
        .press("enter")
        .sees("Diagonal: both")
        .sees("Level: easy");
    player.command("rules").sees("both: unique, easy").press("d").sees("Diagonal: off").misses("exactly one");
}

#[test]
fn the_doctor_mends_a_typo_as_one_undoable_move() {
    let mistyped = PUZZLE.replacen("53", "13", 1);
    let mut player = Player::new(&mistyped);
    player.press("i").sees("No solution:").sees("the clash").press("right").sees("Remove the 1 in r1c1");
    assert_eq!(player.press("right").sees("Change r1c1 from 1 to 5").press("enter").line(), PUZZLE);
    assert!(player.square("r1c1").given);
    assert_eq!(player.sees("Level: easy").press("u").line(), mistyped);
}

#[test]
fn setting_keeps_the_symmetry_and_updates_on_each_key() {
    let mut player = Player::new(&".".repeat(16));
    player.command("symmetry").sees("Symmetry: rotational").sees("off: 288 solutions");
    player.press("1").sees("r4c4").sees("off: 72 solutions").press("2").sees("r1c2").press("h");
    assert_eq!(player.line(), "1..............2");
    assert_eq!(player.press("delete").line(), ".".repeat(16));
    player.command("make-unique").sees("off: unique").command("make-minimal").sees("no more can go");
    let line = player.line();
    assert!(line.chars().zip(line.chars().rev()).all(|(one, other)| (one == '.') == (other == '.')));
}

#[test]
fn branches_die_agree_and_are_saved() {
    let saves = tempfile::tempdir().unwrap();
    let mut player = Player::with(Some(PUZZLE), "", Some(saves.path()));
    assert_eq!(player.app.position().candidates(Coord::parse("r2c2").unwrap()).len(), 3);
    player.go("r2c2").press("m").sees("What if?").press("4").sees("4*").sees("What if r2c2=4");
    player.press(">").sees("Dead end: ").press("m 7 >").sees("Dead end: ").press("m 2").misses("Dead end");
    assert!(player.app.session.close());
    drop(player);

    let mut player = Player::with(None, "", Some(saves.path()));
    player.sees("2*").press(";").sees("r2c2=4 dead").sees("r2c2=7 dead").sees("> r2c2=2");
    player.press("end").sees("r2c2=2.").press("enter").misses("What if");
    assert_eq!((player.square("r2c2").digit.unwrap().get(), player.square("r2c2").tentative), (2, false));
    player.press("; down -").misses("r2c2=4").sees("r2c2=7 dead");
}

#[test]
fn a_branch_is_kept_or_dropped_whole() {
    let mut player = Player::new(PUZZLE);
    player.go("r1c3").press("m 4 l 6").sees("6*");
    assert_eq!(player.press("-").line(), PUZZLE);
    player.press(";").sees("no branches").go("r1c3").press("m 4 l 6 +").misses("*").misses("What if");
    player.press(";").sees("no branches");
    assert!(player.line().starts_with("5346"));
}

#[test]
fn a_move_after_undo_leaves_the_old_ones_in_the_tree() {
    let mut player = Player::new(PUZZLE);
    player.go("r1c3").press("1 u 4 ;").sees(">main").press("down").sees("Undone moves, from 1 in r1c3");
    assert!(player.press("enter").line().starts_with("531"));
}

#[test]
fn review_finds_the_first_mistake_and_the_longest_pause() {
    let mut player = Player::new(PUZZLE);
    player.go("r1c3").wait(5).press("4").go("r1c4").wait(70).press("6").go("r2c2").wait(2).press("7");
    let summary = player.go("r2c3").press("2").command("review").slide();
    assert!(summary.starts_with("4 moves in 1:17. The first mistake is move 3. Longest pauses: 1:10 before move 2 (a hidden single)"), "{summary}");
    player.press("!").sees("Move 3 of 4").sees("7 in r2c2, after 0:02");
    assert!(player.press("t").slide().starts_with("r2c2 cannot be 7. With it,"));
    player.press("t").sees("You had this").press("enter");
    assert!(player.square("r2c2").digit.is_none() && player.square("r1c4").digit.is_some());
}

#[test]
fn review_counts_a_struck_true_candidate_but_not_a_what_if() {
    let mut player = Player::new(PUZZLE);
    player.go("r1c3").press("m 1").command("review").sees("No mistakes").press("esc -");
    player.press("a n 1 4").command("review").press("!").sees("Move 3 of 3");
    assert!(player.press("t").slide().starts_with("r1c3 needs its 4. Without it,"));
}

#[test]
fn a_look_at_the_solution_while_editing_counts_and_loses_no_move() {
    let mut player = Player::new(PUZZLE);
    player.go("r1c3").press("4 e x esc esc").misses("Editing");
    assert!(player.app.game().is_assisted() && player.line().starts_with("534"));
    assert_eq!(player.press("u").line(), PUZZLE);
}

#[test]
fn an_agreement_says_when_it_leans_on_a_guess_and_ignores_jottings() {
    let mut player = Player::new(PUZZLE);
    player.go("r1c3").press("n 1 n m 1 > ;").misses("agreed").press("esc m 2 > m 4 ; end");
    assert!(player.slide().ends_with("agree on r1c3=4."), "{}", player.slide());
    player.press("esc l 2 ; end");
    assert!(player.slide().ends_with("only if your own entries on them are right."), "{}", player.slide());
}

#[test]
fn leaving_a_branch_for_its_sibling_drops_the_hint() {
    Player::new(PUZZLE).press("l l m 4 l 6 m 2 t").sees("is wrong").press("m 6").misses("is wrong");
}

#[test]
fn review_judges_by_the_rule_in_force_at_the_end() {
    Player::new(PUZZLE).press("d d l l 1 d").command("review").press("!").sees("Move 3 of 4");
}

#[test]
fn a_what_if_waits_while_a_colour_or_a_focus_is_chosen() {
    for keys in ["c 1", "f 1", "c esc"] {
        assert!(Player::new(PUZZLE).press("l l m").press(keys).press("2").square("r1c3").tentative, "{keys}");
    }
}
