//! A key's name, a rule's tag, the last request for a puzzle and the mastery of drills.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| ninefold::internals::parse_short_text(text));
