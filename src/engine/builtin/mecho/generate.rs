//! Maps whose answers are spread out. Left to chance, the hunters are near and nearly every answer is -1.

use crate::engine::model::Shape;
use crate::engine::model::grid::{Aim, Request, Spaces, draw_values, terrain};
use crate::engine::random::Random;
use crate::solvers::grid::Cells;
use crate::solvers::input::Board;
use crate::solvers::mecho::format::{BLOCKED, DEN, HOME, OPEN, RUNNER};

pub fn draft(request: Request, random: &mut Random) -> Board<'static> {
    let is_wall = terrain(request.size, request.shape, random);
    let mut cells = Cells::from_fn(request.size, |cell| if is_wall[cell] { BLOCKED } else { OPEN });
    let mut spaces = Spaces::of(&is_wall, request.aim, random);
    // How far from the first den the runner and home are, in hundredths.
    let (runner, home) = match request.aim {
        Aim::LongRoute => (2, 100),
        Aim::LargeAnswer if request.shape == Shape::Zigzag => (100, 100),
        Aim::LargeAnswer => (70, 100),
        Aim::Chance if random.percent(60) => (random.within(40..=100), random.within(30..=100)),
        Aim::Chance => (random.within(0..=100), random.within(0..=100)),
    };
    for (marker, hundredths) in [(DEN, 0), (HOME, home), (RUNNER, runner)] {
        cells[spaces.take_at(hundredths, random)] = marker;
    }
    if request.aim == Aim::Chance {
        for _ in 0..random.pick(&[0, 0, 0, 1, 1, 2, request.size.width]) {
            // Any cell will do, even one that is walled off.
            let place = request.size.point_at(random.below(request.size.area()));
            if ![RUNNER, HOME].contains(&cells[place]) {
                cells[place] = DEN;
            }
        }
    }
    Board { values: draw_values(request, random), above: None, cells, below: None }
}
