//! The cube against a walk in space, which knows nothing of seams.

use super::entry;
use crate::engine::builtin::conformance::boards;
use crate::solvers::grid::{Grid, Point};
use crate::solvers::input::Board;
use crate::solvers::pikaptcha4::Maze;
use crate::solvers::walker::{Hand, format};

type Vector = [i64; 3];

fn sum(terms: &[(i64, Vector)]) -> Vector {
    [0, 1, 2].map(|axis| terms.iter().map(|(factor, vector)| factor * vector[axis]).sum())
}

fn cross([a, b, c]: Vector, [x, y, z]: Vector) -> Vector {
    [b * z - c * y, c * x - a * z, a * y - b * x]
}

/// Each face's outward normal, and the directions of its drawing's right and down. Face 3 faces the viewer.
const FACES: [[Vector; 3]; 6] = [
    [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
    [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
    [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
    [[0, 0, -1], [1, 0, 0], [0, 1, 0]],
];

/// The cube is centred on the origin, and a cell is two units wide.
fn visits_in_space(board: &Board) -> Grid<u8> {
    let (size, n, start) = (board.size(), board.size().width as i64, format::start(board));
    let centre = |Point { x, y }| {
        let [normal, right, down] = FACES[y / size.width];
        sum(&[(n, normal), (2 * x as i64 + 1 - n, right), (2 * (y as i64 % n) + 1 - n, down)])
    };
    let cell_at = |place| size.points().find(|&cell| centre(cell) == place);
    let ([_, right, down], (dx, dy)) = (FACES[start.place.y / size.width], start.heading.offset());
    let (mut cell, mut heading) = (start.place, sum(&[(dx as i64, right), (dy as i64, down)]));
    let mut visits = Grid::filled(size, 0);
    loop {
        let normal = FACES[cell.y / size.width][0];
        let side = sum(&[(if format::hand(board) == Hand::Left { 1 } else { -1 }, cross(normal, heading))]);
        let step = |way| match cell_at(sum(&[(1, centre(cell)), (2, way)])) {
            Some(next) => (next, way),
            None => {
                (cell_at(sum(&[(1, centre(cell)), (1, way), (-1, normal)])).unwrap(), sum(&[(-1, normal)]))
            }
        };
        let ways = [side, heading, sum(&[(-1, side)]), sum(&[(-1, heading)])];
        let Some(next) = ways.map(step).into_iter().find(|&(next, _)| board.cells[next] != b'#') else {
            return visits;
        };
        (cell, heading) = next;
        visits[cell] += 1;
        if cell == start.place {
            return visits;
        }
    }
}

#[test]
fn the_walk_on_the_net_is_the_walk_on_the_cube() {
    let mut all_faces_walked = 0;
    for board in (1..=5).flat_map(|side| boards(&entry::PUZZLE, (side, side), 120)) {
        let (input, visits) = (crate::solvers::pikaptcha4::FORMAT.write(&board), visits_in_space(&board));
        let counts = Maze::parse(&input).unwrap().solve();
        assert!(
            board.size().points().all(|cell| counts.get(cell.y, cell.x).unwrap_or(0) == visits[cell]),
            "{input}"
        );
        let mut faces = visits.values().chunks(board.size().area() / 6);
        all_faces_walked += usize::from(faces.all(|face| face.iter().any(|&count| count > 0)));
    }
    assert!(all_faces_walked > 20);
}
