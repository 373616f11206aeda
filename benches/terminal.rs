//! Measures the real program through a pseudo-terminal, on Linux: `cargo bench --bench terminal`.

#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../tests/suite/program.rs"]
mod program;
#[path = "../tests/suite/pty.rs"]
mod pty;

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use program::NINEFOLD;
use pty::{DARK, Pty};

const ROUNDS: usize = 101;
const NUDOKU: &str = "/usr/games/nudoku";

fn main() {
    first_frame();
    for (file, columns, rows) in [("easy", 80, 24), ("easy", 120, 40), ("25x25", 80, 24), ("25x25", 200, 60)]
    {
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::with_size(&[NINEFOLD, &format!("puzzles/{file}.txt")], home.path(), columns, rows);
        pty.colours = DARK;
        let file = format!("{file} at {columns}x{rows}");
        pty.wait_for("Diagonal").send("a\tn").wait_for("Notes: on");
        keystrokes(&mut pty, &format!("{file}, new game"), home.path());
        pty.send(&"1".repeat(2000));
        (0..4).for_each(|_| drain(pty.send(&"2".repeat(2000)), Duration::from_millis(200)).clear());
        keystrokes(&mut pty, &format!("{file}, 10,000 moves"), home.path());
    }
    idle();
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}

fn first_frame() {
    let home = tempfile::tempdir().unwrap();
    let time = |words: &[&str], colours: &'static str, text: &str| {
        let start = Instant::now();
        let mut pty = Pty::start(words, home.path());
        pty.colours = colours;
        pty.wait_for(text);
        let time = start.elapsed();
        pty.send("Qq").child.wait().unwrap();
        time
    };
    let has_peer = Path::new(NUDOKU).exists();
    let round = |_| {
        (
            time(&[NINEFOLD], DARK, "quit"),
            if has_peer { time(&[NUDOKU], DARK, "Quit") } else { Duration::ZERO },
        )
    };
    let (ours, theirs): (Vec<_>, Vec<_>) = (0..ROUNDS).map(round).unzip();
    let (ours, theirs) = (median(ours), median(theirs));
    match has_peer {
        true => println!("first frame: {ours:.2} ms, nudoku {theirs:.2} ms, ratio {:.2}", ours / theirs),
        false => println!("first frame: {ours:.2} ms (install nudoku to compare)"),
    }
    let silent = median((0..11).map(|_| time(&[NINEFOLD], "", "quit")).collect());
    println!("first frame on a terminal that does not tell its colours: {silent:.2} ms");
}

/// Everything that the program writes until it has been quiet for a while.
fn drain(pty: &mut Pty, quiet: Duration) -> Vec<u8> {
    std::iter::from_fn(|| pty.output.recv_timeout(quiet).ok()).flatten().collect()
}

fn keystrokes(pty: &mut Pty, name: &str, home: &Path) {
    let saves = || {
        fs::read_dir(home.join("ninefold/games"))
            .unwrap()
            .flatten()
            .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "toml"))
    };
    let saved = || saves().map(|entry| entry.metadata().map_or(0, |data| data.len())).sum::<u64>();
    let (mut drawn, mut written) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        drain(pty, Duration::from_millis(40));
        let (before, start) = (saved(), Instant::now());
        pty.send("3").output.recv().unwrap();
        drawn.push(start.elapsed());
        while saved() <= before {
            sleep(Duration::from_micros(500));
        }
        written.push(start.elapsed());
    }
    let slowest = written.iter().max().unwrap().as_secs_f64() * 1e3;
    let resident =
        status_number(&format!("/proc/{}/status", pty.child.process_id().unwrap()), "VmHWM") as f64 / 1024.0;
    println!(
        "{name}: drawn in {:.2} ms, on disk in {:.1} ms (slowest {slowest:.1}), peak {resident:.1} MB",
        median(drawn),
        median(written)
    );
}

fn status_number(path: &str, field: &str) -> u64 {
    let status = fs::read_to_string(path).unwrap();
    status
        .lines()
        .find(|line| line.starts_with(field))
        .unwrap()
        .split_whitespace()
        .nth(1)
        .unwrap()
        .parse()
        .unwrap()
}

fn idle() {
    const SECONDS: u64 = 5;
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(&[NINEFOLD], home.path());
    pty.colours = DARK;
    let threads = format!("/proc/{}/task", pty.child.process_id().unwrap());
    let wakes = || -> u64 {
        let threads = fs::read_dir(&threads).unwrap().flatten();
        threads
            .map(|thread| status_number(&format!("{}/status", thread.path().display()), "voluntary_ctxt"))
            .sum()
    };
    for (name, keys) in [("idle", "l"), ("paused", "p")] {
        drain(pty.wait_for("Diagonal").send(keys), Duration::from_millis(300));
        let before = wakes();
        sleep(Duration::from_secs(SECONDS));
        let bytes: usize = pty.output.try_iter().map(|bytes| bytes.len()).sum();
        println!("{name} for {SECONDS} s: {} wake-ups, {bytes} bytes written", wakes() - before);
    }
}
