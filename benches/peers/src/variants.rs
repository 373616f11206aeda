//! Variants, from their rules to a proof of uniqueness, beside outside solvers.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use ninefold::core::{Board, Cancel, Solver};
use ninefold::format;

use crate::{Options, classic, median, seconds, worst};

/// How long a puzzle that the peer leaves unfinished is searched before it is cancelled.
const PATIENCE: Duration = Duration::from_secs(20);

struct Row {
    id: String,
    text: String,
    board: Board,
    /// Up to 2, if it is known.
    solutions: Option<u64>,
    is_killer: bool,
    is_unfinished: bool,
}

pub fn table(options: &Options) -> anyhow::Result<()> {
    let (unfinished, finished): (Vec<Row>, Vec<Row>) =
        read(options, "iss.tsv")?.into_iter().partition(|row| row.is_unfinished);
    let (killers, others) = finished.into_iter().partition(|row| row.is_killer);
    let sets = [
        ("fpuzzles.tsv", read(options, "fpuzzles.tsv")?),
        ("iss.tsv, killers", killers),
        ("iss.tsv, the rest", others),
    ];
    let peers = options.peers()?;
    let titles: String = peers.iter().map(|(name, _)| format!(" {name} | Ratio of totals |")).collect();
    println!("| Set, ms: median / worst / total | Puzzles | Ninefold |{titles}");
    println!("|---|---|---|{}", "---|---|".repeat(peers.len()));
    for (name, rows) in sets {
        let ours: Vec<f64> = rows.iter().map(|row| time(row, options.rounds)).collect::<Result<_, _>>()?;
        print!("| {name} | {} | {} |", rows.len(), summary(&ours));
        for (peer, command) in &peers {
            let theirs = time_peer(command, &rows).with_context(|| format!("{peer} on {name}"))?;
            print!(" {} | {:.1} |", summary(&theirs), theirs.iter().sum::<f64>() / ours.iter().sum::<f64>());
        }
        println!();
    }
    println!();
    unfinished.iter().for_each(|row| println!("{}: {}", row.id, attempt(&row.board)));
    Ok(())
}

/// The published puzzles, each with one solution.
pub fn published(options: &Options) -> anyhow::Result<Vec<Board>> {
    Ok(read(options, "fpuzzles.tsv")?.into_iter().map(|row| row.board).collect())
}

fn read(options: &Options, name: &str) -> anyhow::Result<Vec<Row>> {
    let path = options.corpus.join("variants").join(name);
    let table = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let header = table.lines().next().unwrap_or_default();
    let row = |line: &str| {
        let field = |name: &str| {
            let mut fields = header.split('\t').zip(line.split('\t'));
            fields.find(|&(title, _)| title == name).map_or("", |(_, field)| field)
        };
        Ok(Row {
            id: field("id").to_owned(),
            text: field("puzzle").to_owned(),
            board: format::read(field("puzzle"))?[0].givens().clone(),
            solutions: match field("solutions") {
                "" => Some(1),
                listed => listed.trim_end_matches('+').parse().ok(),
            },
            is_killer: field("rules").split(',').any(|rule| rule == "killer"),
            is_unfinished: field("iss_cpu_ms").ends_with('+'),
        })
    };
    table.lines().skip(1).map(row).collect()
}

/// In milliseconds. A board keeps what it has compiled, so each round makes a new one from the rules.
fn time(row: &Row, rounds: usize) -> anyhow::Result<f64> {
    let count = || -> anyhow::Result<u64> {
        let board = Board::from_values(row.board.shape(), row.board.values())?;
        let rules = row.board.extra_rules().iter().cloned();
        Ok(Solver::new().count(&board.with_diagonal(row.board.diagonal()).with_extra_rules(rules)?, 2)?)
    };
    let mut times = Vec::new();
    // A long search is steady enough without more rounds.
    while times.len() < rounds && times.iter().sum::<f64>() < 200.0 {
        let mut found = None;
        times.push(1e3 * seconds(|| found = count().ok()));
        ensure!(found == row.solutions, "{} has {found:?} solutions", row.id);
    }
    Ok(median(times))
}

/// The peer times itself, so that starting it and translating the text for it do not count.
fn time_peer(command: &str, rows: &[Row]) -> anyhow::Result<Vec<f64>> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, rows.iter().map(|row| format!("{}\n", row.text)).collect::<String>())?;
    let output = String::from_utf8(classic::run(command, file.path(), Stdio::piped()))?;
    ensure!(output.lines().count() == rows.len(), "it answered {} puzzles", output.lines().count());
    let time = |(row, line): (&Row, &str)| {
        let (count, milliseconds) = line.split_once(' ').context("a line is COUNT MILLISECONDS")?;
        ensure!(count.parse().ok() == row.solutions, "it gave {} {count} solutions", row.id);
        Ok(milliseconds.parse()?)
    };
    rows.iter().zip(output.lines()).map(time).collect()
}

fn summary(times: &[f64]) -> String {
    format!("{:.2} / {:.0} / {:.0}", median(times.to_vec()), worst(times), times.iter().sum::<f64>())
}

fn attempt(board: &Board) -> String {
    let (cancel, start) = (Cancel::new(), Instant::now());
    let (solver, board) = (Solver::new().with_cancel(cancel.clone()), board.clone());
    let search = std::thread::spawn(move || (solver.count(&board, 2), Instant::now()));
    while !search.is_finished() && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(10));
    }
    let cancelled_at = Instant::now();
    cancel.cancel();
    match search.join().expect("the solver does not panic") {
        (Ok(count), end) => format!("{count} solutions, in {:.1?}", end - start),
        (Err(_), end) => format!("unfinished, and stopped {:.2?} after it was cancelled", end - cancelled_at),
    }
}
