//! What each technique says of a small position, worked out by hand.

use crate::core::logic::tests::all_steps;
use crate::core::logic::{Coach, Grid, Step, Technique};
use crate::core::{Board, Cancel, Coord, Digit, DigitSet, Rule, Shape};

/// A 9×9 with these tags. Each of `cells` is a digit, as in `r1c1=5`, or notes, as in `r1c2:123`.
fn position(tags: &str, cells: &str) -> Grid {
    let rules = tags.split_whitespace().map(|tag| tag.parse::<Rule>().unwrap());
    let mut board = Board::empty(Shape::CLASSIC).with_extra_rules(rules).unwrap();
    let digits = |text: &str| text.bytes().filter_map(|byte| Digit::new(byte - b'0')).collect::<DigitSet>();
    let listed = |sign: char| {
        let entries = cells.split_whitespace().filter_map(move |entry| entry.split_once(sign));
        entries.map(|(cell, text)| (Coord::parse(cell).unwrap(), digits(text)))
    };
    listed('=').for_each(|(cell, digits)| board.put(cell, digits.single()));
    Grid::new(&board)
        .with_notes(|cell| listed(':').find(|it| it.0 == cell).map_or(DigitSet::EMPTY, |it| it.1))
}

/// The step of a technique whose words end like this.
#[track_caller]
fn says(technique: &str, grid: &Grid, ending: &str) -> Step {
    let steps = all_steps(technique, grid);
    let texts: Vec<String> = steps.iter().map(Step::text).collect();
    let found = texts.iter().position(|text| text.ends_with(ending));
    steps[found.unwrap_or_else(|| panic!("{technique} says {texts:#?}"))].clone()
}

#[test]
fn a_cage_is_read_by_its_size_and_its_filled_cells() {
    let hint = Coach::new(false, &Cancel::new()).hint(&position("cage=17:r1c1,r1c2", "")).unwrap().unwrap();
    assert_eq!(hint.why.text, "The 17 cage at r1c1 has two cells, so it holds 8 and 9.");
    assert_eq!((hint.remove.len(), &hint.why.cells[..]), (14, &[0, 1][..]));
    let grid = position("cage=12:r1c1,r1c2,r1c3", "r1c1=1 r1c2=4");
    says("rule-single", &grid, "The 12 cage at r1c1 needs 7 more, and has one cell left. Place 7 in r1c3.");
}

#[test]
fn a_dot_and_a_thermometer_speak_in_their_own_words() {
    says(
        "rule-single",
        &position("white-dot=r1c1,r1c2", "r1c1=7 r5c2=8"),
        "differ by 1. As r1c1 is 7, the white dot between r1c1 and r1c2 allows only 6 or 8 in r1c2. \
         The 8 in r5c2 rules out 8 in r1c2. Place 6 in r1c2.",
    );
    says(
        "partners",
        &position("thermo=r1c1,r1c2", "r1c1:5678 r1c2:3789"),
        "As r1c1 is 5 to 8, the thermometer at r1c1 allows only 6 to 9 in r1c2. Remove 3 from r1c2.",
    );
}

#[test]
fn candidates_thin_the_combinations() {
    let grid = position("cage=10:r1c1,r1c2", "r1c1:1379 r1c2:13467");
    says(
        "cage-combinations",
        &grid,
        "only (3,7), (7,3) or (9,1) for r1c1 and r1c2, in that order. Remove 1 from r1c1; 4 and 6 from r1c2.",
    );
    let grid = position("renban=r1c1,r1c2,r1c3", "r1c1:1239 r1c2:1239 r1c3:1239");
    says(
        "line-combinations",
        &grid,
        "leave the renban line at r1c1 only 123. Remove 9 from r1c1, r1c2 and r1c3.",
    );
}

#[test]
fn a_sum_has_a_least_and_a_greatest_value() {
    let grid = position("arrow=r1c1,r1c2,r1c3", "r1c2:345 r1c3:345");
    says(
        "sum-limits",
        &grid,
        "r1c2 and r1c3 come to at least 7, so r1c1 is at least 7. Remove 1, 2, 3, 4, 5 and 6 from r1c1.",
    );
}

#[test]
fn an_arrow_and_a_sandwich_show_their_arithmetic() {
    let step = says("rule-limits", &position("arrow=r1c1,r1c2,r1c3,r1c4", ""), "and r1c4.");
    let least = "differ, so r1c2, r1c3 and r1c4 come to at least 6. So the arrow at r1c1 allows only";
    assert!(step.why.text.contains(least), "{}", step.why.text);
    let step = says("rule-limits", &position("sandwich=22:r1c1,r2c1", ""), "from r5c1.");
    let length =
        "Here 22 takes four or five cells. So the 22 sandwich in column 1 allows only 2 to 8 in r5c1.";
    assert!(step.why.text.ends_with(length), "{}", step.why.text);
}

#[test]
fn a_digit_that_a_cage_needs_leaves_its_row_and_box() {
    let step = says(
        "required-digit",
        &position("cage=8:r1c1,r1c2,r1c3", ""),
        "r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3.",
    );
    assert!(step.why.text.contains("only 1+2+5 or 1+3+4. So there must be a 1 in r1c1, r1c2 or r1c3"));
    assert_eq!(step.remove.len(), 12);
}

#[test]
fn the_rule_of_45_finds_innies_and_outies_of_one_house_or_several() {
    let innie = position("cage=20:r1c1,r1c2,r1c3,r1c4 cage=18:r1c5,r1c6,r1c7,r1c8", "");
    says(
        "innies-outies",
        &innie,
        "Row 1 adds up to 45, and the killer cages inside it to 38, which is 7 less. They miss only r1c9. So r1c9 = 7. Place 7 in r1c9.",
    );
    let outie = position("cage=20:r1c1,r1c2,r1c3,r1c4 cage=28:r1c5,r1c6,r1c7,r1c8,r1c9,r2c9", "");
    says(
        "innies-outies",
        &outie,
        "the killer cages over it to 48, which is 3 more. They stick out only at r2c9. So r2c9 = 3. Place 3 in r2c9.",
    );
    let cages: String = (1..=8).map(|column| format!("cage=10:r1c{column},r2c{column} ")).collect();
    let grid = position(&(cages + "cage=14:r1c9,r2c9,r3c9"), "");
    says(
        "rule-of-45",
        &grid,
        "Rows 1 and 2 add up to 90, and the killer cages over them to 94, which is 4 more. They stick out only at r3c9. So r3c9 = 4. Place 4 in r3c9.",
    );
}

#[test]
fn leftovers_match_across_a_jigsaw() {
    let rows = ["111222333", "111222333", "114222333", "414555666", "444555666", "444555666"];
    let regions = format!("regions={}{}", rows.concat(), "777888999".repeat(3));
    let rule = regions.parse::<Rule>().unwrap();
    let mut board = Board::empty(Shape::latin(9).unwrap()).with_extra_rules([rule]).unwrap();
    board.put(Coord::parse("r3c3").unwrap(), Digit::new(5));
    let step = says("leftovers", &Grid::new(&board), "Place 5 in r4c2.");
    assert!(step.why.text.starts_with("Rows 1, 2 and 3 hold the same digits as regions 1, 2 and 3."));
}

#[test]
fn houses_and_rules_narrow_each_other() {
    let others: String = (3..=9).map(|column| format!("r1c{column}:12345679 ")).collect();
    let grid = position("white-dot=r1c1,r1c2", &others);
    let step = says("confined-digit", &grid, "Remove 1, 2, 3, 4, 5 and 6 from r1c1 and r1c2.");
    assert!(step.why.text.contains(
        "Row 1 needs its 8 in r1c1 or r1c2. With that, the candidates leave only (7,8), (8,7), (8,9) or (9,8)"
    ));
    let grid = position("white-dot=r1c1,r1c2 white-dot=r1c2,r1c3", "r1c1:12 r1c2:123");
    assert!(all_steps("blocked-rule", &grid).iter().any(|step| step.effect.contains("r1c9")));
}

#[test]
fn cells_that_a_rule_keeps_apart_make_a_naked_pair() {
    let step = says("naked-pair", &position("cage=r1c3,r2c3,r2c4,r3c4", "r1c3:12 r3c4:12"), "r3c2 and r3c3.");
    assert!(step.why.text.starts_with("By the cage at r1c3, r1c3 and r3c4 differ"), "{}", step.why.text);
}

#[test]
fn a_chain_crosses_a_dot() {
    let grid = position("white-dot=r1c3,r1c4", "r1c3:15 r1c4:26 r5c3:17 r5c4:67");
    let crosses = |step: &Step| step.text().contains("(the white dot between r1c3 and r1c4)");
    assert!(all_steps("forcing-chain", &grid).iter().any(crosses));
    assert!(all_steps("aic", &grid).iter().any(crosses));
}

#[test]
fn a_rule_on_a_corner_spoils_a_unique_rectangle() {
    let rectangles = |tags: &str| {
        let grid = position(tags, "r1c1:12 r1c4:12 r2c1:12 r2c4:123");
        let technique = Technique::named("unique-rectangle").unwrap();
        Coach::new(true, &Cancel::new()).instances(&grid, technique).unwrap().len()
    };
    assert!(rectangles("thermo=r9c1,r9c2") > 0);
    for tags in
        ["thermo=r1c1,r1c2", "cage=r2c4,r3c3", "odd=r2c4", "anti-knight", "non-consecutive", "windoku"]
    {
        assert_eq!(rectangles(tags), 0, "{tags}");
    }
}
