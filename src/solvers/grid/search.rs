//! Breadth-first search, written plainly, for the reference solvers and the generators.

use std::collections::VecDeque;

use super::{Grid, Point, Size};

/// The distance of a cell that is never reached.
pub(crate) const NEVER: u32 = u32::MAX;

/// The fewest moves from any of `sources` to each cell.
///
/// `may_enter` is asked about a cell and the number of moves that it would take to get there.
pub(crate) fn distances_by<Moves: IntoIterator<Item = Point>>(
    size: Size,
    sources: impl IntoIterator<Item = Point>,
    moves: impl Fn(Point) -> Moves,
    may_enter: impl Fn(Point, u32) -> bool,
) -> Grid<u32> {
    let mut distance = Grid::filled(size, NEVER);
    let mut queue: VecDeque<Point> = sources.into_iter().inspect(|&source| distance[source] = 0).collect();
    while let Some(from) = queue.pop_front() {
        let further = distance[from] + 1;
        for to in moves(from) {
            if distance[to] == NEVER && may_enter(to, further) {
                distance[to] = further;
                queue.push_back(to);
            }
        }
    }
    distance
}

/// [`distances_by`] steps between adjacent cells.
pub(crate) fn distances(
    size: Size,
    sources: impl IntoIterator<Item = Point>,
    may_enter: impl Fn(Point, u32) -> bool,
) -> Grid<u32> {
    distances_by(size, sources, |from| size.neighbours(from), may_enter)
}

/// A shortest walk over [`distances`], backwards from `goal` to a source. Empty if there is none.
pub(crate) fn way_back(distance: &Grid<u32>, goal: Point) -> impl Iterator<Item = Point> {
    std::iter::successors(Some(goal).filter(|&goal| distance[goal] != NEVER), |&here| {
        distance.size().neighbours(here).find(|&before| distance[before] < distance[here])
    })
}
