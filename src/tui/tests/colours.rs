//! What the colours on the screen come to, worked out here from what the terminal would be sent.

use std::collections::HashSet;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::*;

const DEPTHS: [ColourDepth; 2] = [ColourDepth::True, ColourDepth::Indexed];
const THEMES: [&str; 5] = ["terminal", "dark", "light", "colour-blind", "none"];

fn channels(colour: Color, default: u32) -> [f64; 3] {
    let step = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
    let bytes = match colour {
        Color::Reset => [16, 8, 0].map(|shift| (default >> shift) as u8),
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index @ 232..) => [(index - 232) * 10 + 8; 3],
        Color::Indexed(index @ 16..) => {
            [(index - 16) / 36, (index - 16) % 36 / 6, (index - 16) % 6].map(step)
        }
        named => panic!("{named} differs from one terminal to the next"),
    };
    bytes.map(f64::from)
}

/// By WCAG 2, with dim text at the 55% that terminals commonly give it.
fn contrast(cell: &Cell, (ink, paper): (u32, u32)) -> f64 {
    let (mut ink, paper) = (channels(cell.fg, ink), channels(cell.bg, paper));
    if cell.modifier.contains(Modifier::DIM) {
        ink = [0, 1, 2].map(|at| 0.55 * ink[at] + 0.45 * paper[at]);
    }
    let [one, other] = [ink, paper].map(|colour| {
        let [red, green, blue] = colour
            .map(|it| it / 255.0)
            .map(|it| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

/// A player in each state that has a look of its own.
fn states() -> Vec<Player> {
    let painted = "a c 1 l c 2 l c 3 l c 4 l c 5 l c 6 j h h h c 1 h c 2 h c 3 j c 4 l c 5 j c 6";
    let keys = [
        "a d d tab 4 shift-down shift-right",
        "a d tab 5 j j f 6",
        painted,
        "c",
        "a tab m 6 > ;",
        "a tab m 7",
        "tab 6 tab 7 !",
        "tab 6 t t",
        "t t",
        "x",
        "e l 0",
        "p",
        "?",
        "? end",
        ":",
        "o down",
        "g",
        "s",
        "s enter",
        "ctrl-s a",
        "tab 6 < ! t",
    ];
    let mut players: Vec<Player> = Vec::new();
    let mut add = |text: &str, play: &dyn Fn(&mut Player) -> &mut Player| {
        players.push(Player::new(text));
        play(players.last_mut().unwrap());
    };
    for keys in keys {
        add(EXPERT, &|player| player.press(keys));
    }
    for (technique, keys) in
        [("finned-x-wing", "t t"), ("xy-wing", "t t"), ("aic", "t t"), ("aic", "t t t t t t")]
    {
        add(PUZZLE, &|player| player.open_example(technique).press(keys));
    }
    for clues in [PUZZLE.to_owned(), PUZZLE.replacen("53", "13", 1), PUZZLE.replacen("53..7", ".....", 1)] {
        add(&clues, &|player| player.press("i"));
        add(&clues, &|player| player.press("i right"));
    }
    add(&SOLUTION.replacen('5', ".", 1), &|player| player.press("5"));
    add(PUZZLE, &|player| player.command("statistics"));
    add(&format!("{PUZZLE}\n{PUZZLE}"), &|player| player);
    add(include_str!("../../../puzzles/25x25.txt"), &|player| player.press("a d t t"));
    players
}

#[test]
fn every_letter_and_digit_can_be_read_in_every_theme_palette_and_state() {
    let mut players = states();
    let looks =
        THEMES.into_iter().flat_map(|theme| PALETTES.map(|palette| DEPTHS.map(|it| (theme, palette, it))));
    for (theme, palette, depth) in looks.flatten() {
        // With no colour there is only the terminal's own, which on Solarized is short of 4.5.
        let least = if theme == "none" { contrast(&Cell::EMPTY, palette).min(4.5) } else { 4.5 };
        for player in &mut players {
            player.app.ui.config.set(crate::config::Setting::THEME, theme).unwrap();
            player.app.ui.restyle();
            for (width, height) in [(80, 24), (100, 34), (50, 20)] {
                let buffer = player.on_terminal(palette, depth).resize(width, height).buffer();
                for cell in
                    buffer.content.iter().filter(|cell| cell.symbol().chars().any(char::is_alphanumeric))
                {
                    let found = contrast(cell, palette);
                    assert!(
                        found >= least,
                        "{found} in {theme} on {palette:x?}: {cell:?}\n{}",
                        player.screen()
                    );
                }
            }
        }
    }
}

#[test]
fn a_terminal_that_is_silent_or_has_sixteen_colours_gets_no_background() {
    for mut player in states() {
        let silent = player.buffer();
        assert!(silent.content.iter().all(|cell| cell.bg == Color::Reset), "{}", player.screen());
        assert_eq!(player.on_terminal(PALETTES[0], ColourDepth::Named).buffer(), silent);
    }
}

impl Player {
    /// The background in the middle of a cell's bottom row.
    fn fill(&self, name: &str) -> Color {
        let area = self.geometry().area(Coord::parse(name).unwrap());
        self.buffer()[(area.x + area.width / 2, area.bottom() - 1)].bg
    }
}

#[test]
fn neighbours_differ_in_shade_and_each_tint_differs_from_the_others() {
    for (palette, depth) in PALETTES.into_iter().flat_map(|palette| DEPTHS.map(|depth| (palette, depth))) {
        for theme in &THEMES[..4] {
            let mut player = Player::with(Some(&".".repeat(81)), &format!("theme = '{theme}'"), None);
            player.on_terminal(palette, depth).press("j j j j l l l l").sees("r5c5");
            let (buffer, geometry) = (player.buffer(), player.geometry());
            let shade = |row, col| buffer[(geometry.columns.at(col) + 2, geometry.rows.at(row))].bg;
            for (line, at) in (0..9).flat_map(|line| [0, 1, 3, 4, 6, 7].map(|at| (line, at))) {
                assert_ne!(shade(line, at), shade(line, at + 1), "{theme} {palette:x?}");
                assert_ne!(shade(at, line), shade(at + 1, line), "{theme} {palette:x?}");
            }
            // These cells all have one shade beneath: six colours, a diagonal, a peer, the cursor, and nothing.
            player.press("k k k k h h c 1 j j h h c 2 j j j j c 3 j j l l c 4 l l l l c 5 k k l l c 6 k k d");
            let cells = ["r1c3", "r3c1", "r7c1", "r9c3", "r9c7", "r7c9", "r1c1", "r5c1", "r5c9", "r1c5"];
            let fills: HashSet<Color> = cells.map(|cell| player.fill(cell)).into();
            assert_eq!(fills.len(), cells.len(), "{theme} {palette:x?} {depth:?}: {fills:?}");
        }
    }
}

#[test]
fn a_compact_board_shows_the_cursor_on_a_conflict_and_on_a_colour() {
    for (theme, keys) in [("terminal", "l l 5"), ("terminal", "l l c 2"), ("none", "l l 5")] {
        let mut player = Player::with(Some(PUZZLE), &format!("zoom = 'compact'\ntheme = '{theme}'"), None);
        let look = |player: &Player, col| {
            player.buffer()[player.geometry().area(Coord::at(0, col)).as_position()].clone()
        };
        let under_cursor = look(player.shaded().press(keys), 2);
        let (left_behind, plain_cursor) = (look(player.press("l"), 2), look(&player, 3));
        assert_ne!(under_cursor, left_behind, "{theme}: {keys}");
        assert_eq!(under_cursor.bg, plain_cursor.bg, "{theme}: {keys}");
        assert!(under_cursor.modifier.contains(Modifier::UNDERLINED), "{theme}: {keys}");
    }
}

#[test]
fn a_diagonal_is_among_the_cursors_peers_only_where_it_binds() {
    for (rule, binds) in [("either", false), ("both", true)] {
        let mut player = Player::new(&format!("{} # diagonal={rule}", ".".repeat(81)));
        let from_the_corner = player.shaded().fill("r5c5");
        assert_eq!(from_the_corner != player.press("l").fill("r5c5"), binds, "{rule}");
    }
}

#[test]
fn a_ruled_out_diagonal_loses_its_band() {
    let mut player = Player::new(&".".repeat(81));
    player.shaded().press("d l");
    assert_eq!(player.fill("r7c7"), player.fill("r7c3"));
    player.press("h 1 j j j l l l 1 k k k h h");
    assert_ne!(player.fill("r7c7"), player.fill("r7c3"));
    assert!(player.cell("r7c7")[0].contains('~') && player.cell("r7c3")[0].contains('/'));
}

#[test]
fn a_colour_of_the_players_is_exact_except_under_another_roles_tint() {
    let mut player = Player::with(Some(PUZZLE), "themes.terminal.entry = '#808080'", None);
    let digit = |player: &Player| {
        let area = player.geometry().area(Coord::at(0, 2));
        player.buffer()[(area.x + 2, area.y)].clone()
    };
    assert!(contrast(&digit(player.shaded().press("l l 4")), PALETTES[0]) >= 4.5);
    assert_eq!(digit(player.press("j l")).fg, Color::Rgb(128, 128, 128));
}

#[test]
fn the_settings_of_version_0_1_still_choose_each_theme_and_style() {
    let released = include_str!("../../../tests/fixtures/settings-0.1.toml");
    for (theme, entry) in THEMES.into_iter().zip([
        Color::Cyan,
        Color::Indexed(81),
        Color::Indexed(26),
        Color::Indexed(32),
        Color::Reset,
    ]) {
        let settings = released.replace("theme = \"terminal\"", &format!("theme = \"{theme}\""));
        let mut player = Player::with(Some(PUZZLE), &settings, None);
        let buffer = player.shaded().press("l l 4 l").buffer();
        let middle = |name: &str| {
            let area = player.geometry().area(Coord::parse(name).unwrap());
            &buffer[(area.x + 2, area.y)]
        };
        assert_eq!((middle("r1c3").symbol(), middle("r1c3").fg), ("4", entry));
        assert!(theme == "none" || player.fill("r1c6") != player.fill("r5c6"), "the cursor's row is marked");
        assert_eq!(
            middle("r1c4").modifier.contains(Modifier::REVERSED),
            ["terminal", "none"].contains(&theme)
        );
    }
}
