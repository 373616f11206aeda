//! Any line of plain mode is a command or gets an error, on every kind of board.

#![no_main]

libfuzzer_sys::fuzz_target!(|line: &str| ninefold::internals::parse_command(line));
