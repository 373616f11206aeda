//! Imports run one way.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, and the others that it may use.
const LAYERS: [(&str, &[&str]); 11] = [
    ("cli", &["tui", "plain", "session", "store", "config", "print", "analysis", "game", "format", "core"]),
    ("tui", &["session", "store", "config", "analysis", "game", "format", "core"]),
    ("plain", &["session", "store", "config", "analysis", "game", "format", "core"]),
    ("session", &["store", "print", "analysis", "game", "format", "core"]),
    ("store", &["game", "format", "core"]),
    ("config", &["format", "core"]),
    ("print", &["format", "core"]),
    ("analysis", &["game", "format", "core"]),
    ("game", &["format", "core"]),
    ("format", &["core"]),
    ("core", &[]),
];

/// What only some layers may touch.
const OUTSIDE: [(&str, &[&str]); 8] = [
    ("ratatui", &["tui", "config"]),
    ("crossterm", &["tui", "config"]),
    ("Solver", &["cli", "session", "print", "analysis", "core"]),
    ("Reader", &["session", "store", "format"]),
    ("clap", &["cli", "config", "print"]),
    ("anyhow", &["cli", "tui", "plain"]),
    ("std::fs", &["cli", "tui", "session", "store", "config"]),
    ("std::time", &["cli", "tui", "plain", "session", "store", "analysis", "game"]),
];

/// The code under a folder, without its tests and comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let code = |path: PathBuf| {
        if path.is_dir() {
            return sources(&path);
        }
        let text = fs::read_to_string(&path).unwrap();
        vec![(path, text.lines().filter(|line| !line.trim_start().starts_with("//")).collect())]
    };
    paths
        .filter(|path| !path.file_stem().unwrap().to_string_lossy().ends_with("tests"))
        .flat_map(code)
        .collect()
}

/// Whether a path in the code goes through this name, and not one that only ends so, as `BufReader` does.
fn uses(code: &str, name: &str) -> bool {
    code.match_indices(&format!("{name}::")).any(|(at, _)| !code[..at].ends_with(char::is_alphanumeric))
}

#[test]
fn each_layer_uses_only_those_beneath_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = fs::read_dir(&root).unwrap().flatten().filter(|entry| entry.path().is_dir());
    assert_eq!(folders.count(), LAYERS.len(), "a layer is missing from the table");
    for (layer, allowed) in LAYERS {
        for (path, code) in sources(&root.join(layer)) {
            for used in code.split("crate::").skip(1) {
                let name: String = used.chars().take_while(char::is_ascii_lowercase).collect();
                assert!(name == layer || allowed.contains(&&*name), "{} uses crate::{name}", path.display());
            }
            for (name, users) in OUTSIDE {
                assert!(users.contains(&layer) || !uses(&code, name), "{} uses {name}", path.display());
            }
        }
    }
}

/// The names in each of a file's `use` lines that start with `prefix`.
fn imports<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    let names = |rest: &'a str| {
        rest.split(';').next().unwrap().split(|c: char| !c.is_alphanumeric() && c != '_').collect()
    };
    code.split(prefix).skip(1).map(names)
}

#[test]
fn the_files_of_plain_and_format_import_each_other_one_way() {
    for layer in ["plain", "format"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
        let files = sources(&folder).into_iter().filter(|(path, _)| path.parent() == Some(&folder));
        let mut files: BTreeMap<String, String> = files
            .map(|(path, code)| (path.file_stem().unwrap().to_str().unwrap().to_owned(), code))
            .collect();
        // A name that `mod.rs` exports again stands for the file that it comes from.
        let root = files.remove("mod").unwrap().replace("self::", "");
        let exports: Vec<Vec<&str>> = imports(&root, "use ").collect();
        let uses = |code: &str, file: &str| {
            let is_its = |name: &str| exports.iter().any(|names| names[0] == file && names.contains(&name));
            imports(code, "use super::")
                .flatten()
                .any(|name| name == file || !name.is_empty() && is_its(name))
        };
        while let Some(leaf) = files.iter().find(|(_, code)| !files.keys().any(|file| uses(code, file))) {
            files.remove(&leaf.0.clone());
        }
        assert!(files.is_empty(), "there is a circle among {:?} in {layer}", files.keys());
    }
}
