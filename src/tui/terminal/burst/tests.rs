use std::collections::VecDeque;

use proptest::prelude::*;

use super::*;
use crate::naive;

const LINE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const LINK: &str = "https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSS+q==";

/// Each input, and the millisecond at which it arrives.
type Timed = Vec<(u64, Input)>;

fn key(code: KeyCode, modifiers: KeyModifiers, kind: KeyEventKind) -> Input {
    Input::Key(KeyEvent::new_with_kind(code, modifiers, kind))
}

fn press(code: KeyCode) -> Input {
    key(code, KeyModifiers::NONE, KeyEventKind::Press)
}

/// What a Windows console with a German keyboard reports for a character.
fn reported(character: char) -> Vec<Input> {
    let (code, modifiers) = match character {
        '\r' => (KeyCode::Enter, KeyModifiers::NONE),
        '\n' => (KeyCode::Enter, KeyModifiers::CONTROL),
        '\t' => (KeyCode::Tab, KeyModifiers::NONE),
        '|' | '\\' | '[' | ']' => (KeyCode::Char(character), KeyModifiers::CONTROL | KeyModifiers::ALT),
        'A'..='Z' | ':' | '/' | '=' => (KeyCode::Char(character), KeyModifiers::SHIFT),
        _ => (KeyCode::Char(character), KeyModifiers::NONE),
    };
    let is_on_keyboard = character.is_ascii() || character == 'ü';
    let pressed = is_on_keyboard.then(|| key(code, modifiers, KeyEventKind::Press));
    pressed.into_iter().chain([key(code, modifiers, KeyEventKind::Release)]).collect()
}

/// The characters arrive from `start` on, `gap` milliseconds apart.
fn arriving(text: &str, start: u64, gap: u64) -> Timed {
    let timed = |(at, character)| reported(character).into_iter().map(move |it| (start + at * gap, it));
    (0..).zip(text.chars()).flat_map(timed).collect()
}

/// What the game is given, and when, on a clock that only waiting moves.
fn delivered(arrivals: &Timed) -> Timed {
    let (start, mut now) = (Instant::now(), 0);
    let (mut waiting, mut delivered) = (VecDeque::from(arrivals.clone()), Vec::new());
    loop {
        let burst = next_burst(|deadline| {
            let limit = deadline.map(|it| now.max((it - start).as_millis() as u64));
            if waiting.front().is_none_or(|(at, _)| limit.is_some_and(|limit| *at > limit)) {
                now = limit.unwrap_or(now);
                return None;
            }
            let (at, input) = waiting.pop_front()?;
            now = now.max(at);
            Some((input, start + Duration::from_millis(now)))
        });
        if burst.is_empty() {
            return delivered;
        }
        delivered.extend(burst.into_iter().map(|input| (now, input)));
    }
}

fn inputs(timed: &Timed) -> Vec<Input> {
    timed.iter().map(|(_, input)| input.clone()).collect()
}

fn paste(text: &str) -> Input {
    Input::Paste(text.to_owned())
}

#[track_caller]
fn assert_played_within(milliseconds: u64, arrivals: &Timed) {
    let played = delivered(arrivals);
    assert_eq!(inputs(&played), inputs(arrivals));
    assert!(played.iter().zip(arrivals).all(|(out, came)| out.0 - came.0 <= milliseconds), "{played:?}");
}

#[test]
fn a_pasted_text_is_one_paste_and_no_keys() {
    let grid = "┌─────┐\r\n│1 . | . .│\r\n\t------+------\n\n[0, 0]\r";
    for text in [LINE, LINK, grid, &".".repeat(16), &"0".repeat(81), r"C:\Rätsel\für.txt"] {
        for gap in [0, 1, 4] {
            assert_eq!(inputs(&delivered(&arriving(text, 0, gap))), [paste(text)]);
        }
    }
}

#[test]
fn a_paste_that_comes_in_pieces_is_whole() {
    let (first, rest) = LINK.split_at(20);
    let (second, last) = rest.split_at(rest.len() - 3);
    let pieces = [arriving(first, 0, 0), arriving(second, 80, 0), arriving(last, 160, 0)].concat();
    assert_eq!(inputs(&delivered(&pieces)), [paste(LINK)]);
}

#[test]
fn other_input_neither_splits_a_paste_nor_is_lost() {
    let quit = key(KeyCode::Char('c'), KeyModifiers::CONTROL, KeyEventKind::Press);
    for other in [Input::FocusGained, Input::Resize(80, 24), press(KeyCode::Esc), quit] {
        for at in [1, 7, 40] {
            let mut arrivals = arriving(LINK, 0, 0);
            arrivals.insert(at, (0, other.clone()));
            assert_eq!(inputs(&delivered(&arrivals)), [paste(LINK), other.clone()]);
        }
    }
}

#[test]
fn keys_before_and_after_a_paste_are_played() {
    let (before, after) = (arriving("o", 0, 0), arriving("5", 300, 0));
    let arrivals = [before.clone(), arriving(LINE, 50, 0), after.clone()].concat();
    assert_eq!(inputs(&delivered(&arrivals)), [inputs(&before), vec![paste(LINE)], inputs(&after)].concat());
}

#[test]
fn a_held_key_is_played_as_it_repeats() {
    for (gap, longest_delay) in [(33, 5), (10, 5), (1, 12)] {
        assert_played_within(longest_delay, &arriving(&"l".repeat(100), 0, gap));
    }
    assert_played_within(5, &arriving(&"0".repeat(100), 0, 33));
}

#[test]
fn keys_that_a_slow_connection_has_bunched_are_played() {
    assert_played_within(5, &arriving("lllllllllljjjjjjjj5\r", 0, 0));
}

#[test]
fn what_is_not_text_is_never_held() {
    let arrow = |at| (at, press(KeyCode::Left));
    assert_played_within(0, &(0..50).map(arrow).collect());
}

#[test]
fn a_stream_of_other_input_does_not_hold_a_key_back() {
    let stream = (0..500).map(|at| (at, Input::Resize(80, 24)));
    assert_played_within(5, &arriving("5", 0, 0).into_iter().chain(stream).collect());
}

proptest! {
    #![proptest_config(naive::seeded(50))]

    #[test]
    fn typing_is_played_in_order_and_at_once(chords in prop::collection::vec(("[ -~ü\r\t]{1,3}", 15..200_u64), 1..40)) {
        let (mut arrivals, mut now) = (Vec::new(), 0);
        for (keys, pause) in chords {
            arrivals.extend(arriving(&keys, now, 1));
            now += pause;
        }
        assert_played_within(7, &arrivals);
    }
}
