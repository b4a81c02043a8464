//! A warm Python must be indistinguishable from a cold one.

use super::*;

/// Scripts, with what each prints given `"1 2\n3\n"` and the arguments `a b` and an empty one.
#[rustfmt::skip]
const AWKWARD: &[(&str, &str)] = &[
    ("print(input('? '), input())", "? 1 2 3\n"),
    ("import sys; print(sys.stdin.buffer.read().split())", "[b'1', b'2', b'3']\n"),
    ("print(*open(0), end='')", "1 2\n 3\n"),
    ("import os; os.write(1, os.read(0, os.fstat(0).st_size))", "1 2\n3\n"),
    ("import fileinput; print(len(list(fileinput.input('-'))))", "2\n"),
    ("import sys; print(sys.argv[1:], __name__, sys.modules['__main__'].__dict__ is globals())", "['a b', ''] __main__ True\n"),
    ("import sys; print(list(globals()), __doc__, __spec__, __file__, sys.path, sys.flags, file=sys.stderr)", ""),
    ("import sys; print(set('abcdefgh'), hash('x'), file=sys.stderr)", ""),
    ("import math; print(hasattr(math, 'seen')); math.seen = 1", "False\n"),
    ("import os; print(os.listdir()); open('left', 'w')", "[]\n"),
    ("print(1); exit(3)", "1\n"),
    ("print(1); quit()", "1\n"),
    ("import sys; sys.exit('why')", ""),
    ("import sys; sys.exit(-1)", ""),
    ("import sys; sys.exit(256)", ""),
    ("import os; print('lost'); os._exit(0)", ""),
    ("import os; os.abort()", ""),
    ("def f(): return [][0]\nprint(1)\nf()", "1\n"),
    ("try: 1 / 0\nexcept Exception as e: raise ValueError('é') from e", ""),
    ("import sys; sys.excepthook = lambda *a: print('hook'); 1 / 0", "hook\n"),
    ("raise KeyboardInterrupt", ""),
    ("print(1 is 1)", "True\n"),
    ("def f(n): return f(n + 1)\nf(0)", ""),
    ("import sys\nsys.setrecursionlimit(50)\ndef f(n):\n try: return f(n + 1)\n except RecursionError: return n\nprint(f(0), sys.getrecursionlimit(), file=sys.stderr)", ""),
    ("import atexit; atexit.register(print, 2); print(1)", "1\n2\n"),
    ("import threading, time\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: (time.sleep(.05), print(input()))).start()", "1 2\n"),
    ("import threading, time; threading.Thread(target=time.sleep, args=[99], daemon=True).start()", ""),
    ("out = open(1, 'w'); out.write('unclosed')", "unclosed"),
    ("import sys; out = open(1, 'w', closefd=False); out.write('unclosed'); sys.exit()", "unclosed"),
    ("import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print('wrapped')", "wrapped\n"),
    ("import sys; print('closed'); sys.stdout.close()", "closed\n"),
    ("class A:\n def __del__(self): print('gone')\na = A()", "gone\n"),
    ("class A:\n def __del__(self): print('gone')\na = A(); 1 / 0", "gone\n"),
    ("def g():\n try: yield\n finally: print('closed')\nit = g(); next(it)", "closed\n"),
    ("import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))))", "<class '__main__.A'>\n"),
    ("from dataclasses import dataclass\n@dataclass\nclass A: x: int\nprint(A(1))", "A(x=1)\n"),
    ("import subprocess, sys; subprocess.run([sys.executable, '-c', 'print(input())'])", "1 2\n"),
];

#[test]
#[ignore = "long"]
fn awkward_scripts_do_the_same_warm_and_cold() {
    for (source, expected) in AWKWARD {
        let Some(program) = python(source) else { return };
        let seen = |start| {
            let arguments = ["a b", ""];
            let outcome = program.run_with(&arguments, b"1 2\n3\n", start).unwrap();
            (
                outcome.termination,
                String::from_utf8(outcome.stdout).unwrap().replace('\r', ""),
                outcome.stderr,
            )
        };
        let cold = seen(Start::Cold);
        assert_eq!(cold.1, *expected, "{source}\n{}", cold.2);
        assert_eq!([seen(Start::Warm), seen(Start::Warm)], [cold.clone(), cold], "{source}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_warm_run_is_a_fork_confined_or_not() {
    for confinement in [Confinement::None, Confinement::Strict] {
        let source = "import sys; print(sys._getframe().f_back is not None)";
        let Some(program) = built("a.py", source, confinement) else { continue };
        let is_fork = |start| printed(program.run(b"", program.default_limits(), start).unwrap());
        assert_eq!([is_fork(Start::Warm), is_fork(Start::Cold)], ["True\n", "False\n"]);
    }
}

#[test]
fn forks_do_not_share_their_random_numbers() {
    let Some(program) = python("import random; print(random.getrandbits(99))") else { return };
    assert_ne!(printed(run(&program, "")), printed(run(&program, "")));
}

#[test]
fn threads_each_get_the_answer_to_their_own_input() {
    let Some(program) = python("import sys; print(sys.stdin.read(), end='')") else { return };
    std::thread::scope(|scope| {
        for letter in ["a", "b", "c", "d"] {
            let program = &program;
            scope.spawn(move || {
                for length in [3, 1 << 20, 0, 70_000, 1] {
                    assert!(printed(run(program, &letter.repeat(length))) == letter.repeat(length));
                }
            });
        }
    });
}
