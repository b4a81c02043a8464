// verdict: wrong-answer
// mistake: one-second-too-many
// Prints the first wait that fails instead of the last that works.
use std::collections::VecDeque;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let speed: usize = words.next().unwrap().parse().unwrap();
    let w = n + 2;
    let mut map = vec![b'T'; w * w];
    for (i, row) in words.enumerate() {
        map[(i + 1) * w + 1..][..n].copy_from_slice(row.as_bytes());
    }
    let start = map.iter().position(|&c| c == b'M').unwrap();

    let mut bees = vec![usize::MAX; w * w];
    let mut queue: VecDeque<usize> = (0..w * w).filter(|&p| map[p] == b'H').collect();
    for &p in &queue {
        bees[p] = 0;
    }
    while let Some(p) = queue.pop_front() {
        for q in [p - 1, p + 1, p - w, p + w] {
            if matches!(map[q], b'G' | b'M') && bees[q] == usize::MAX {
                bees[q] = bees[p] + 1;
                queue.push_back(q);
            }
        }
    }

    let escapes = |wait: &usize| {
        let mut seen = vec![false; w * w];
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((p, steps)) = queue.pop_front() {
            if map[p] == b'D' {
                return true;
            }
            for q in [p - 1, p + 1, p - w, p + w] {
                if map[q] != b'T' && !seen[q] && wait + (steps + 1) / speed < bees[q] {
                    seen[q] = true;
                    queue.push_back((q, steps + 1));
                }
            }
        }
        false
    };
    let waits: Vec<usize> = (0..bees[start]).collect();
    println!("{}", waits.partition_point(escapes));
}
