//! A save is refused, or else replays, reviews and is written back the same.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ninefold::internals::open_save(bytes));
