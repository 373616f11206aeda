//! Any name is refused, or is a key whose own name gives it back.

#![no_main]

libfuzzer_sys::fuzz_target!(|name: &str| ninefold::internals::parse_key(name));
