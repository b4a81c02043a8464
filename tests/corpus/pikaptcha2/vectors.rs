// verdict: accepted
use std::io::{self, BufRead};

fn main() {
    let lines: Vec<String> = io::stdin().lock().lines().map(Result::unwrap).collect();
    let height: usize = lines[0].split(' ').nth(1).unwrap().parse().unwrap();
    let mut grid: Vec<Vec<u8>> = lines[1..=height].iter().map(|l| l.bytes().collect()).collect();
    let left_hand = lines[height + 1].trim() == "L";

    let (mut start, mut dir) = ((0, 0), (0, 0));
    for (y, row) in grid.iter_mut().enumerate() {
        for (x, cell) in row.iter_mut().enumerate() {
            dir = match *cell {
                b'>' => (1, 0),
                b'<' => (-1, 0),
                b'v' => (0, 1),
                b'^' => (0, -1),
                _ => continue,
            };
            start = (x as i32, y as i32);
            *cell = b'0';
        }
    }

    let (mut x, mut y) = start;
    loop {
        let (dx, dy) = dir;
        let side = if left_hand { (dy, -dx) } else { (-dy, dx) };
        let open = |&(a, b): &(i32, i32)| {
            let row = grid.get((y + b) as usize);
            row.and_then(|r| r.get((x + a) as usize)).is_some_and(|&c| c != b'#')
        };
        let choices = [side, dir, (-side.0, -side.1), (-dx, -dy)];
        let Some(next) = choices.into_iter().find(open) else {
            break;
        };
        dir = next;
        x += dir.0;
        y += dir.1;
        grid[y as usize][x as usize] += 1;
        if (x, y) == start {
            break;
        }
    }
    for row in grid {
        println!("{}", String::from_utf8(row).unwrap());
    }
}
