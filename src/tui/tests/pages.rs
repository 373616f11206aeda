//! The files that are written from the action table. `NINEFOLD_UPDATE=1 cargo test` rewrites them.

use std::collections::HashSet;
use std::fmt::Write;

use super::*;
use crate::generated::check_ending;
use crate::tui::actions::{self, GROUPS};

#[test]
fn the_default_settings_list_every_action() {
    let mut text = String::new();
    for (group, actions) in GROUPS {
        writeln!(text, "\n# {group}").unwrap();
        actions.iter().for_each(|action| {
            writeln!(text, "{:<44}# {}", format!("{} = {:?}", action.name, action.keys), action.description)
                .unwrap()
        });
    }
    check_ending("config.toml", "\n[keys]\n", &text);
}

#[test]
fn the_keys_page_lists_every_action() {
    let mut text = String::new();
    for (group, actions) in GROUPS {
        writeln!(text, "\n## {group}\n\n| Keys | Action | Name |\n|---|---|---|").unwrap();
        for action in *actions {
            let keys: Vec<String> =
                action.keys.iter().map(|name| format!("`{}`", Key::parse(name).unwrap())).collect();
            writeln!(text, "| {} | {} | `{}` |", keys.join(", "), action.description, action.name).unwrap();
        }
    }
    check_ending("docs/keys.md", "<!-- The rest is written from the action table. -->\n", &text);
}

#[test]
fn no_key_or_name_is_used_twice_and_the_palette_finds_each_action_first() {
    let (mut names, mut keys) = (HashSet::new(), HashSet::new());
    for action in actions::all() {
        assert!(names.insert(action.name), "{}", action.name);
        action.keys.iter().for_each(|name| assert!(keys.insert(Key::parse(name).unwrap()), "{name}"));
        let mut player = Player::new(PUZZLE);
        player.press(":").type_text(action.name);
        let crate::tui::screen::Screen::Picker(picker) = &player.app.screen else { panic!() };
        assert_eq!(picker.shown[0].alias, action.name);
    }
}
