//! Any settings file is taken or refused, and one that is taken can be edited.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| ninefold::internals::merge_settings(text));
