//! What the history keeps up to date is checked against reading all of it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::core::{Coord, Digit};
use crate::format;

fn children(game: &Game, node: NodeId) -> Vec<NodeId> {
    let all = (1..=game.history.steps().len()).map(NodeId);
    all.filter(|child| game.parent(*child) == node && !game.history.dropped().contains(child)).collect()
}

fn kind(game: &Game, node: NodeId) -> MoveKind {
    game.history.step(node).unwrap().action.kind
}

fn leads_to_keep(game: &Game, node: NodeId) -> bool {
    kind(game, node) == MoveKind::Keep || children(game, node).into_iter().any(|it| leads_to_keep(game, it))
}

/// The root, tip and depth of a line and of all that leave it.
fn lines(game: &Game, root: NodeId, depth: usize) -> Vec<(NodeId, NodeId, usize)> {
    let (mut tip, mut others) = (root, Vec::new());
    loop {
        let children = children(game, tip);
        let stays = |&child: &NodeId| kind(game, child) != MoveKind::Suppose || leads_to_keep(game, child);
        let next = children.iter().copied().rfind(stays);
        let offshoots = children.into_iter().filter(|&child| Some(child) != next);
        others.extend(offshoots.flat_map(|child| lines(game, child, depth + 1)));
        let Some(next) = next else { return [vec![(root, tip, depth)], others].concat() };
        tip = next;
    }
}

/// The latest position on the path that has no tentative entry.
fn firm_position(game: &Game) -> Position {
    let mut game = game.clone();
    while game.position.is_supposing() && game.undo() {}
    game.position
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_tree_is_what_the_whole_history_gives(
        actions in prop::collection::vec((0..10, 0..3_usize, 1..=2_u8, any::<prop::sample::Index>()), 0..60),
    ) {
        let (mut game, now) = (Game::new(format::read("...............4").unwrap().remove(0)), Instant::now());
        let cells: Vec<Coord> = game.position.shape().coords().collect();
        for (action, column, value, choice) in actions {
            let (cell, digit, branches) = (Coord::at(0, column), Digit::new(value).unwrap(), game.branches());
            let branch = choice.get(&branches);
            match action {
                0 => _ = game.play(game.position.enter(cell, digit, true), now),
                1 => _ = game.play(game.position.clear(&[cell], MarkKind::Note), now),
                2 => _ = game.play(game.position.fill_notes(&cells), now),
                3 => _ = game.play(game.position.keep(), now),
                4 => _ = game.undo(),
                5 => game.go_to(branch.tip),
                6 if branch.depth > 0 => game.drop_branch(branch.root),
                _ => _ = game.prepare_to_suppose(cell, digit, true).map(|action| game.play(action, now)),
            }
            let found: Vec<_> = game.branches().iter().map(|it| (it.root, it.tip, it.depth)).collect();
            prop_assert_eq!(found, lines(&game, NodeId(0), 0));
            let what_if = game.what_if(game.history.current());
            prop_assert_eq!(what_if.is_some(), game.position.is_supposing());
            if let Some(what_if) = what_if {
                prop_assert_eq!(&what_if.firm_notes, &WhatIf::starting_from(&firm_position(&game)).firm_notes);
            }
            prop_assert!(game.suppositions().iter().all(|(node, ..)| game.history.path().contains(node)));
        }
    }
}
