//! Draws a board: shading, its artwork, lines and digits.

use super::drawing::{Anchor, Area, Element, Ink, Page, Pen, Spot};
use super::font::Font;
use super::sheet::Sheet;
use crate::core::{Board, Coord, Diagonal, House};

/// The type size of a digit, as a share of its cell.
const DIGIT_SCALE: f32 = 0.62;
/// This one clears a total in the corner.
const DIGIT_SCALE_AMONG_CLUES: f32 = 0.54;
const BEHIND_SOLUTION: Ink = Ink(175);
/// Among other shapes a shaded diagonal would pass for a region, so there it is dotted. Lengths are in cells.
const DIAGONAL_PEN: Pen = Pen { thickness: 0.05, ink: Ink::SOFT, dashes: Some((0.002, 0.115)) };

/// Draws `board`, the puzzle's givens or its solution, in a square. Only the givens are bold.
pub(super) fn draw(page: &mut Page, square: Area, sheet: &Sheet, board: &Board) {
    let (puzzle, artwork) = (sheet.puzzle(), sheet.artwork());
    let (shape, size) = (board.shape(), board.size());
    let pitch = square.width / size as f32;
    let area_of = |cell: Coord| Area {
        left: square.left + pitch * cell.col() as f32,
        top: square.top + pitch * cell.row() as f32,
        width: pitch,
        height: pitch,
    };
    // A solution to `either` answers the question, by shading only a diagonal that holds.
    let is_shaded = |&&diagonal: &&Diagonal| board == puzzle.givens() || !board.repeats_on(diagonal);
    let shaded: Vec<&Diagonal> = board.rules().diagonals().iter().filter(is_shaded).collect();
    let on_diagonal = |&cell: &Coord| shaded.iter().any(|&&it| House::Diagonal(it).contains(shape, cell));
    let place = |element: &Element| element.placed(Spot { x: square.left, y: square.top }, pitch);
    // In a solution every line runs through digits, which matter more there.
    let darkest = if board == puzzle.givens() { Ink::BLACK } else { BEHIND_SOLUTION };
    let place_behind = |element: &Element| place(element).no_darker_than(darkest);
    page.elements.extend(artwork.below().map(place_behind));
    if artwork.is_empty() {
        shape.coords().filter(on_diagonal).for_each(|cell| page.patch(area_of(cell), Ink::SHADE));
    } else {
        page.elements.extend(shaded.iter().map(|&&diagonal| place_behind(&dotted(diagonal, size))));
    }

    let thin = (pitch / 60.0).clamp(0.3, 0.7);
    let bold = 1.0 + 2.2 * thin;
    rule_lines(page, square, size, (1, 1), thin, Ink::SOFT);
    rule_lines(page, square, size, shape.box_size().unwrap_or((size, size)), bold, Ink::BLACK);
    if shape.box_size().is_none() {
        region_borders(page, board, area_of, bold);
    }
    page.elements.extend(artwork.above().map(place));

    let (solved, scale): (fn(f32) -> Font, f32) =
        if artwork.is_empty() { (Font::soft, DIGIT_SCALE) } else { (Font::regular, DIGIT_SCALE_AMONG_CLUES) };
    for (cell, digit) in board.filled() {
        let style = if puzzle.givens().get(cell).is_some() { Font::bold } else { solved };
        let (font, area) = (style(scale * pitch), area_of(cell));
        let baseline = area.top + (pitch + font.cap_height()) / 2.0;
        page.text(puzzle.alphabet().symbol(digit), Anchor::Centre(area.centre()), baseline, font);
    }
}

fn region_borders(page: &mut Page, board: &Board, area_of: impl Fn(Coord) -> Area, thickness: f32) {
    let (shape, region_of) = (board.shape(), |cell| board.rules().region_of(cell));
    for cell in shape.coords() {
        let area = area_of(cell);
        for (down, right, start) in [(0, 1, (area.right(), area.top)), (1, 0, (area.left, area.bottom()))] {
            if shape.step(cell, down, right).is_some_and(|next| region_of(next) != region_of(cell)) {
                page.line(start, (area.right(), area.bottom()), thickness, Ink::BLACK);
            }
        }
    }
}

fn dotted(diagonal: Diagonal, size: usize) -> Element {
    let far = size as f32;
    let (top, bottom) = if diagonal == Diagonal::Main { (0.0, far) } else { (far, 0.0) };
    Element::stroke(vec![Spot { x: top, y: 0.0 }, Spot { x: bottom, y: far }], DIAGONAL_PEN)
}

/// Rules a line after every so many rows and columns, and round the edge.
fn rule_lines(page: &mut Page, square: Area, size: usize, every: (usize, usize), thickness: f32, ink: Ink) {
    let offsets = |step: usize| (0..=size).step_by(step).map(|at| square.width * at as f32 / size as f32);
    for y in offsets(every.0).map(|offset| square.top + offset) {
        page.line((square.left, y), (square.right(), y), thickness, ink);
    }
    for x in offsets(every.1).map(|offset| square.left + offset) {
        page.line((x, square.top), (x, square.bottom()), thickness, ink);
    }
}
