//! What release 0.1.0 printed and accepted.
//!
//! Each transcript in `tests/fixtures/released/` was recorded from that release's binary, and nothing
//! regenerates it. Its commands run in order, in one folder that starts as a copy of `inputs/`.
//!
//! | A line that starts | Is |
//! |---|---|
//! | `$ ninefold ` | a command, with a space between its arguments |
//! | `> ` | a line of its standard input |
//! | `! ` | a line of its standard error |
//! | `= ` | the length and digest of the file that `print` wrote, which is its last argument |
//! | `? ` | its exit code, unless that is 0 |
//! | otherwise | a line of its standard output, with `M:SS` for a reading of the clock |

use std::fmt::Write as _;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::time::Duration;

use assert_cmd::Command;
use tempfile::{TempDir, tempdir};
use toml::{Table, Value};

use crate::commands::output;
use crate::program::NINEFOLD;

const SETTINGS: &str = include_str!("../fixtures/settings-0.1.toml");
/// A command a line, then each of its flags with the values to try: `--paper=a4|letter`.
const FLAGS: &str = include_str!("../fixtures/released/flags.txt");

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released")
}

fn home_with_inputs() -> TempDir {
    let home = tempdir().unwrap();
    for input in fs::read_dir(fixtures().join("inputs")).unwrap().map(Result::unwrap) {
        fs::copy(input.path(), home.path().join(input.file_name())).unwrap();
    }
    home
}

fn run(home: &Path, arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(NINEFOLD);
    command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home))).current_dir(home);
    command.args(arguments).write_stdin(input).timeout(Duration::from_secs(60)).output().unwrap()
}

/// Runs a command, and writes down all that it did as a transcript does.
fn transcribe(home: &Path, arguments: &[&str], input: &str) -> String {
    let outcome = run(home, arguments, input);
    let mut text = String::from_utf8(outcome.stdout).unwrap();
    if arguments.contains(&"--plain") {
        text = without_timing(&text);
    }
    for line in String::from_utf8(outcome.stderr).unwrap().lines() {
        writeln!(text, "! {line}").unwrap();
    }
    if let ["print", .., file] = arguments
        && let Ok(bytes) = fs::read(home.join(file))
    {
        writeln!(text, "= {} bytes, FNV-1a {:016x}", bytes.len(), fnv_1a(&bytes)).unwrap();
    }
    if !outcome.status.success() {
        writeln!(text, "? {}", outcome.status.code().expect("the command was killed")).unwrap();
    }
    text
}

/// Plain mode's speech without what depends on the speed of the machine.
fn without_timing(speech: &str) -> String {
    let is_about_waiting =
        |line: &&str| ["Working.", "A pause of ", "To practise: "].iter().any(|it| line.starts_with(it));
    let mut bytes: Vec<u8> =
        speech.split_inclusive('\n').filter(|line| !is_about_waiting(line)).flat_map(str::bytes).collect();
    let is_clock = |text: &[u8]| matches!(text, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    while let Some(at) = bytes.windows(4).position(is_clock) {
        bytes[at..at + 4].copy_from_slice(b"M:SS");
    }
    String::from_utf8(bytes).unwrap()
}

fn fnv_1a(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn replay(file: &str) {
    let transcript = fs::read_to_string(fixtures().join(file)).unwrap().replace("\r\n", "\n");
    let home = home_with_inputs();
    for entry in transcript.strip_prefix("$ ninefold ").unwrap().split("$ ninefold ") {
        let (command, lines) = entry.split_once('\n').unwrap();
        let lines = lines.split_inclusive('\n');
        let input: String = lines.clone().filter_map(|line| line.strip_prefix("> ")).collect();
        let released: String = lines.filter(|line| !line.starts_with("> ")).collect();
        let now = transcribe(home.path(), &command.split(' ').collect::<Vec<_>>(), &input);
        let same = released.lines().zip(now.lines()).take_while(|(old, new)| old == new).count();
        assert!(
            now == released,
            "{file}: `ninefold {command}` differs at line {} of its output\nreleased: {:?}\n     now: {:?}\n\n{now}",
            same + 1,
            released.lines().nth(same),
            now.lines().nth(same),
        );
    }
}

/// A test for each transcript, so that they run side by side and fail by name.
macro_rules! transcripts {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            replay(&format!("{}.txt", stringify!($name).replace('_', "-")));
        }
    )*};
}

transcripts!(check solve count convert rate hints explain doctor generate print);
transcripts!(play_moves play_help play_branches play_games);

#[test]
fn new_techniques_are_listed_after_the_released_ones() {
    let transcript = fs::read_to_string(fixtures().join("techniques.txt")).unwrap().replace("\r\n", "\n");
    let (_command, released) = transcript.split_once('\n').unwrap();
    assert!(output(&["techniques"], "").starts_with(released));
}

/// A new game is random and the help may grow, so no transcript holds these commands.
#[test]
fn plain_mode_still_takes_new_and_help() {
    let script = "new easy 6\nnew 4x4\nhelp\n? try\n";
    let speech = transcribe(home_with_inputs().path(), &["play", "--plain", "easy.txt"], script);
    for part in ["6 by 6", "4 by 4", "\nundo: "] {
        assert!(speech.contains(part), "no {part:?} in:\n{speech}");
    }
    assert_eq!(speech.matches("\ntry CELL VALUE: ").count(), 2, "{speech}");
}

fn released_commands() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    FLAGS
        .lines()
        .map(|line| line.split_once(' ').unwrap())
        .map(|(name, flags)| (name, flags.split(' ').collect()))
}

fn flag_name(flag: &str) -> &str {
    flag.split('=').next().unwrap()
}

#[test]
fn every_flag_takes_its_released_values() {
    let home = tempdir().unwrap();
    // Arguments are checked in order, so `--help` is reached only if the one before it is sound.
    let accepts =
        |command: &str, flag: &str| run(home.path(), &[command, flag, "--help"], "").status.success();
    assert!(!accepts("solve", "--fastest") && !accepts("solve", "--to=morse"));
    for (command, flags) in released_commands() {
        for flag in flags {
            let spellings: Vec<String> = match flag.split_once('=') {
                Some((name, values)) => values.split('|').map(|value| format!("{name}={value}")).collect(),
                None => vec![flag.to_owned()],
            };
            for spelling in spellings {
                assert!(accepts(command, &spelling), "ninefold {command} {spelling}");
            }
        }
    }
    assert!(accepts("generate", "--daily") && accepts("play", "-h"));
    for flag in ["-V", "--version"] {
        assert_eq!(output(&[flag], ""), format!("ninefold {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn help_manual_and_completions_name_every_command_and_flag() {
    let (overview, manual) = (output(&["--help"], ""), output(&["man"], "").replace("\\-", "-"));
    let scripts =
        ["bash", "elvish", "fish", "powershell", "zsh"].map(|shell| output(&["completions", shell], ""));
    for (command, flags) in released_commands() {
        assert!(overview.contains(&format!("\n  {command} ")), "{command} is not in the help");
        assert!(manual.contains(&format!("\\fB{command}\\fR")), "{command} is not in the manual");
        assert!(scripts.iter().all(|script| script.contains(command)), "{command} is not completed");
        let help = output(&["help", command], "");
        for flag in flags.into_iter().map(flag_name) {
            assert!(help.contains(flag), "{flag} is not in the help of {command}");
            assert!(manual.contains(flag), "{flag} is not in the manual");
            // fish writes `--first` as `-l first`.
            let word = flag.trim_start_matches('-');
            assert!(scripts.iter().all(|script| script.contains(word)), "{flag} is not completed");
        }
    }
}

#[test]
fn config_keeps_every_setting_theme_action_and_key() {
    let (released, now): (Table, Table) =
        (SETTINGS.parse().unwrap(), output(&["config"], "").parse().unwrap());
    for name in released.keys() {
        assert!(now.contains_key(name), "{name}");
    }
    for path in [&["assists"][..], &["themes"], &["themes", "terminal"], &["keys"]] {
        let names = |settings: &Table| -> Vec<String> {
            let table = path.iter().fold(settings, |table, &name| table[name].as_table().unwrap());
            table.keys().cloned().collect()
        };
        let lost: Vec<String> =
            names(&released).into_iter().filter(|name| !names(&now).contains(name)).collect();
        assert!(lost.is_empty(), "{path:?} has lost {lost:?}");
    }
    for (action, keys) in released["keys"].as_table().unwrap() {
        let bound: &[Value] = now["keys"][action].as_array().unwrap();
        assert!(keys.as_array().unwrap().iter().all(|key| bound.contains(key)), "{action} has lost a key");
    }
}
