//! Where the map lies in an input, and what its cells are: enough to draw it without the puzzle.

use super::contents::{MapLayout, StoredCell};
use crate::engine::trace::{Role, Scene};
use crate::solvers::grid::{Cells, Point, Size};
use crate::text::Text;

const ROLES: [(&str, Role); 6] = [
    ("floor", Role::Floor),
    ("wall", Role::Wall),
    ("start", Role::Start),
    ("goal", Role::Goal),
    ("hazard", Role::Hazard),
    ("item", Role::Item),
];

impl MapLayout {
    /// The layout that gives each of these inputs its scene, if one does.
    pub fn fitting(drawn: &[(&str, Scene)]) -> Option<Self> {
        let (input, scene) = drawn.first()?;
        let other_lines = input.lines().count().checked_sub(scene.size().height)?;
        let mut cells: Vec<StoredCell> = Vec::new();
        for kind in drawn.iter().flat_map(|(_, scene)| &scene.kinds) {
            let (role, _) = ROLES.iter().find(|(_, role)| *role == kind.role)?;
            if cells.iter().all(|cell| cell.character != kind.symbol) {
                cells.push(StoredCell {
                    character: kind.symbol,
                    role: role.to_string(),
                    name: (&kind.name).into(),
                });
            }
        }
        cells.sort_by_key(|cell| (ROLES.iter().position(|(role, _)| *role == cell.role), cell.character));
        let mut layouts = (0..=other_lines).map(|lines_above| Self {
            lines_above,
            lines_below: other_lines - lines_above,
            cells: cells.clone(),
        });
        let shows = |map: Cells, scene: &Scene| {
            let is_same = |cell: Point| char::from(map[cell]) == scene.kind_at(cell).symbol;
            map.size() == scene.size() && map.size().points().all(is_same)
        };
        layouts.find(|layout| {
            drawn.iter().all(|(input, scene)| layout.map_in(input).is_some_and(|map| shows(map, scene)))
        })
    }

    /// `None` if those lines are no rectangle.
    pub fn map_in(&self, input: &str) -> Option<Cells<'static>> {
        let lines: Vec<_> = input.lines().map(str::as_bytes).collect();
        let rows = lines.get(self.lines_above..lines.len().checked_sub(self.lines_below)?)?;
        let width = rows.first()?.len();
        let is_a_row = |row: &&[u8]| row.len() == width && row.iter().all(u8::is_ascii_graphic);
        (width > 0 && rows.iter().all(is_a_row))
            .then(|| Cells::from_fn(Size::new(width, rows.len()), |cell| rows[cell.y][cell.x]))
    }

    pub fn legend(&self) -> Vec<(u8, Role, Text)> {
        let entry = |cell: &StoredCell| {
            let (_, role) = ROLES.iter().find(|(name, _)| *name == cell.role)?;
            Some((u8::try_from(cell.character).ok()?, *role, cell.name.text()))
        };
        self.cells.iter().filter_map(entry).collect()
    }
}
