use proptest::prelude::*;

use super::*;
use crate::naive;

const RED: &str = "\x1b]11;rgb:ff/00/00";

/// What terminals send, and what it means. An empty meaning is a sequence that must leave no trace.
const SAMPLES: [(&str, &str); 30] = [
    ("5", "5"),
    ("é", "é"),
    ("数", "数"),
    ("\r", "Enter"),
    ("\x1d", "Ctrl-]"),
    ("\x1b[A", "Up"),
    ("\x1bOB", "Down"),
    ("\x1b[1;2C", "Shift-Right"),
    ("\x1b[Z", "Shift-Tab"),
    ("\x1b[[A", "F1"),
    ("\x1b[13;5u", "Ctrl-Enter"),
    ("\x1b[53;5u", "Ctrl-5"),
    ("\x1b[114:82;6u", "Ctrl-R"),
    ("\x1b[1089::99;5u", "Ctrl-C"),
    ("\x1b[<0;12;5M", "mouse 11,4"),
    ("\x1b[M ,%", "mouse 11,4"),
    ("\x1b[200~1\x1b[A\x1b2\x1b[201~", "paste 1\x1b[A\x1b2"),
    ("\x1b[I", "focus"),
    ("\x1b]11;rgb:ff/00/00\x07", "red"),
    ("\x1b]11;#f00\x1b\\", "colour"),
    ("\x1b[E", ""),
    ("\x1bOE", ""),
    ("\x1b[?997;1n", ""),
    ("\x1b[?2026;2$y", ""),
    ("\x1b[3$", ""),
    ("\x1b[<35;12;5M", ""),
    ("\x1b[>1;4000;29c", ""),
    ("\x1b]4;1;rgb:12/34/56\x07", ""),
    ("\x1bP>|XTerm(390)\x1b\\", ""),
    ("\x1b]11;rgb:12\x07", ""),
];

fn name(event: Event) -> String {
    match event {
        Event::Key(key) => key.to_string(),
        Event::Mouse(mouse) => format!("mouse {},{}", mouse.column, mouse.row),
        Event::Paste(text) => format!("paste {text}"),
        Event::Colour(ColourAnswer::Background(Rgb([255, 0, 0]))) => "red".to_owned(),
        Event::Colour(_) => "colour".to_owned(),
        Event::Focus(_) => "focus".to_owned(),
        _ => "other".to_owned(),
    }
}

/// What comes of some reads. After an empty one, and at the end, the decoder has waited in vain.
fn decoded<Bytes: AsRef<[u8]>>(reads: impl IntoIterator<Item = Bytes>) -> String {
    let mut decoder = Decoder::new(true);
    let read = |bytes: Bytes| match bytes.as_ref() {
        [] => decoder.give_up(),
        bytes => decoder.take(bytes),
    };
    let mut events: Vec<Event> = reads.into_iter().flat_map(read).collect();
    events.extend(decoder.give_up());
    events.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(naive::seeded(2000))]

    #[test]
    fn a_stream_means_the_same_wherever_its_reads_end(
        samples in prop::collection::vec((any::<bool>(), prop::sample::select(&SAMPLES[..])), 1..8),
        read in 1..40_usize,
    ) {
        let (mut stream, mut meanings) = (String::new(), Vec::new());
        for (is_after_escape, (bytes, meaning)) in samples {
            if is_after_escape && bytes.starts_with('\x1b') {
                stream.push('\x1b');
                meanings.push("Esc");
            }
            stream.push_str(bytes);
            meanings.extend(Some(meaning).filter(|it| !it.is_empty()));
        }
        prop_assert_eq!(decoded(stream.as_bytes().chunks(read)), meanings.join(" "));
    }

    #[test]
    fn no_bytes_leave_the_keys_stuck(
        reads in prop::collection::vec(prop::collection::vec(prop::sample::select(&b"\x1b\x1b\x1b[[[]O<M;:01$u~P\\\x07\xc3\xff"[..]), 0..12), 1..6),
    ) {
        let then_a_key = reads.into_iter().chain([Vec::new(), b"q".to_vec()]);
        prop_assert!(decoded(then_a_key).ends_with('q'));
    }
}

#[test]
fn keys_that_only_start_like_a_sequence_are_all_played() {
    for (bytes, keys) in [
        ("\x1b", "Esc"),
        ("\x1b\x1b", "Esc Esc"),
        ("\x1b1", "Alt-1"),
        ("\x1b[", "Alt-["),
        ("\x1b[\r", "Alt-[ Enter"),
        ("\x1bO", "Alt-O"),
        ("\x1bO1", "Alt-O 1"),
        ("\x1bP1", "Alt-P 1"),
        ("\x1b]12", "Alt-] 1 2"),
        ("\x1b]11\x1b[A", "Alt-] 1 1 Up"),
        ("\x1b]\x1b]\x07", "Alt-] Alt-] Ctrl-G"),
        ("]11;r", "] 1 1 ; r"),
    ] {
        assert_eq!(decoded([bytes]), keys);
    }
    assert_eq!(decoded(["\x1b", "1"]), "Esc 1");
    assert_eq!(decoded(["\x1b", "", "]", "", "\x1b", "", "[", "A"]), "Esc ] Esc [ A");
    assert_eq!(
        decoded(["\x1b", "", "[[", "\x1b", "", "[j", "\x1b", "", "O", "A"]),
        "Esc [ [ Esc [ j Esc O A"
    );
    assert_eq!(decoded(["\x1b[", "j"]), "Alt-[ j");
    assert_eq!(decoded(["\x1b", "", "", "[A"]), "Esc [ A");
}

#[test]
fn a_tail_that_comes_after_its_escape_was_played_is_still_a_sequence() {
    for (bytes, meaning) in SAMPLES {
        if let Some(tail) = bytes.strip_prefix('\x1b').filter(|tail| tail.starts_with(['[', 'O', ']'])) {
            assert_eq!(decoded(["\x1b", "", tail, "5"]), format!("Esc {meaning} 5").replace("  ", " "));
        }
    }
    assert_eq!(decoded(["\x1b", "", "[<0;1", "4;2M"]), "Esc mouse 13,1");
}

#[test]
fn what_is_cut_short_or_slow_types_nothing() {
    assert_eq!(decoded([RED, "l", RED, "\x1b[A", RED, "", "5"]), "l Up 5");
    assert_eq!(decoded(["\x1b[<0;1", "\r", "\x1b[1;", "", "5"]), "Enter 5");
    assert_eq!(decoded([b"\xe9l\xff\xe6\x95"]), "l");
    assert_eq!(decoded(["\x1b", "", &RED[1..], "\x075"]), "Esc red 5");
}

#[test]
fn it_waits_long_for_a_terminal_and_briefly_for_what_may_be_keys() {
    let patience = |bytes: &str| {
        let mut decoder = Decoder::new(true);
        decoder.take(bytes.as_bytes());
        decoder.patience().map(|wait| wait.as_secs())
    };
    assert_eq!(["\x1b]", "\x1b]1", RED, "\x1b[<0;"].map(patience), [Some(5); 4]);
    assert_eq!(["\x1b", "\x1b]l", &format!("{RED}\x07\x1b]")].map(patience), [Some(0); 3]);
    assert_eq!(["\x1b[", "\x1bO"].map(patience), [Some(1); 2]);
    assert_eq!(["5", "\x1b[E", "\x1b[200~5"].map(patience), [None; 3]);
}
