//! Time, memory and output.

use super::*;
use crate::engine::program::OUTPUT_LIMIT;

const SHORT: Limits = Limits { cpu: Duration::from_millis(50), memory: 512 * MIB };

#[test]
fn loops_and_sleeps_are_stopped_and_the_next_run_is_unharmed() {
    let source = "import time\nwhat = input()\nwhile what == 'loop': pass\nif what == 'sleep': time.sleep(600)\nprint(what)";
    let Some(program) = python(source) else { return };
    for start in [Start::Warm, Start::Cold] {
        let looped = program.run(b"loop", SHORT, start).unwrap();
        assert_eq!(looped.termination, Termination::TimeLimit);
        assert!((SHORT.cpu..SHORT.cpu * 20).contains(&looped.cpu), "{looped:?}");
        assert_eq!(program.run(b"sleep", SHORT, start).unwrap().termination, Termination::TimeLimit);
        assert_eq!(printed(program.run(b"fine", program.default_limits(), start).unwrap()), "fine\n");
    }
}

#[test]
fn a_child_process_counts_against_the_limits() {
    let looped = shell("(while :; do :; done); true").run(b"", SHORT, Start::Cold).unwrap();
    assert!(looped.termination == Termination::TimeLimit && looped.cpu > SHORT.cpu, "{looped:?}");

    let source =
        "import os, time\nif os.fork(): os.wait()\nelse: hoard = b'x' * (200 << 20); time.sleep(600)";
    let Some(program) = python(source) else { return };
    let small = Limits { memory: 100 * MIB, ..program.default_limits() };
    assert_eq!(program.run(b"", small, Start::Warm).unwrap().termination, Termination::MemoryLimit);
}

/// Twelve runs on one core each wait far longer than they may work or sleep.
#[test]
fn waiting_for_a_core_is_not_held_against_a_program() {
    let source = "
import os, threading, time
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
def work():
    while time.process_time() < 0.08: pass
threading.Thread(target=work).start()";
    let Some(program) = python(source) else { return };
    let limits = Limits { cpu: Duration::from_millis(200), ..SHORT };
    std::thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| printed(program.run(b"", limits, Start::Warm).unwrap()));
        }
    });
}

#[test]
fn peak_memory_is_the_programs_own() {
    let ours = std::hint::black_box(vec![1_u8; 200 << 20]);
    assert!(run(&shell("true"), "").peak_memory < 50 * MIB);
    drop(ours);
    let Some(program) = python("hoard = b'x' * (int(input()) << 20)") else { return };
    assert!((100 * MIB..150 * MIB).contains(&run(&program, "100").peak_memory));
    assert!(run(&program, "0").peak_memory < 50 * MIB);
}

#[test]
fn output_may_reach_the_limit_and_not_pass_it() {
    let program = shell("read size; head -c $size /dev/zero");
    assert_eq!(printed(run(&program, &format!("{OUTPUT_LIMIT}\n"))).len() as u64, OUTPUT_LIMIT);
    assert_eq!(run(&program, &format!("{}\n", OUTPUT_LIMIT + 1)).termination, Termination::OutputLimit);
    let endless = run(&shell("yes"), "");
    assert_eq!((endless.termination, endless.stdout.len() as u64), (Termination::OutputLimit, OUTPUT_LIMIT));
}

#[test]
fn only_the_end_of_standard_error_is_kept() {
    let Outcome { termination, stderr, .. } =
        run(&shell("yes chatter | head -n 3000000 >&2; echo last >&2"), "");
    assert_eq!(termination, Termination::Finished);
    assert!(stderr.starts_with("chatter\n") && stderr.ends_with("\nlast\n") && stderr.len() <= 8 << 10);
    assert_eq!(shell("yes >&2").run(b"", SHORT, Start::Cold).unwrap().termination, Termination::TimeLimit);
}

#[test]
fn a_crash_is_put_in_words() {
    for (script, words) in [
        ("exit 3", "exit code 3"),
        ("kill -SEGV $$", "segmentation fault"),
        ("kill -FPE $$", "by zero"),
        ("kill -TERM $$", "SIGTERM"),
    ] {
        let outcome = run(&shell(script), "");
        let Termination::Crashed(crash) = outcome.termination else { panic!("{outcome:?}") };
        assert!(crash.describe().en.contains(words), "{crash:?}");
        assert_eq!(outcome.symptom(), None);
    }
}

#[test]
fn a_full_stack_is_told_from_a_full_heap() {
    // Without the handler that dedale links in, as in an executable built elsewhere.
    let source = "
        #include <signal.h>
        #include <stdio.h>
        #include <string.h>
        char heap[270 << 20], *volatile kept = heap;
        int dive(void) { volatile char pad[16] = {0}; return dive() + pad[0]; }
        int main(void) {
            signal(SIGSEGV, SIG_DFL);
            if (getchar() == 's') return dive();
            memset(kept, 1, sizeof heap);
            raise(SIGSEGV);
        }";
    let Some(program) = built("a.c", source, Confinement::None) else { return };
    assert_eq!([run(&program, "s").symptom(), run(&program, "h").symptom()], [Some(Symptom::TooDeep), None]);
}

#[test]
fn an_error_that_was_handled_is_no_symptom() {
    let Some(program) = python("try: [][0]\nexcept IndexError: raise ValueError from None\n") else { return };
    assert_eq!(run(&program, "").symptom(), None);
    let Some(program) = python("try: input()\nexcept EOFError: 1 / 0 # IndexError\n") else { return };
    assert_eq!(run(&program, "").symptom(), None);
}

#[test]
#[ignore = "long"]
fn a_compiler_is_bounded_in_memory() {
    if can_build("a.c", Confinement::None) {
        let build = compile("a.c", b"#include \"/dev/zero\"", Confinement::None).unwrap();
        let Compiled::Rejected { messages, .. } = build else { panic!("it was built") };
        assert!(messages.contains("compiling took over"), "{messages}");
    }
}
