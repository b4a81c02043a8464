//! The part of a picture that never changes: the map.

use super::too_large;
use crate::solvers::grid::{Cells, Grid, Point, Size};
use crate::text::{Text, printable_char};

/// What a cell is for, which decides how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Floor,
    Wall,
    Start,
    Goal,
    Hazard,
    /// A key, a door: anything known by its own character.
    Item,
    /// Not part of the map.
    Outside,
}

/// A sort of cell.
#[derive(Clone, Debug)]
pub(crate) struct CellKind {
    /// As the input writes it.
    pub symbol: char,
    pub role: Role,
    /// Its entry in the legend. Empty if it needs none.
    pub name: Text,
    /// Whether its symbol is drawn: its role alone would not tell it from the others.
    pub lettered: bool,
    /// How many cells are of this kind.
    pub count: usize,
}

/// A rectangle with its own row and column numbers: the whole map, or one face of a cube.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    pub name: Option<Text>,
    pub corner: Point,
    pub size: Size,
}

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    /// Each cell's index in `kinds`.
    pub tiles: Grid<u8>,
    pub kinds: Vec<CellKind>,
    pub panels: Vec<Panel>,
}

impl Scene {
    /// A character that `roles` leaves out is an item. A map that is [`too_large`] is reduced, and unnumbered.
    pub fn of(cells: &Cells, roles: &[(u8, Role, Text)]) -> Self {
        let role_of = |symbol| roles.iter().find(|entry| entry.0 == symbol);
        let (symbols, panels) = if too_large(cells.size()) {
            let rare =
                roles.iter().filter(|entry| !matches!(entry.1, Role::Floor | Role::Wall | Role::Outside));
            (reduced(cells, rare.map(|entry| entry.0)), Vec::new())
        } else {
            let whole = Panel { name: None, corner: Point::default(), size: cells.size() };
            (Grid::from_fn(cells.size(), |point| cells[point]), vec![whole])
        };

        let mut counts = [0; 256];
        symbols.values().iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
        let mut present: Vec<u8> = (0..=u8::MAX).filter(|&symbol| counts[usize::from(symbol)] > 0).collect();
        present.sort_by_key(|&symbol| roles.iter().position(|entry| entry.0 == symbol).unwrap_or(usize::MAX));

        let mut indices = [0; 256];
        let mut kinds = Vec::new();
        for (index, &symbol) in present.iter().enumerate() {
            indices[usize::from(symbol)] = index as u8;
            let (_, role, name) = role_of(symbol).cloned().unwrap_or((symbol, Role::Item, Text::default()));
            let lettered = match role {
                Role::Floor | Role::Wall => roles.iter().filter(|entry| entry.1 == role).count() > 1,
                _ => role != Role::Outside,
            };
            let count = counts[usize::from(symbol)];
            kinds.push(CellKind { symbol: printable_char(symbol.into()), role, name, lettered, count });
        }
        let tiles = Grid::from_fn(symbols.size(), |point| indices[usize::from(symbols[point])]);
        Self { tiles, kinds, panels }
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    pub fn kind_at(&self, cell: Point) -> &CellKind {
        &self.kinds[usize::from(self.tiles[cell])]
    }

    /// The cells that must be seen however small the picture, the rarest last so that none hides them.
    pub fn landmarks(&self) -> Vec<Point> {
        let mut cells: Vec<_> =
            self.size().points().filter(|&cell| self.kind_at(cell).is_landmark()).collect();
        cells.sort_by_key(|&cell| std::cmp::Reverse(self.kind_at(cell).count));
        cells
    }

    /// The number written over a column, if it crosses a panel.
    pub fn column_number(&self, x: usize) -> Option<usize> {
        self.panels.iter().find_map(|panel| number_within(x, panel.corner.x, panel.size.width))
    }

    pub fn row_number(&self, y: usize) -> Option<usize> {
        self.panels.iter().find_map(|panel| number_within(y, panel.corner.y, panel.size.height))
    }
}

impl CellKind {
    /// Whether such cells matter, and are few enough to be drawn larger than life.
    pub fn is_landmark(&self) -> bool {
        const FEW: usize = 2000;
        self.count <= FEW && matches!(self.role, Role::Start | Role::Goal | Role::Hazard | Role::Item)
    }
}

fn number_within(index: usize, first: usize, count: usize) -> Option<usize> {
    (first..first + count).contains(&index).then(|| index - first + 1)
}

/// One cell out of each block, which is a `rare` one wherever there is any.
fn reduced(cells: &Cells, rare: impl Iterator<Item = u8>) -> Grid<u8> {
    const LONGEST_SIDE: usize = 800;
    let Size { width, height } = cells.size();
    // An odd stride, because an even one would meet only the rooms of a maze, or only its pillars.
    let (across, down) = (width.div_ceil(LONGEST_SIDE) | 1, height.div_ceil(LONGEST_SIDE) | 1);
    let size = Size::new(width.div_ceil(across), height.div_ceil(down));
    let mut sample = Grid::from_fn(size, |block| cells[Point::new(block.x * across, block.y * down)]);
    for symbol in rare {
        cells
            .places_of(symbol)
            .for_each(|place| sample[Point::new(place.x / across, place.y / down)] = symbol);
    }
    sample
}
