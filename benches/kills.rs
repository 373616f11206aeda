//! Kills the game at random moments of play, and checks each save: `cargo bench --bench kills`.

#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../tests/suite/program.rs"]
mod program;
#[path = "../tests/suite/pty.rs"]
mod pty;

use std::path::Path;
use std::time::{Duration, Instant};

use program::NINEFOLD;
use pty::{DARK, Pty};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

const KILLS: usize = 200;
const PROMISE: Duration = Duration::from_millis(200);

/// The moves in the one save that there should be.
fn saved_moves(home: &Path) -> usize {
    let files = std::fs::read_dir(home.join("ninefold/games")).unwrap().map(|entry| entry.unwrap().path());
    let saves: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it != "lock")).collect();
    assert!(saves.len() <= 1, "a save was set aside or copied: {saves:?}");
    saves.first().map_or(0, |path| std::fs::read_to_string(path).unwrap().matches(" note ").count())
}

/// The terminal library's own way is a hang-up first, which would let the game save.
fn kill(pty: &mut Pty) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_raw(pty.child.process_id().unwrap() as i32).unwrap(), Signal::KILL).unwrap();
    }
    #[cfg(not(unix))]
    pty.child.kill().unwrap();
}

fn main() {
    let (home, mut random) = (tempfile::tempdir().unwrap(), Pcg32::seed_from_u64(9));
    let mut millis = |most: u32| Duration::from_micros((random.next_u32() % (1000 * most)).into());
    let (mut before, mut oldest_lost) = (0, Duration::ZERO);
    for _ in 0..KILLS {
        let mut pty = Pty::start(&[NINEFOLD, "puzzles/easy.txt"], home.path());
        pty.colours = DARK;
        // A game resumes with its cursor and its mode.
        let (sign, keys) = if before > 0 { ("Resumed", "") } else { ("r1c1", "\tn") };
        pty.wait_for(sign).send(keys).wait_for("Notes: on");
        let (end, mut typed) = (Instant::now() + millis(600), Vec::new());
        while Instant::now() < end {
            pty.send("1");
            typed.push(Instant::now());
            std::thread::sleep(millis(20).min(end.saturating_duration_since(Instant::now())));
        }
        kill(&mut pty);
        let killed = Instant::now();
        pty.child.wait().unwrap();
        let kept = saved_moves(home.path()) - before;
        oldest_lost = oldest_lost.max(typed.get(kept).map_or(Duration::ZERO, |&at| killed - at));
        assert!(oldest_lost < PROMISE, "a move that was {oldest_lost:?} old was lost");
        before += kept;
    }
    Pty::start(&[NINEFOLD], home.path()).wait_for("Resumed");
    let files = std::fs::read_dir(home.path().join("ninefold/games")).unwrap();
    assert_eq!(files.count(), 3, "more is left than the save, its lock and the mark of the first run");
    println!(
        "{KILLS} kills over {before} moves: every save opened; the oldest move lost was {oldest_lost:.1?} old"
    );
}
