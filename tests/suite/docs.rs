//! The commands in the docs are run as written.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::commands::output;
use crate::program::NINEFOLD;
use crate::samples::PUZZLE;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .chain([Path::new(ROOT).join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Runs a line in a clean home folder that holds the files that examples name.
fn shell(line: &str, typed: &str) -> (Option<i32>, String) {
    let home = tempfile::tempdir().unwrap();
    for name in ["puzzle.txt", "collection.txt", "collection.sdm"] {
        fs::write(home.path().join(name), PUZZLE).unwrap();
    }
    let path = format!("{}:/usr/bin:/bin", Path::new(NINEFOLD).parent().unwrap().display());
    let mut command = Command::new("sh");
    command
        .args(["-c", line])
        .current_dir(home.path())
        .env_clear()
        .env("PATH", path)
        .env("HOME", home.path());
    let run = assert_cmd::Command::from_std(command).write_stdin(typed).output().unwrap();
    (run.status.code(), String::from_utf8(run.stdout).unwrap())
}

#[test]
fn each_command_succeeds_and_each_transcript_is_true() {
    let mut count = 0;
    for (path, page) in pages() {
        for line in blocks(&page, "sh").flat_map(str::lines).filter(|line| line.starts_with("ninefold ")) {
            assert_eq!(shell(line, "").0, Some(0), "{}: {line}", path.display());
            count += 1;
        }
        for session in blocks(&page, "console").flat_map(|block| block.split("$ ").skip(1)) {
            let (line, rest) = session.split_once('\n').unwrap();
            let (typed, shown): (Vec<&str>, Vec<&str>) =
                rest.split_inclusive('\n').partition(|it| it.starts_with("> "));
            assert_eq!(
                shell(line, &typed.concat().replace("> ", "")).1,
                shown.concat(),
                "{}: {line}",
                path.display()
            );
            count += 1;
        }
    }
    assert!(count > 20, "only {count} commands were found");
}

#[test]
fn the_kind_shown_to_contributors_is_the_real_one() {
    let page = include_str!("../../docs/contributing.md");
    assert!(blocks(page, "rust").any(|it| it == include_str!("../../src/core/rules/kinds/extra_region.rs")));
}

#[test]
fn each_link_leads_to_a_file() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            assert!(path.with_file_name(target).exists(), "{}: {target}", path.display());
        }
    }
}

#[test]
fn each_command_has_examples_a_section_in_the_manual_and_completions() {
    let (help, manual, completions) =
        (output(&["--help"], ""), output(&["man"], ""), output(&["completions", "bash"], ""));
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names: Vec<&str> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help").collect();
    assert_eq!(names.len(), 16);
    for name in names {
        let own = output(&[name, "--help"], "");
        assert!(
            own.split("Example").nth(1).is_some_and(|rest| rest.contains(&format!("ninefold {name}"))),
            "{name}"
        );
        assert!(manual.contains(&format!("\\fB{name}\\fR")) && completions.contains(name), "{name}");
    }
}
