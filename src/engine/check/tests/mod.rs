//! `check` against stand-in programs, which run in this process.

mod minimal;
mod verdicts;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use pollster::block_on;

use super::*;
use crate::engine::builtin::{BuiltIn, find};
use crate::engine::error::Result;
use crate::engine::executable::{Executable, LimitOverrides};
use crate::engine::program::{Outcome, Run, Runner, Start, Termination};
use crate::host::clock::Stopwatch;
use crate::host::threads::Threads;
use crate::solvers::input::{Board, Ragged};

/// What a stand-in is given: the map, its text, the right answer, and how it was started.
struct Given<'a> {
    board: &'a Board<'a>,
    input: &'a str,
    answer: String,
    start: Start,
}

/// A program given by what it prints, and by the time that it claims to take.
struct StandIn<Behaviour> {
    puzzle: &'static BuiltIn,
    behave: Behaviour,
}

#[async_trait(?Send)]
impl<Behaviour: Fn(Given) -> (String, Duration) + Send + Sync> Runner for StandIn<Behaviour> {
    async fn run(&self, run: Run<'_>) -> Result<Outcome> {
        // Only the experiments that tell a habit rewrite an input, and a stand-in has no habits.
        let input = std::str::from_utf8(run.input).unwrap();
        let reading = self.puzzle.read(run.input, Ragged::Refuse).ok();
        let Some(board) =
            reading.map(|reading| reading.board).filter(|board| self.puzzle.format().write(board) == input)
        else {
            assert!(input.starts_with("1\n"), "a program was given {input:?}");
            return Ok(Outcome::default());
        };
        assert_eq!(self.puzzle.violations(&board), [], "a program was given an illegal input: {input}");
        let (output, cpu) = (self.behave)(Given {
            board: &board,
            input,
            answer: self.puzzle.answer(&board),
            start: run.start,
        });
        let termination = if cpu > run.limits.cpu { Termination::TimeLimit } else { Termination::Finished };
        Ok(Outcome { termination, stdout: output.into(), cpu: cpu.min(run.limits.cpu), ..Outcome::default() })
    }
}

fn plan_of(id: &str, size: usize) -> Plan<'static> {
    let generator = block_on(Generator::new(Box::leak(find(id).unwrap().open()), 1, Some(size))).unwrap();
    block_on(Plan::new(generator, &Threads(2))).unwrap()
}

fn check(
    plan: &Plan,
    lanes: usize,
    behave: impl Fn(Given) -> (String, Duration) + Send + Sync + 'static,
) -> Option<Failure> {
    let puzzle = plan.generator.puzzle;
    let runner = Arc::new(StandIn { puzzle: find(&puzzle.spec().id).unwrap(), behave });
    let program = Executable {
        runner,
        language: Some(crate::engine::language::LanguageId::C.language()),
        source: Some(source()),
    };
    let judge = Judge::new(puzzle, &program, LimitOverrides::default());
    let search = Search { first: None, random: RandomCases::Exactly(400), clock: &Stopwatch::start() };
    let context = Context { plan, judge: &judge, executor: &Threads(lanes) };
    block_on(investigate(context, &search, drop, &mut SearchStats::default())).unwrap()
}

fn source() -> crate::engine::program::Source {
    crate::engine::program::Source { name: "stand-in.c".into(), text: "int main() {}".into() }
}

/// A program that is wrong exactly where `fails` says.
fn wrong_where(
    fails: impl Fn(&Given) -> bool + Send + Sync,
) -> impl Fn(Given) -> (String, Duration) + Send + Sync {
    move |given| (if fails(&given) { "wrong".into() } else { given.answer }, Duration::ZERO)
}

fn id_of(failure: &Failure) -> Option<&str> {
    failure.mistake.as_ref().map(|mistake| &*mistake.id)
}
