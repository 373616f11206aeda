//! Drills, the course, and the review's advice.

use super::*;
use crate::analysis::Grade;
use crate::core::Solver;
use crate::core::logic::{Candidate, Coach, Step};
use crate::session::CourseLesson;

impl Player {
    fn instances(&self) -> Vec<Step> {
        let exercise = &self.app.session.drill().unwrap().exercise;
        Coach::new(true, &Cancel::new()).instances(&exercise.grid, exercise.technique).unwrap()
    }

    /// Types each candidate's digit on its cell.
    fn type_marks(&mut self, marks: &[Candidate]) -> &mut Player {
        for mark in marks {
            self.app.ui.tools.cursor = self.app.position().shape().coord_at(mark.cell);
            self.type_text(&mark.digit.symbol().to_string());
        }
        self
    }

    /// Where a step rules out a diagonal, the answer is a digit that it uncovers.
    fn carry_out_step(&mut self, step: &Step) -> &mut Player {
        let mut after = self.app.session.drill().unwrap().exercise.grid.clone();
        after.apply(step);
        let uncovered =
            step.rules_out.map(|_| Coach::new(true, &Cancel::new()).hint(&after).unwrap().unwrap());
        let step = uncovered.as_ref().unwrap_or(step);
        if !step.place.is_empty() {
            self.app.ui.tools.mode = crate::tui::ui::Mode::Digits;
        }
        self.type_marks(&step.place).type_marks(&step.remove)
    }

    fn answer_rightly(&mut self) -> &mut Player {
        let step = self.instances().remove(0);
        self.carry_out_step(&step)
    }

    fn grade(&self) -> Option<Grade> {
        Some(self.app.session.drill()?.judgement.as_ref()?.grade)
    }

    /// The open candidates of the drill that are true, or those that are false.
    fn candidates(&self, are_true: bool) -> Vec<Candidate> {
        let solution = Solver::new().solve(self.app.game().start().givens()).unwrap().unwrap();
        let grid = &self.app.session.drill().unwrap().exercise.grid;
        let all = grid
            .empty_cells()
            .flat_map(|cell| grid.candidates(cell).iter().map(move |digit| Candidate { cell, digit }));
        all.filter(|mark| (solution.values()[mark.cell] == mark.digit.get()) == are_true).collect()
    }
}

#[test]
fn every_drill_opens_disguised_hints_at_its_technique_and_takes_its_last_instance() {
    for set in DrillSet::all() {
        let mut player = Player::new(PUZZLE);
        player.open_example(set.name);
        for _ in set.puzzles() {
            player.press("]").reads(&format!("Your task: {}.", set.technique.title));
            player.press("t").reads(&format!("{} Look at", set.technique.title)).press("esc");
            let step = player.instances().pop().unwrap();
            assert_eq!(
                player.carry_out_step(&step).grade(),
                Some(Grade::Right),
                "{}\n{}",
                step.text(),
                player.screen()
            );
        }
    }
}

#[test]
fn the_same_puzzle_comes_back_looking_new() {
    let mut player = Player::new(PUZZLE);
    player.open_example("tridagon");
    let boards: std::collections::HashSet<String> = (0..4).map(|_| player.press("]").line()).collect();
    assert_eq!(boards.len(), 4);
}

#[test]
fn an_answer_is_partly_right_until_the_last_note_goes() {
    let mut player = Player::new(PUZZLE);
    let step = player.open_example("x-wing").instances().remove(0);
    let (last, rest) = step.remove.split_last().unwrap();
    assert_eq!(player.grade(), None);
    player
        .type_marks(rest)
        .reads(&format!("Partly right: the same step removes one more {}.", last.digit.symbol()));
    player.type_marks(&[*last]).reads("Right! That follows from an X-Wing.");
}

#[test]
fn a_wrong_answer_says_why_and_can_be_taken_back() {
    let mut player = Player::new(PUZZLE);
    player.practise("x-wing");
    let (true_one, steps) = (player.candidates(true)[0], player.instances());
    let unshown = player
        .candidates(false)
        .into_iter()
        .find(|mark| steps.iter().all(|step| !step.remove.contains(mark)))
        .unwrap();
    player.type_marks(&[true_one]).reads(&format!("needs its {}.", true_one.digit.symbol()));
    assert_eq!(player.press("u").grade(), None);
    player.type_marks(&[unshown]).reads(&format!("is indeed not {}, but", unshown.digit.symbol())).press("u");
    player
        .press("n")
        .type_marks(&[unshown])
        .reads(&format!("cannot be {}. With it,", unshown.digit.symbol()));
    player.press("u n").answer_rightly().reads("Right").reads("you stay at 0 of 3");
}

#[test]
fn the_digit_that_a_step_uncovers_is_an_answer_too() {
    let mut player = Player::new(PUZZLE);
    let step = player.open_example("x-wing").instances().remove(0);
    let mut after = player.app.session.drill().unwrap().exercise.grid.clone();
    after.apply(&step);
    let single = player.candidates(true).into_iter().find(|&mark| after.is_single(mark)).unwrap();
    player.press("n").type_marks(&[single]).reads("Right");
}

#[test]
fn three_unaided_answers_master_a_lesson_and_that_is_remembered() {
    let saves = tempfile::tempdir().unwrap();
    let mut player = Player::with(Some(PUZZLE), "", Some(saves.path()));
    player.command("learn").sees("The rules").press("enter").reads("Every row must hold each digit once");
    while !player.panel().contains("Example: Full house") {
        player.press("enter");
    }
    player.sees("your turn").press("enter t enter").reads("you stay at 0 of 3");
    player.press("enter").answer_rightly().reads("1 of 3");
    player.press("] [").answer_rightly().reads("you stay at 1 of 3");
    player.press("] t t esc ] [").answer_rightly().reads("you stay at 1 of 3");
    player.press("]").answer_rightly().press("enter").answer_rightly().reads("mastered!");
    player.press("enter").reads("Hidden singles").reads("see each other");
    Player::with(Some(PUZZLE), "", Some(saves.path()))
        .command("learn")
        .sees("mastered")
        .press("enter")
        .reads("Hidden singles");
}

#[test]
fn every_page_of_the_course_fits_the_window() {
    for lesson in CourseLesson::all() {
        let mut player = Player::new(PUZZLE);
        player
            .command("learn")
            .type_text(&format!("{:>2}  {}", lesson.number(), lesson.title).trim().replace(' ', ""))
            .press("enter");
        assert_eq!(player.slide(), lesson.pages[0].1);
        while player.app.tour().is_some() {
            let words = player.slide();
            player.reads(&words).press("enter");
        }
        player.reads("Your task");
    }
}

#[test]
fn drills_leave_the_game_waiting_and_leave_no_saves() {
    let saves = tempfile::tempdir().unwrap();
    let mut player = Player::with(Some(&format!("{PUZZLE}\n{}", x_wing_puzzle())), "", Some(saves.path()));
    let before = player.press("enter l l 4").wait(5).line();
    player
        .practise("pointing")
        .answer_rightly()
        .wait(100)
        .press("] e")
        .sees("cannot be changed")
        .press("d")
        .sees("Diagonal: off");
    assert_eq!(player.press("esc").sees("0:05").sees("r1c3").line(), before);
    assert_eq!(player.press("]").line(), x_wing_puzzle().trim());
    player.press("[").practise("claiming").answer_rightly();
    assert!(player.app.session.close());
    drop(player);
    let is_save = |entry: &std::io::Result<std::fs::DirEntry>| {
        entry.as_ref().unwrap().path().extension().is_some_and(|it| it == "toml")
    };
    assert_eq!(saves.path().read_dir().unwrap().filter(is_save).count(), 1);
    assert_eq!(Player::with(None, "", Some(saves.path())).line(), before);
}

/// Plays a puzzle that needs an X-Wing, as far as that step or to the end.
fn play_x_wing(player: &mut Player, at_the_step: fn(&mut Player)) {
    let mut grid = crate::core::logic::Grid::new(player.app.position().board());
    while let Some(step) = Coach::new(true, &Cancel::new()).hint(&grid).unwrap() {
        if step.technique.name == "x-wing" {
            at_the_step(player);
        }
        player.wait(4).type_marks(&step.place);
        grid.apply(&step);
    }
}

fn x_wing_puzzle() -> String {
    crate::format::write(
        &DrillSet::named("x-wing").unwrap().puzzles().remove(0).into(),
        crate::format::Format::Line,
    )
}

#[test]
fn the_review_ends_with_the_technique_that_took_longest_and_opens_its_drill() {
    let mut player = Player::new(&x_wing_puzzle());
    play_x_wing(&mut player, |player| _ = player.wait(200));
    player.sees("Solved").press("< end").reads("What to practise X-Wing cost you the most: 3:");
    player.press("enter").reads("Practice: X-Wing").reads("Your task: X-Wing");
}

#[test]
fn hints_count_in_the_review_even_if_unapplied_and_from_an_earlier_sitting() {
    let saves = tempfile::tempdir().unwrap();
    Player::with(Some(PUZZLE), "", Some(saves.path())).press("t esc t esc l l 4 t esc");
    Player::with(Some(PUZZLE), "", Some(saves.path()))
        .press("<")
        .reads("Hidden single cost you the most: 2 hints.");
}

#[test]
fn an_inner_chain_opens_and_closes_where_it_stands() {
    let mut player = Player::new(PUZZLE);
    let grid = player.open_example("dynamic-chain").app.session.drill().unwrap().exercise.grid.clone();
    let nested = Coach::new(true, &Cancel::new())
        .instances(&grid, crate::core::logic::Technique::named("nested-chain").unwrap());
    let step = nested
        .unwrap()
        .into_iter()
        .find(|step| step.why.links.iter().any(|link| link.inner.is_some()))
        .unwrap();
    let lesson = crate::tui::lesson::of_step(step, &grid, None, crate::tui::lesson::Opening::Reasoning);
    player.app.ui.news.overlay = crate::tui::ui::Overlay::Hint(Box::new(crate::tui::tour::Tour::new(
        crate::tui::tour::TourKind::Hint,
        lesson,
    )));
    while !player.slide().contains("an inner chain") {
        player.misses("> open").press("t");
    }
    let line = player.sees("> open").slide();
    player.press(">").reads("Inner chain").press("t").reads("Inner chain: link 1").sees("Esc back");
    assert_eq!(player.press("esc").slide(), line);
    player.press(">");
    while player.panel().contains("Inner chain") {
        player.press("t");
    }
    assert_eq!(player.slide(), line);
}

#[test]
fn a_hint_that_rules_out_a_diagonal_answers_its_drill() {
    Player::new(PUZZLE).practise("rule-out-diagonal").press("t enter").reads("Right!");
}

#[test]
fn a_repeat_is_the_reason_that_an_entry_is_wrong() {
    let mut player = Player::new(PUZZLE);
    let empty = player.open_example("full-house").instances()[0].place[0];
    let digit = crate::core::Digit::new(empty.digit.get() % 9 + 1).unwrap();
    player
        .type_marks(&[Candidate { digit, ..empty }])
        .reads(&format!("With it, there is {} twice in", digit.symbol()));
}
