//! Setting rules in the editor.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position as Point;

use super::*;
use crate::core::{Kind, Rule};
use crate::tui::screen::Screen;

/// The panel counts solutions after each move, so the smaller the board the quicker the test.
fn setter(size: usize) -> Player {
    let mut player = Player::new(&format!("{} # size={size}", ".".repeat(size * size)));
    player.press("e");
    player
}

impl Player {
    fn tags(&self) -> String {
        let rules = self.app.position().board().extra_rules();
        rules.iter().map(Rule::to_string).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn has(&mut self, tags: &str) -> &mut Player {
        assert_eq!(self.tags(), tags, "{}", self.screen());
        self
    }

    fn answer(&mut self, text: &str) -> &mut Player {
        self.type_text(text).press("enter")
    }

    /// Through the middle of each cell, or so many columns to the side of it.
    fn drag(&mut self, path: &[(&str, i16)]) -> &mut Player {
        self.wait(1);
        for (step, &(name, aside)) in path.iter().enumerate() {
            let area = self.geometry().area(Coord::parse(name).unwrap());
            let x = [area.x, area.x + area.width / 2, area.right() - 1][(aside + 1) as usize];
            let kind = if step == 0 { MouseEventKind::Down } else { MouseEventKind::Drag };
            self.mouse(kind(MouseButton::Left), Point::new(x, area.y));
        }
        self
    }
}

#[test]
fn every_kind_is_added_as_its_example_says_and_undone_in_one_step() {
    // A full grid leaves the panel nothing to search for.
    let mut player = Player::new(SOLUTION);
    player.press("e");
    for kind in Kind::all().filter(|kind| !kind.is_jigsaw()) {
        let example: Rule = kind.example.parse().unwrap();
        for cell in example.cells() {
            player.go(&cell.to_string()).press("=");
        }
        player.command(kind.name);
        if matches!(player.app.ui.screen, Screen::Prompt(_)) {
            player.answer(kind.example.split(['=', ':']).nth(1).unwrap());
        }
        let expected = player.app.game().start().givens().clone().with_extra_rules([example]).unwrap();
        player.has(&expected.extra_rules()[0].to_string()).press("u").has("");
    }
}

#[test]
fn a_line_follows_the_selection_round_bends_and_corners() {
    let mut player = setter(4);
    player.go("r3c2").press("v k pageup end pagedown").sees("r3c2 to r3c3: & adds a rule");
    player.command("thermo").has("thermo=r3c2,r2c2,r1c3,r3c3").sees("Added the thermometer at r3c2.");
    player.press("u").go("r1c1").press("v l j h k").sees("A loop from r1c1").sees("adds the thermometer");
    player.command("whisper").has("whisper=r1c1,r1c2,r2c2,r2c1,r1c1");
    player.press("u").go("r4c4").press("shift-up shift-left enter").has("whisper=r3c3,r3c4,r4c4");
}

#[test]
fn a_drag_cuts_the_corners_that_it_only_clips_and_fills_what_it_skips() {
    let mut player = setter(4);
    player.drag(&[("r1c1", 0), ("r1c2", -1), ("r2c2", 0), ("r2c4", 0), ("r3c4", 0)]).command("arrow");
    player.has("arrow=r1c1,r2c2,r2c3,r2c4,r3c4").press("u");
    player.drag(&[("r1c1", 0), ("r1c2", -1), ("r1c2", 0), ("r2c2", 0)]).press("enter");
    player.has("arrow=r1c1,r1c2,r2c2");

    // The gap above a cell counts as part of the cell over it, but is no more than a corner of that.
    let [start, end] = ["r4c3", "r3c4"].map(|name| player.geometry().area(Coord::parse(name).unwrap()));
    player.drag(&[("r4c3", 0)]);
    for point in [Point::new(start.x + start.width / 2, start.y - 1), Point::new(end.x + 1, end.y)] {
        player.mouse(MouseEventKind::Drag(MouseButton::Left), point);
    }
    player.press("enter").has("arrow=r1c1,r1c2,r2c2 arrow=r4c3,r3c4");
}

#[test]
fn a_total_is_asked_for_with_its_range_and_the_count_follows() {
    let mut player = setter(4);
    player.reads("288 solutions").press("shift-right & enter").sees("from 3 to 7, or none");
    player.answer("8").sees("It must be from 3 to 7.").has("").answer("3").has("cage=3:r1c1,r1c2");
    player.reads("Solutions: 48").press("j shift-left enter enter").has("cage=3:r1c1,r1c2 cage=r2c1,r2c2");
    player.press("@ enter").answer("7").sees("Changed the cage at r2c1 to the 7 cage at r2c1.");
    player
        .press("@ enter")
        .answer("6")
        .reads("Solutions: 0")
        .press("u u")
        .has("cage=3:r1c1,r1c2 cage=r2c1,r2c2");
    player.press("shift-down").command("xv").sees("5 or 10").press("esc").sees("Selected: 2");

    let mut filled = Player::new(SOLUTION);
    filled.press("shift-right shift-down").command("cage").press("enter").has("cage=10:r1c1,r1c2,r2c2");
}

#[test]
fn a_refusal_says_what_to_select_and_keeps_the_selection() {
    let mut player = setter(4);
    player.command("thermo").sees("For thermometers, select a line's cells, from its start. v selects");
    player.go("r2c2").command("sandwich").sees("select the edge cell where a row or column starts");
    player.press("v l l").command("white-dot").sees("For white dots, select two cells.");
    player.command("quadruple").sees("The quadruple needs the four cells of a 2x2 square.");
    player.command("regions").sees("select a region's 4 cells, or two cells to swap").sees("Selected: 3");
    player
        .command("cage=99:r1c1")
        .sees("is impossible")
        .command("kage=r1c1")
        .sees("No rule is called")
        .has("");
}

#[test]
fn an_outside_clue_starts_from_an_edge_cell_and_asks_which_way_if_there_are_two() {
    let mut player = setter(4);
    player.go("r4c2").command("sandwich").sees("from 0 to 5").answer("5");
    player.has("sandwich=5:r4c2,r3c2,r2c2,r1c2").press("u");
    player.command("little-killer").sees("from r4c2 to r2c4").press("down enter").answer("4");
    player.has("little-killer=4:r4c2,r3c1").press("u").go("r1c1").press("enter").sees("the corner alone");
}

#[test]
fn rules_are_turned_reshaped_and_removed_and_the_setter_chooses_among_several() {
    let mut player = setter(4);
    player.press("v l l").command("thermo").press("@").answer("turn").has("thermo=r1c3,r1c2,r1c1");
    player.press("@").answer("reshape").press("j = enter").has("thermo=r1c3,r1c2,r1c1,r2c1");
    player.command("odd").command("anti-king").press("_").sees("remove all 2 rules").sees("anti-king");
    player.press("down enter").has("anti-king odd=r2c1").command("anti-king").has("odd=r2c1");
    player.press("_").has("").press("_").sees("There is no rule here.");
    player.command("only").answer("5").sees("no digit 5").answer("31").command("only").answer("2");
    player.has("only=2:r2c1");
}

#[test]
fn a_jigsaw_is_drawn_region_by_region_or_by_swaps_and_the_boxes_come_back() {
    let mut player = setter(4);
    player.press("v l l pagedown").command("regions").has("regions=1112222133443344");
    player.go("r2c1").press("= j enter").has("regions=1112322123443344");
    player.press("v l l l enter").sees("8 cells in no region").has("regions=111....12222....");
    player.press("u").go("r4c4").press("@ enter enter").sees("a region already");
    player.press("esc _ enter").has("").reads("288 solutions");
}

#[test]
fn a_variant_is_made_unique_and_minimal_copied_as_a_link_saved_and_played() {
    let (mut player, folder) = (setter(4), tempfile::tempdir().unwrap());
    player.press("shift-right").command("cage").press("enter j v h j").command("thermo");
    player.command("make-unique").sees("Added 1 total").reads("Solutions: 1, ");
    player.command("sum=10:r4c1,r4c2,r4c3,r4c4").command("make-minimal").sees("every clue is needed");
    assert!(!player.tags().contains("sum") && player.tags().contains("thermo"), "{}", player.tags());

    let draft = player.app.position().givens();
    player.press("y").sees("y again copies a link").press("y");
    assert!(player.copied[1].starts_with("https://sudokupad.app/"));
    let saved = ["mine.toml", "mine.txt", "mine.sudokupad"].map(|name| {
        let path = folder.path().join(name);
        player.press("ctrl-s").answer(path.to_str().unwrap());
        std::fs::read_to_string(path).unwrap()
    });
    for text in player.copied.iter().chain(&saved) {
        assert!(crate::format::read(text).unwrap()[0].givens().is_same_puzzle(&draft), "{text}");
    }
    player.press("e").sees("a new puzzle, with exactly one solution");
    assert!(!player.app.game().is_draft() && player.app.game().start().givens().is_same_puzzle(&draft));
}

#[test]
fn the_doctor_mends_a_mistyped_total() {
    let mut player = Player::new("12343412214.43.. # cage=6:r4c3,r4c4");
    player.press("i").reads("The clash has the 6 cage at r4c3.");
    player.press("right").reads("Change the 6 cage at r4c3 to 3").press("enter").has("cage=3:r4c3,r4c4");
    player.press("u").has("cage=6:r4c3,r4c4");
}

#[test]
fn a_cage_is_set_changed_and_removed_with_the_mouse_alone() {
    let mut player = setter(4);
    player.drag(&[("r1c1", 0), ("r1c2", 0)]).click("& rule").click("killer cages");
    player.click(" 7 ").click("Enter set").has("cage=7:r1c1,r1c2");
    player.click("@ change").click("change the number").click(" 4 ").click("Enter set");
    player.has("cage=4:r1c1,r1c2").click("_ remove").has("");
}

#[test]
fn true_candidates_follow_the_rules_and_other_diagonals_are_counted_on_request() {
    let mut player = setter(4);
    player.press("x").command("only=12:r1c1").reads("Solutions: 144 1 leaves 72 2 leaves 72");
    player.press("x").reads("Solutions: 144").misses("both:").command("rules").reads("both: 24 solutions");
    player.command("rules").press("&").answer("anti-diag").sees("Diagonal: anti").reads("Solutions: 24");
    player.press("&").answer("anti-diag").sees("Diagonal: off");
    player.command("diagonal=main").sees("Diagonal: main");
}

#[test]
fn the_screen_answers_while_a_count_runs_and_the_next_rule_cancels_it() {
    let mut player = setter(4);
    let mut unfinished = Vec::new();
    for tag in ["odd=r1c1", "odd=r2c2"] {
        player.press(":").type_text(tag);
        unfinished.extend(player.app.update(Event::Key(Key::parse("enter").unwrap()), player.now));
        player.reads("Solutions: ...");
    }
    // The count for the first rule comes last, and must not be shown.
    unfinished.into_iter().rev().for_each(|effect| player.carry_out(effect));
    player.reads("Solutions: 48");
}

#[test]
fn the_question_for_a_total_shows_the_answer_in_any_window() {
    let mut player = setter(4);
    player.press("shift-right").command("cage").type_text("777");
    for (width, height) in [(24, 8), (30, 9), (41, 14), (80, 14), (80, 24), (130, 45)] {
        player.resize(width, height).sees("777").sees("Esc cancel");
    }
}

#[test]
fn entries_from_play_are_no_clues_in_the_editor() {
    let mut player = Player::new(&format!("{} # size=4 cage=3:r1c1,r1c2", ".".repeat(16)));
    player.press("esc 4").sees("nothing fits");
    player.press("e").sees("Editing: 0 given").misses("nothing fits");
}
