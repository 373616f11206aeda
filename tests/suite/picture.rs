//! The pictures in the docs, drawn from the real program. `NINEFOLD_UPDATE=1 cargo test` redraws them.

use std::fmt::Write;
use std::path::Path;

use vt100::{Cell, Color};

use crate::generated::check_ending;
use crate::program::NINEFOLD;
use crate::pty::{DARK, Pty};

const CELL: (u16, u16) = (9, 19);
const MARGIN: u16 = 14;
const PAPER: &str = "#1c1e26";
const INK: &str = "#d8dce6";
const NAMED: [&str; 8] = ["#1c1e26", "#f0707a", "#7ed491", "#e9c46a", "#6aa9f0", "#d08ce6", "#62c9d6", INK];

/// A colour of the 256 that terminals share.
fn colour(colour: Color, default: &str) -> String {
    match colour {
        Color::Default => default.to_owned(),
        Color::Idx(index @ ..16) => NAMED[usize::from(index % 8)].to_owned(),
        Color::Idx(index @ 232..) => format!("#{0:02x}{0:02x}{0:02x}", 8 + 10 * (index - 232)),
        Color::Idx(index) => {
            let [red, green, blue] =
                [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / unit % 6)]);
            format!("#{red:02x}{green:02x}{blue:02x}")
        }
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
    }
}

/// A cell's background, and the attributes of its text.
fn look(cell: &Cell) -> (String, String) {
    let (mut ink, mut paper) = (colour(cell.fgcolor(), INK), colour(cell.bgcolor(), PAPER));
    if cell.inverse() {
        std::mem::swap(&mut ink, &mut paper);
    }
    let extras = [
        (cell.bold(), " font-weight='bold'"),
        (cell.dim(), " opacity='.5'"),
        (cell.underline(), " text-decoration='underline'"),
        (cell.italic(), " font-style='italic'"),
    ];
    (
        paper,
        extras
            .iter()
            .filter(|(is_on, _)| *is_on)
            .fold(format!("fill='{ink}'"), |all, (_, extra)| all + extra),
    )
}

fn svg(screen: &vt100::Screen) -> String {
    let (width, height) = (80 * CELL.0 + 2 * MARGIN, 24 * CELL.1 + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-size='15' shape-rendering='crispEdges' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n<rect width='100%' height='100%' rx='8' fill='{PAPER}'/>\n"
    );
    for (row, col) in (0..24).flat_map(|row| (0..80).map(move |col| (row, col))) {
        let cell = screen.cell(row, col).unwrap();
        let ((paper, attributes), x, y) = (look(cell), MARGIN + col * CELL.0, MARGIN + row * CELL.1);
        if paper != PAPER {
            write!(svg, "<rect x='{x}' y='{y}' width='{}' height='{}' fill='{paper}'/>", CELL.0, CELL.1)
                .unwrap();
        }
        if !cell.contents().trim().is_empty() {
            let text = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            writeln!(svg, "<text x='{x}' y='{}' {attributes}>{text}</text>", y + 14).unwrap();
        }
    }
    svg + "</svg>\n"
}

/// With no timer, so that every run looks the same.
fn start(home: &Path, arguments: &[&str]) -> Pty {
    std::fs::write(home.join("still.toml"), "timer = false").unwrap();
    let mut pty = Pty::start(&[&[NINEFOLD, "--config", "still.toml"], arguments].concat(), home);
    pty.colours = DARK;
    pty.wait_for("r1c1");
    pty
}

fn check_picture(path: &str, pty: &mut Pty) {
    // The footer is drawn last, so the frame before this one is whole once that has changed.
    pty.send("?").wait_for("Down Space more").send("\x1b").wait_for("q quit");
    check_ending(path, "", &svg(pty.terminal.screen()));
}

#[test]
fn the_picture_of_a_hint_shows_the_real_program() {
    let home = tempfile::tempdir().unwrap();
    let positions = include_str!("../../puzzles/practice.toml").split("[[puzzle]]");
    let index = positions.take_while(|puzzle| !puzzle.contains("Practice: XY-Chain")).count().to_string();
    let mut pty = start(home.path(), &["puzzles/practice.toml", "--index", &index]);
    pty.wait_for("Level: ");
    pty.send("t").wait_for("Look at");
    check_picture("docs/screen.svg", pty.send("tttttttt").wait_for("Link 6 of"));
}

#[test]
fn the_picture_of_a_killer_shows_the_real_program() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = start(home.path(), &[concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/killer.toml")]);
    let (digits, notes) = ("lllll9jh2j5j9jjj4j6h9j5", "nlkkk13k13llll79k79n");
    pty.wait_for("Level: ").send(digits).send(notes).send("hh").wait_for("r4c7");
    check_picture("docs/killer.svg", &mut pty);
}
