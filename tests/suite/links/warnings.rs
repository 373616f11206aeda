//! When a link's text, drawings or solution may hide a rule.

use ninefold::format::Reader;
use serde_json::{Value, json};

use super::link;
use super::rules::fpuzzles;

fn warning(link: &str) -> String {
    let mut reader = Reader::new(link.as_bytes());
    reader.next().unwrap().unwrap();
    reader.take_remarks().concat()
}

/// The warning for a puzzle with a cage, a thermometer, a black dot and a whisper.
fn with(key: &str, value: Value) -> String {
    let mut fields = json!({
        "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "9" }],
        "thermometer": [{ "lines": [["R3C1", "R3C2"]] }],
        "ratio": [{ "cells": ["R5C1", "R5C2"] }],
        "whispers": [{ "lines": [["R7C1", "R7C2", "R7C3"]] }],
    });
    fields[key] = value;
    warning(&fpuzzles(fields))
}

#[test]
fn a_text_that_restates_the_rules_draws_no_warning() {
    for text in [
        "Normal sudoku, killer and thermo rules apply.",
        "Killer: the digits of a cage add up to the number in its corner, and do not repeat.",
        "From its bulb, the digits on a thermometer increase, for example 1, 4 and then 8.",
        "A black dot is between two digits in the ratio 1:2.\nNot all such dots are shown.",
        "Neighbours on a green line differ by 5 or more.",
        "Digits on a thermomoter increase from the bulb.\nHave fun! (2 March 2024)",
        "Digits that have no dot between them may or may not be in the ratio 1:2.",
        "The digits in a cage (such as the one in the middle (box 5)) add up to its total.",
        "An inequality sign points towards the lower digit.",
    ] {
        assert_eq!(with("ruleset", text.into()), "", "{text}");
    }
}

#[test]
fn a_text_that_says_more_is_shown() {
    for text in [
        "Normal sudoku and arrow rules apply.",
        "Normal sudoku rules do not apply.",
        "The digits on a thermometer are odd.",
        "The digits on a thermometer add up to 10.",
        "Digits may repeat in a cage.",
        "Every cage contains a 5.",
        "A black dot is between two digits in the ratio 1:3.",
        "All black dots are given.",
        "Digits on a white dot are consecutive.",
        "Neighbours on a green line differ by 4 or more.",
        "Digits do not repeat on the diagonals.",
        "Every cage contains a 9.",
        "The digits in a cage add up to the total squared.",
        "The digits in a cage add up to a multiple of the total.",
        "The digits in a cage (such as the one in the middle) are all prime.",
        "Digits that have no dot between them may not be in the ratio 1:2.",
        "Digits with no dot may or may not be consecutive, but cannot add up to 10.",
        "There are no boxes.",
        "Die Ecken sind ungerade.",
    ] {
        assert!(with("ruleset", text.into()).ends_with(&format!("\"{text}\"")), "{text}");
    }
    assert!(with("ruleset", "Odd \u{1b}[2Jcorners".into()).ends_with("\"Odd \u{fffd}[2Jcorners\""));
}

#[test]
fn a_claim_that_all_dots_are_given_needs_the_rule_for_each_colour() {
    let warning = |text: &str| {
        warning(&fpuzzles(json!({
            "difference": [{ "cells": ["R1C1", "R1C2"] }],
            "ratio": [{ "cells": ["R5C1", "R5C2"] }],
            "negative": ["ratio"],
            "ruleset": text,
        })))
    };
    assert_eq!(warning("All black dots are given."), "");
    assert_ne!(warning("All white dots are given."), "");
    assert_ne!(warning("All dots are given."), "");
}

#[test]
fn only_a_drawing_that_shows_no_rule_draws_a_warning() {
    let line =
        |cells: [&str; 3], label: Value| with("line", json!([{ "lines": [cells], "fromConstraint": label }]));
    let whisper = ["R7C3", "R7C2", "R7C1"];
    assert_eq!(line(whisper, "German Whispers".into()), "");
    assert_eq!(line(whisper, Value::Null), "");
    assert!(line(whisper, "Renban".into()).ends_with("not applied: renban"));
    assert!(line(["R8C1", "R8C2", "R8C3"], "Whispers".into()).ends_with("not applied: whispers"));
    assert!(line(["R8C1", "R8C2", "R8C3"], Value::Null).contains("drawings may add a rule"));
    assert!(with("circle", json!([{ "cells": ["R1C1"] }])).contains("drawings may add a rule"));
    assert!(with("sandwichsum", json!([{ "cell": "R0C1" }])).contains("drawings may add a rule"));
    assert!(with("grid", vec![vec![json!({ "prime": true }); 9]; 9].into()).ends_with("not applied: prime"));
}

#[test]
fn a_solution_that_does_not_fit_is_told() {
    let with_solution = |digits: &str| {
        let digits: Vec<String> = digits.chars().map(String::from).collect();
        warning(&link(&format!(r#""solution":[{}],"#, digits.join(","))))
    };
    assert_eq!(with_solution("1243342143122134"), "");
    assert_eq!(with_solution("0000000000000000"), "");
    for wrong in ["1243342143122314", "1234341221434321"] {
        assert!(with_solution(wrong).contains("the solution in the link does not fit"));
    }
}
