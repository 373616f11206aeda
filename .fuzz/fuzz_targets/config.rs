//! Any settings file is taken or refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| ninefold::internals::merge_settings(text));
