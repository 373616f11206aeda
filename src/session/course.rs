//! The course: its lessons in order, each with its pages and the drills that follow them.

use crate::store::Mastery;
use crate::store::bundled::{DrillSet, is_same_name};

/// What a page lights on the board of the lesson's example.
#[derive(Clone, Copy)]
pub(crate) enum Light {
    Nothing,
    /// A house of the example's first cell.
    Row,
    Column,
    Box,
    /// All three of those.
    Peers,
    /// Where the example is.
    Place,
    Pattern,
}

pub(crate) struct CourseLesson {
    pub title: &'static str,
    /// The name of its set of drills, whose first position is its example.
    drills: &'static str,
    pub pages: &'static [(Light, &'static str)],
}

const fn lesson(
    title: &'static str,
    drills: &'static str,
    pages: &'static [(Light, &'static str)],
) -> CourseLesson {
    CourseLesson { title, drills, pages }
}

#[rustfmt::skip]
static COURSE: &[CourseLesson] = &[
    lesson("The rules", "full-house", &[
        (Light::Row, "Fill each empty cell with a digit from 1 to 9. Every row must hold each digit once."),
        (Light::Column, "Every column must hold each digit once too. A cell is named by its row and column: r2c7 is in row 2, column 7."),
        (Light::Box, "So must every box, which is a square of nine cells. Boxes are counted from the top left, as you read. A row, a column or a box is called a house."),
        (Light::Place, "A puzzle has just one solution, so you never need to guess. The easiest start is a house with one empty cell: it takes the digit that the house lacks."),
    ]),
    lesson("Hidden singles", "hidden-single", &[
        (Light::Peers, "Two cells see each other if they share a row, a column or a box. Cells that see each other cannot hold the same digit."),
        (Light::Pattern, "Pick a house and a digit that it lacks. Skip every empty cell that sees that digit elsewhere. If only one cell is left, the digit goes there. That is a hidden single."),
    ]),
    lesson("Naked singles", "naked-single", &[
        (Light::Peers, "A cell's candidates are the digits that can still go in it: those that it does not see in its row, its column or its box."),
        (Light::Pattern, "Pick a cell that sees many digits, and count off 1 to 9. If only one is missing, it goes there. That is a naked single."),
    ]),
    lesson("Notes and pointing", "pointing", &[
        (Light::Nothing, "When the singles run out, note each cell's candidates. This board has them noted. From now on a step places no digit. It strikes out notes, until a single appears."),
        (Light::Pattern, "Sometimes all of a digit's places in a box lie on one row or column. One of them will hold it, so the rest of that line cannot. That is pointing."),
    ]),
    lesson("Claiming", "claiming", &[
        (Light::Pattern, "Claiming is pointing the other way round. All of a digit's places in a row or column lie in one box. One of them will hold it, so the rest of that box cannot."),
    ]),
    lesson("Naked pairs", "naked-pair", &[
        (Light::Pattern, "Two cells of a house have only the same two candidates. One will take each, whichever way round. So no other cell of that house can hold either digit."),
    ]),
    lesson("Hidden pairs", "hidden-pair", &[
        (Light::Place, "A pair can hide among other notes. Go through a house digit by digit, and count each one's places."),
        (Light::Pattern, "If two digits fit only the same two cells, they will fill those cells. So every other candidate of the two cells can go."),
    ]),
    lesson("Triples", "naked-triple", &[
        (Light::Pattern, "Three cells of a house that have only three digits between them use all three up, as a pair uses two. A cell need not have all three: 12, 23 and 13 will do."),
    ]),
    lesson("Killer cages", "rule-limits", &[
        (Light::Place, "In a killer, a cage is a group of cells with a total. Its digits add up to that total, and none repeats within it."),
        (Light::Place, "Many totals can be made in few ways. Two cells make 3 only as 1 + 2, and 16 only as 7 + 9. List the ways, and strike out each digit that is in none of them. Hints call this rule limits."),
    ]),
    lesson("The rule of 45", "innies-outies", &[
        (Light::Place, "Every house holds 1 to 9, so it adds up to 45. Take away the cages that lie inside it, and what is left is the total of its other cells."),
        (Light::Place, "It works outwards too. If some cages cover a house and stick out of it, all that they have over 45 is in the cells that stick out. Such cells are called innies and outies."),
    ]),
    lesson("Thermometers", "thermo-limits", &[
        (Light::Place, "Along a thermometer, the digits rise from the bulb to the tip. They may rise by more than one."),
        (Light::Place, "So each cell needs room on both sides. The third cell is at least 3, and a cell with two more after it is at most 7. A filled cell narrows the rest further. Hints call this rule limits too."),
    ]),
    lesson("X-Wing", "x-wing", &[
        (Light::Nothing, "The next patterns follow one digit across the board. Look for rows, or columns, in which it has only two places."),
        (Light::Pattern, "If two rows have it in the same two columns, it takes opposite corners of that rectangle. Either way both columns get it, so their other cells cannot. Rows and columns may swap roles."),
    ]),
    lesson("Swordfish", "swordfish", &[
        (Light::Pattern, "A swordfish is an X-Wing of three lines. Three rows have a digit only in the same three columns, so the rest of those columns cannot hold it. A row may have just two of the places."),
    ]),
    lesson("XY-Wing", "xy-wing", &[
        (Light::Nothing, "Cells with just two candidates are worth watching: if one digit is ruled out, the other is certain."),
        (Light::Pattern, "Find one that sees two others, called its wings. If each of its digits would force the same third digit into a wing, one wing holds that digit. A cell that sees both wings cannot."),
    ]),
    lesson("Skyscraper", "skyscraper", &[
        (Light::Place, "Where a house has only two places for a digit, one of them is true. That is called a strong link, and all chains are built from them."),
        (Light::Pattern, "Take two strong links on one digit, side by side. If one end of each shares a line, those ends cannot both be true. So one of the far ends is, and a cell that sees both loses the digit."),
    ]),
    lesson("Unique rectangles", "unique-rectangle", &[
        (Light::Pattern, "Four empty cells make a rectangle in two boxes. If they ended up with only two digits, you could swap those and have a second solution."),
        (Light::Pattern, "A proper puzzle has only one solution, so that cannot happen. One of the other candidates in those cells must be true."),
    ]),
    lesson("Finned fish", "finned-x-wing", &[
        (Light::Pattern, "An X-Wing is often spoilt by an extra place or two, called fins. Then either a fin holds the digit, or the X-Wing works. A cell that would lose the digit in both cases still loses it."),
    ]),
    lesson("Colouring", "simple-colouring", &[
        (Light::Pattern, "Give the two ends of a strong link opposite colours, and carry on through each link of that digit that joins them. One whole colour is true, and the other is false."),
        (Light::Pattern, "So a cell that sees both colours loses the digit. And if two cells of one colour see each other, that colour is the false one."),
    ]),
    lesson("X-Chains", "x-chain", &[
        (Light::Nothing, "A chain asks: what if this candidate is false? Then the other end of its strong link is true. That rules out the candidates that it sees, which is called a weak link."),
        (Light::Nothing, "Go on by strong and weak links in turn, and stop after a strong one. Now the first candidate or the last is true. A cell that sees both ends loses the digit."),
    ]),
    lesson("XY-Chains", "xy-chain", &[
        (Light::Pattern, "The two candidates of a cell are a strong link too. So a chain can hop between such cells, changing digit in each. If it ends on the digit that it began with, one end holds that digit."),
    ]),
    lesson("Almost locked sets", "als-xz", &[
        (Light::Pattern, "An almost locked set is some cells of a house with one more digit than cells, such as two cells with three digits. If it loses one digit, it must hold all the others."),
        (Light::Pattern, "Find two sets that cannot both take some digit. One of them loses it, and holds all its others. So a second digit that they share is in one of the two."),
    ]),
    lesson("Mixed chains", "aic", &[
        (Light::Nothing, "One chain can mix every kind of strong link: in a house, in a cell, or in an almost locked set. That is an alternating inference chain."),
        (Light::Nothing, "Its ends may be different digits. One end is still true, so strike out whatever clashes with both."),
    ]),
    lesson("Forcing chains", "multiple-chain", &[
        (Light::Nothing, "When no single chain will do, argue by cases. Take each candidate of a cell in turn, or each place of a digit in a house, and follow what it forces."),
        (Light::Nothing, "One of the cases is true. So whatever follows in every case is true too."),
    ]),
];

impl CourseLesson {
    pub fn all() -> &'static [CourseLesson] {
        COURSE
    }

    pub fn drills(&self) -> Option<DrillSet> {
        DrillSet::named(self.drills)
    }

    /// By its title or the name of its drills, however those are spaced.
    pub fn named(name: &str) -> Option<&'static CourseLesson> {
        COURSE.iter().find(|lesson| [lesson.title, lesson.drills].iter().any(|own| is_same_name(own, name)))
    }

    /// From 1.
    pub fn number(&self) -> usize {
        COURSE.iter().take_while(|lesson| lesson.drills != self.drills).count() + 1
    }

    pub fn next(&self) -> Option<&'static CourseLesson> {
        COURSE.get(self.number())
    }

    pub fn is_mastered(&self, mastery: &Mastery) -> bool {
        mastery.is_mastered(self.drills)
    }

    pub fn standing(&self, mastery: &Mastery) -> Option<String> {
        mastery.standing(self.drills)
    }

    /// The first that is not mastered, or else the very first.
    pub fn to_take(mastery: &Mastery) -> &'static CourseLesson {
        COURSE.iter().find(|lesson| !lesson.is_mastered(mastery)).unwrap_or(&COURSE[0])
    }
}
