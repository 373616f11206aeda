//! Variants on paper. Shapes are read back from an SVG, and measured in cells from the grid's corner.

use std::collections::BTreeSet;

use ninefold::format::{self, Format};
use roxmltree::Node;

use super::{Printout, print};
use crate::commands::output;
use crate::random_rules::{self, small_shapes};
use crate::samples::{PUZZLE, SOLUTION};

/// Across and down.
type Place = (f32, f32);

/// The first grid of an SVG of a 9×9.
struct Picture {
    page: Printout,
    corner: Place,
    pitch: f32,
}

/// A path or a circle.
struct Figure {
    /// A path's corners, or a circle's centre.
    places: Vec<Place>,
    fill: String,
    /// The colour, the width and the dashes.
    pen: [String; 3],
}

fn number(node: Node, name: &str) -> f32 {
    node.attribute(name).unwrap().parse().unwrap()
}

fn is_near(a: Place, b: Place, within: f32) -> bool {
    (a.0 - b.0).abs() <= within && (a.1 - b.1).abs() <= within
}

impl Picture {
    fn of(input: &str) -> Picture {
        let page = print("a.svg", &[], input, 0);
        let svg = page.svg();
        // The masthead's rule is the only other line, and it is not upright.
        let is_upright =
            |node: &Node| node.has_tag_name("line") && node.attribute("x1") == node.attribute("x2");
        let edge = svg.descendants().find(is_upright).unwrap();
        let (corner, side) =
            ((number(edge, "x1"), number(edge, "y1")), number(edge, "y2") - number(edge, "y1"));
        Picture { corner, pitch: side / 9.0, page }
    }

    fn with_rules(tags: &str) -> Picture {
        Picture::of(&format!("{} # {tags}\n", ".".repeat(81)))
    }

    fn place(&self, x: f32, y: f32) -> Place {
        ((x - self.corner.0) / self.pitch, (y - self.corner.1) / self.pitch)
    }

    /// The lowest first.
    fn figures(&self) -> Vec<Figure> {
        let figure = |node: Node| {
            let numbers: Vec<f32> = match node.tag_name().name() {
                "circle" => vec![number(node, "cx"), number(node, "cy")],
                "path" => node.attribute("d")?.split(['M', 'L', 'Z', ' ']).flat_map(str::parse).collect(),
                _ => return None,
            };
            let text = |name| node.attribute(name).unwrap_or_default().to_owned();
            let places = numbers.chunks(2).map(|pair| self.place(pair[0], pair[1])).collect();
            Some(Figure {
                places,
                fill: text("fill"),
                pen: ["stroke", "stroke-width", "stroke-dasharray"].map(text),
            })
        };
        self.page.svg().descendants().filter_map(figure).collect()
    }

    /// The figures whose first places are these.
    fn along(&self, places: &[Place]) -> Vec<Figure> {
        let follows = |figure: &Figure| {
            figure.places.len() >= places.len()
                && figure.places.iter().zip(places).all(|(&a, &b)| is_near(a, b, 0.01))
        };
        self.figures().into_iter().filter(follows).collect()
    }

    /// The texts that stand within a quarter of a cell of a place.
    fn texts_at(&self, place: Place) -> Vec<String> {
        self.page.texts(|node| {
            let middle = number(*node, "y") - 0.36 * number(*node, "font-size");
            is_near(self.place(number(*node, "x"), middle), place, 0.25)
        })
    }
}

/// A puzzle with many solutions, and with more keys of TOML.
fn toml(keys: &str) -> String {
    format!("ninefold = 2\n[[puzzle]]\ngivens = '{}'\n{keys}\n", ".".repeat(81))
}

/// A killer with one solution, and a text of the setter's.
fn killer(text: &str) -> String {
    format!(
        "ninefold = 2\n[[puzzle]]\ngivens = '{PUZZLE}'\nrules = ['cage=8:r1c1,r1c2']\ninstructions = '{text}'\n"
    )
}

fn with_unchecked_rule(keys: &str) -> String {
    toml(&format!("unchecked = true\n{keys}"))
}

#[test]
fn every_kind_adds_its_words_and_a_rule_with_cells_its_shapes() {
    let empty = ".".repeat(81);
    let marks = |page: &Printout| {
        let centred = page.texts(|node| node.attribute("text-anchor") == Some("middle"));
        centred.len() + page.count("path") + page.count("circle") + page.count("line")
    };
    // The picture does not wait for the proof.
    let printed = |line: &str| print("a.svg", &["--timeout", "0.000000001"], line, 1);
    let classic = printed(&empty);
    let mut captions = BTreeSet::from([classic.words()]);
    for example in output(&["rules"], "").lines().skip(1).map(|line| line.split_whitespace().nth(1).unwrap())
    {
        let page = printed(&format!("{empty} # {example}\n"));
        assert!(captions.insert(page.words()), "{example}");
        assert_eq!(
            marks(&page) > marks(&classic),
            example.contains('=') || example == "windoku",
            "{example}"
        );
    }
}

#[test]
fn a_cage_is_dashed_just_inside_its_cells_with_its_total_in_the_corner() {
    let picture = Picture::with_rules("cage=17:r2c3,r3c3,r3c2");
    let [outline] = &picture.figures()[..] else { panic!("one outline") };
    assert!(!outline.pen[2].is_empty() && outline.places.len() == 6);
    for corner in [(2.1, 1.1), (2.9, 1.1), (2.9, 2.9), (1.1, 2.9), (1.1, 2.1), (2.1, 2.1)] {
        assert!(outline.places.iter().any(|&place| is_near(place, corner, 0.03)), "{corner:?}");
    }
    assert_eq!(picture.texts_at((2.2, 1.2)), ["17"]);
}

#[test]
fn a_thermometer_starts_at_its_bulb() {
    let picture = Picture::with_rules("thermo=r3c2,r2c1,r1c1");
    let tube = picture.along(&[(1.5, 2.5), (0.5, 1.5), (0.5, 0.5)]).pop().unwrap();
    let bulb = picture.along(&[(1.5, 2.5)]).pop().unwrap();
    assert_eq!((bulb.places.len(), &bulb.fill), (1, &tube.pen[0]));
}

#[test]
fn marks_and_outside_clues_stand_where_they_apply() {
    let row: Vec<String> = (1..=9).rev().map(|col| format!("r4c{col}")).collect();
    let picture = Picture::with_rules(&format!(
        "white-dot=r1c1,r1c2 black-dot=r1c5,r2c5 xv=5:r9c1,r9c2 quadruple=37:r6c6,r6c7,r7c6,r7c7 x-sum=21:{}",
        row.join(",")
    ));
    let fill_at = |place| picture.along(&[place]).pop().unwrap().fill;
    assert_eq!([(1.0, 0.5), (4.5, 1.0)].map(fill_at), ["#ffffff", "#000000"]);
    assert_eq!(
        [(1.0, 8.5), (6.0, 6.0), (9.5, 3.5)].map(|at| picture.texts_at(at).concat()),
        ["V", "37", "21"]
    );
}

#[test]
fn a_jigsaw_has_a_bold_line_wherever_two_regions_meet() {
    let listed = output(&["rules"], "");
    let tag = listed.split_whitespace().find(|word| word.starts_with("regions=")).unwrap();
    let regions = &tag.as_bytes()["regions=".len()..];
    let picture = Picture::with_rules(tag);
    let svg = picture.page.svg();
    let bold = svg
        .descendants()
        .filter(|node| node.has_tag_name("line") && node.attribute("stroke") == Some("#000000"));
    let middle = |line: Node| {
        let (x, y) = picture.place(
            (number(line, "x1") + number(line, "x2")) / 2.0,
            (number(line, "y1") + number(line, "y2")) / 2.0,
        );
        ((2.0 * x).round() as i32, (2.0 * y).round() as i32)
    };
    let drawn: BTreeSet<(i32, i32)> = bold.map(middle).collect();
    for (row, col) in (0..9).flat_map(|row| (0..8).map(move |col| (row, col))) {
        let differ = |a: i32, b: i32| regions[a as usize] != regions[b as usize];
        assert_eq!(drawn.contains(&(2 * col + 2, 2 * row + 1)), differ(9 * row + col, 9 * row + col + 1));
        assert_eq!(drawn.contains(&(2 * row + 1, 2 * col + 2)), differ(9 * col + row, 9 * col + row + 9));
    }
}

#[test]
fn kinds_of_line_differ_in_pattern_and_in_letter() {
    let kinds = ["thermo", "renban", "whisper", "palindrome", "zipper", "nabner", "renban"];
    let tags = (1..).zip(kinds).map(|(row, kind)| format!("{kind}=r{row}c1,r{row}c2 "));
    let picture = Picture::with_rules(&tags.collect::<String>());
    let rows = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5];
    let pens =
        rows.map(|y| Vec::from_iter(picture.along(&[(0.5, y), (1.5, y)]).into_iter().map(|it| it.pen)));
    assert_eq!((BTreeSet::from_iter(&pens).len(), &pens[1]), (6, &pens[6]));
    assert_eq!(rows.map(|y| picture.texts_at((1.0, y)).concat()), ["", "R", "W", "P", "Z", "N", "R"]);
}

#[test]
fn a_letter_keeps_off_a_border_that_its_line_crosses() {
    let picture = Picture::with_rules("region-sum=r1c2,r1c3,r1c4,r1c5");
    assert_eq!([2.0, 3.0, 4.0].map(|x| picture.texts_at((x, 0.5)).concat()), ["S", "", ""]);
}

#[test]
fn a_filled_figure_does_not_hide_an_arrow() {
    let figures = Picture::with_rules("arrow=r1c1,r1c2,r1c3 even=r1c3 thermo=r1c2,r2c2").figures();
    let last_filled = figures.iter().rposition(|figure| figure.fill != "none").unwrap();
    let has_head = |figure: &Figure| figure.places.iter().any(|&place| is_near(place, (2.42, 0.5), 0.02));
    assert!(figures.iter().position(has_head).unwrap() > last_filled);
}

#[test]
fn shades_are_numbered_only_if_they_partly_overlap() {
    let alike = Picture::with_rules("clone=r1c1,r1c2,r5c5,r5c6 clone=r1c1,r1c2,r8c8,r8c9");
    assert_eq!(alike.page.digits("normal"), "a,bab");
    let crossing = Picture::with_rules("extra-region=r1c1,r1c2 extra-region=r1c2,r2c2");
    assert_eq!(crossing.page.digits("normal"), "#1#1#2#2");
}

#[test]
fn a_setters_colours_become_letters() {
    let picture = Picture::of(&toml("drawings = ['thick green r1c1,r1c2', 'shade red r5c5']"));
    assert_eq!([(1.0, 0.5), (4.8, 4.2)].map(|at| picture.texts_at(at).concat()), ["g", "r"]);
    assert!(picture.page.words().contains("r for red, g for green"), "{}", picture.page.words());
}

#[test]
fn the_setters_text_follows_the_rules_and_stays_text() {
    let input = killer("Cages </text> (sum) ≤ 45.");
    let words = print("a.svg", &[], &input, 0).words();
    assert!(words.contains("in its corner. In the setter's words: Cages </text> (sum) <= 45."), "{words}");
    assert_eq!(print("a.pdf", &[], &input, 0).stderr, "");
}

#[test]
fn a_classics_text_changes_nothing() {
    let classic =
        |keys| print("a.pdf", &[], &format!("ninefold = 2\n[[puzzle]]\ngivens = '{PUZZLE}'\n{keys}\n"), 0);
    assert!(classic("instructions = 'Normal rules apply.'").bytes == classic("").bytes);
}

#[test]
fn a_rule_in_the_text_leaves_only_the_setters_solution() {
    let text = "instructions = 'One cage lies.'";
    let unsolved = print("a.svg", &["--solutions"], &with_unchecked_rule(text), 0);
    assert!(unsolved.stderr.contains("cannot be checked") && unsolved.words().contains("Not rated"));
    assert_eq!(unsolved.digits("normal"), "Not known");

    let keys = format!("{text}\nrules = ['cage=3:r1c1,r1c2']\nsolution = '{SOLUTION}'");
    let solved = print("a.svg", &["--solutions"], &with_unchecked_rule(&keys), 0);
    assert_eq!(solved.digits("normal"), SOLUTION);
    for words in ["Setter's solution", "One cage lies. Unless the setter says otherwise: Every row"] {
        assert!(solved.words().contains(words), "{}", solved.words());
    }
}

#[test]
fn a_long_text_gets_more_room_or_a_warning() {
    let text = "Some more words. ".repeat(560) + "Finis.";
    let needed = with_unchecked_rule(&format!("instructions = '{}'", &text[3400..]));
    let two = needed.clone() + needed.strip_prefix("ninefold = 2\n").unwrap();
    let roomy = print("a.pdf", &[], &two, 0);
    assert_eq!(roomy.pages().iter().filter(|page| page.contains("Finis.")).count(), 2);
    assert!(!roomy.stderr.contains("are cut"));
    assert!(print("a.pdf", &["--per-page", "6"], &two, 0).stderr.contains("are cut"));

    let spare = print("a.svg", &[], &killer(&text), 0);
    assert!(spare.stderr.is_empty() && spare.words().ends_with("in its corner."), "{}", spare.words());
}

#[test]
fn any_mix_of_rules_stays_on_the_page_and_in_greys() {
    for (seed, (shape, _)) in (0..18).zip(small_shapes()) {
        let sample = random_rules::mix(seed, shape, 12, 3);
        let page = print("a.svg", &["--solutions"], &format::write(&sample.board.into(), Format::Tagged), 0);
        let picture = Picture { page, corner: (0.0, 0.0), pitch: 1.0 };
        let svg = picture.page.svg();
        let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
        let figures = picture.figures();
        let places = figures.iter().flat_map(|figure| figure.places.clone());
        for (x, y) in places.chain(texts.map(|text| (number(text, "x"), number(text, "y")))) {
            assert!((42.0..=553.5).contains(&x) && (42.0..=800.0).contains(&y), "seed {seed}: {x}, {y}");
        }
        for colour in figures.iter().flat_map(|it| [&it.fill, &it.pen[0]]).filter(|it| it.starts_with('#')) {
            assert_eq!(colour[1..], colour[1..3].repeat(3));
        }
    }
}

#[test]
fn a_variant_has_the_level_that_rate_gives() {
    for puzzle in [include_str!("../../../puzzles/killer.toml"), include_str!("../../../puzzles/jigsaw.toml")]
    {
        let rated = output(&["rate"], puzzle);
        let level = print("a.svg", &[], puzzle, 0).texts(|node| node.attribute("text-anchor") == Some("end"));
        assert!(rated.split_whitespace().any(|word| word == level[0].to_lowercase()), "{level:?}: {rated}");
    }
}
