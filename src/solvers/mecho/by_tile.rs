//! A forest as tiles of 8×8 bits, so that a flood moves all its cells in a tile at once.

use bytemuck::{Pod, Zeroable};
use fearless_simd::dispatch;

use super::forest::{Forest, NEW_SECOND};
use super::format::{DEN, OPEN, RUNNER};
use crate::solvers::grid::scratch::{carve, room_for};
use crate::solvers::grid::vector::{self, Block};
use crate::solvers::grid::{Cells, Point};

// A tile has a byte for each row, from the top, and in it a bit for each column, from the left.
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

#[derive(Clone, Copy)]
#[repr(C)]
struct Tile {
    /// Open, and not held by the hunters.
    free: u64,
    /// Open, and neither in the area nor next to it.
    unwanted: u64,
    /// Found by the step under way.
    found: u64,
}

/// Some cells of one tile.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub struct Patch {
    tile: u32,
    cells: u64,
}

// SAFETY: integers without padding, so that any bytes are a valid value.
unsafe impl Zeroable for Tile {}
// SAFETY: as above.
unsafe impl Pod for Tile {}
// SAFETY: as above, since it is packed.
unsafe impl Zeroable for Patch {}
// SAFETY: as above.
unsafe impl Pod for Patch {}

pub struct ByTile<'a> {
    map: Tiles<'a>,
    /// What the hunters took, second after second. The latest starts at `head`, and ends at `tail`.
    log: &'a mut [Patch],
    head: usize,
    tail: usize,
    /// The area's latest cells, and those of its next step.
    rim: Patches<'a>,
    next: Patches<'a>,
}

struct Tiles<'a> {
    /// With blocked tiles above, below, and at the end of each row.
    tiles: &'a mut [Tile],
    stride: usize,
}

/// What one step finds: at most one patch for each tile.
struct Patches<'a> {
    slots: &'a mut [Patch],
    count: usize,
}

impl<'a> ByTile<'a> {
    /// How many tiles there are, and how long the log can get: of four open cells in a square, the hunters
    /// take two in the same second.
    fn lengths(cells: &Cells) -> (usize, usize) {
        let side = cells.size().width;
        ((side.div_ceil(8) + 1) * (side.div_ceil(8) + 2), 3 * side.div_ceil(2).pow(2) + 1)
    }

    pub fn room(cells: &Cells) -> usize {
        let (tiles, log) = Self::lengths(cells);
        room_for::<Tile>(tiles) + 2 * room_for::<Patch>(tiles) + room_for::<Patch>(log)
    }

    pub fn new(cells: &Cells, home: Point, mut memory: &'a mut [u8]) -> Self {
        let (tiles, log) = Self::lengths(cells);
        let mut map = Tiles::of(cells, carve(&mut memory, tiles));
        let [mut rim, next, mut dens] =
            [tiles, tiles, log].map(|length| Patches { slots: carve(&mut memory, length), count: 0 });
        map.start_from(cells.places_of(DEN), &mut dens);
        map.start_from([home], &mut rim);
        Self { map, log: dens.slots, head: 0, tail: dens.count, rim, next }
    }
}

impl Forest for ByTile<'_> {
    type Cell = Patch;

    fn locate(&self, place: Point) -> Patch {
        self.map.locate(place)
    }

    fn is_free(&self, cell: Patch) -> bool {
        self.map.tiles[cell.tile as usize].free & cell.cells != 0
    }

    fn is_in_area(&self, cell: Patch) -> bool {
        self.is_free(cell) && self.map.tiles[cell.tile as usize].unwanted & cell.cells == 0
    }

    fn advance_hunters(&mut self) -> bool {
        let (past, slots) = self.log.split_at_mut(self.tail);
        let mut found = Patches { slots, count: 0 };
        self.map.spread(
            &past[self.head..],
            &mut found,
            |tile| tile.free,
            |tile, cells| {
                tile.free ^= cells;
                cells
            },
        );
        found.slots[0].tile |= NEW_SECOND;
        (self.head, self.tail) = (self.tail, self.tail + found.count);
        found.count > 0
    }

    fn undo_hunters(&mut self) {
        loop {
            self.tail -= 1;
            let Patch { tile: entry, cells } = self.log[self.tail];
            let index = (entry & !NEW_SECOND) as usize;
            let tile = &mut self.map.tiles[index];
            tile.free |= cells;
            self.next.add(index, tile, cells & !tile.unwanted);
            if entry & NEW_SECOND != 0 {
                break;
            }
        }
    }

    fn grow_area(&mut self, steps: u32) {
        for _ in 0..steps {
            self.map.spread(
                &self.rim.slots[..self.rim.count],
                &mut self.next,
                |tile| tile.unwanted,
                |tile, cells| {
                    tile.unwanted ^= cells;
                    cells & tile.free
                },
            );
            std::mem::swap(&mut self.rim, &mut self.next);
            self.next.count = 0;
            if self.rim.count == 0 {
                break;
            }
        }
    }
}

impl<'a> Tiles<'a> {
    fn of(cells: &Cells, tiles: &'a mut [Tile]) -> Self {
        let side = cells.size().width;
        let stride = side.div_ceil(8) + 1;
        dispatch!(vector::level(), simd => {
            for (top, band) in (0..side).step_by(8).zip(tiles.chunks_exact_mut(stride).skip(1)) {
                for (left, eight_tiles) in (0..side).step_by(64).zip(band.chunks_mut(8)) {
                    let (mut rows, inside) = ([[0; 8]; 8], u64::MAX >> (left + 64).saturating_sub(side));
                    for (row, y) in rows.iter_mut().zip(top..side) {
                        let block = Block::load(simd, cells.text(), cells.offset_of(Point::new(left, y)), 0);
                        *row = ((block.equal_to(OPEN) | block.equal_to(RUNNER)) & inside).to_le_bytes();
                    }
                    for (x, tile) in eight_tiles.iter_mut().enumerate() {
                        let open = u64::from_le_bytes(rows.map(|row| row[x]));
                        (tile.free, tile.unwanted) = (open, open);
                    }
                }
            }
        });
        Self { tiles, stride }
    }

    fn locate(&self, Point { x, y }: Point) -> Patch {
        Patch { tile: ((y / 8 + 1) * self.stride + x / 8) as u32, cells: 1 << (y % 8 * 8 + x % 8) }
    }

    fn start_from(&mut self, places: impl IntoIterator<Item = Point>, found: &mut Patches) {
        for place in places {
            let Patch { tile, cells } = self.locate(place);
            found.add(tile as usize, &mut self.tiles[tile as usize], cells);
        }
        found.collect(self.tiles);
    }

    /// One step from `rim`. Its neighbours that are `unreached` go to `reach`, which returns those to go on from.
    #[inline(always)]
    fn spread(
        &mut self,
        rim: &[Patch],
        found: &mut Patches,
        unreached: impl Fn(&Tile) -> u64,
        reach: impl Fn(&mut Tile, u64) -> u64,
    ) {
        let (tiles, stride) = (&mut *self.tiles, self.stride);
        // A copy, which can stay in registers.
        let mut next = Patches { slots: found.slots, count: found.count };
        for &Patch { tile, cells } in rim {
            let index = (tile & !NEW_SECOND) as usize;
            let within = (cells & !RIGHT_COLUMN) << 1 | (cells & !LEFT_COLUMN) >> 1 | cells << 8 | cells >> 8;
            let [within, beyond @ ..] = [
                (index, within),
                (index - stride, cells << 56),
                (index - 1, (cells & LEFT_COLUMN) << 7),
                (index + 1, (cells & RIGHT_COLUMN) >> 7),
                (index + stride, cells >> 56),
            ]
            .map(|(index, cells)| (index, cells & unreached(&tiles[index])));
            let mut enter = |(index, cells): (usize, u64)| {
                let cells = reach(&mut tiles[index], cells);
                next.add(index, &mut tiles[index], cells);
            };
            enter(within);
            for side in beyond {
                if side.1 != 0 {
                    enter(side);
                }
            }
        }
        next.collect(tiles);
        found.count = next.count;
    }
}

impl Patches<'_> {
    /// The cells wait in their tile, which is listed when its first ones come.
    #[inline(always)]
    fn add(&mut self, index: usize, tile: &mut Tile, cells: u64) {
        // Written in any case, and kept by moving on: no branch to mispredict.
        self.slots[self.count].tile = index as u32;
        self.count += usize::from((tile.found == 0) & (cells != 0));
        tile.found |= cells;
    }

    /// Ends a step, by moving the waiting cells into their patches.
    #[inline(always)]
    fn collect(&mut self, tiles: &mut [Tile]) {
        for patch in &mut self.slots[..self.count] {
            patch.cells = std::mem::take(&mut tiles[patch.tile as usize].found);
        }
    }
}
