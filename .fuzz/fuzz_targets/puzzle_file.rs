//! Any bytes are read or refused, and whatever is read survives Ninefold's own format.

#![no_main]

use ninefold::format::{self, Format, Reader};

/// The first form feed stands for this many spaces, so that a short input can be a list that is streamed.
const PADDING: usize = 1 << 16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let parts: Vec<&[u8]> = bytes.splitn(2, |&byte| byte == b'\x0c').collect();
    let bytes = parts.join(&[b' '; PADDING][..]);
    for result in Reader::new(&bytes[..]).take(20) {
        match result {
            Ok(puzzle) => {
                let text = format::write(&puzzle, Format::Toml);
                assert_eq!(format::read(&text).expect("its own format is read"), [puzzle]);
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});
