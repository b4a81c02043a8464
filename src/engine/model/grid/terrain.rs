//! Patterns of walls.

use crate::engine::model::shape::Shape;
use crate::engine::random::Random;
use crate::solvers::grid::{Direction, Grid, Point, Size};

/// Where the walls are.
pub fn terrain(size: Size, shape: Shape, random: &mut Random) -> Grid<bool> {
    let share = match shape {
        Shape::Open => 0,
        Shape::Sparse => random.within(3..=12),
        Shape::Random | Shape::Tall | Shape::Wide => random.within(12..=33),
        Shape::Dense => random.within(33..=55),
        Shape::Maze => return maze(size, random),
        Shape::Spiral => return spiral(size),
        Shape::Snake => return snake(size),
        Shape::Zigzag => return zigzag(size),
    };
    Grid::from_fn(size, |_| random.percent(share))
}

/// One way and one only between any two rooms, the cells with even coordinates.
fn maze(size: Size, random: &mut Random) -> Grid<bool> {
    let (mut is_wall, mut trail) = (Grid::filled(size, true), vec![Point::default()]);
    is_wall[Point::default()] = false;
    while let Some(&room) = trail.last() {
        let mut ways = Direction::ALL;
        random.shuffle(&mut ways);
        let mut doors = ways
            .into_iter()
            .filter_map(|way| size.step(room, way).and_then(|door| Some((door, size.step(door, way)?))));
        match doors.find(|&(_, beyond)| is_wall[beyond]) {
            Some((door, beyond)) => {
                (is_wall[door], is_wall[beyond]) = (false, false);
                trail.push(beyond);
            }
            None => drop(trail.pop()),
        }
    }
    // An even size leaves the last row or column solid. Reach the far corner all the same.
    for y in (size.height - 1) & !1..size.height {
        is_wall[Point::new(size.width - 1, y)] = false;
    }
    is_wall
}

/// Rings, each opened towards the next.
fn spiral(size: Size) -> Grid<bool> {
    Grid::from_fn(size, |Point { x, y }| {
        let ring = x.min(y).min(size.width - 1 - x).min(size.height - 1 - y);
        let is_turn = x == ring && y == ring + 1 && y < size.height - 1 - ring;
        (ring % 2 == 1) != is_turn
    })
}

/// Along each even row in turn.
fn snake(size: Size) -> Grid<bool> {
    Grid::from_fn(size, |Point { x, y }| y % 2 == 1 && x != if y % 4 == 1 { size.width - 1 } else { 0 })
}

/// Along the diagonals, turning at every step: a corridor over two cells in three, where a snake takes one in two.
fn zigzag(size: Size) -> Grid<bool> {
    Grid::from_fn(size, |Point { x, y }| {
        let diagonal = x + y;
        let is_door = if diagonal / 3 % 2 == 0 {
            y == 0 || x == size.width - 1
        } else {
            x == 0 || y == size.height - 1
        };
        diagonal % 3 == 2 && !is_door
    })
}

/// An H-tree: all its tips are equally far from the centre, so a search from there has the widest front.
pub fn tree(size: Size) -> Grid<bool> {
    let mut is_wall = Grid::filled(size, true);
    let mut forks =
        vec![(Point::new(size.width / 2, size.height / 2), (size.width - 1) / 4, (size.height - 1) / 4)];
    while let Some((Point { x, y }, across, down)) = forks.pop() {
        (x - across..=x + across).for_each(|x| is_wall[Point::new(x, y)] = false);
        for x in [x - across, x + across] {
            (y - down..=y + down).for_each(|y| is_wall[Point::new(x, y)] = false);
            if across.min(down) >= 4 {
                forks.extend([y - down, y + down].map(|y| (Point::new(x, y), across / 2, down / 2)));
            }
        }
    }
    is_wall
}

/// A zigzag inside a border of walls, if there is room for one.
pub fn framed(size: Size) -> Grid<bool> {
    if size.width.min(size.height) < 5 {
        return zigzag(size);
    }
    let inside = zigzag(Size { width: size.width - 2, height: size.height - 2 });
    Grid::from_fn(size, |cell| {
        size.neighbours(cell).count() < 4 || inside[Point::new(cell.x - 1, cell.y - 1)]
    })
}
