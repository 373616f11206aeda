//! What a link draws besides its rules.

use ninefold::format::{self, Format};
use serde_json::{Value, json};

use super::rules::fpuzzles;
use super::writing::unpacked;
use super::{REGIONS, grid, outcome, pad_link, scl_link};
use crate::formats::{SMALL, one};

/// The drawings of a puzzle, as its TOML lists them.
fn drawings(input: &str) -> Vec<String> {
    let toml: toml::Table = format::write(&one(input), Format::Toml).parse().unwrap();
    let list = toml["puzzle"][0].get("drawings").and_then(toml::Value::as_array);
    list.into_iter().flatten().map(|text| text.as_str().unwrap().to_owned()).collect()
}

fn in_toml(drawings: &[&str]) -> String {
    format!("ninefold = 2\n[[puzzle]]\ngivens = '{SMALL}'\ndrawings = {}\n", json!(drawings))
}

#[test]
fn fpuzzles_drawings_are_kept_unless_they_repeat_a_rule() {
    let mut cells = vec![vec![json!({}); 9]; 9];
    (cells[8][0], cells[8][8]) = (json!({ "c": "#FFD0D0" }), json!({ "cArray": ["#FFA0A0"] }));
    let link = fpuzzles(json!({
        "grid": cells,
        "renban": [{ "lines": [["R1C1", "R1C2"]] }],
        "arrow": [{ "cells": ["R7C7"], "lines": [] }],
        "line": [
            { "lines": [["R1C1", "R1C2"]], "outlineC": "#F067F0", "width": 0.4 },
            { "lines": [["R2C1", "R3C2"]], "outlineC": "#67F067", "width": 0.3 },
        ],
        "circle": [
            { "cells": ["R4C1", "R4C2"], "baseC": "#FFFFFF", "outlineC": "#000000" },
            { "cells": ["R5C1", "R6C1"], "baseC": "#FFFFFF", "outlineC": "#FFFFFF", "value": "+" },
            { "cells": ["R5C5", "R5C6", "R6C5", "R6C6"], "baseC": "#FF0000" },
        ],
        "rectangle": [{ "cells": ["R8C8"], "baseC": "#FFFFFF", "outlineC": "#0000FF", "angle": 45 }],
        "text": [
            { "cells": ["R4C2", "R4C1"], "value": "X" },
            { "cells": ["R1C9", "R2C9"], "value": ">", "angle": 90 },
            { "cells": ["R0C3"], "value": "12↘" },
        ],
        "cage": [{ "cells": ["R9C5", "R9C4"], "value": "<10" }],
    }));
    let expected = [
        "thick green r2c1,r3c2",
        "outline plain r9c4,r9c5 <10",
        "shade red r9c1,r9c9",
        "circle plain r7c7",
        "chevron-down plain r1.5c9",
        "pointer-down-right plain r0c3 12",
        "circle plain r4c1.5 X",
        "disc red r5.5c5.5",
        "diamond blue r8c8",
        "text plain r5.5c1 +",
    ];
    assert_eq!(drawings(&link), expected);
}

#[test]
fn sudokupad_thermometers_and_arrows_are_recognised() {
    let link = scl_link(
        r##""lines":[{"color":"#CFCFCF","thickness":21,"wayPoints":[[0.5,2.2],[0.5,1.5],[1.5,0.5]]},
            {"color":"#34BBE6","thickness":2,"wayPoints":[[0,0],[4,4]]}],
        "arrows":[{"color":"#a1a1a1","wayPoints":[[3.5,0.85],[3.5,1.5],[2.7,2.3]]},
            {"wayPoints":[[-0.3,0.7],[-0.05,0.95]]}],
        "underlays":[{"center":[1.5,0.5],"width":0.85,"height":0.85,"rounded":true,"backgroundColor":"#CFCFCF"},
            {"center":[3,3.5],"width":1,"height":2,"backgroundColor":"#F7D038"}],
        "overlays":[{"center":[-0.5,0.5],"text":7},
            {"center":[3.5,0.5],"width":0.8,"height":0.8,"rounded":true,"backgroundColor":"#fff","borderColor":"#a1a1a1"},
            {"center":[1.5,3],"width":1.8,"height":0.8,"rounded":true,"borderColor":"#000"}],
        "cages":[{"cells":[[0,3]],"value":"A"},{"cells":[[0,0],[1,1],[2,2],[3,3]],"unique":true,"hidden":true}],"##,
    );
    let expected = [
        "outline plain r1c4 A",
        "shade yellow r3c4,r4c4",
        "thick grey r2c1,r1c2,r1c3",
        "arrow grey r4c1,r4c2,r3c3",
        "pill plain r2c3,r2c4",
        "bulb grey r2c1",
        "pointer-down-right plain r0c1 7",
        "circle grey r4c1",
    ];
    assert_eq!(drawings(&link), expected);
    let shorthand = format!(
        "{{ce:{},re:{REGIONS},l:[{{c:109010,th:9,wp:[[0.5,0.5],[0.5,1.5]]}}],o:[{{ct:[1,0.5],r:t,c2:#0,te:'3'}}]}}",
        grid("{v:V}", "")
    );
    assert_eq!(drawings(&pad_link("scl", &shorthand)), ["thick green r1c1,r1c2", "disc plain r1.5c1 3"]);
}

#[test]
fn drawings_survive_toml_and_links() {
    let all = [
        "outline plain r1c1,r1c2 \"a\" \\ b",
        "shade blue r4c4",
        "arrow red r2c1,r3c2",
        "thin teal r0.5c0.5,r0.5c2.5",
        "square plain r-1c2 数",
        "chevron-up-left plain r2.5c2.5",
    ];
    let toml = in_toml(&all);
    assert_eq!(drawings(&toml), all);
    assert!(format::write(&one(&toml), Format::Toml).starts_with("ninefold = 2\n"));
    let link = format::write(&one(&toml), Format::SudokuPad);
    assert_eq!(drawings(&link), all);

    // The site knows nothing of Ninefold's key, and finds the drawings under its own.
    let mut fields = unpacked(&link);
    fields.as_object_mut().unwrap().remove("ninefold");
    let seen = drawings(&fields.to_string());
    for drawing in [all[0], all[1], "thin red r2c1,r3c2", "thick teal r0.5c0.5,r0.5c2.5", all[4], all[5]] {
        assert!(seen.iter().any(|it| it == drawing), "{drawing} in {seen:?}");
    }
}

#[test]
fn a_links_drawings_are_bounded_and_harmless() {
    let text = |cell: &str, value: String| json!({ "cells": [cell], "value": value });
    let link = fpuzzles(
        json!({ "text": [text("R1C1", format!("\u{1b}[2J{}", "a".repeat(99))), text("R1e300C1", "far".into())] }),
    );
    assert_eq!(drawings(&link), [format!("text plain r1c1 \u{fffd}[2J{}...", "a".repeat(17))]);
    assert!(outcome(&link).contains("1 of the drawings cannot be shown"));
    let many: Value = (0..1100).map(|number| text("R1C1", number.to_string())).collect();
    let json = json!({ "grid": vec![vec![json!({}); 4]; 4], "text": many }).to_string();
    assert_eq!(drawings(&json).len(), 1000);
}

#[test]
fn a_faulty_drawing_in_toml_is_named() {
    for (drawing, cause) in [
        ("thick", "needs a form, a colour and places"),
        ("blob red r1c1", "no known form"),
        ("disc pink r1c1", "none of the colours"),
        ("disc red r1.2c1", "not written like"),
        ("disc red r1c1,r1c2", "takes one place"),
        ("thin red r1c1", "two places or more"),
        ("shade red r5c1", "no cell of the board"),
        ("disc red r7c1", "more than 2 cells from the grid"),
    ] {
        let error = outcome(&in_toml(&[drawing]));
        assert!(error.contains("line 4") && error.contains(cause), "{error}");
    }
    assert!(outcome(&in_toml(&["disc red r1c1"; 1001])).contains("the limit is 1000 drawings"));
}
