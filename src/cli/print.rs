//! `ninefold print`.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::batch::{Batch, BatchCommand, Entry, NumberedPuzzle, Printout};
use super::report::{self, Status};
use crate::core::{Cancel, Cancelled};
use crate::format::Puzzle;
use crate::print::{self, Medium, Options, Paper, PerPage, Sheet};
use crate::store::{check_replaceable, write_user_file};

/// A booklet is built in memory, and a longer one is more likely a mistake than a wish.
const MOST_PUZZLES: usize = 5000;
const PER_PAGE: [(&str, PerPage); 4] =
    [("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)];
const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];

/// Write puzzles to a PDF, or one to an SVG
#[derive(Args)]
#[command(after_help = "Examples:\n  ninefold generate --count 12 | ninefold print --output book.pdf\n  \
    ninefold print collection.txt --per-page 6 --paper letter --solutions --output book.pdf\n  \
    ninefold print puzzle.txt --output puzzle.svg")]
pub(super) struct Print {
    /// The file to write, ending in .pdf or .svg
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,

    /// Puzzles on each page of a PDF [default: by their number and size]
    #[arg(long, value_name = "N", value_parser = named(&PER_PAGE))]
    per_page: Option<PerPage>,

    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = named(&PAPERS))]
    paper: Paper,

    /// Add the solutions: at the back of a PDF, or beneath the puzzle in an SVG
    #[arg(long)]
    solutions: bool,

    #[command(flatten)]
    batch: Batch,
}

impl Print {
    pub fn run(self) -> anyhow::Result<Status> {
        let name = self.output.display();
        let extension = self.output.extension().and_then(OsStr::to_str);
        let Some(medium) = extension.and_then(Medium::for_extension) else {
            bail!("cannot tell what to write to {name}: end its name with .pdf or .svg");
        };
        check_destination(&self.output, &self.batch.inputs()?)?;
        let gathered = match medium {
            Medium::Pdf => self.batch.gather(MOST_PUZZLES)?.with_context(|| {
                format!("a PDF holds at most {MOST_PUZZLES} puzzles, and there are more; print them in parts")
            })?,
            Medium::Svg => self
                .batch
                .gather(1)?
                .context("an SVG holds one puzzle, and there are several; write a .pdf instead")?,
        };
        let entries = &gathered.entries;
        if entries.is_empty() {
            bail!("no puzzle to print, so {name} was not written");
        }

        let preparing = Preparing { medium, entries, sheets: vec![OnceLock::new(); entries.len()] };
        let status = self.batch.run_gathered(&preparing, entries);
        let sheets: Vec<Sheet> = preparing.sheets.into_iter().filter_map(OnceLock::into_inner).collect();
        let options = Options { per_page: self.per_page, paper: self.paper, solutions: self.solutions };
        for index in print::with_cut_rules(&sheets, medium, &options) {
            let origin = &entries[index].origin;
            let advice = "a PDF with --per-page 1 has the most room";
            report::to_stderr(&format!("ninefold: {origin}: {}; {advice}", print::CUT_RULES));
        }
        write_user_file(&self.output, &print::render(&sheets, medium, &options))
            .with_context(|| format!("cannot write {name}"))?;
        Ok(status.max(gathered.status))
    }
}

/// Finds the usual mistakes before the solving starts.
fn check_destination(output: &Path, inputs: &[OsString]) -> anyhow::Result<()> {
    let name = output.display();
    if output.is_dir() {
        bail!("cannot write {name}: it is a folder");
    }
    if let Some(folder) = output.parent().filter(|folder| *folder != Path::new("") && !folder.is_dir()) {
        bail!("cannot write {name}: there is no folder {}", folder.display());
    }
    check_replaceable(output).with_context(|| format!("cannot write {name}"))?;
    let Ok(target) = fs::canonicalize(output) else { return Ok(()) };
    // Where the system has `/dev/stdin`, it leads to a file that was redirected.
    let mut paths = inputs.iter().map(|input| if input == "-" { OsStr::new("/dev/stdin") } else { input });
    if paths.any(|path| fs::canonicalize(path).is_ok_and(|path| path == target)) {
        bail!("{name} is also an input; choose another name for the output");
    }
    Ok(())
}

fn named<T: Copy + Send + Sync>(table: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.iter().map(|&(name, _)| name)).try_map(|given| {
        let row = table.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        row.map(|&(_, value)| value).ok_or("not one of the possible values")
    })
}

struct Preparing<'a> {
    medium: Medium,
    entries: &'a [Entry],
    /// One for each entry, since threads finish in any order.
    sheets: Vec<OnceLock<Sheet>>,
}

struct Prepared {
    index: usize,
    sheet: Result<Sheet, Cancelled>,
}

impl BatchCommand for Preparing<'_> {
    type Finding = Prepared;

    fn find(&self, puzzles: &[&NumberedPuzzle], cancel: &Cancel) -> Result<Vec<Prepared>, Cancelled> {
        let prepare = |numbered: &&NumberedPuzzle| Prepared {
            index: numbered.line - 1,
            sheet: Sheet::prepare(numbered, cancel),
        };
        Ok(puzzles.iter().map(prepare).collect())
    }

    fn report(&self, puzzle: &Puzzle, Prepared { index, sheet }: Prepared, answer: &mut Printout) {
        if sheet.is_err() {
            answer.fail();
        }
        let sheet = self.sheets[index].get_or_init(|| sheet.unwrap_or_else(|_| Sheet::unchecked(puzzle)));
        for warning in sheet.warnings(self.medium) {
            answer.say(format!("{}: {warning}", self.entries[index].origin));
        }
    }
}
