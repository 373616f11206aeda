//! Links, with their contents packed here too: a fuzzer would never get through the compression.

#![no_main]

use ninefold::format::Reader;

const STARTS: [&str; 6] = [
    "https://www.sudokuwiki.org/sudoku.htm?bd=",
    "https://sudokuexchange.com/play/?s=",
    "https://sudoku.coach/en/play/",
    "https://f-puzzles.com/?load=",
    "https://sudokupad.app/fpuzzles",
    "https://",
];

fn base32(bytes: &[u8]) -> String {
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| u32::from(byte >> (7 - at % 8) & 1));
    let digit =
        |start: usize| char::from_digit((start..start + 5).fold(0, |value, at| 2 * value + bit(at)), 32);
    (0..8 * bytes.len()).step_by(5).filter_map(digit).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&kind, rest)) = bytes.split_first() else { return };
    let text = String::from_utf8_lossy(rest);
    let link = match usize::from(kind) % 13 {
        6 => format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&*text)),
        7 => format!("SCv7_32_{}", base32(&miniz_oxide::deflate::compress_to_vec_zlib(rest, 1))),
        8 => format!("SCv7_32_{text}"),
        9 => format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&*text)),
        10 => format!("https://sudokupad.app/scl{text}"),
        11 => format!("https://sudokupad.app/scf{text}"),
        12 => format!("32_{}", base32(&miniz_oxide::deflate::compress_to_vec_zlib(rest, 1))),
        start => format!("{}{text}", STARTS[start]),
    };
    Reader::new(link.as_bytes()).take(20).for_each(drop);
});
