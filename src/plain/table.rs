//! The one table of commands. The parser, its suggestions and `help` all come from it.

use jiff::civil::Date;

use super::command::Command;
use super::dialogue::Dialogue;
use super::error::ParseError;
use super::words::{Words, unfit};
use crate::config::Setting;
use crate::core::{DiagonalRule, House, Shape, Variants};
use crate::format::Alphabet;
use crate::game::{Colour, MarkKind};
use crate::session::daily::today;
use crate::session::{CourseLesson, Direction, Session};
use crate::store::bundled::DrillSet;

type Parsed = Result<Command, ParseError>;

struct Verb {
    /// Its name, and then its arguments.
    usage: &'static str,
    summary: &'static str,
    /// Reads the words after the name.
    read: fn(&mut Words) -> Parsed,
}

const fn verb(usage: &'static str, summary: &'static str, read: fn(&mut Words) -> Parsed) -> Verb {
    Verb { usage, summary, read }
}

/// The one command with no name: it starts with its cell.
const CELL: Verb =
    verb("r3c4 VALUE", "enter a value in row 3, column 4. With no value, read the cell and its rules", cell);

#[rustfmt::skip]
const VERBS: &[Verb] = &[
    verb("clear CELL", "empty a cell. So does 0, a dot or clear as its value", |words| Ok(Command::Clear(words.cell()?))),
    verb("row NUMBER", "read a row", |words| Ok(Command::ReadHouse(House::Row(words.house("row")?)))),
    verb("column NUMBER", "read a column", |words| Ok(Command::ReadHouse(House::Column(words.house("column")?)))),
    verb("box NUMBER", "read a box, or a jigsaw's region. They are counted row by row", |words| Ok(Command::ReadBox(words.house("box")?))),
    verb("board [grid]", "read every row, or draw the grid", board),
    verb("where VALUE", "say where a value stands, and where it can go", |words| Ok(Command::Where(words.value()?))),
    verb("status", "say the puzzle, the rule, the blanks, the time and any conflicts", |_| Ok(Command::Do(Dialogue::read_status))),
    verb("note CELL VALUES", "note values in a cell, or take them out if they are noted", |words| mark(MarkKind::Note, words)),
    verb("corner CELL VALUES", "the same for corner marks, which say where a value can go and rule nothing out", |words| mark(MarkKind::Corner, words)),
    verb("colour CELL NUMBER [VALUE]", "give a cell, or one of its candidates, a colour from 1 to 6. The same again, or 0, wipes it", colour),
    verb("wipe", "wipe all colours", |_| Ok(Command::Attempt(Dialogue::wipe_colours))),
    verb("pairs", "list the cells with two candidates", |_| Ok(Command::Do(Dialogue::read_pairs))),
    verb("links VALUE", "list a value's strong links: the houses where it has only two places", |words| Ok(Command::Links(words.value()?))),
    verb("fill", "note the candidates of every blank cell", |_| Ok(Command::Attempt(Dialogue::fill_notes))),
    verb("undo", "take back a move", |_| Ok(Command::Attempt(|it| it.retrace("Undone", Session::undo)))),
    verb("redo", "make it again", |_| Ok(Command::Attempt(|it| it.retrace("Redone", Session::redo)))),
    verb("restart", "clear every entry and mark", |_| Ok(Command::Attempt(Dialogue::restart))),
    verb("diagonal [off, either, both, main or anti]", "set the diagonal rule, or say it and read the diagonals", diagonal),
    verb("hint", "give a hint, and more of it each time", |_| Ok(Command::Attempt(Dialogue::give_hint))),
    verb("apply", "carry out the hint", |_| Ok(Command::Do(Dialogue::apply_hint))),
    verb("check", "name conflicts and wrong entries", |_| Ok(Command::Attempt(Dialogue::check))),
    verb("solve", "fill in the solution", |_| Ok(Command::Attempt(Dialogue::solve))),
    verb("review", "say the first mistake, the longest pauses and what to practise", |_| Ok(Command::Attempt(Dialogue::review))),
    verb("learn [LESSON]", "list the lessons of the course, or take one by its number or name", learn),
    verb("practice [TECHNIQUE]", "list the techniques that have drills, or drill one, as in practice x-wing", practice),
    verb("rate", "say how hard the puzzle is", |_| Ok(Command::Attempt(Dialogue::rate))),
    verb("doctor", "say what is wrong with the clues, and what would mend them", |_| Ok(Command::Attempt(Dialogue::diagnose))),
    verb("repair NUMBER", "play the puzzle with one of the doctor's changes", |words| Ok(Command::Repair(words.place()?))),
    verb("explore [CELL]", "say which candidates stand in some solution", |words| Ok(Command::Explore(words.optional(Words::cell)?))),
    verb("rules [CELL or compare]", "read out a variant's rules, or those at a cell. With compare, or on a classic, count the solutions under each diagonal rule", rules),
    verb("sum CELLS", "add up some cells. A cage that lies wholly among them counts as its total", sum),
    verb("try CELL VALUE", "start a what-if branch", |words| Ok(Command::Try(words.cell()?, words.value()?))),
    verb("follow", "place the singles that follow", |_| Ok(Command::Attempt(Dialogue::follow))),
    verb("keep", "make the branch's entries firm", |_| Ok(Command::Attempt(Dialogue::keep_branch))),
    verb("drop", "leave the branch and forget it", |_| Ok(Command::Attempt(Dialogue::drop_branch))),
    verb("branches", "list the branches", |_| Ok(Command::Attempt(Dialogue::list_branches))),
    verb("switch NUMBER", "go to a branch of that list", |words| Ok(Command::Switch(words.place()?))),
    verb("new [LEVEL] [SIZE] [VARIANTS]", "generate a puzzle, as in new hard 9, new killer or new classic", new),
    verb("daily [LEVEL] [DATE]", "play the puzzle of the day, as in daily hard 2026-01-31", daily),
    verb("calendar", "say the daily streak, and how the last two weeks stand", |_| Ok(Command::Attempt(Dialogue::read_calendar))),
    verb("statistics", "say your times by size, level and rule", |_| Ok(Command::Attempt(Dialogue::read_statistics))),
    verb("open INPUT", "play a file, or a puzzle or link typed in place", |words| Ok(Command::Open(words.remainder()?.to_owned()))),
    verb("games", "list the games in progress, the latest first", |_| Ok(Command::Attempt(Dialogue::list_games))),
    verb("resume NUMBER", "go to a game of that list", |words| Ok(Command::Resume(words.place()?))),
    verb("save FILE", "write the game to a file. If any games could not be saved, a .toml file takes those", |words| Ok(Command::Save(words.remainder()?.to_owned()))),
    verb("puzzles", "say which puzzles of the file are solved", |_| Ok(Command::Attempt(Dialogue::list_puzzles))),
    verb("next", "go to the next puzzle of the file, or the next drill", |_| Ok(Command::Attempt(|it| it.step(Direction::Next)))),
    verb("previous", "go to the one before", |_| Ok(Command::Attempt(|it| it.step(Direction::Previous)))),
    verb("edit [SIZE]", "change the givens, or type a puzzle into an empty board of that size", edit),
    verb("givens NUMBER VALUES", "while editing, set a whole row, as in givens 1 53..7.... with a dot for each blank", |words| Ok(Command::Givens(words.house("row number")?, words.row()?))),
    verb("add TAG", "while editing, add a rule or change its number, as in add cage=14:r1c1,r1c2", |words| Ok(Command::AddRule(words.remainder()?.to_owned()))),
    verb("remove TAG or CELL", "while editing, remove a rule", |words| Ok(Command::RemoveRule(words.remainder()?.to_owned()))),
    verb("unique", "while editing, add clues until there is one solution", |_| Ok(Command::Attempt(Dialogue::make_unique))),
    verb("minimal", "while editing, remove the givens and rules that are not needed", |_| Ok(Command::Attempt(Dialogue::make_minimal))),
    verb("share", "give the puzzle as a SudokuPad link", |_| Ok(Command::Attempt(Dialogue::read_link))),
    verb("play", "finish editing, and play the puzzle", |_| Ok(Command::Attempt(|it| it.switch(Session::finish_draft)))),
    verb("cancel", "leave the drills, or drop the changes to the givens, and go back to your game", |_| Ok(Command::Attempt(Dialogue::go_back))),
    verb("settings [NAME] [CHOICE]", "list the settings, or change one and keep it, as in settings auto-notes on", settings),
    verb("help [COMMAND]", "list the commands, or explain one", read_help),
    verb("quit", "leave. It warns first if any move is not saved", |_| Ok(Command::Attempt(Dialogue::quit))),
];

/// Another word for a command, and its name.
const ALIASES: [(&str, &str); 11] = [
    ("practise", "practice"),
    ("corners", "corner"),
    ("stats", "statistics"),
    ("color", "colour"),
    ("col", "column"),
    ("region", "box"),
    ("notes", "note"),
    ("prev", "previous"),
    ("?", "help"),
    ("exit", "quit"),
    ("q", "quit"),
];

impl Verb {
    fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

pub(crate) fn parse(line: &str, shape: Shape, alphabet: Alphabet) -> Result<Command, ParseError> {
    // Some editors start a script with a byte order mark.
    let mut words = Words::new(line.trim_start_matches('\u{feff}'), shape, alphabet);
    let verb: &Verb = match words.peek() {
        None => return Ok(Command::Do(|_| {})),
        Some(word) if starts_like_a_cell(word) => &CELL,
        Some(_) => named(words.word()?)?,
    };
    words.usage = verb.usage;
    let command = (verb.read)(&mut words)?;
    words.end()?;
    Ok(command)
}

fn starts_like_a_cell(word: &str) -> bool {
    word.strip_prefix(['r', 'R']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn named(word: &str) -> Result<&'static Verb, ParseError> {
    let name =
        ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(word)).map_or(word, |alias| alias.1);
    let verb = VERBS.iter().find(|verb| verb.name().eq_ignore_ascii_case(name));
    verb.ok_or_else(|| ParseError::Unknown { word: word.to_owned(), nearest: nearest(word) })
}

fn nearest(word: &str) -> Option<&'static str> {
    // No name is near anything longer, and comparing takes time.
    let word: String = word.chars().take(20).map(|c| c.to_ascii_lowercase()).collect();
    let distance = |name: &str| match word.len() > 2 && name.starts_with(&word) {
        true => 0,
        false => strsim::damerau_levenshtein(name, &word),
    };
    let name = VERBS.iter().map(Verb::name).min_by_key(|name| distance(name))?;
    (distance(name) <= name.len() / 3).then_some(name)
}

/// A line for each command, or for the one that is named.
pub(super) fn help(name: Option<&str>) -> impl Iterator<Item = String> {
    let verbs = [&CELL].into_iter().chain(VERBS);
    let wanted = verbs.filter(move |verb| name.is_none_or(|name| name == verb.name()));
    wanted.map(|verb| format!("{}: {}.", verb.usage, verb.summary))
}

fn cell(words: &mut Words) -> Parsed {
    let cell = words.cell()?;
    if words.blank() {
        return Ok(Command::Clear(cell));
    }
    Ok(words.optional(Words::value)?.map_or(Command::ReadCell(cell), |digit| Command::Enter(cell, digit)))
}

fn rules(words: &mut Words) -> Parsed {
    if words.accept(&["compare"]) {
        return Ok(Command::Attempt(Dialogue::compare_rules));
    }
    Ok(words.optional(Words::cell)?.map_or(Command::Attempt(Dialogue::read_rules), Command::RulesAt))
}

fn sum(words: &mut Words) -> Parsed {
    let mut cells = vec![words.cell()?];
    while let Some(cell) = words.optional(Words::cell)? {
        cells.extend((!cells.contains(&cell)).then_some(cell));
    }
    Ok(Command::Sum(cells))
}

fn learn(words: &mut Words) -> Parsed {
    let Ok(name) = words.remainder() else { return Ok(Command::Do(Dialogue::list_lessons)) };
    let numbered =
        name.parse::<usize>().ok().and_then(|number| CourseLesson::all().get(number.checked_sub(1)?));
    let lesson = numbered.or_else(|| CourseLesson::named(name));
    lesson.map(Command::Learn).ok_or_else(|| unfit(name, "a lesson. Type learn for the list"))
}

fn practice(words: &mut Words) -> Parsed {
    let Ok(name) = words.remainder() else { return Ok(Command::Do(Dialogue::list_drills)) };
    DrillSet::named(name)
        .map(Command::Practise)
        .ok_or_else(|| unfit(name, "a technique with drills. Type practice for the list"))
}

fn board(words: &mut Words) -> Parsed {
    Ok(Command::Do(if words.accept(&["grid"]) { Dialogue::draw_grid } else { Dialogue::read_board }))
}

fn mark(kind: MarkKind, words: &mut Words) -> Parsed {
    let cell = words.cell()?;
    Ok(words
        .optional(Words::values)?
        .map_or(Command::ReadCell(cell), |digits| Command::Mark(kind, cell, digits)))
}

fn colour(words: &mut Words) -> Parsed {
    let cell = words.cell()?;
    if words.blank() || words.accept(&["0", "none"]) {
        return Ok(Command::Colour(cell, None, words.optional(Words::value)?));
    }
    let word = words.word()?;
    let colour =
        word.parse().ok().and_then(Colour::new).ok_or_else(|| unfit(word, "a colour from 1 to 6"))?;
    Ok(Command::Colour(cell, Some(colour), words.optional(Words::value)?))
}

fn edit(words: &mut Words) -> Parsed {
    let shape = |word| shape_named(word).ok_or_else(|| unfit(word, "a size from 1 to 25"));
    words.word().ok().map(shape).transpose().map(Command::Edit)
}

fn diagonal(words: &mut Words) -> Parsed {
    let Ok(word) = words.word() else { return Ok(Command::Do(Dialogue::read_diagonals)) };
    let rule = word.parse::<DiagonalRule>().ok();
    rule.map(Command::Diagonal).ok_or_else(|| unfit(word, "a diagonal rule: off, either, both, main or anti"))
}

fn new(words: &mut Words) -> Parsed {
    let (mut level, mut shape, mut variants) = (None, None, None);
    while let Some(word) = words.peek() {
        match (word.parse(), shape_named(word)) {
            (Ok(named), _) if level.is_none() => level = Some(named),
            (_, Some(named)) if shape.is_none() => shape = Some(named),
            (Err(_), None) if Variants::may_be_meant_by(word) => {
                let named = word.trim_matches(',').parse::<Variants>();
                let named =
                    named.map_err(|_| unfit(word, format!("one of {}", Variants::names().join(", "))))?;
                variants = Some(named.and(variants.unwrap_or_default()));
            }
            (Err(_), None) => {
                return Err(unfit(word, "easy, medium, hard, expert, extreme or a size from 1 to 25"));
            }
            _ => break,
        }
        words.word()?;
    }
    Ok(Command::New(level, shape, variants))
}

fn daily(words: &mut Words) -> Parsed {
    let (mut level, mut date) = (None, None);
    while let Some(word) = words.peek() {
        let named_date = match word.to_ascii_lowercase().as_str() {
            "today" => Some(today()),
            "yesterday" => today().yesterday().ok(),
            text => text.parse().ok().filter(|date: &Date| date.year() > 0),
        };
        match (word.parse(), named_date) {
            (Ok(named), _) if level.is_none() => level = Some(named),
            (_, Some(named)) if date.is_none() => date = Some(named),
            (Err(_), None) => return Err(unfit(word, "a level, or a date such as 2026-01-31")),
            _ => break,
        }
        words.word()?;
    }
    Ok(Command::Daily(level, date))
}

fn settings(words: &mut Words) -> Parsed {
    let Ok(name) = words.word() else { return Ok(Command::Do(Dialogue::list_settings)) };
    let setting = Setting::ALL.into_iter().find(|setting| setting.name.eq_ignore_ascii_case(name));
    let setting = setting.ok_or_else(|| unfit(name, "a setting. Type settings for the list"))?;
    let choice = match words.word().ok().map(str::to_lowercase) {
        Some(word) if word == "true" => Some("on".to_owned()),
        Some(word) if word == "false" => Some("off".to_owned()),
        other => other,
    };
    Ok(Command::Set(setting, choice))
}

/// `6` or `6x6`.
fn shape_named(word: &str) -> Option<Shape> {
    let (rows, columns) = word.split_once(['x', 'X']).unwrap_or((word, word));
    Shape::standard(rows.parse().ok().filter(|_| rows == columns)?).ok()
}

fn read_help(words: &mut Words) -> Parsed {
    let verb = |word| if starts_like_a_cell(word) { Ok(&CELL) } else { named(word) };
    Ok(Command::Help(words.word().ok().map(verb).transpose()?.map(Verb::name)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn entered(value: &str, size: usize, alphabet: Alphabet) -> Option<u8> {
        match parse(&format!("R1C1 {value}"), Shape::standard(size).unwrap(), alphabet).ok()? {
            Command::Enter(_, digit) => Some(digit.get()),
            _ => Some(0),
        }
    }

    #[test]
    fn a_number_means_what_its_symbol_does() {
        let read = |alphabet| ["0", "a", "10", "16", "."].map(|value| entered(value, 16, alphabet));
        assert_eq!(read(Alphabet::Digits), [Some(0), Some(10), Some(10), Some(16), Some(0)]);
        assert_eq!(read(Alphabet::FromZero), [Some(1), Some(11), Some(11), None, Some(0)]);
        assert_eq!(read(Alphabet::Letters), [Some(0), Some(1), Some(10), Some(16), Some(0)]);
    }

    proptest! {
        #[test]
        fn any_line_gives_a_command_that_fits_or_one_printable_line(
            line in "(note |try |box |new |help )?(r[0-9]{1,2}c[0-9]{1,2} )?([0-9a-z]{0,3}|.{0,9})",
            size in 1..=25usize,
        ) {
            let shape = Shape::standard(size).unwrap();
            match parse(&line, shape, Alphabet::FromZero) {
                Ok(Command::Enter(cell, digit) | Command::Try(cell, digit)) => {
                    prop_assert!(shape.contains(cell) && shape.digits().contains(digit));
                }
                Ok(_) => {}
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
