// verdict: crash
// mistake: fails-when-large
// Keeps its counts in a 100x100 array, while the strip may be 200x200.
use std::io::{self, Read};

const MAX: usize = 100;

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let tokens: Vec<&str> = input.split_whitespace().collect();
    let w: usize = tokens[0].parse().unwrap();
    let h: usize = tokens[1].parse().unwrap();
    let cells: Vec<char> = tokens[2..2 + h].concat().chars().collect();
    let turns = if tokens[2 + h] == "L" { [3, 0, 1, 2] } else { [1, 0, 3, 2] };
    let start = cells.iter().position(|&c| c != '0' && c != '#').unwrap();
    let mut dir = "^>v<".find(cells[start]).unwrap();

    let next = |p: usize, d: usize| {
        let (y, x) = (p / w, p % w);
        match d {
            0 if y == 0 => (h - 1) * w + (x + w / 2) % w,
            0 => p - w,
            1 => y * w + (x + 1) % w,
            2 if y == h - 1 => (x + w / 2) % w,
            2 => p + w,
            _ => y * w + (x + w - 1) % w,
        }
    };

    let mut counts = [[0u8; MAX]; MAX];
    let mut pos = start;
    while let Some(t) = turns.iter().find(|&&t| cells[next(pos, (dir + t) % 4)] != '#') {
        dir = (dir + t) % 4;
        pos = next(pos, dir);
        counts[pos / w][pos % w] += 1;
        if pos == start {
            break;
        }
    }
    for (p, &c) in cells.iter().enumerate() {
        let count = counts[p / w][p % w];
        print!("{}", if c == '#' { c } else { (b'0' + count) as char });
        if p % w == w - 1 {
            println!();
        }
    }
}
