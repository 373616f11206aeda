//! The files that are written from the action table. `NINEFOLD_UPDATE=1 cargo test` rewrites them.

use std::collections::HashSet;
use std::fmt::Write;

use super::*;
use crate::generated::check_ending;
use crate::tui::actions::{Action, GROUPS};

#[test]
fn the_default_settings_list_every_action() {
    let mut text = String::new();
    for (group, actions) in GROUPS {
        writeln!(text, "\n# {group}").unwrap();
        actions.iter().for_each(|action| {
            writeln!(
                text,
                "{:<44}# {}",
                format!("{} = {:?}", action.name(), action.default_keys()),
                action.description()
            )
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
                action.default_keys().iter().map(|name| format!("`{}`", Key::parse(name).unwrap())).collect();
            // A bare bar would end the table's cell, even within code.
            let keys = keys.join(", ").replace('|', "\\|");
            writeln!(text, "| {keys} | {} | `{}` |", action.description(), action.name()).unwrap();
        }
    }
    check_ending("docs/keys.md", "<!-- The rest is written from the action table. -->\n", &text);
}

#[test]
fn no_key_or_name_is_used_twice_and_the_palette_finds_each_action_first() {
    let (mut names, mut keys) = (HashSet::new(), HashSet::new());
    for action in Action::all() {
        assert!(names.insert(action.name()), "{}", action.name());
        action
            .default_keys()
            .iter()
            .for_each(|name| assert!(keys.insert(Key::parse(name).unwrap()), "{name}"));
        let mut player = Player::new(PUZZLE);
        player.press(":").type_text(action.name());
        let crate::tui::screen::Screen::Picker(picker) = &player.app.ui.screen else { panic!() };
        assert_eq!(picker.shown[0].alias, action.name());
    }
}

#[test]
fn the_screens_in_the_docs_are_real() {
    let hard = crate::store::bundled::file("puzzles/hard.txt").unwrap();
    let line = crate::format::write(&crate::format::read(hard).unwrap()[0], crate::format::Format::Line);
    let compact = |text: &str| Player::with(Some(text), "zoom = 'normal'\ntimer = false", None);
    let screen = |name: &str| match name {
        "explore" => Player::new(&line.replacen(|c: char| c.is_ascii_digit(), ".", 1))
            .press("x tab right left")
            .screen(),
        "setting" => compact(crate::store::bundled::file("puzzles/diagonal-both.toml").unwrap())
            .press("e l h")
            .screen(),
        "doctor" => compact(&PUZZLE.replacen("53", "13", 1)).press("i right right").screen(),
        "branches" => compact(PUZZLE).press("j l m 4 > m 7 > m 2 ; up").screen(),
        _ => compact(PUZZLE)
            .wait(5)
            .press("l l 4 l")
            .wait(70)
            .press("6 j h h")
            .wait(9)
            .press("7")
            .command("review")
            .screen(),
    };
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/exploring.md"))
        .unwrap()
        .replace('\r', "");
    let mut parts = page.split("<!-- screen: ");
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        let (name, after) = (part.split(' ').next().unwrap(), part.splitn(3, "```").last().unwrap());
        let shown: Vec<String> =
            screen(name).lines().filter(|row| !row.is_empty()).map(str::to_owned).collect();
        write!(text, "<!-- screen: {name} -->\n```\n{}\n```{after}", shown.join("\n")).unwrap();
    }
    check_ending("docs/exploring.md", "", &text);
}
