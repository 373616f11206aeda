//! Any bytes are read or refused, and whatever is read survives Ninefold's own format.

#![no_main]

use ninefold::format::{self, Format, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for result in Reader::new(bytes).take(20) {
        match result {
            Ok(puzzle) => {
                let text = format::write(&puzzle, Format::Toml);
                assert_eq!(format::read(&text).expect("its own format is read"), [puzzle]);
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});
