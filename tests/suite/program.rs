//! The program that the tests start. The benchmarks use this too.

/// A build for another processor is started through the script that `NINEFOLD_WRAPPER` named when the
/// tests were built. That script is called `ninefold` too, and runs the build in an emulator.
pub const NINEFOLD: &str = match option_env!("NINEFOLD_WRAPPER") {
    Some(wrapper) => wrapper,
    None => env!("CARGO_BIN_EXE_ninefold"),
};
