//! How hints are drawn and told.

use super::*;
use crate::core::logic::Candidate;

#[test]
fn every_hint_starts_in_one_place_with_30_columns_and_leaves_the_board_where_it_is() {
    for (width, height) in [(80, 24), (120, 40)] {
        let mut player = Player::new(include_str!("../../../puzzles/extreme.txt"));
        let before = player.shaded().resize(width, height).geometry();
        assert!(before.panel.width >= 30);
        let mut first_row = None;
        while !player.app.game().is_solved() {
            while player.app.tour().is_none_or(|tour| tour.has_more()) {
                let (words, slide) = (player.press("t").slide(), &player.app.tour().unwrap().slide);
                let rows = rows_of(&player.buffer(), before.panel);
                let row = rows.iter().position(|row| {
                    row.trim() == slide.heading.split_at(slide.heading.len().min(30)).0.trim()
                });
                assert!(row.is_some() && *first_row.get_or_insert(row) == row, "{}", player.screen());
                assert_eq!(player.reads(&words).geometry(), before);
            }
            player.press("enter");
        }
    }
}

#[test]
fn the_numbers_that_a_hint_names_stand_out() {
    let mut player = Player::new(PUZZLE);
    player.open_example("x-wing").press("t").reads("Look at");
    let words = player.slide();
    let named: String = words.split(" in ").last().unwrap().chars().filter(char::is_ascii_digit).collect();
    let (rows, columns) = player.lit_numbers();
    let lit = if words.contains("rows") { rows } else { columns };
    assert_eq!(lit.replace('1', ""), named.replace('1', ""), "{words}");
    assert_eq!(named.len(), 2);
    let mut player = Player::new(&SOLUTION.replacen("286", "2.6", 1));
    assert_eq!(player.press("t t").reads("r9c5").lit_numbers(), ("19".into(), "15".into()));
}

#[test]
fn a_chain_has_numbered_nodes_that_are_on_and_off_and_keeps_its_earlier_links() {
    let mut player = Player::new(PUZZLE);
    player.shaded().open_example("xy-chain").press("t t").reads("on true off false");
    let mut nodes = Vec::new();
    while !player.press("t").panel().contains("Link 1 of") {}
    while player.panel().contains("Link") {
        nodes.push(player.app.tour().unwrap().slide.node.clone().unwrap());
        let (buffer, geometry, panel) = (player.buffer(), player.geometry(), player.panel());
        let mut fills = Vec::new();
        for (node, raised) in nodes.iter().zip("¹²³⁴⁵⁶⁷⁸⁹".chars()) {
            let (cell, digit) =
                (Coord::parse(&node.summary[..4]).unwrap(), &node.summary[node.summary.len() - 1..]);
            let at = geometry.area(cell).positions().find(|&at| buffer[at].symbol() == digit).unwrap();
            assert_eq!(buffer[(at.x + 1, at.y)].symbol(), raised.to_string(), "{}", player.screen());
            let is_told = ["Suppose", "If", "if", "So", "Then", "r"]
                .iter()
                .any(|it| panel.contains(&format!("{} {it}", node.number)));
            assert!(is_told, "{}", player.screen());
            fills.push((buffer[at].bg, buffer[at].modifier));
        }
        assert!(fills.windows(2).all(|pair| pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1));
        player.press("t");
    }
    assert!(nodes.len() > 4);
}

#[test]
fn a_forcing_chain_starts_with_its_outline_and_keeps_its_oldest_links_in_short() {
    let mut player = Player::new(PUZZLE);
    player
        .open_example("dynamic-chain")
        .press("t t t")
        .reads("r7c8 is 2 or 4, and in each case r3c1 is not 1.");
    player.press("t t").sees("1 Suppose r7c8 is 2.").sees("  2 From (1): r3c1 is 2");
    player.press("t t t t t").reads("Link 7 of 7 1 if r7c8=2 2 r3c1=2").reads("7 From (6): r3c1 is not 1");
    player.press("t").reads("One of the cases is true, so r3c1 is not 1.");
}

#[test]
fn a_fish_shows_its_base_and_its_cover() {
    let mut player = Player::new(PUZZLE);
    player.open_example("finned-x-wing").press("t t t").reads("Columns 4 and 9 each need an 8");
    player.reads("> base ^ cover 8 the fish 8 fin 8 is ruled out");
    let signs = |cell: &str| ['>', '^'].map(|sign| player.cell(cell).concat().contains(sign));
    assert_eq!(
        ["r2c4", "r4c1", "r7c9", "r5c5"].map(signs),
        [[true, false], [false, true], [true, true], [false, false]]
    );
}

#[test]
fn a_narrow_window_keeps_its_notes_through_a_hint() {
    let mut player = Player::new(EXPERT);
    let before = player.resize(76, 24).press("a").geometry();
    let during = player.press("t t").geometry();
    assert!(before.metrics.shows_notes() && during.metrics.shows_notes() && during.panel.width >= 30);
}

#[test]
fn a_large_board_scrolls_to_each_hint() {
    let mut player = Player::new(include_str!("../../../puzzles/25x25.txt"));
    let mut corners = std::collections::HashSet::new();
    for _ in 0..60 {
        let &(Candidate { cell, .. }, _) =
            player.press("t t").app.tour().unwrap().slide.sketch.marks.last().unwrap();
        let cell = player.app.position().shape().coord_at(cell);
        assert!(player.geometry().is_in_view(cell), "{}", player.screen());
        assert!(player.cell(&cell.to_string())[0].starts_with('='));
        corners.insert(player.geometry().scroll());
        player.press("enter");
    }
    assert!(corners.len() > 2);
}
