//! A long list gives the puzzles that were put in it, each with its line, as they arrive.

use super::collections::{self, Dice, Sample};
use super::{Event, Pipe, events};
use crate::core::DiagonalRule;
use crate::format::{Puzzle, ReadError, ReadErrorKind, Reader, limits};

/// Elements that take this many bytes, and their givens.
fn elements(layout: &str, bytes: usize) -> (Vec<String>, Vec<Vec<u8>>) {
    let dice = &mut Dice::new(7);
    let element = |number| {
        let sample = Sample::new(dice);
        (collections::record(layout, &sample, '0', number, "Easy"), sample.givens)
    };
    (0..bytes / layout.len()).map(element).unzip()
}

fn read(text: &str) -> Vec<Event> {
    events(Reader::new(Pipe { bytes: text.as_bytes(), piece: 5000 }))
}

/// The givens of each puzzle, and the text of each error or remark.
fn results(events: &[Event]) -> Vec<Result<Vec<u8>, String>> {
    let result = |event: &Event| match event {
        Event::Puzzle { puzzle, .. } => Some(Ok(puzzle.givens().values().to_vec())),
        Event::Error(error) => Some(Err(error.to_string())),
        Event::Remark(remark) => Some(Err(remark.clone())),
        Event::Wait => None,
    };
    events.iter().filter_map(result).collect()
}

fn all_read(givens: &[Vec<u8>]) -> Vec<Result<Vec<u8>, String>> {
    givens.iter().cloned().map(Ok).collect()
}

fn grid_layout() -> String {
    format!("[{}]", ["[@,@,@,@,@,@,@,@,@]"; 9].join(","))
}

#[test]
fn every_element_is_read_on_its_line_as_it_arrives() {
    let wrappers = [
        ("[", ",", "]"),
        ("\u{feff}[\r\n", ",\r\n", "\r\n]\r\n"),
        ("{\"count\": 9, \"puzzles\": [", ", ", "], \"source\": \"here\"}\n"),
        ("data = {\n\"page\": {\"items\": [\n", ", // next\n", ",\n]}\n};\n"),
    ];
    for layout in collections::value_layouts() {
        let (elements, givens) = elements(&layout, 2 * limits::GATHERED);
        let lines_of = |text: &str| text.matches('\n').count();
        let Some(Event::Puzzle { line: first, .. }) = read(&format!("[{}]", elements[0])).pop() else {
            unreachable!()
        };
        for (before, gap, after) in wrappers {
            let events = read(&format!("{before}{}{after}", elements.join(gap)));
            assert!(results(&events) == all_read(&givens), "{before}{layout}");
            let lines = events
                .iter()
                .filter_map(|it| if let Event::Puzzle { line, .. } = it { Some(*line) } else { None });
            let expected = (0..givens.len())
                .map(|index| lines_of(before) + first + index * (lines_of(&layout) + lines_of(gap)));
            assert!(lines.eq(expected), "{before}{layout}");
            let between_waits = events.split(|it| *it == Event::Wait).filter(|run| !run.is_empty());
            assert!(between_waits.count() > 10, "{before}{layout}");
        }
    }
}

#[test]
fn a_list_may_have_more_values_than_can_be_gathered() {
    let (elements, givens) = elements(&grid_layout(), 3 * limits::VALUES);
    assert!(results(&read(&format!("[{}]", elements.join(",")))) == all_read(&givens));
}

#[test]
fn a_damaged_element_keeps_its_place() {
    let (mut elements, givens) = elements(&grid_layout(), limits::ELEMENT + 4 * limits::GATHERED);
    let mut expected = all_read(&givens);
    elements[1].replace_range(2..4, "");
    expected[1] = Err("line 2 has 8 cells, expected 9".to_owned());
    elements[500].replace_range(2..3, "z");
    expected[500] = Err("line 501: \"z\" in r1c1 is not a value of a 9x9 board".to_owned());
    elements[600].remove(0);
    elements[700].truncate(50);
    expected[700] = Err("line 701: the bracket that opens here is never closed".to_owned());
    let found = results(&read(&format!("[{}]", elements.join(",\n"))));
    assert_eq!(found.len(), expected.len());
    found.iter().zip(&expected).for_each(|(found, expected)| assert_eq!(found, expected));
}

#[test]
fn an_element_that_has_lost_a_bracket_does_not_take_in_the_last_ones() {
    let object =
        format!("{{\"name\": \"Sunday\", \"author\": \"1.....2..3.....4\", \"grid\": {}}}", grid_layout());
    for layout in [grid_layout(), object] {
        let (mut elements, givens) = elements(&layout, 2 * limits::GATHERED);
        let mut expected = all_read(&givens);
        elements[450].remove(0);
        elements[500].pop();
        expected[500] = Err("line 501: the bracket that opens here is never closed".to_owned());
        for (before, after) in [("[", "]\n"), ("{\"all\": [", "]}"), ("{\"all\": [", "], \"count\": 9}")] {
            assert!(
                results(&read(&format!("{before}{}{after}", elements.join(",\n")))) == expected,
                "{after}{layout}"
            );
        }
    }
}

#[test]
fn a_list_that_is_cut_short_gives_its_puzzles_and_then_says_so() {
    let (elements, givens) = elements(&grid_layout(), 2 * limits::GATHERED);
    let mut expected = all_read(&givens);
    expected.push(Err("line 2: the bracket that opens here is never closed".to_owned()));
    for end in ["", ",", ",\n[[1,2"] {
        assert!(results(&read(&format!("\n[{}{end}", elements.join(",\n")))) == expected, "{end}");
    }
}

#[test]
fn the_fields_after_a_long_list_are_judged_beside_it() {
    let (elements, givens) = elements(&grid_layout(), 2 * limits::GATHERED);
    for gap in [",", ",\n"] {
        let (list, one) = (elements.join(gap), &elements[0]);
        let with = |field: &str| results(&read(&format!("{{\"easy\": [{list}], {field}}}\n")));
        assert!(with(&format!("\"solutions\": [{list}]")) == all_read(&givens));
        assert!(with(&format!("\"solutions\": [{one}]")) == all_read(&givens));
        assert!(with(&format!("\"hard\": [{list}]")) == all_read(&[&givens[..], &givens].concat()));
        assert!(with(&format!("\"hard\": [{one}]")) == all_read(&[&givens[..], &givens[..1]].concat()));
        assert!(with("\"boxes\": \"3x3\", \"diagonal\": \"off\"") == all_read(&givens));
        let late = with("\"diagonal\": true").pop().unwrap().unwrap_err();
        assert!(late.contains("a rule after a long list comes too late"), "{late}");
    }
}

#[test]
fn an_objects_rules_hold_for_each_puzzle_within_it_and_no_other() {
    let (elements, _) = elements(&grid_layout(), 2 * limits::GATHERED);
    let rules_of = |puzzle: Result<Puzzle, ReadError>| {
        puzzle.ok().map(|it| (it.givens().diagonal(), it.givens().extra_rules().len()))
    };
    for count in [3, elements.len()] {
        let mut list = elements[..count].to_vec();
        list[1].replace_range(2..4, "");
        list[2] = format!(r#"{{"diagonal": "either", "grid": {}}}"#, list[2]);
        let (list, last) = (list.join(",\n"), &elements[0]);
        let text = format!(r#"{{"diagonal": "both", "rules": ["odd=r1c1"], "puzzles": [{list}, {last}]}}"#);
        let mut expected = vec![Some((DiagonalRule::Both, 1)); count + 1];
        (expected[1], expected[2]) = (None, Some((DiagonalRule::Either, 1)));
        expected.push(Some((DiagonalRule::Off, 0)));
        let found: Vec<_> = Reader::new(format!("{text}\n{last}\n").as_bytes()).map(rules_of).collect();
        assert_eq!(found, expected);
    }
}

#[test]
fn a_late_rule_is_no_fault_if_the_caller_has_stated_it() {
    let (elements, _) = elements(&grid_layout(), 2 * limits::GATHERED);
    let text = format!(r#"{{"puzzles": [{}], "diagonal": "both"}}"#, elements.join(",\n"));
    let puzzles: Result<Vec<_>, _> = Reader::new(text.as_bytes()).with_diagonal(DiagonalRule::Both).collect();
    assert_eq!(puzzles.unwrap().len(), elements.len());
}

#[test]
fn a_line_that_is_cut_short_does_not_take_in_the_lines_after_it() {
    for layout in [grid_layout(), format!(r#"{{"id": 1, "grid": {}}}"#, grid_layout())] {
        let (mut lines, givens) = elements(&layout, 30 * layout.len());
        let mut expected = all_read(&givens);
        for index in [0, 20] {
            lines[index].pop();
            expected[index] = Err(format!("line {}: the bracket that opens here is never closed", index + 1));
        }
        assert_eq!(results(&read(&lines.join("\n"))), expected);
    }
}

#[test]
fn an_element_has_a_limit() {
    let (elements, givens) = elements(&grid_layout(), 2 * limits::GATHERED);
    let events = read(&format!("[{},[{}]]", elements.join(","), "1,".repeat(limits::ELEMENT)));
    assert!(results(&events)[..givens.len()] == all_read(&givens));
    let Some(Event::Error(error)) = events.last() else { unreachable!() };
    assert_eq!(error.kind(), ReadErrorKind::Unreadable);
    assert!(error.to_string().contains("limit of 1 MB"));
}
