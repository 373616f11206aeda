use super::*;

#[test]
fn the_dialog_orders_a_puzzle_and_remembers_the_order() {
    let saves = tempfile::tempdir().unwrap();
    let mut player = Player::with(Some(PUZZLE), "", Some(saves.path()));
    player
        .press("g right down right right down left enter")
        .sees("Medium 6x6")
        .sees("Diagonal: both")
        .sees("Level: medium");
    Player::with(Some(PUZZLE), "", Some(saves.path())).press("g").sees("< medium >").sees("6x6").sees("both");
}

#[test]
fn the_dialog_mixes_variants_and_remembers_the_mix() {
    let saves = tempfile::tempdir().unwrap();
    let mut player = Player::with(Some(PUZZLE), "", Some(saves.path()));
    player.press("g up").sees("Killer, jigsaw, thermo and more").misses("Mixed with");
    player.press("right").sees("< killer >").sees("Cages add up").sees("Mixed with");
    player.press("down right").sees("< jigsaw >").press("enter").sees("Easy killer + jigsaw");
    let rules = player.app.game().start().givens().extra_rules();
    assert!(["cage", "regions"].iter().all(|&kind| rules.iter().any(|rule| rule.name() == kind)));

    let mut player = Player::with(Some(PUZZLE), "", Some(saves.path()));
    player.press("g").sees("killer").sees("jigsaw");
    player.press("up up left up left").misses("Mixed with").press("enter").sees("Easy 9x9");
}

#[test]
fn open_lists_the_variants_together_and_the_brackets_step_through_them() {
    let mut player = Player::new(PUZZLE);
    player.press("o").sees("Variants...").press("down enter");
    player.sees("Killer, easy").sees("Thermo, hard").misses("Easy 1").misses("Variants...");
    player.press("enter").sees("Killer, easy");
    player.press("]").sees("Killer, hard").press("]").sees("Jigsaw, easy");
    player.press("[ [ [").sees("25x25 medium");
}

#[test]
fn an_order_that_cannot_be_met_leaves_the_game_alone() {
    assert_eq!(Player::new(PUZZLE).press("g left down right enter").sees("no such puzzle").line(), PUZZLE);
}

#[test]
fn the_palette_prints_the_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(PUZZLE);
    player.command("print").send(Event::Paste(folder.path().join("mine").display().to_string()));
    player.press("enter").sees("Saved");
    assert!(std::fs::read(folder.path().join("mine.pdf")).unwrap().starts_with(b"%PDF"));
}
