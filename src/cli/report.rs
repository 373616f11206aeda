//! What a command tells the shell and standard error.

use std::io::{self, Write};

use crate::format::ReadError;
use crate::format::text::printable;

/// The exit code. Of many puzzles, the worst decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Success = 0,
    /// The puzzle was read, and the answer is no.
    Failure = 1,
    BadInput = 2,
}

/// Writes a message, and carries on if standard error is closed.
pub(super) fn to_stderr(message: &str) {
    lines_to_stderr(&format!("{}\n", message.strip_suffix('\n').unwrap_or(message)));
}

/// The same for text that ends in a line end.
pub(super) fn lines_to_stderr(text: &str) {
    // No early exit, so that the compiler can do many bytes at once.
    let is_plain =
        text.bytes().fold(true, |all, byte| all & ((b' '..=b'~').contains(&byte) | (byte == b'\n')));
    let cleaned = (!is_plain).then(|| text.lines().map(|line| printable(line) + "\n").collect::<String>());
    let _ = io::stderr().write_all(cleaned.as_deref().unwrap_or(text).as_bytes());
}

/// Writes results. A closed pipe ends the program quietly.
pub(super) fn to_stdout(text: &[u8]) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(Status::Success as i32),
        Err(error) => {
            to_stderr(&format!("ninefold: cannot write the output: {error}"));
            std::process::exit(Status::BadInput as i32);
        }
    }
}

/// The file, the line and the cause, then the line itself.
pub(super) fn describe(name: &str, error: &ReadError) -> String {
    match error.line().zip(error.excerpt()) {
        Some((line, text)) => format!("{name}: {error}\n{line:>6} | {text}"),
        None => format!("{name}: {error}"),
    }
}
