//! The tints that rules give to cells. Cages and regions that touch get different ones, by greedy colouring.

use super::Item;
use crate::config::Role;
use crate::core::{AreaStyle, Coord, Decoration, Direction, Figure, Ink, Point, Shape, Stroke};
use crate::tui::view::Scene;

/// The last is near to the cursor's colour, so it is only for an area that touches all the others.
const PALETTE: [Role; 6] =
    [Role::RuleBlue, Role::RuleGreen, Role::RulePurple, Role::RuleRed, Role::RuleTeal, Role::RuleYellow];

/// `None` for the colour of the text.
pub(in crate::tui::view) fn role_of(ink: Ink) -> Option<Role> {
    Some(match ink {
        Ink::Plain => return None,
        Ink::Grey => Role::RuleGrey,
        Ink::Red => Role::RuleRed,
        Ink::Orange => Role::RuleOrange,
        Ink::Yellow => Role::RuleYellow,
        Ink::Green => Role::RuleGreen,
        Ink::Teal => Role::RuleTeal,
        Ink::Blue => Role::RuleBlue,
        Ink::Purple => Role::RulePurple,
    })
}

/// Cells that are tinted as one shape, with the gaps between them.
pub(super) struct Patch {
    pub cells: Vec<Coord>,
    pub role: Role,
    /// Its place among the items. A jigsaw's region is none of them.
    pub item: Option<usize>,
}

pub(in crate::tui::view) struct Tints {
    shape: Shape,
    /// The lowest first.
    pub(super) patches: Vec<Patch>,
    by_cell: Vec<Option<Role>>,
}

impl Tints {
    pub fn of(scene: &Scene, items: &[Item]) -> Tints {
        let shape = scene.position.shape();
        let mut tints = Tints { shape, patches: Vec::new(), by_cell: vec![None; shape.cell_count()] };
        if !scene.app.ui.styles.is_shaded() {
            return tints;
        }
        let mut cages = Vec::new();
        for (place, item) in items.iter().enumerate() {
            let Decoration::Area { cells, style, .. } = &item.decoration else { continue };
            let patch = |role| Patch { cells: cells.clone(), role, item: Some(place) };
            match *style {
                AreaStyle::Outline => cages.push(patch(Role::RuleGrey)),
                AreaStyle::Shade(ink) => tints.patches.push(patch(role_of(ink).unwrap_or(Role::RuleGrey))),
            }
        }
        // A jigsaw has its borders, so it leaves the tints to any rule that has nothing else.
        let mut shapes = if cages.is_empty() && tints.patches.is_empty() { regions(scene) } else { cages };
        colour_apart(shape, &mut shapes);
        // Beside tints that only tell neighbours apart, a line's would pass for one more cage.
        if shapes.is_empty() {
            tints.tint_strokes(items);
        }
        let is_at_cursor = |patch: &Patch| patch.item.is_some_and(|place| items[place].is_at_cursor);
        tints.patches.sort_by_key(is_at_cursor);
        shapes.sort_by_key(is_at_cursor);
        tints.patches.extend(shapes);
        for patch in &tints.patches {
            patch.cells.iter().for_each(|&cell| tints.by_cell[shape.index_of(cell)] = Some(patch.role));
        }
        // A hint says where to look with tints of its own, which have to stand out.
        if scene.sketch.is_some_and(|sketch| !sketch.houses.is_empty() || !sketch.cells.is_empty()) {
            let roles = tints.patches.iter_mut().map(|patch| &mut patch.role);
            roles.chain(tints.by_cell.iter_mut().flatten()).for_each(|role| *role = Role::RuleGrey);
        }
        tints
    }

    pub fn at(&self, cell: Coord) -> Option<Role> {
        self.by_cell[self.shape.index_of(cell)]
    }

    /// The tint of the cursor's peers. The usual one is blue, and would pass for a rule's or change one.
    pub fn peer_role(&self, cell: Coord) -> Role {
        let has_blue =
            || self.by_cell.iter().any(|role| matches!(role, Some(Role::RuleBlue | Role::RuleTeal)));
        if self.at(cell).is_some() || has_blue() { Role::RulePeer } else { Role::Peer }
    }

    fn tint_strokes(&mut self, items: &[Item]) {
        let mut items: Vec<&Item> = items.iter().collect();
        items.sort_by_key(|item| item.is_at_cursor);
        for Item { decoration, .. } in items {
            let ink = match *decoration {
                Decoration::Path { stroke: Stroke::Thick | Stroke::Pill, ink, .. } => ink,
                Decoration::Mark { figure, ink, .. } if figure != Figure::Text => ink,
                _ => continue,
            };
            let cells = decoration.points().into_iter().filter_map(|point| point.cell(self.shape));
            cells.for_each(|cell| self.by_cell[self.shape.index_of(cell)] = role_of(ink));
        }
    }
}

fn regions(scene: &Scene) -> Vec<Patch> {
    let (rules, shape) = (scene.position.board().rules(), scene.position.shape());
    let region = |region: usize| Patch {
        cells: shape.coords().filter(|&cell| rules.region_of(cell) == Some(region)).collect(),
        role: Role::RuleGrey,
        item: None,
    };
    (0..if rules.is_jigsaw() { shape.size() } else { 0 }).map(region).collect()
}

/// Each takes the tint that clashes least: across an edge, then across a corner, then anywhere.
fn colour_apart(shape: Shape, patches: &mut [Patch]) {
    let mut colours: Vec<Option<usize>> = vec![None; shape.cell_count()];
    let mut uses = [0; PALETTE.len()];
    for patch in patches {
        let touches = |colour: usize, is_slanting: bool| {
            let ways = Direction::CLOCKWISE.into_iter().skip(is_slanting.into()).step_by(2);
            let beside = |way| {
                patch.cells.iter().filter_map(move |&it| Point::middle_of(it).moved(way, 2).cell(shape))
            };
            ways.flat_map(beside).any(|cell| colours[shape.index_of(cell)] == Some(colour))
        };
        let clash = |&it: &usize| (touches(it, false), it + 1 == PALETTE.len(), touches(it, true), uses[it]);
        let colour = (0..PALETTE.len()).min_by_key(clash).unwrap_or(0);
        patch.cells.iter().for_each(|&cell| colours[shape.index_of(cell)] = Some(colour));
        (patch.role, uses[colour]) = (PALETTE[colour], uses[colour] + 1);
    }
}
