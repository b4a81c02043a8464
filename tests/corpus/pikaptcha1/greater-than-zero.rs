// verdict: wrong-answer
// mistake: skips-first-line
// Tests `> 0` for `>= 0`, so neighbours in the first row or column are not counted.
use std::io;

macro_rules! parse_input {
    ($x:expr, $t:ident) => {
        $x.trim().parse::<$t>().unwrap()
    };
}

fn main() {
    let mut input_line = String::new();
    io::stdin().read_line(&mut input_line).unwrap();
    let inputs = input_line.split(' ').collect::<Vec<_>>();
    let width = parse_input!(inputs[0], i32);
    let height = parse_input!(inputs[1], i32);
    let mut grid: Vec<Vec<char>> = Vec::new();
    for _ in 0..height {
        let mut input_line = String::new();
        io::stdin().read_line(&mut input_line).unwrap();
        grid.push(input_line.trim().chars().collect());
    }
    for y in 0..height {
        for x in 0..width {
            if grid[y as usize][x as usize] == '#' {
                print!("#");
                continue;
            }
            let mut count = 0;
            for (i, j) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                let inside = i > 0 && j > 0 && i < width && j < height;
                if inside && grid[j as usize][i as usize] == '0' {
                    count += 1;
                }
            }
            print!("{count}");
        }
        println!();
    }
}
