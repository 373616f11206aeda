//! What one cell shows. Every state has a cue that is not a colour.

use crate::analysis::StrongLink;
use crate::config::Role;
use crate::core::{Coord, Diagonal, Digit, DigitSet, House};
use crate::game::{Position, Square};
use crate::tui::app::App;
use crate::tui::geometry::Scale;
use crate::tui::styles::Layers;
use crate::tui::tour::Sketch;
use crate::tui::ui::Overlay;
use crate::tui::view::Scene;
use crate::tui::view::variant::Tints;

pub(in crate::tui::view) struct Content {
    /// What lies behind everything in the cell.
    pub background: Layers,
    /// Whether the cursor takes only the cell's sides, so as not to hide a conflict or a colour.
    pub has_cursor_at_sides: bool,
    /// Whether it must differ from the cursor's cell.
    pub is_peer: bool,
    pub figure: Figure,
    /// Its corner marks, in order. None shows beside a digit.
    pub corners: Vec<(char, Layers)>,
    /// The most important first.
    pub signs: Vec<Sign>,
}

impl Content {
    /// Whether it has no digit, note or corner mark.
    pub fn is_blank(&self) -> bool {
        matches!(&self.figure, Figure::Notes(notes) if notes.is_empty()) && self.corners.is_empty()
    }

    /// The style of an empty cell's dot.
    pub fn dot(&self) -> Role {
        if self.is_peer { Role::PeerDot } else { Role::Empty }
    }
}

pub(in crate::tui::view) enum Figure {
    Digit(PlacedDigit),
    /// In order. An empty cell has none.
    Notes(Vec<Note>),
}

pub(in crate::tui::view) struct PlacedDigit {
    pub symbol: char,
    pub is_given: bool,
    /// Whose digit it is.
    pub ink: Layers,
    /// Why it is picked out, if it is.
    pub mark: Option<Role>,
    /// What stands before and after it. A space is nothing.
    pub brackets: [char; 2],
}

#[derive(Clone, Copy)]
pub(in crate::tui::view) struct Note {
    pub digit: Digit,
    pub symbol: char,
    pub mark: Option<Role>,
    pub ink: Layers,
    /// Whether the player has given it a colour.
    pub is_coloured: bool,
    /// The letter of that colour, where there are no shades.
    pub colour_sign: Option<char>,
    pub is_focused: bool,
    /// Its number in a chain.
    pub node: Option<usize>,
    /// Where only some notes fit, those that are highest in this show. It is above 0 for a sketch's.
    pub importance: usize,
}

/// A character that says something of the whole cell.
#[derive(Clone, Copy)]
pub(in crate::tui::view) struct Sign {
    pub symbol: char,
    pub role: Role,
}

/// The letters of the six colours, as they follow a note.
const RAISED_LETTERS: [char; 6] = ['ᵃ', 'ᵇ', 'ᶜ', 'ᵈ', 'ᵉ', 'ᶠ'];

/// The sign that stands for a tint where there are no shades.
pub(in crate::tui::view) fn sign_of(role: Role) -> Option<char> {
    match role {
        Role::Look => Some('>'),
        Role::Cover => Some('^'),
        _ => {
            Role::COLOURS.into_iter().zip('a'..).find(|&(colour, _)| colour == role).map(|(_, letter)| letter)
        }
    }
}

/// What stands on either side of a digit with this mark, where its style alone would not tell.
pub(in crate::tui::view) fn brackets_of(mark: Role) -> [char; 2] {
    match mark {
        Role::Removed => ['-', ' '],
        Role::Placed | Role::Forced => ['=', ' '],
        Role::On => ['+', ' '],
        Role::Off => ['x', ' '],
        Role::Accent => ['<', '>'],
        Role::Pattern => ['(', ')'],
        Role::Wrong => [' ', '?'],
        _ => [' ', ' '],
    }
}

/// Works out the content of each cell of one frame.
pub(in crate::tui::view) struct Contents<'a> {
    app: &'a App,
    position: &'a Position,
    scene: &'a Scene<'a>,
    rule_tints: &'a Tints,
    sketch: Option<&'a Sketch>,
    /// `None` while a tour has the keyboard.
    cursor: Option<Coord>,
    /// The cursor's digit, if its equals are to be marked.
    cursor_digit: Option<Digit>,
    is_solved: bool,
    /// The diagonals that the rule uses, and whether each is ruled out.
    diagonals: Vec<(Diagonal, bool)>,
    /// For each cell, while there is a sketch: the digits that it marks there, the most important last.
    marks: Vec<Vec<(Digit, Role)>>,
    /// The focused digit's, if the player has asked for them.
    links: Vec<StrongLink>,
    lights_pairs: bool,
    /// How the focused digit is picked out. Once some of it is coloured, a fill would pass for a colour.
    focus_role: Role,
}

impl<'a> Contents<'a> {
    pub fn of(scene: &'a Scene, rule_tints: &'a Tints) -> Contents<'a> {
        let &Scene { app, position, sketch, .. } = scene;
        let (board, shape) = (position.board(), position.shape());
        let layouts = board.open_layouts(position.rule().ruled_out);
        let diagonals = board.rules().diagonals().iter().map(|&it| (it, layouts.is_ruled_out(it))).collect();
        let is_solved = sketch.is_none() && app.game().is_solved();
        let marks_equals =
            app.ui.config.assists.same_digit && app.ui.tools.focus.is_none() && sketch.is_none();
        let cursor_digit = board.get(app.ui.tools.cursor).filter(|_| marks_equals && !is_solved);
        let mut marks = vec![Vec::new(); sketch.map_or(0, |_| shape.cell_count())];
        for (mark, role) in sketch.iter().flat_map(|sketch| &sketch.marks) {
            marks[mark.cell].push((mark.digit, *role));
        }
        let (cursor, tools) = (scene.cursor(), &app.ui.tools);
        let is_coloured =
            |square: Square, digit| square.digit.is_none() && square.note_colours.of(digit).is_some();
        let is_focus_coloured =
            tools.focus.is_some_and(|digit| position.squares().any(|(_, it)| is_coloured(it, digit)));
        let linked = tools.focus.filter(|_| tools.lights_links && sketch.is_none());
        Contents {
            app,
            position,
            scene,
            rule_tints,
            sketch,
            cursor,
            cursor_digit,
            is_solved,
            diagonals,
            marks,
            links: linked.map(|digit| StrongLink::all(position, digit)).unwrap_or_default(),
            focus_role: if is_focus_coloured { Role::SameDigit } else { Role::Focus },
            lights_pairs: tools.lights_pairs && sketch.is_none(),
        }
    }

    pub fn at(&self, cell: Coord) -> Content {
        let square = self.position.square(cell);
        let figure = self.figure(cell, square);
        let is_cursor = self.cursor == Some(cell);
        let is_selected = self.cursor.is_some() && self.app.ui.tools.selection.cells.contains(&cell);
        let is_conflict = self.scene.in_conflict.contains(&cell);
        let paint = square.colour.filter(|_| self.app.tour().is_none());
        let paint = paint.map(|colour| Role::COLOURS[colour.index()]);
        let shade = Layers::from(self.shade(cell));
        let is_shaded = self.app.ui.styles.is_shaded();
        // Tints that are mixed lose their meaning, so the stronger ones each have the cell to themselves.
        let background = match paint {
            _ if is_conflict => shade.with(Role::Conflict),
            Some(paint) if is_shaded && (is_cursor || !is_selected) => shade.with(paint),
            _ if is_cursor => shade.with(Role::Cursor),
            _ if is_selected => shade.with(Role::Selection),
            Some(paint) => shade.with(paint),
            None => self.tints(cell, &figure).over(shade),
        };
        let is_hidden = is_conflict || if is_shaded { paint.is_some() } else { is_selected };
        Content {
            background,
            has_cursor_at_sides: is_cursor && is_hidden,
            is_peer: self.scene.is_lit_as_peer(cell),
            signs: if is_conflict { Vec::new() } else { self.signs(cell, paint, &figure) },
            corners: self.corners(cell, square, &figure),
            figure,
        }
    }

    /// Neighbours differ in shade, unless a gap parts them or they are too small for that to help.
    fn shade(&self, cell: Coord) -> Option<Role> {
        match self.scene.geometry.metrics {
            metrics if metrics.scale == Scale::Compact => None,
            metrics if !metrics.is_spaced => Some(Role::shade_at(cell.row(), cell.col())),
            _ if self.rule_tints.at(cell).is_some() => Some(Role::Shade),
            _ => Some(Role::OtherShade),
        }
    }

    fn corners(&self, cell: Coord, square: Square, figure: &Figure) -> Vec<(char, Layers)> {
        // They would be taken for a chain's numbers, and would crowd the candidates that a slide is about.
        let is_sketched = self.sketch.is_some_and(|sketch| {
            !sketch.nodes.is_empty() || sketch.notes.iter().any(|&(at, _)| at == self.index(cell))
        });
        if is_sketched || matches!(figure, Figure::Digit(_)) {
            return Vec::new();
        }
        let ink = |digit| Layers::from(Role::Corner).with(self.own_mark(cell, digit));
        square.corners.iter().map(|digit| (self.app.symbol(digit), ink(digit))).collect()
    }

    /// Why the player's lights pick a cell out: a sign for each strong link, then one for two candidates.
    fn lights(&self, cell: Coord) -> impl Iterator<Item = Sign> {
        let towards_partner = move |link: &StrongLink| {
            let symbol = match (link.house, link.partner_of(cell)? > cell) {
                (House::Row(_), true) => '>',
                (House::Row(_), false) => '<',
                (House::Column(_), true) => 'v',
                (House::Column(_), false) => '^',
                (House::Diagonal(Diagonal::Main), _) => '\\',
                (House::Diagonal(_), _) => '/',
                _ => '#',
            };
            Some(Sign { symbol, role: Role::Link })
        };
        let is_pair = self.lights_pairs && self.position.candidates(cell).len() == 2;
        self.links
            .iter()
            .filter_map(towards_partner)
            .chain(is_pair.then_some(Sign { symbol: '%', role: Role::Pair }))
    }

    fn index(&self, cell: Coord) -> usize {
        self.position.shape().index_of(cell)
    }

    fn marks(&self, cell: Coord) -> &[(Digit, Role)] {
        self.marks.get(self.index(cell)).map_or(&[], Vec::as_slice)
    }

    /// The sketch's mark on a candidate, and its place among those of the cell, counted from 1.
    fn sketched_mark(&self, cell: Coord, digit: Digit) -> Option<(Role, usize)> {
        let at = self.marks(cell).iter().rposition(|&(marked, _)| marked == digit)?;
        Some((self.marks(cell)[at].1, at + 1))
    }

    /// Why the player's own tools pick a digit out.
    fn own_mark(&self, cell: Coord, digit: Digit) -> Option<Role> {
        if self.app.ui.tools.focus == Some(digit) && self.app.tour().is_none() {
            Some(self.focus_role)
        } else {
            (self.cursor_digit == Some(digit) && self.cursor != Some(cell)).then_some(Role::SameDigit)
        }
    }

    fn figure(&self, cell: Coord, square: Square) -> Figure {
        if let Some(digit) = square.digit {
            return Figure::Digit(self.placed_digit(cell, square, digit));
        }
        let index = self.index(cell);
        let sketched = self.sketch.and_then(|sketch| sketch.notes.iter().find(|&&(at, _)| at == index));
        if let (None, Some(&(digit, role @ (Role::Placed | Role::Forced)))) =
            (sketched, self.marks(cell).last())
        {
            let (ink, mark) = if role == Role::Forced { (role, None) } else { (Role::Entry, Some(role)) };
            let (symbol, brackets) = (self.app.symbol(digit), brackets_of(role));
            return Figure::Digit(PlacedDigit { symbol, is_given: false, ink: ink.into(), mark, brackets });
        }
        let marked: DigitSet = self.marks(cell).iter().map(|&(digit, _)| digit).collect();
        let nodes = self.sketch.map_or(&[][..], |sketch| &sketch.nodes);
        let note = |digit: Digit| {
            let sketched = self.sketched_mark(cell, digit);
            let node = nodes.iter().rfind(|(mark, _)| mark.cell == index && mark.digit == digit);
            let colour = square.note_colours.of(digit).filter(|_| self.sketch.is_none());
            let colour_sign =
                colour.filter(|_| !self.app.ui.styles.is_shaded()).map(|it| RAISED_LETTERS[it.index()]);
            let colour = colour.map(|colour| Role::NOTE_COLOURS[colour.index()]);
            let mark = sketched.map(|(role, _)| role).or(colour).or(self.own_mark(cell, digit));
            // Without shades an underline may be the edge of the cell, so it is not enough.
            let is_bold = mark == Some(Role::SameDigit) && !self.app.ui.styles.is_shaded();
            Note {
                ink: Layers::from(mark.unwrap_or(Role::Note)).with(is_bold.then_some(Role::Title)),
                digit,
                symbol: self.app.symbol(digit),
                mark,
                is_coloured: colour.is_some(),
                colour_sign,
                is_focused: self.app.ui.tools.focus == Some(digit) && self.app.tour().is_none(),
                node: node.map(|&(_, number)| number),
                importance: sketched.map_or(0, |(_, place)| place),
            }
        };
        Figure::Notes(
            (sketched.map_or(square.notes, |&(_, notes)| notes) | marked).iter().map(note).collect(),
        )
    }

    fn placed_digit(&self, cell: Coord, square: Square, digit: Digit) -> PlacedDigit {
        let owner = match square {
            Square { given: true, .. } => Role::Given,
            Square { tentative: true, .. } => Role::Tentative,
            _ => Role::Entry,
        };
        let sketched = self.sketched_mark(cell, digit).map(|(role, _)| role);
        let is_wrong = matches!(&self.app.ui.news.overlay, Overlay::Wrong(cells) if cells.contains(&cell));
        let mark = is_wrong.then_some(Role::Wrong).or(sketched).or(self.own_mark(cell, digit));
        let is_conflict = self.scene.in_conflict.contains(&cell);
        let brackets = match mark {
            Some(Role::Wrong) => brackets_of(Role::Wrong),
            _ if is_conflict => ['!', '!'],
            _ if square.tentative => [' ', '*'],
            _ => sketched.map_or([' ', ' '], brackets_of),
        };
        // A conflict's fill goes over every mark, and would leave only the mark's attributes.
        let mark = mark.filter(|_| !is_conflict);
        PlacedDigit {
            symbol: self.app.symbol(digit),
            is_given: square.given,
            ink: owner.into(),
            mark,
            brackets,
        }
    }

    /// The soft backgrounds of a cell that nothing stronger covers.
    fn tints(&self, cell: Coord, figure: &Figure) -> Layers {
        let light = self.lights(cell).next().map(|sign| sign.role);
        let areas = self.areas(cell).chain(light).fold(Layers::NONE, Layers::tinted);
        let peer = self.scene.is_lit_as_peer(cell).then(|| self.rule_tints.peer_role(cell));
        let rule = self.rule_tints.at(cell);
        match figure {
            Figure::Digit(PlacedDigit { mark: Some(mark), .. })
                if *mark != Role::SameDigit || rule.is_none() =>
            {
                Layers::NONE.tinted(*mark)
            }
            _ if areas != Layers::NONE => areas,
            _ if rule.is_some() => Layers::NONE.tinted(rule).with(peer),
            _ => Layers::NONE
                .tinted(self.is_solved.then_some(Role::Solved))
                .tinted(self.diagonal_sign(cell).map(|sign| sign.role))
                .with(peer),
        }
    }

    /// The areas of the sketch that a cell is in.
    fn areas(&self, cell: Coord) -> impl Iterator<Item = Role> + use<> {
        let within =
            |houses: &[House]| houses.iter().any(|house| house.contains(self.position.shape(), cell));
        let is_looked_at =
            self.sketch.is_some_and(|it| within(&it.houses) || it.cells.contains(&self.index(cell)));
        let is_covered = self.sketch.is_some_and(|it| within(&it.cover));
        [(is_looked_at, Role::Look), (is_covered, Role::Cover)].into_iter().filter(|it| it.0).map(|it| it.1)
    }

    fn signs(&self, cell: Coord, paint: Option<Role>, figure: &Figure) -> Vec<Sign> {
        let is_shaded = self.app.ui.styles.is_shaded();
        let (is_empty, has_notes) = match figure {
            Figure::Notes(notes) => (true, !notes.is_empty()),
            Figure::Digit(_) => (false, false),
        };
        let focus = self.app.ui.tools.focus.filter(|_| is_empty && !has_notes && self.app.tour().is_none());
        let is_open = focus.is_some_and(|digit| self.position.candidates(cell).contains(digit));
        let open = is_open.then_some(Sign { symbol: '+', role: Role::Good });
        let lacking = (is_empty && self.lacks_clue(cell)).then_some(Sign { symbol: '?', role: Role::Look });
        let tints = paint.into_iter().chain(self.areas(cell)).filter(|_| !is_shaded);
        let tints = tints.filter_map(|role| Some(Sign { symbol: sign_of(role)?, role }));
        // The band says enough, and a slash could be taken for a note or for part of a rule's line.
        let has_band = is_shaded && self.rule_tints.at(cell).is_none();
        let is_crowded = has_notes || self.scene.geometry.metrics.is_spaced;
        let diagonal = self.diagonal_sign(cell).filter(|_| !(has_band && is_crowded));
        let (links, pair): (Vec<Sign>, Vec<Sign>) =
            self.lights(cell).partition(|sign| sign.role == Role::Link);
        let pair = pair.into_iter().filter(|_| !is_shaded);
        links.into_iter().chain(open).chain(lacking).chain(tints).chain(pair).chain(diagonal).collect()
    }

    /// Whether the symmetry that is being set calls for a clue here.
    fn lacks_clue(&self, cell: Coord) -> bool {
        let has_clue = |partner: Coord| self.position.square(partner).given;
        self.app.ui.tools.symmetry().orbit(self.position.shape(), cell).any(has_clue)
    }

    fn diagonal_sign(&self, cell: Coord) -> Option<Sign> {
        let through = || {
            self.diagonals
                .iter()
                .filter(|(diagonal, _)| House::Diagonal(*diagonal).contains(self.position.shape(), cell))
        };
        let mut open = through().filter(|(_, ruled_out)| !ruled_out);
        let symbol = match (open.next(), open.next()) {
            (Some(_), Some(_)) => 'x',
            (Some((Diagonal::Main, _)), None) => '\\',
            (Some(_), None) => '/',
            (None, _) => return through().next().map(|_| Sign { symbol: '~', role: Role::RuledOut }),
        };
        Some(Sign { symbol, role: Role::Diagonal })
    }
}
