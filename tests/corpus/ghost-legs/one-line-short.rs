// verdict: wrong-answer
// mistake: unmodelled
// Skips the last line of the ladder.
use std::io;

fn main() {
    let lines: Vec<Vec<u8>> = io::stdin().lines().skip(1).map(|l| l.unwrap().into_bytes()).collect();
    let h = lines.len();
    for (start, &label) in lines[0].iter().enumerate().step_by(3) {
        let mut x = start;
        for line in &lines[1..h - 2] {
            if line.get(x + 1) == Some(&b'-') {
                x += 3;
            } else if x > 0 && line[x - 1] == b'-' {
                x -= 3;
            }
        }
        println!("{}{}", label as char, lines[h - 1][x] as char);
    }
}
