use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::{NodeId, Position};
use crate::store::record;
use crate::tui::actions::Action;
use crate::tui::screen::Screen;

/// Every default key but those that save or quit, which would write files, and some values.
fn keys() -> Vec<&'static str> {
    let bound = Action::all().flat_map(Action::default_keys).copied();
    // The palette and the file list could also write, or read what happens to lie around.
    // Jobs here run to their end, which could take hours once chance has added rules to a large board.
    let bound = bound.filter(|key| !["ctrl-s", "q", "ctrl-c", ":", "o", "&"].contains(key));
    bound
        .chain(["1", "2", "3", "4", "9", "A", "G", "enter", "tab", "l", "j", "alt-1", "alt-2"].repeat(3))
        .collect()
}

#[derive(Clone, Debug)]
enum Input {
    Key(&'static str),
    Paste(String),
    Resize(u16, u16),
}

fn inputs() -> impl Strategy<Value = Input> {
    let boards = prop::sample::select(vec![1, 2, 3, 4, 5, 6, 9, 12])
        .prop_map(|size| format!("1{} # size={size}", ".".repeat(size * size - 1)));
    let variants = prop::sample::select(vec![
        "cage=7:r1c1,r1c2 thermo=r2c1,r3c2 anti-king",
        "regions=1112122233343444 diagonal=main",
        "sandwich=2:r1c1,r1c2 arrow=r2c2,r2c3,r3c3 odd=r1c1",
    ])
    .prop_map(|tags| format!("................ # size=4 {tags}"));
    prop_oneof![
        1 => variants.prop_map(Input::Paste),
        60 => prop::sample::select(keys()).prop_map(Input::Key),
        1 => prop_oneof![boards, ".{0,40}", Just(format!("{PUZZLE}\nunreadable\n{PUZZLE}"))].prop_map(Input::Paste),
        3 => (0..130_u16, 0..45_u16).prop_map(|(width, height)| Input::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_session_draws_saves_and_undoes_to_its_start(inputs in prop::collection::vec(inputs(), 0..150)) {
        let mut player = Player::new(PUZZLE);
        for input in inputs {
            player.send(match input {
                Input::Key(name) => Event::Key(Key::parse(name).unwrap()),
                Input::Paste(text) => Event::Paste(text),
                Input::Resize(width, height) => Event::Resize(width, height),
            });
            player.wait(1).buffer();
        }
        assert_saves_and_undoes(&player);
    }

    #[test]
    fn any_setting_of_rules_draws_saves_and_undoes_to_its_start(
        steps in prop::collection::vec((prop::sample::select(SETTING_KEYS), any::<prop::sample::Index>()), 0..30),
    ) {
        let mut player = Player::new(&format!("{} # size=4", ".".repeat(16)));
        player.press("e");
        for (keys, choice) in steps {
            player.press(keys);
            if let Screen::Picker(picker) = &mut player.app.ui.screen {
                picker.selected = choice.index(picker.shown.len().max(1));
                player.press("enter");
            }
            player.buffer();
        }
        assert_saves_and_undoes(&player);
    }
}

/// After any of these that opens a list, something is chosen from it.
#[rustfmt::skip]
const SETTING_KEYS: &[&str] = &[
    "&", "&", "shift-right &", "v j l &", "v pagedown k h &", "v l l j &", "@", "@", "_", "=", "j", "l", "home",
    "2 enter", "5 enter", "enter", "esc", "u", "r", "x",
];

fn assert_saves_and_undoes(player: &Player) {
    let mut game = player.app.game().clone();
    game.run_clock(false, player.now);
    assert_eq!(&record::decode(record::encode(&game).unwrap().as_bytes()).unwrap(), &game);
    while game.undo() {}
    assert_eq!(game.history().current(), NodeId(0));
    assert_eq!(game.position(), &Position::of(game.start()));
}

#[test]
fn every_screen_draws_at_every_size_and_the_board_always_shows_its_status() {
    for (text, zoom) in [(PUZZLE.to_owned(), "auto"), (".".repeat(625), "notes"), ("1".to_owned(), "compact")]
    {
        for keys in ["a", "?", ":", "o", "ctrl-s", "c", "p", "y", "s", ": c a l enter", ": s e t t enter"] {
            let mut player = Player::with(Some(&text), &format!("zoom = '{zoom}'"), None);
            player.press(keys);
            for (width, height) in [0, 1, 23, 24, 25, 41, 69, 70, 80]
                .into_iter()
                .flat_map(|width| [0, 7, 8, 9, 13, 14, 15, 24].map(|height| (width, height)))
            {
                player.send(Event::Resize(width, height));
                if keys == "a" && width >= 24 && height >= 8 {
                    player.sees("r1c1").sees("Diagonal: off");
                }
                player.buffer();
            }
        }
    }
}
