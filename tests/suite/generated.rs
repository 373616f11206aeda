//! Keeps the files that are written from the code in step with it.

use std::path::Path;

/// Checks that a file ends with `expected`, from `marker` on, or under `NINEFOLD_UPDATE` makes it so.
pub(crate) fn check_ending(file: &str, marker: &str, expected: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (start, ending) = text.split_once(marker).unwrap();
    if std::env::var_os("NINEFOLD_UPDATE").is_none() {
        assert_eq!(ending, expected, "{file} is out of date; run NINEFOLD_UPDATE=1 cargo test");
    } else if ending != expected {
        std::fs::write(path, format!("{start}{marker}{expected}")).unwrap();
    }
}
