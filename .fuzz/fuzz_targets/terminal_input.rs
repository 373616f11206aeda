//! Whatever a terminal sends, however it is cut into reads, is settled in the end.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ninefold::internals::decode_terminal_input(bytes));
