//! A state that comes back proves an endless loop, and nothing else may pass for one.

use super::*;

fn repeats(program: &Built, input: &str) -> bool {
    pollster::block_on(program.0.runner.repeats_its_state(input.as_bytes(), program.default_limits()))
        .unwrap()
}

#[test]
fn a_loop_that_goes_round_in_circles_is_found() {
    for source in [
        "while True: pass",
        "import sys\nread, x = sys.stdin.readline, 0\nwhile read() != 'end': x = (x + 1) % 300",
        "from collections import deque\ndef main():\n q = deque([1, 2, 3])\n while q: q.append(q.popleft())\nmain()",
        "from dataclasses import dataclass\n@dataclass\nclass P:\n x: int\np = P(0)\nwhile p.x < 9: p = P(-p.x)",
        "import sys\nsieve = [n for n in range(99)]\nn = 0\nwhile n < 9999: n += 1\nwhile n: print(n, file=sys.stderr)",
    ] {
        let Some(program) = python(source) else { return };
        assert!(repeats(&program, "1\n"), "{source}");
    }
}

/// Each ends after 2,000 turns or so, and keeps the count out of plain sight.
#[test]
#[ignore = "long"]
fn a_loop_that_ends_is_never_taken_for_one() {
    for source in [
        "it = iter(range(2000, -1, -1))\nwhile next(it): pass",
        "it = (n for n in range(2000, -1, -1))\nwhile next(it): pass",
        "def more(seen=[]): seen.append(0); return len(seen) < 2000\nwhile more(): pass",
        "def counter():\n n = 0\n def more():\n  nonlocal n\n  n += 1\n  return n < 2000\n return more
more = counter()\nwhile more(): pass",
        "class A: n = 0\nclass B(A): pass\ndel A\nwhile B.n < 2000: B.__base__.n += 1",
        "def f(): pass\nf.n = 0\nwhile f.n < 2000: f.n += 1",
        "__n__ = 0.0\nwhile __n__ < 2000: __n__ += 1",
        "import math\nmath.n = 0\nwhile math.n < 2000: math.n += 1",
        "def ones():\n while True: yield 1\nsum(one for one, _ in zip(ones(), range(2000)))",
        "for _ in range(2000):\n go = True\n while go: go = False",
        "import random\nrandom.seed(1)\nwhile random.random() > 0.0002: pass",
    ] {
        let Some(program) = python(source) else { return };
        assert!(!repeats(&program, ""), "{source}");
        assert_eq!(printed(run(&program, "")), "");
    }
    let Some(reader) = python("while input(): pass") else { return };
    assert!(!repeats(&reader, &("a\n".repeat(2000) + "\n")));
}
