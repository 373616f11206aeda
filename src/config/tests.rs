use ratatui::style::{Color, Modifier};

use super::*;

fn merged(text: &str) -> Result<Config, String> {
    let mut config = Config::defaults(crate::tui::default_keymap()).unwrap();
    config.merge("mine.toml", text).map(|()| config).map_err(|error| error.to_string())
}

#[test]
fn a_mistake_names_the_file_the_line_and_the_nearest_word() {
    for (text, expected) in [
        ("\nthme = 'dark'", "mine.toml: line 2: unknown setting `thme`; did you mean `theme`?"),
        ("theme = 'color-blind'", "did you mean `colour-blind`?"),
        ("zoom = 'compat'", "did you mean `compact`?"),
        ("[keys]\n\nudno = 'u'", "line 3: unknown action `udno`; did you mean `undo`?"),
        ("[keys]\nundo = [\n'u',\n'crtl-u']", "line 4: unknown key `crtl`; did you mean `ctrl`?"),
        ("[keys]\nundo = 'i'\nredo = 'i'", "line 3: `i` is bound twice: to `undo` and to `redo`"),
        ("[keys]\nundo = 'U'", "`U` is a value"),
        ("[assists]\nconflict = true", "did you mean `conflicts`?"),
        ("[themes.mine]\ngiven = 'blod'", "line 2: unknown colour or attribute `blod`; did you mean `bold`?"),
        ("[themes.mine]\npeer = 'on blue 120%'", "line 2: `120%` is no tint"),
        ("[themes.mine]\npeer = 'blue 20%'", "line 2: `20%` is no tint"),
        ("[themes.mine]\nentry = '~blu'", "did you mean `blue`?"),
        ("[themes.mine]\nentry = 'red or blue or green'", "only one `or`"),
        ("digits = 'plane'", "did you mean `plain`?"),
        ("mouse = 'yes'", "`mouse` must be true or false"),
        ("\n\nmouse = ", "mine.toml: line 3: "),
    ] {
        let error = merged(text).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_file_changes_only_what_it_names() {
    let config = merged(
        "theme = 'mine'\nmouse = false\n[themes.mine]\nentry = 'bold red on #102030'\n[keys]\nundo = 'h'",
    )
    .unwrap();
    assert!(!config.mouse && config.timer);
    let bold = ThemeStyle { attributes: Modifier::BOLD, ..ThemeStyle::default() };
    let entry = ThemeStyle {
        ink: Some(Ink::Exact(Color::Red)),
        fill: Some(Fill::Solid(Color::Rgb(16, 32, 48))),
        ..bold
    };
    assert_eq!([config.theme.shaded(Role::Entry), config.theme.unshaded(Role::Entry)], [entry; 2]);
    assert_eq!(config.theme.shaded(Role::Given), bold);
    let action = |name| config.keymap.action(Key::parse(name).unwrap());
    assert_eq!([action("h"), action("u"), action("left")], [Some("undo"), None, Some("left")]);
    assert_eq!(config.keymap.displaced, ["h is bound twice, so it runs undo and not left"]);
}

#[test]
fn the_defaults_force_no_background_and_none_has_no_colour() {
    let config = merged(DEFAULTS).unwrap();
    assert_eq!(config.keymap, crate::tui::default_keymap());
    let is_solid = |style: ThemeStyle| matches!(style.fill, Some(Fill::Solid(_)));
    assert!(!Role::ALL.iter().any(|&role| is_solid(config.theme.unshaded(role))));
    let has_colour = |style: ThemeStyle| {
        style.ink.is_some() || !matches!(style.fill, None | Some(Fill::Tint { percent: 0, .. }))
    };
    assert!(!Role::ALL.iter().any(|&role| has_colour(config.themes["none"].shaded(role))));
}

#[test]
fn a_style_can_have_a_tint_and_another_style_for_unknown_colours() {
    let theme = merged("themes.terminal.peer = '~red on blue 20% or bold'").unwrap().theme;
    let fill = Some(Fill::Tint { colour: Some(Color::Blue), percent: 20 });
    let plain = ThemeStyle::default();
    assert_eq!(theme.shaded(Role::Peer), ThemeStyle { ink: Some(Ink::Readable(Color::Red)), fill, ..plain });
    assert_eq!(theme.unshaded(Role::Peer), ThemeStyle { attributes: Modifier::BOLD, ..plain });
}

#[test]
fn a_key_that_no_terminal_sends_is_refused_and_an_alias_is_understood() {
    for name in ["ctrl-shift-1", "ctrl-shift-p", "ctrl-,"] {
        let mut config = Config::defaults(crate::tui::default_keymap()).unwrap();
        let error = config.merge("a.toml", &format!("keys.undo = '{name}'")).unwrap_err();
        assert!(error.to_string().contains("terminals cannot send"), "{error}");
    }
    assert_eq!(Key::parse("ctrl-shift-i"), Key::parse("tab"));
}

#[test]
fn a_key_that_only_the_kitty_protocol_tells_apart_falls_back_on_its_alias() {
    let settings = "[keys]\nundo = ['ctrl-5', 'ctrl-enter']\nredo = ['ctrl-_', 'ctrl-4']\nhint = 'ctrl-\\'";
    let keymap = merged(settings).unwrap().keymap;
    let action = |name| keymap.action(keymap.resolve(Key::parse(name).unwrap()));
    assert_eq!(["ctrl-5", "ctrl-]", "ctrl-enter"].map(action), [Some("undo"); 3]);
    assert_eq!(["ctrl-7", "ctrl-/", "ctrl-4"].map(action), [Some("redo"); 3]);
    assert_eq!(["enter", "shift-enter"].map(action), [Some("accept"); 2]);
    assert_eq!(["ctrl-\\", "shift-backspace", "ctrl-1"].map(action), [Some("hint"), Some("clear"), None]);
}

#[test]
fn a_control_character_is_no_key_under_any_modifier() {
    for name in ["\x07", "shift-\x07", "ctrl-\0", "alt-\x1b"] {
        assert!(Key::parse(name).is_err(), "{name:?}");
    }
}

#[test]
fn each_choice_of_each_setting_is_written_so_that_it_reads_back_and_nothing_else_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let (path, defaults) = (folder.path().join("config.toml"), merged("").unwrap());
    let files = [
        "",
        "# Only a comment",
        "# Header\n\n# My keys\n[keys]\n",
        "\u{feff}# Windows\r\nMOUSE = false # why\r\n\r\n[Assists]\r\nsame_digit = false\r\n",
        "assists = { peers = false } # inline\n",
        "assists.peers = false\n# My keys\n[keys]\nundo = 'ctrl-u'\n",
        DEFAULTS,
    ];
    for (old, setting) in files.into_iter().flat_map(|old| Setting::ALL.map(|setting| (old, setting))) {
        std::fs::write(&path, old).unwrap();
        let before = merged(&tidied(&read(&path).unwrap())).unwrap();
        for choice in setting.choices(&defaults) {
            let new = setting.in_file(&path, choice).unwrap();
            let after = merged(&tidied(&new)).unwrap();
            for other in Setting::ALL {
                let wanted = if other.name == setting.name { choice } else { other.value(&before) };
                assert_eq!(other.value(&after), wanted, "{new}");
            }
            assert!(!old.starts_with("# ") || new.starts_with("# "), "{new}");
            let comments = |text: &str| {
                text.lines().filter_map(|line| Some(line.split_once("# ")?.1.to_owned())).collect::<Vec<_>>()
            };
            assert_eq!((comments(&new), &after.keymap), (comments(old), &before.keymap));
            assert_eq!(new.matches("\r\n").count(), if old.contains('\r') { new.lines().count() } else { 0 });
        }
    }
}
