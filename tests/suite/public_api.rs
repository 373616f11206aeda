//! A program that uses all that release 0.1.0 exported. Later releases must compile it unchanged.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use ninefold::core::{
    Board, BoardError, Cancel, Cancelled, Conflict, Coord, Diagonal, DiagonalRule, Difficulty, Digit,
    DigitSet, Digits, GenerateError, Generator, House, IndexError, Level, ParseDiagonalRuleError,
    ParseLevelError, ParseSymmetryError, RateError, Rating, Shape, ShapeError, Solutions, Solver, Symmetry,
    rate,
};
use ninefold::format::{
    self, Alphabet, Boxes, Format, ParseBoxesError, ParseFormatError, Puzzle, ReadError, ReadErrorKind,
    Reader, Writer,
};

const SMALL: &str = "1.....2..3.....4";
const SMALL_SOLVED: &str = "1243342143122134";

fn four() -> Shape {
    Shape::boxed(2, 2).unwrap()
}

fn board(line: &str) -> Board {
    Board::from_line(four(), line).unwrap()
}

fn at(row: usize, col: usize) -> Coord {
    Coord::new(row, col).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().copied().map(digit).collect()
}

fn cancelled() -> Cancel {
    Cancel::when(|| true)
}

/// Checks that each value is displayed as its name, and parsed from it.
#[track_caller]
fn assert_named<T: Display + FromStr + PartialEq + Debug>(values: &[T], names: &[&str]) {
    assert_eq!(values.iter().map(T::to_string).collect::<Vec<_>>(), names);
    assert_eq!(names.iter().filter_map(|name| name.parse().ok()).collect::<Vec<T>>(), values);
}

/// Compiles only if each of the types has all of the traits.
macro_rules! implement {
    ([$($bounds:tt)+]: $($type:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

#[test]
fn types_keep_their_traits() {
    implement!([Copy + Eq + Hash + Ord + Display]: Coord, Diagonal, Digit, House, Level, Rating);
    implement!([Copy + Eq + Hash]: Alphabet, DiagonalRule, DigitSet, Format, Shape, Symmetry);
    implement!([Copy + Eq]: Boxes, Cancelled, Difficulty, RateError, ReadErrorKind);
    implement!([Eq + Hash]: Board);
    implement!([Eq]: Conflict, Puzzle, Solutions);
    implement!([Default]: Alphabet, Cancel, Coord, DiagonalRule, Difficulty, DigitSet, Rating, Solver, Symmetry);
    implement!([Error + Eq]:
        BoardError, Cancelled, GenerateError, IndexError, ParseBoxesError, ParseDiagonalRuleError,
        ParseFormatError, ParseLevelError, ParseSymmetryError, RateError, ReadError, ShapeError);
    implement!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
        Alphabet, Board, BoardError, Boxes, Cancelled, Conflict, Coord, Diagonal, DiagonalRule, Difficulty,
        Digit, DigitSet, Digits, Format, GenerateError, House, IndexError, Level, ParseBoxesError,
        ParseDiagonalRuleError, ParseFormatError, ParseLevelError, ParseSymmetryError, Puzzle, RateError,
        Rating, ReadError, ReadErrorKind, Shape, ShapeError, Solutions, Symmetry);
    implement!([Clone + Debug + Send + Sync + Unpin + 'static]: Cancel, Generator, Solver);
    implement!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]: Reader<&[u8]>, Writer<Vec<u8>>);
    implement!([Debug]: Writer<Vec<u8>>);
}

#[test]
fn shapes() {
    const LARGEST: usize = Shape::MAX_SIZE;
    const CLASSIC: Shape = Shape::CLASSIC;
    assert_eq!((LARGEST, Shape::standard(9)), (25, Ok(CLASSIC)));
    let (six, latin) = (Shape::boxed(2, 3).unwrap(), Shape::latin(6).unwrap());
    assert_eq!((six.size(), six.cell_count(), six.box_size(), latin.box_size()), (6, 36, Some((2, 3)), None));
    assert_eq!([six, latin].map(|shape| shape.to_string()), ["6x6 (2x3 boxes)", "6x6 (no boxes)"]);
    assert_eq!((six.box_of(at(2, 3)), latin.box_of(at(2, 3))), (Some(3), None));
    assert!(six.contains(at(5, 5)) && !six.contains(at(6, 0)));
    assert_eq!(six.digits(), digits(&[1, 2, 3, 4, 5, 6]));
    let mut coords = six.coords();
    assert_eq!(
        (coords.len(), coords.clone().nth(7), coords.next_back()),
        (36, Some(at(1, 1)), Some(at(5, 5)))
    );
    assert!(matches!(Shape::latin(26), Err(ShapeError::Size { size: 26, .. })));
    assert_eq!(six.coord(1, 2), Ok(at(1, 2)));
    assert!(matches!(six.coord(6, 1), Err(IndexError { row: 6, col: 1, size: 6, .. })));
}

#[test]
fn cells_and_houses() {
    let cell = at(2, 3);
    assert_eq!((cell.row(), cell.col(), cell.to_string()), (2, 3, "r3c4".to_owned()));
    assert!(Coord::default() == at(0, 0) && at(0, 8) < at(1, 0) && Coord::new(25, 0).is_err());
    let houses = [House::Row(0), House::Column(1), House::Box(2), House::Diagonal(Diagonal::Main)];
    assert_eq!(houses.map(|house| house.to_string()), ["row 1", "column 2", "box 3", "the main diagonal"]);
    assert_eq!(Diagonal::Anti.to_string(), "the anti-diagonal");
    assert!(houses.is_sorted() && Diagonal::Main < Diagonal::Anti);
    assert_named(&[DiagonalRule::Off, DiagonalRule::Either, DiagonalRule::Both], &["off", "either", "both"]);
    assert_eq!(DiagonalRule::default(), DiagonalRule::Off);
    let error: ParseDiagonalRuleError = "sideways".parse::<DiagonalRule>().unwrap_err();
    assert!(error.to_string().contains("sideways"));
}

#[test]
fn digits_and_their_sets() {
    assert_eq!((Digit::new(0), Digit::new(26), digit(25).get()), (None, None, 25));
    assert!(digit(10).to_string() == "A" && digit(9) < digit(10));
    const NONE: DigitSet = DigitSet::EMPTY;
    let mut set = NONE;
    assert!(set.is_empty() && set == DigitSet::default());
    [3, 1, 2].into_iter().for_each(|value| set.insert(digit(value)));
    set.remove(digit(2));
    assert!(set.len() == 2 && set.contains(digit(3)) && !set.contains(digit(2)));
    let (by_method, by_trait): (Digits, Digits) = (set.iter(), set.into_iter());
    assert!(by_method.eq([digit(1), digit(3)]) && by_trait.eq([digit(1), digit(3)]));
    let other = digits(&[3, 4]);
    assert_eq!([set | other, set & other, set - other], [digits(&[1, 3, 4]), digit(3).into(), digits(&[1])]);
}

#[test]
fn boards_are_built_and_changed() {
    let rows: [[u8; 4]; 4] = [[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]];
    let small = board(SMALL);
    assert_eq!(Board::from_values(four(), rows.as_flattened()).as_ref(), Ok(&small));
    assert_eq!(Board::from_rows(four(), &rows).as_ref(), Ok(&small));
    assert_eq!(Board::from_rows(four(), &rows.map(Vec::from)).as_ref(), Ok(&small));
    assert_eq!(Board::from_grid(four(), "1.|..\n..|2.\n--+--\n.3|..\n..|.4").as_ref(), Ok(&small));
    assert_eq!((small.shape(), small.size(), small.diagonal()), (four(), 4, DiagonalRule::Off));
    assert_eq!((small.values(), small.empty_count()), (rows.as_flattened(), 12));
    assert_eq!((small.rows().len(), small.rows().nth(1)), (4, Some(&rows[1][..])));
    assert_eq!(small.filled().nth(1), Some((at(1, 2), digit(2))));
    assert_eq!([at(0, 0), at(0, 1), at(9, 9)].map(|cell| small.get(cell)), [Some(digit(1)), None, None]);

    let mut built = Board::empty(four());
    small.filled().try_for_each(|(cell, digit)| built.set(cell, Some(digit))).unwrap();
    let latin = Shape::latin(4).unwrap();
    let mut built = built.with_diagonal(DiagonalRule::Both).with_shape(latin).unwrap();
    assert_eq!((built.shape(), built.diagonal()), (latin, DiagonalRule::Both));
    // Equality and hashing see the digits, and not the rules.
    assert_eq!(HashSet::from([built.clone(), small.clone()]).len(), 1);
    built.set(at(0, 0), None).unwrap();
    assert_ne!(built, small);
}

#[test]
fn board_errors_say_where() {
    let grid = |text: &str| Board::from_grid(four(), text).unwrap_err();
    assert!(matches!(Board::from_line(four(), "1"), Err(BoardError::Length { found: 1, expected: 16, .. })));
    assert!(matches!(grid("1...\n...."), BoardError::RowCount { found: 2, expected: 4, .. }));
    assert!(matches!(
        grid("1...\n...\n....\n...."),
        BoardError::RaggedRow { row: 1, found: 3, expected: 4, .. }
    ));
    assert!(matches!(
        Board::from_line(four(), &SMALL.replace('2', "&")),
        Err(BoardError::StrayCharacter { cell, character: '&', .. }) if cell == at(1, 2)
    ));
    assert!(matches!(
        board(SMALL).set(at(0, 1), Digit::new(5)),
        Err(BoardError::ValueOutOfRange { cell, value: 5, size: 4, .. }) if cell == at(0, 1)
    ));
    let outside: IndexError = four().coord(4, 0).unwrap_err();
    assert_eq!(board(SMALL).set(at(4, 0), None), Err(BoardError::Index(outside.clone())));
    assert_eq!(BoardError::from(outside).to_string(), "r5c1 is outside a 4x4 board");
    assert!(board(SMALL).with_shape(Shape::CLASSIC).is_err());
}

#[test]
fn boards_are_checked() {
    let (small, solved) = (board(SMALL), board(SMALL_SOLVED));
    assert_eq!((small.unused(House::Row(0)), small.unused(House::Row(4))), (Some(digits(&[2, 3, 4])), None));
    assert_eq!(small.unused_in_box_of(at(0, 3)), Some(digits(&[1, 3, 4])));
    assert!(solved.is_complete(House::Box(3)) && !small.is_complete(House::Box(3)));
    assert!(solved.is_window_complete(at(0, 2)) && !solved.is_window_complete(at(0, 1)));
    assert!(solved.is_solved() && !small.is_solved());
    assert_eq!((small.candidates(at(0, 1)), small.candidates(at(0, 0))), (digits(&[2, 4]), DigitSet::EMPTY));
    assert!(small.allows(at(0, 1), 2) && !small.allows(at(0, 1), 3));
    assert!(solved.repeats_on(Diagonal::Main) && !small.repeats_on(Diagonal::Anti));
    let conflicts: Vec<Conflict> = board("1.1.............").conflicts();
    let [conflict] = &conflicts[..] else { panic!("{conflicts:?}") };
    assert_eq!((conflict.digit(), conflict.house()), (digit(1), House::Row(0)));
    assert_eq!(conflict.cells(), [at(0, 0), at(0, 2)]);
    assert_eq!(conflict.to_string(), "1 twice in row 1 (r1c1, r1c3)");
}

#[test]
fn solving() {
    let (one, none, several) = (board(SMALL), board("1.1............."), Board::empty(four()));
    let (solver, solved) = (Solver::new(), board(SMALL_SOLVED));
    assert_eq!(solver.solve(&one), Ok(Some(solved.clone())));
    assert_eq!(solver.solve_all(&[&none, &one]), Ok(vec![None, Some(solved.clone())]));
    assert!(matches!(solver.prove(&several), Ok(Solutions::Several(example)) if example.is_solved()));
    assert_eq!(solver.prove_all(&[&none, &one]), Ok(vec![Solutions::None, Solutions::One(solved)]));
    assert_eq!(Solver::default().count(&several, 1000_u64), Ok(288_u64));
    assert_eq!(solver.count_all(&[&none, &one, &several], 5_u64), Ok(vec![0_u64, 1, 5]));
    #[allow(clippy::mutable_key_type, reason = "a board's hash ignores what its rules compile")]
    let listed: HashSet<Board> = solver.list(&several, 3_usize).unwrap().into_iter().collect();
    assert!(listed.len() == 3 && listed.iter().all(Board::is_solved));
}

#[test]
fn cancelling() {
    let switch = Cancel::new();
    let solver = Solver::new().with_cancel(switch.clone());
    assert!(!switch.is_cancelled() && !Cancel::default().is_cancelled() && cancelled().is_cancelled());
    switch.cancel();
    let stopped: Cancelled = solver.count(&Board::empty(Shape::CLASSIC), u64::MAX).unwrap_err();
    assert!(switch.is_cancelled() && matches!(stopped, Cancelled { .. }));
    assert_eq!(RateError::from(stopped), RateError::Cancelled(stopped));
    assert_eq!(GenerateError::from(stopped), GenerateError::Cancelled(stopped));
    let generator = Generator::new(Shape::CLASSIC).with_cancel(cancelled());
    assert_eq!(generator.generate(1), Err(GenerateError::Cancelled(stopped)));
}

#[test]
fn rating() {
    let difficulty: Difficulty = rate(&board(SMALL), &Cancel::new()).unwrap();
    let Difficulty { rating, pearl, diamond, .. } = difficulty;
    assert_eq!([rating, pearl, diamond].map(Rating::tenths), [12, 12, 12]);
    assert_eq!((difficulty.level(), difficulty.to_string()), (Level::Easy, "1.2/1.2/1.2 easy".to_owned()));
    assert_eq!(rate(&board("1.1............."), &Cancel::new()), Err(RateError::NoSolution));
    assert_eq!(rate(&Board::empty(four()), &Cancel::new()), Err(RateError::SeveralSolutions));

    const CHAIN: Rating = Rating::from_tenths(72);
    assert!(
        CHAIN.to_string() == "7.2" && Difficulty::default().rating == Rating::default() && rating < CHAIN
    );
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
    assert_eq!([15, 25, 44, 74, 75].map(|tenths| Rating::from_tenths(tenths).level()), levels);
    assert_named(&levels, &["easy", "medium", "hard", "expert", "extreme"]);
    let error: ParseLevelError = "gentle".parse::<Level>().unwrap_err();
    assert!(levels.is_sorted() && error.to_string().contains("gentle"));
}

#[test]
fn generating() {
    let classic = Generator::new(Shape::CLASSIC);
    let rating_of =
        |generator: Generator| rate(&generator.generate(1).unwrap(), &Cancel::new()).unwrap().rating;
    assert_eq!(rating_of(classic.clone().with_level(Level::Medium)).level(), Level::Medium);
    let range = Rating::from_tenths(26)..=Rating::from_tenths(34);
    assert!(range.contains(&rating_of(classic.clone().with_ratings(range.clone()))));

    let mirrored = classic.with_diagonal(DiagonalRule::Both).with_symmetry(Symmetry::Mirror);
    let puzzle = mirrored.generate(7_u64).unwrap();
    assert_eq!(puzzle.diagonal(), DiagonalRule::Both);
    assert!(puzzle.filled().all(|(cell, _)| puzzle.get(at(cell.row(), 8 - cell.col())).is_some()));
    assert_eq!(mirrored.generate_all(&[7, 8]), [Ok(puzzle), mirrored.generate(8)]);

    let tiny = Generator::new(Shape::latin(2).unwrap());
    assert_eq!(tiny.clone().with_diagonal(DiagonalRule::Both).generate(1), Err(GenerateError::Impossible));
    let too_hard = tiny.with_level(Level::Extreme).generate(1);
    assert!(matches!(too_hard, Err(GenerateError::NotFound { attempts: 1_u64.., .. })), "{too_hard:?}");

    assert_named(
        &[Symmetry::None, Symmetry::Rotational, Symmetry::Quarter, Symmetry::Mirror, Symmetry::Diagonal],
        &["none", "rotational", "quarter", "mirror", "diagonal"],
    );
    let error: ParseSymmetryError = "spiral".parse::<Symmetry>().unwrap_err();
    assert!(Symmetry::default() == Symmetry::Rotational && error.to_string().contains("spiral"));
}

#[test]
fn puzzles() {
    let plain = Puzzle::new(board(SMALL));
    assert_eq!((plain.title(), plain.author(), plain.alphabet()), (None, None, Alphabet::default()));
    assert_eq!(plain, Puzzle::from(board(SMALL)));
    assert_ne!(plain, board(SMALL).with_diagonal(DiagonalRule::Both).into());
    let mut puzzle = plain.with_title("Monday").with_author("Ann").with_alphabet(Alphabet::Letters);
    assert_eq!((puzzle.title(), puzzle.author()), (Some("Monday"), Some("Ann")));
    assert_eq!(puzzle.alphabet(), Alphabet::Letters);
    assert_eq!(puzzle.enter(at(0, 1), Digit::new(2)), Ok(()));
    assert_eq!(puzzle.note(at(0, 2), digits(&[3, 4])), Ok(()));
    assert_eq!((puzzle.givens(), puzzle.position()), (&board(SMALL), &board("12....2..3.....4")));
    assert_eq!(puzzle.notes(at(0, 2)), digits(&[3, 4]));
    assert!(matches!(puzzle.enter(at(4, 0), None), Err(BoardError::Index(_))));
    assert!(matches!(puzzle.note(at(4, 0), DigitSet::EMPTY), Err(BoardError::Index(_))));
}

#[test]
fn alphabets_and_boxes() {
    let alphabets = [Alphabet::Digits, Alphabet::FromZero, Alphabet::Letters];
    assert_eq!(alphabets.map(|alphabet| alphabet.symbol(digit(11))), ['B', 'A', 'K']);
    assert_eq!(alphabets.map(|alphabet| alphabet.digit('a')), [10, 11, 1].map(Digit::new));
    assert_eq!(Alphabet::default(), Alphabet::Digits);
    assert_named(&[Shape::boxed(2, 3), Shape::latin(6)].map(|it| Boxes::from(it.unwrap())), &["2x3", "none"]);
    let error: ParseBoxesError = "round".parse::<Boxes>().unwrap_err();
    assert!(error.to_string().contains("round"));
}

#[test]
fn reading() {
    assert_eq!(format::read(SMALL), Ok(vec![board(SMALL).into()]));
    let text = format!("{SMALL} # size=4\n1.2 # size=4\n{SMALL} # size=4\n{SMALL_SOLVED} # size=4\n");
    let mut reader: Reader<&[u8]> =
        Reader::new(text.as_bytes()).with_diagonal(DiagonalRule::Either).with_boxes("none".parse().unwrap());
    let first: Puzzle = reader.next().unwrap().unwrap();
    assert_eq!((first.givens().diagonal(), first.givens().shape().box_size()), (DiagonalRule::Either, None));
    let error: ReadError = reader.next().unwrap().unwrap_err();
    assert_eq!((error.kind(), error.line()), (ReadErrorKind::Damaged, Some(2)));
    assert_eq!(error.excerpt(), Some("1.2 # size=4"));
    assert_eq!((reader.by_ref().count(), reader.line()), (1, 3));
    let remarks: Vec<String> = reader.take_remarks();
    assert!(remarks.len() == 1 && remarks[0].starts_with("line 4: "), "{remarks:?}");

    let kind = |text: &str| format::read(text).unwrap_err().kind();
    assert_eq!((kind(""), kind("GIF\0\0")), (ReadErrorKind::NoPuzzle, ReadErrorKind::Unreadable));
    assert_eq!(kind(r#"{"grid": [[{}]], "no-such-rule": true}"#), ReadErrorKind::UnsupportedRule);
}

#[test]
fn writing() {
    use Format::{Candidates, Csv, Grid, Json, Line, Plain, Sdk, Tagged, Toml};
    let formats = [Line, Tagged, Grid, Plain, Candidates, Csv, Json, Sdk, Toml];
    assert_named(&formats, &["line", "tagged", "grid", "plain", "candidates", "csv", "json", "sdk", "toml"]);
    assert!(formats.iter().all(|&released| Format::all().any(|format| format == released)));
    let error: ParseFormatError = "morse".parse::<Format>().unwrap_err();
    assert!(error.to_string().contains("morse"));

    let puzzle = Puzzle::new(board(SMALL));
    assert_eq!(format::write(&puzzle, Tagged), format!("{SMALL} # size=4\n"));
    let mut bytes = Vec::new();
    let mut writer: Writer<&mut Vec<u8>> = Writer::new(&mut bytes, Sdk);
    let written: std::io::Result<()> = writer.write(&puzzle).and_then(|()| writer.write(&puzzle));
    assert!(written.is_ok());
    assert_eq!(bytes, b"1...\n..2.\n.3..\n...4\n\n1...\n..2.\n.3..\n...4\n");
}

/// What came after release 0.1.0.
mod extra_rules {
    use ninefold::core::{BrokenRule, Rule, RuleError};

    use super::*;

    fn under(line: &str, tags: &[&str]) -> Result<Board, RuleError> {
        board(line).with_extra_rules(tags.iter().map(|tag| tag.parse().unwrap()))
    }

    #[test]
    fn are_built_and_listed() {
        implement!([Clone + Debug + Display + Ord + Hash + FromStr + Send + Sync + UnwindSafe]: Rule);
        implement!([Clone + Debug + Display + Eq + Send + Sync]: BrokenRule);
        implement!([Clone + Error + Eq + Send + Sync]: RuleError);
        assert_named(&[DiagonalRule::Main, DiagonalRule::Anti], &["main", "anti"]);
        let cage = Rule::new("cage", Some(3), &[at(0, 1), at(0, 0)]).unwrap();
        assert_eq!((cage.name(), cage.number(), cage.cells()), ("cage", Some(3), &[at(0, 0), at(0, 1)][..]));
        assert_named(&[cage, Rule::new("anti-king", None, &[]).unwrap()], &["cage=3:r1c1,r1c2", "anti-king"]);
        let listed = under(SMALL, &["odd=r1c3,r1c1", "anti-king", "anti-king"]).unwrap();
        let tags: Vec<String> = listed.extra_rules().iter().map(Rule::to_string).collect();
        assert_eq!(tags, ["anti-king", "odd=r1c1", "odd=r1c3"]);
    }

    #[test]
    fn that_are_malformed_are_errors() {
        assert!(Rule::new("no-such-rule", None, &[]).unwrap_err().to_string().contains("no-such-rule"));
        assert!(Rule::new("thermo", None, &[]).is_err() && "cage=x:r1c1".parse::<Rule>().is_err());
        assert!(under(SMALL, &["odd=r25c25"]).unwrap_err().to_string().contains("r25c25"));
        assert!(under(SMALL, &["cage=4294967295:r1c1,r1c2"]).is_err());
        let latin = under(SMALL, &["disjoint"]).unwrap().with_shape(Shape::latin(4).unwrap());
        assert!(matches!(latin, Err(BoardError::Rule(_))));
    }

    #[test]
    fn are_checked_apart_from_conflicts_and_solved() {
        let wrong = under(SMALL_SOLVED, &["cage=4:r1c1,r1c2"]).unwrap();
        assert!(wrong.conflicts().is_empty() && !wrong.is_solved());
        let [broken] = &wrong.broken_rules()[..] else { panic!("not one broken rule") };
        assert_eq!((broken.rule(), broken.cells()), (&wrong.extra_rules()[0], &[at(0, 0), at(0, 1)][..]));
        assert_eq!(broken.to_string(), "the 4 cage at r1c1 adds up to 3");
        let puzzle = under("................", &["thermo=r1c1,r1c2,r1c3,r1c4"]).unwrap();
        let solutions = Solver::new().list(&puzzle, 100).unwrap();
        assert_eq!(solutions.len(), 288 / 24);
        assert!(solutions.iter().all(|it| it.is_solved() && it.extra_rules() == puzzle.extra_rules()));
    }

    #[test]
    fn are_rated_and_generated() {
        let rated = rate(&under(SMALL, &["cage=3:r1c1,r1c2"]).unwrap(), &Cancel::new());
        assert_eq!(rated.unwrap().level(), Level::Easy);
        let rated = rate(&under(SMALL, &["cage=4:r1c1,r1c2"]).unwrap(), &Cancel::new());
        assert_eq!(rated, Err(RateError::NoSolution));
        let generator = Generator::new(four()).with_diagonal(DiagonalRule::Main);
        for made in generator.generate_all(&[1, 2]).into_iter().chain([generator.generate(3)]) {
            assert_eq!(Solver::new().count(&made.unwrap(), 2), Ok(1));
        }
    }
}
