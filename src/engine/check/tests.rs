//! The coach against stand-in programs, which run in this process.

use std::sync::Mutex;
use std::time::Duration;

use super::*;
use crate::engine::builtin::{find, originals};
use crate::engine::error::Result;
use crate::engine::puzzle::{Prediction, Puzzle};
use crate::host::run::{Limits, Outcome, Runner, Start, Termination};
use crate::solvers::input::{Board, Ragged};

const LIMITS: Limits = Limits { cpu: Duration::from_secs(2), memory: 1 << 29 };

/// A program given by what it prints, knowing the right answer, and by the time that it claims to take.
struct StandIn<'a, Behaviour> {
    puzzle: &'a dyn Puzzle,
    behave: Behaviour,
}

impl<Behaviour: Fn(&Board, String, Start) -> (String, Duration) + Sync> Runner for StandIn<'_, Behaviour> {
    fn run(&self, input: &[u8], limits: Limits, start: Start) -> Result<Outcome> {
        let board = self.puzzle.read(input, Ragged::Refuse).unwrap().board;
        assert_eq!(self.puzzle.violations(&board)?, [], "a program was given an illegal input: {board:?}");
        let (output, cpu) = (self.behave)(&board, self.puzzle.answer(&board)?, start);
        let termination = if cpu > limits.cpu { Termination::TimeLimit } else { Termination::Finished };
        Ok(Outcome {
            termination,
            stdout: output.into(),
            stderr: String::new(),
            cpu: cpu.min(limits.cpu),
            peak_memory: 0,
        })
    }
}

fn lineup_of(id: &str, side: usize) -> Lineup<'static> {
    Lineup::new(Generator::new(find(id).unwrap(), 1, Some(side)).unwrap(), 2).unwrap()
}

fn check(
    lineup: &Lineup,
    jobs: usize,
    behave: impl Fn(&Board, String, Start) -> (String, Duration) + Sync,
) -> Option<Failure> {
    let program = StandIn { puzzle: lineup.generator.puzzle, behave };
    let examiner = Examiner::new(program.puzzle, &program, LIMITS, jobs);
    let plan = Plan { first: None, random: RandomCases::Exactly(400) };
    investigate(&examiner, lineup, &plan, Patience(Duration::from_secs(600)), &|_| ()).unwrap().1
}

/// A program that is wrong exactly where `fails` says.
fn wrong_where(
    fails: impl Fn(&Board, &str) -> bool + Sync,
) -> impl Fn(&Board, String, Start) -> (String, Duration) + Sync {
    move |board, answer, _| (if fails(board, &answer) { "wrong".into() } else { answer }, Duration::ZERO)
}

fn id_of(failure: &Failure) -> Option<&str> {
    failure.mistake.as_ref().map(|mistake| &*mistake.id)
}

/// Tries every legal input with fewer cells than `found`, if they are few enough. Returns whether they were.
fn assert_nothing_smaller(lineup: &Lineup, found: &Board, fails: impl Fn(&Board) -> bool) -> bool {
    const MOST: usize = 60_000;
    let Generator { puzzle, format, .. } = &lineup.generator;
    let sizes = format
        .sizes_up_to(found.size().area().min(24))
        .into_iter()
        .filter(|size| size.area() < found.size().area());
    let mut smaller = sizes.flat_map(|size| puzzle.every(format, size));
    for board in smaller.by_ref().take(MOST) {
        assert!(
            !(puzzle.is_legal(format, &board).unwrap() && fails(&board)),
            "{found:?} was found, but {board:?} fails too"
        );
    }
    smaller.next().is_none()
}

#[test]
fn each_modelled_mistake_is_caught_named_and_shrunk_to_the_true_minimum() {
    let (mut all, mut proven) = (0, 0);
    for puzzle in originals() {
        let lineup = lineup_of(puzzle.id, 30);
        for mistake in &lineup.mistakes {
            let behaviour = |board: &Board, answer: String| match mistake.models[0](board).unwrap() {
                Prediction::Right | Prediction::Unknown => answer,
                Prediction::Prints(output) | Prediction::Opens(output) => output,
                Prediction::Fails | Prediction::Hangs | Prediction::Risky => "wrong".into(),
            };
            let failure = check(&lineup, 2, |board, answer, _| (behaviour(board, answer), Duration::ZERO))
                .expect(&mistake.id);
            assert_eq!(id_of(&failure), Some(&*mistake.id), "{}: {:?}", puzzle.id, failure.trial.case.board);
            proven += usize::from(assert_nothing_smaller(&lineup, &failure.trial.case.board, |board| {
                let answer = lineup.generator.puzzle.answer(board).unwrap();
                !puzzle.judge(board, &answer, behaviour(board, answer.clone()).as_bytes()).unwrap()
            }));
            all += 1;
        }
    }
    assert!(10 * proven >= 9 * all, "only {proven} of {all} minima were small enough to prove");
}

#[test]
fn an_unknown_mistake_is_not_named_yet_shrunk_to_the_true_minimum() {
    type Fails = fn(&Board, &str) -> bool;
    let faults: [(&str, Fails); 7] = [
        ("mecho", |_, answer| answer == "4\n"),
        ("atomes", |_, answer| answer.contains('H')),
        ("atomes", |_, answer| answer.starts_with("5\n")),
        ("pikaptcha1", |_, answer| answer.contains("44")),
        ("pikaptcha2", |_, answer| answer.contains('4')),
        ("pikaptcha3", |_, answer| answer.contains("33")),
        ("ghost-legs", |_, answer| answer.contains("A4")),
    ];
    for (id, fails) in faults {
        let lineup = lineup_of(id, 30);
        let failure = check(&lineup, 2, wrong_where(fails)).unwrap();
        assert_eq!(id_of(&failure), None, "{id}");
        let is_wrong = |board: &Board| fails(board, &lineup.generator.puzzle.answer(board).unwrap());
        let area = failure.trial.case.board.size().area();
        assert!(
            assert_nothing_smaller(&lineup, &failure.trial.case.board, is_wrong) || area <= 20,
            "{id}: {area} cells"
        );
    }
}

#[test]
fn the_number_of_jobs_changes_neither_the_inputs_nor_the_result() {
    let lineup = lineup_of("atomes", 40);
    let inputs = |jobs| {
        let seen = Mutex::new(Vec::new());
        let is_right =
            wrong_where(|board, _| (seen.lock().unwrap().push(board.clone().into_owned()), false).1);
        assert!(check(&lineup, jobs, is_right).is_none());
        let mut inputs: Vec<_> =
            seen.into_inner().unwrap().iter().map(|board| lineup.generator.format.write(board)).collect();
        inputs.sort();
        inputs
    };
    assert_eq!(inputs(1), inputs(5));
    let [alone, together] =
        [1, 5].map(|jobs| check(&lineup, jobs, wrong_where(|_, answer| answer.contains("HGH"))).unwrap());
    assert_eq!(alone.trial.case.input, together.trial.case.input);
}

#[test]
fn a_limit_on_size_is_found_exactly() {
    let failure =
        check(&lineup_of("pikaptcha1", 100), 2, wrong_where(|board, _| board.size().width > 64)).unwrap();
    assert_eq!(
        (id_of(&failure), &*failure.trial.case.input),
        (Some("fails-when-large"), &*format!("65 1\n{}\n", "0".repeat(65)))
    );
}

#[test]
fn slow_is_told_from_endless() {
    let lineup = lineup_of("mecho", 200);
    let slow = check(&lineup, 2, |board, answer, _| {
        (answer, Duration::from_nanos(20 * board.size().area().pow(2) as u64))
    })
    .unwrap();
    assert_eq!(id_of(&slow), Some("too-slow"));
    assert!(slow.mistake.unwrap().hint.en.contains("side^4"));

    let endless = check(&lineup, 2, |board, answer, _| {
        (answer, Duration::from_secs(if board.values[0] == 2 { 99 } else { 0 }))
    })
    .unwrap();
    assert_eq!(
        (endless.trial.verdict, id_of(&endless), endless.trial.case.board.size().area()),
        (Verdict::TimeLimit, None, 4)
    );
}

#[test]
fn a_failure_that_a_cold_run_does_not_repeat_is_said_to_be_so() {
    let failure = check(&lineup_of("mecho", 10), 2, |_, answer, start| {
        (if start == Start::Cold { answer } else { "0".into() }, Duration::ZERO)
    })
    .unwrap();
    assert!(!failure.is_repeatable && failure.mistake.is_none());
}

#[test]
fn a_program_that_is_slow_on_one_small_map_but_within_the_limit_is_accepted() {
    let time = |board: &Board| Duration::from_millis(if board.size().area() == 4 { 1900 } else { 0 });
    assert!(check(&lineup_of("mecho", 10), 2, |board, answer, _| (answer, time(board))).is_none());
}
