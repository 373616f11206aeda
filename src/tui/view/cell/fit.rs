//! How what a cell shows fits each zoom.
//!
//! A digit and a note never share a place. With two rows, a digit is alone on the top one, and notes
//! fill the bottom one first, which leaves the top free for signs. With three, a digit is large.

use std::cmp::Reverse;
use std::ops::Range;

use ratatui::layout::Position as Point;

use super::content::{Content, Figure, Note, PlacedDigit, Sign, brackets_of};
use super::tile::Tile;
use super::{corners, large_digits, row};
use crate::config::{DigitSize, Role};
use crate::core::DigitSet;
use crate::tui::geometry::{Metrics, Scale};
use crate::tui::styles::Layers;

/// The most notes that share the bottom row while the top one is empty.
const MOST_IN_ONE_ROW: usize = 4;

/// A numeral in small, raised type. `None` for a letter.
pub(super) fn raised(symbol: char) -> Option<char> {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    symbol.to_digit(10).map(|digit| RAISED[digit as usize])
}

/// As much of a digit's brackets as a cell has room for. Half of a pair would look like a slip.
pub(in crate::tui::view) fn brackets_within(width: u16, [before, after]: [char; 2]) -> [char; 2] {
    match width {
        3.. => [before, after],
        2 if before == ' ' || before == after => [after, ' '],
        2 if after == ' ' => [before, ' '],
        _ => [' ', ' '],
    }
}

/// A minus sign says that a digit goes. If both were struck through as well, a 1 would read as a 4.
pub(in crate::tui::view) fn legible_after(bracket: char, layers: Layers) -> Layers {
    if bracket == '-' { layers.upright() } else { layers }
}

pub(super) type Characters = Vec<(char, Layers)>;

impl Note {
    /// Its symbol, then any sign of its colour or number in a chain, raised so that it cannot be taken for a note.
    pub(super) fn add_to(self, characters: &mut Characters) {
        characters.push((self.symbol, self.ink));
        characters.extend(self.colour_sign.map(|sign| (sign, self.ink.upright())));
        if let Some(node) = self.node {
            let layers = self.ink.with(Role::Node).upright();
            characters.extend(node.to_string().chars().filter_map(raised).map(|numeral| (numeral, layers)));
        }
    }

    pub(super) fn characters(self) -> Characters {
        let mut characters = Vec::new();
        self.add_to(&mut characters);
        characters
    }
}

#[derive(Clone, Copy)]
pub(in crate::tui::view) struct Fitter {
    pub metrics: Metrics,
    pub digits: DigitSize,
    pub is_shaded: bool,
}

impl Fitter {
    /// `is_in_frame` says that the board's frame runs down the cell's first column.
    pub fn fit(self, content: &Content, is_in_frame: bool) -> Tile {
        let mut tile = Tile::new(self.metrics.cell());
        let corners = corners::characters(&content.corners, self.digits);
        match (&content.figure, self.metrics.scale) {
            (Figure::Digit(digit), Scale::Keypad) if self.digits == DigitSize::Large => {
                self.large(digit, &mut tile)
            }
            (Figure::Digit(digit), _) => self.small(digit, content, &mut tile),
            (Figure::Notes(notes), Scale::Compact | Scale::Normal) => {
                self.summarise(notes, content, &mut tile)
            }
            (Figure::Notes(notes), Scale::Row) => row::fill(notes, &corners, content.dot().into(), &mut tile),
            (Figure::Notes(notes), Scale::Notes)
                if self.metrics.is_spaced && notes.len() > self.metrics.most_notes() =>
            {
                row::abridge(notes, &mut tile)
            }
            (Figure::Notes(notes), Scale::Notes) if content.corners.is_empty() => pack(notes, &mut tile),
            (Figure::Notes(notes), Scale::Notes) => pack_low(notes, &mut tile),
            (Figure::Notes(notes), Scale::Keypad) => self.spread(notes, &mut tile),
        }
        if self.metrics.shows_all_notes() {
            corners::add(&corners, is_in_frame.into(), &mut tile);
        }
        if self.metrics.shows_notes() {
            self.add_signs(content, &mut tile);
        }
        tile
    }

    /// For a cell whose sides a rule needs for a figure, such as a thermometer's bulb.
    pub fn fit_within_sides(mut self, content: &Content) -> Tile {
        let narrowest = if matches!(content.figure, Figure::Digit(_)) { 5 } else { 4 };
        // A keypad leaves the sides clear by itself.
        if self.metrics.scale == Scale::Keypad || self.metrics.across.cell < narrowest {
            return self.fit(content, false);
        }
        self.metrics.across.cell -= 2;
        self.fit(content, false).widened()
    }

    /// Where a small digit stands.
    pub fn middle(self) -> Point {
        let cell = self.metrics.cell();
        let leans_left = matches!(self.metrics.scale, Scale::Row | Scale::Notes);
        Point::new(if leans_left { (cell.width - 1) / 2 } else { cell.width / 2 }, (cell.height - 1) / 2)
    }

    /// A symbol in the middle, with as much of what stands around it as there is room for.
    fn bracketed(self, symbol: char, brackets: [char; 2], layers: [Layers; 2], tile: &mut Tile) {
        let (middle, [before, after]) = (self.middle(), brackets_within(tile.size.width, brackets));
        let [own, around] = layers.map(|layers| legible_after(before, layers));
        tile.set(middle, symbol, own);
        for (x, bracket) in [(middle.x.checked_sub(1), before), (Some(middle.x + 1), after)] {
            if let Some(x) = x.filter(|_| bracket != ' ') {
                tile.set(Point::new(x, middle.y), bracket, around);
            }
        }
    }

    fn small(self, digit: &PlacedDigit, content: &Content, tile: &mut Tile) {
        let sign = content.signs.first().filter(|_| !self.metrics.shows_notes());
        // With no room for a sign, the digit takes its style.
        let styled_as = sign.filter(|_| tile.size.width == 1).map(|sign| sign.role);
        let own = digit.ink.with_text_of(styled_as).with(digit.mark);
        if let (Some(sign), Some(x)) = (sign, self.middle().x.checked_sub(1)) {
            tile.set(Point::new(x, 0), sign.symbol, Layers::NONE.with_text_of(sign.role));
        }
        let around = if digit.mark == Some(Role::SameDigit) { digit.ink } else { own };
        if self.metrics.scale != Scale::Keypad {
            return self.bracketed(digit.symbol, digit.brackets, [own, around], tile);
        }
        // The middle is a note's place too, so a digit there is boxed in.
        self.bracketed(digit.symbol, ['[', ']'], [own, around], tile);
        let Point { x, y } = self.middle();
        for (x, bracket) in [x - 2, x + 2].into_iter().zip(digit.brackets).filter(|&(_, it)| it != ' ') {
            tile.set(Point::new(x, y), bracket, around);
        }
    }

    fn large(self, digit: &PlacedDigit, tile: &mut Tile) {
        let (cell, size) = (tile.size, large_digits::size_in(tile.size));
        let corner = Point::new((cell.width - size.width) / 2, (cell.height - size.height) / 2);
        // A line through or under a digit of lines would be read as part of it.
        let mark = digit.mark.filter(|&mark| !self.is_shaded && mark != Role::SameDigit);
        let layers = digit.ink.with(mark).upright();
        // Without shades an underline may be the edge of the cell, so a sign stands in for it.
        let is_underlined = digit.mark == Some(Role::SameDigit) && self.is_shaded;
        let is_equal = matches!(digit.mark, Some(Role::SameDigit | Role::Focus));
        let [before, after] = match digit.brackets {
            [' ', ' '] if is_equal && !is_underlined => [' ', '='],
            brackets => brackets,
        };
        let has_brackets = [before, after] != [' ', ' '];
        for (y, row) in (0..).zip(large_digits::draw(digit.symbol, size, digit.is_given)) {
            let own = if is_underlined && y + 1 == size.height {
                digit.ink.with_text_of(digit.mark)
            } else {
                layers
            };
            (corner.x..).zip(row).for_each(|(x, line)| tile.set(Point::new(x, corner.y + y), line, own));
            let is_middle = y == (size.height - 1) / 2;
            for (x, bracket) in [(corner.x - 1, before), (corner.x + size.width, after)] {
                // A mark in reverse video is a block, which the blanks keep square.
                if has_brackets && (is_middle && bracket != ' ' || mark.is_some()) {
                    tile.set(Point::new(x, corner.y + y), if is_middle { bracket } else { ' ' }, layers);
                }
            }
        }
    }

    /// For a cell of one row: the candidate that matters most stands for them all, or else a dot does.
    fn summarise(self, notes: &[Note], content: &Content, tile: &mut Tile) {
        let sketched = notes.iter().filter(|note| note.importance > 0).max_by_key(|note| note.importance);
        if let Some((note, mark)) = sketched.and_then(|note| Some((note, note.mark?))) {
            // One of several equals, shown alone, would read as the cell's digit.
            let has_equals = notes.iter().any(|other| other.digit != note.digit && other.mark == note.mark);
            let symbol = if has_equals && note.node.is_none() { '#' } else { note.symbol };
            self.bracketed(symbol, brackets_of(mark), [mark.into(); 2], tile);
            let numbered = note.characters();
            if let Some(x) = tile.size.width.checked_sub(numbered.len() as u16).filter(|_| numbered.len() > 1)
            {
                write(&numbered, Point::new(x, 0), tile);
            }
            return;
        }
        let is_compact = self.metrics.scale == Scale::Compact;
        let coloured = notes.iter().find(|note| note.is_coloured);
        if let Some(note) = coloured.filter(|_| !is_compact) {
            return self.bracketed(note.symbol, ['(', note.colour_sign.unwrap_or(')')], [note.ink; 2], tile);
        }
        let link = content.signs.first().copied().filter(|sign| sign.role == Role::Link);
        let noted = (!notes.is_empty()).then_some(Role::Noted);
        if !content.corners.is_empty() && !is_compact && link.is_none() {
            return corners::fill_row(&corners::characters(&content.corners, self.digits), noted, tile);
        }
        let is_focused = notes.iter().any(|note| note.is_focused);
        let focus = is_focused.then_some(Sign { symbol: '+', role: Role::Good });
        let sign = link.or(focus).or(content.signs.first().copied());
        let layers = Layers::NONE.with_text_of(sign.map_or(content.dot(), |sign| sign.role));
        let symbol = sign.filter(|_| !is_compact).map_or('.', |sign| sign.symbol);
        let cornered = (!content.corners.is_empty()).then_some(Role::Cornered);
        tile.set(
            self.middle(),
            symbol,
            layers.with(noted).with(cornered).with(coloured.and_then(|note| note.mark)),
        );
    }

    /// Each note in its own place, unless the numbers of a chain do not fit between them.
    fn spread(self, notes: &[Note], tile: &mut Tile) {
        for &note in notes {
            let (place, characters) = (self.metrics.keypad_place(note.digit), note.characters());
            if tile.is_taken(place) || place.x + characters.len() as u16 > tile.size.width {
                *tile = Tile::new(tile.size);
                return pack(notes, tile);
            }
            write(&characters, place, tile);
        }
    }

    /// Signs take the corners and sides that are clear of the notes.
    fn add_signs(self, content: &Content, tile: &mut Tile) {
        let (right, bottom) = (tile.size.width - 1, tile.size.height - 1);
        if content.has_cursor_at_sides && !self.is_shaded {
            for (x, symbol) in [(0, '['), (right, ']')] {
                let y = (0..=bottom).rfind(|&y| !tile.is_taken(Point::new(x, y)));
                y.into_iter().for_each(|y| tile.set(Point::new(x, y), symbol, Layers::NONE));
            }
        }
        let has_notes = matches!(&content.figure, Figure::Notes(notes) if !notes.is_empty())
            || !content.corners.is_empty();
        let noted_rows: Vec<bool> =
            (0..=bottom).map(|y| has_notes && (0..=right).any(|x| tile.is_taken(Point::new(x, y)))).collect();
        for sign in &content.signs {
            let is_free = |at: &Point| !tile.is_taken(*at);
            let is_apart =
                |at: &Point| (at.x.saturating_sub(1)..=at.x + 1).all(|x| is_free(&Point::new(x, at.y)));
            let middle = (content.is_blank() && matches!(sign.symbol, '+' | '?')).then(|| self.middle());
            // Without shades or gaps, the first column is the cell's edge.
            let sides = [right, u16::from(!self.is_shaded && self.metrics.across.gap == 0)];
            let corners = sides.into_iter().flat_map(|x| (0..=bottom).map(move |y| Point::new(x, y)));
            let places: Vec<Point> =
                middle.into_iter().chain(corners).chain([Point::ORIGIN]).filter(is_free).collect();
            let layers = Layers::NONE.with_text_of(sign.role);
            if let Some(&at) = places.iter().find(|at| !noted_rows[usize::from(at.y)]) {
                tile.set(at, sign.symbol, layers);
            } else if let Some(&at) = places.iter().find(|at| is_apart(at)).or(places.first()) {
                // A slash on a row of notes would read as one of them.
                tile.set(at, if matches!(sign.symbol, '/' | '\\') { 'x' } else { sign.symbol }, layers);
            }
        }
    }
}

pub(super) fn write(characters: &[(char, Layers)], start: Point, tile: &mut Tile) {
    for (x, &(symbol, layers)) in (start.x..).zip(characters) {
        tile.set(Point::new(x, start.y), symbol, layers);
    }
}

/// Notes side by side, from the bottom row up. If there are too many, the least important give way to a `+`.
pub(super) fn pack(notes: &[Note], tile: &mut Tile) {
    let mut ranked = notes.to_vec();
    ranked.sort_by_key(|note| Reverse((note.importance, note.mark.is_some())));
    for count in (0..=notes.len().min(usize::from(tile.size.width * tile.size.height))).rev() {
        let kept: DigitSet = ranked[..count].iter().map(|note| note.digit).collect();
        let (mut characters, mut breaks) = (Vec::with_capacity(count + 1), Vec::with_capacity(count + 1));
        for note in notes.iter().filter(|note| kept.contains(note.digit)) {
            breaks.push(characters.len());
            note.add_to(&mut characters);
        }
        if count < notes.len() {
            breaks.push(characters.len());
            characters.push(('+', Role::Note.into()));
        }
        if let Some(rows) = rows_of(characters.len(), &breaks, tile) {
            for (y, row) in (0..tile.size.height).rev().zip(rows) {
                let x = (tile.size.width - row.len() as u16).div_ceil(2);
                write(&characters[row], Point::new(x, y), tile);
            }
            return;
        }
    }
}

/// For a cell of two rows that has corner marks too: the notes that the bottom row cannot take keep to
/// the right of the top one.
fn pack_low(notes: &[Note], tile: &mut Tile) {
    let width = usize::from(tile.size.width);
    if notes.len() <= MOST_IN_ONE_ROW
        || notes.len() >= 2 * width
        || notes.iter().any(|note| note.colour_sign.is_some())
    {
        return pack(notes, tile);
    }
    // The first column stays clear where it can, as it parts the cell from the one before.
    let below = if notes.len() + 2 <= 2 * width { width - 1 } else { width };
    let (top, bottom) = notes.split_at(notes.len().saturating_sub(below));
    for (y, row) in (0..).zip([top, bottom]) {
        let characters: Characters = row.iter().map(|note| (note.symbol, note.ink)).collect();
        write(&characters, Point::new((width - row.len()) as u16, y), tile);
    }
}

/// Some characters in as few and as narrow rows as will do, bottom row first. `None` if they do not fit.
/// A row starts only at one of `breaks`, so that a note keeps its number.
fn rows_of(total: usize, breaks: &[usize], tile: &Tile) -> Option<Vec<Range<usize>>> {
    let (width, height) = (usize::from(tile.size.width), usize::from(tile.size.height));
    let narrowest = if total <= MOST_IN_ONE_ROW { total } else { total.div_ceil(height).max(3) };
    (narrowest..=width).find_map(|most| {
        let mut rows: Vec<Range<usize>> = Vec::new();
        for &start in breaks.iter().rev() {
            let end = rows.last().map_or(total, |row| row.start);
            match rows.last_mut().filter(|row| row.end - start <= most) {
                Some(row) => row.start = start,
                None => rows.push(start..end),
            }
        }
        (rows.len() <= height && rows.iter().all(|row| row.len() <= width)).then_some(rows)
    })
}
