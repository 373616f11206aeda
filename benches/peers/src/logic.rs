//! Ratings beside another rater, and the wait for a hint.

use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, ensure};
use ninefold::core::{Board, Cancel, Shape, rate};
use ninefold::internals::follow_hints;

use crate::classic::{build_ninefold, run, write_lines};
use crate::{Options, median, race, seconds, sets, variants, worst};

const BANDS: [(&str, f64, f64); 3] =
    [("below 5", 0.0, 4.95), ("5 to 7.9", 4.95, 7.95), ("8 and up", 7.95, 20.0)];

pub fn ratings(options: &Options) -> anyhow::Result<()> {
    let text = std::fs::read_to_string(options.corpus.join("logic/rated.txt"))?;
    let rated: Vec<(&str, &str)> =
        text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' ')).collect();
    let ours = format!("'{}' rate --threads 1", build_ninefold()?.display());
    let (peer, theirs) =
        options.rater.as_deref().and_then(|rater| rater.split_once('=')).unwrap_or(("no peer", ""));
    println!(
        "| ER | Puzzles | ER/EP/ED as published | Ninefold, puzzles/s | As a ratio to {peer} |\n|---|---|---|---|---|"
    );
    let file = tempfile::NamedTempFile::new()?;
    for (band, low, high) in BANDS {
        let is_in = |(_, rating): &&(&str, &str)| {
            rating
                .split('/')
                .next()
                .and_then(|er| er.parse().ok())
                .is_some_and(|er| (low..high).contains(&er))
        };
        let band_of: Vec<&(&str, &str)> = rated.iter().filter(is_in).collect();
        let boards = band_of
            .iter()
            .map(|(line, _)| Board::from_line(Shape::CLASSIC, line))
            .collect::<Result<Vec<_>, _>>()?;
        write_lines(&boards, file.path())?;
        let answers = String::from_utf8(run(&ours, file.path(), Stdio::piped()))?;
        let same =
            answers.lines().zip(&band_of).filter(|(answer, (_, rating))| answer.starts_with(rating)).count();
        let peer_answers =
            || run(theirs, file.path(), Stdio::piped()).iter().filter(|&&byte| byte == b'\n').count();
        let check_peer =
            || assert!(theirs.is_empty() || peer_answers() == boards.len(), "{peer} left some unrated");
        let times =
            race(options.rounds.min(3), &[&|| _ = run(&ours, file.path(), Stdio::null()), &check_peer]);
        let ratio = if theirs.is_empty() { String::new() } else { format!("{:.1}", times[1] / times[0]) };
        println!("| {band} | {} | {same} | {:.0} | {ratio} |", boards.len(), boards.len() as f64 / times[0]);
    }
    Ok(())
}

pub fn hardest(options: &Options) -> anyhow::Result<()> {
    let boards = sets::read(options, "solve/hardest-1106.txt")?;
    let times: Vec<f64> = boards.iter().map(|board| seconds(|| rate(board, &Cancel::new()))).collect();
    ensure!(!times.is_empty());
    println!(
        "Rating each of the {} of hardest-1106.txt: {:.1} s at the median, {:.1} s at worst.",
        times.len(),
        median(times.clone()),
        worst(&times)
    );
    Ok(())
}

pub fn hints(options: &Options) -> anyhow::Result<()> {
    println!(
        "| Set | Puzzles | With a trial | ms to a hint: median / 99th percentile / worst |\n|---|---|---|---|"
    );
    let sets = [
        ("top1465.txt", sets::read(options, "solve/top1465.txt")?, 1),
        ("hardest-1106.txt", sets::read(options, "solve/hardest-1106.txt")?, 15),
        ("fpuzzles.tsv", variants::published(options)?, 1),
    ];
    for (name, boards, every) in sets {
        let (mut waits, mut with_trial) = (Vec::new(), 0);
        for board in boards.iter().step_by(every) {
            let (mut start, mut trials) = (Instant::now(), 0);
            follow_hints(board, |is_trial| {
                waits.push(1e3 * std::mem::replace(&mut start, Instant::now()).elapsed().as_secs_f64());
                trials += usize::from(is_trial);
            });
            with_trial += trials.min(1);
        }
        waits.sort_by(f64::total_cmp);
        let slow = waits.get(waits.len() * 99 / 100).context("no hints")?;
        let count = boards.len().div_ceil(every);
        println!(
            "| {name} | {count} | {with_trial} | {:.2} / {slow:.1} / {:.0} |",
            median(waits.clone()),
            worst(&waits)
        );
    }
    Ok(())
}
