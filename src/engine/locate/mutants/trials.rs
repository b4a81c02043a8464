//! Running mutants on inputs: what is said to each language's driver, and what it answers.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde_json::json;

use super::{Mutants, shares_a_build};
use crate::engine::batch::all_in_order;
use crate::engine::error::Result;
use crate::engine::language::LanguageId;
use crate::engine::locate::Locator;
use crate::engine::program::{Limits, Outcome, Run, Termination};

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub mutant: usize,
    pub input: &'a [u8],
    /// The turns that it may take.
    pub budget: u64,
}

#[derive(Clone, Default)]
pub struct Trial {
    /// `None` if it crashed, or was cut.
    pub output: Option<Vec<u8>>,
    /// Over the budget if it was cut. C and C++ tell it only when traced.
    pub turns: u64,
    pub lines: BTreeSet<usize>,
}

/// A driver's line for one job: the output, the turns and the lines. `None` if the program has a syntax error.
type Answer = Option<(Option<String>, u64, BTreeSet<usize>)>;

impl Mutants<'_> {
    /// A trial for each of the first jobs: all of them, unless the deadline comes first.
    pub async fn run(&self, jobs: &[Job<'_>]) -> Result<Vec<Trial>> {
        let (locator, tree) = (self.mutator.locator, self.mutator.tree);
        let share = match tree.language {
            LanguageId::Python | LanguageId::JavaScript => 350,
            LanguageId::Java => 1500,
            _ => 1,
        };
        let shares = all_in_order(locator.executor, jobs.chunks(share), async |jobs| {
            let mut trials = Vec::new();
            while trials.len() < jobs.len() && !locator.deadline.has_passed() {
                let rest = &jobs[trials.len()..];
                trials.extend(if tree.is_native() {
                    vec![self.start(rest[0]).await?]
                } else {
                    self.drive(rest).await?
                });
            }
            Ok((trials.len() == jobs.len(), trials))
        });
        let mut trials = Vec::new();
        for (is_whole, share) in shares.await? {
            trials.extend(share);
            if !is_whole {
                break;
            }
        }
        Ok(trials)
    }

    /// The time of one run, for a mutant that spends it without turning: in a huge power, say.
    fn run_time(&self, budget: u64) -> Duration {
        let each_turn = if self.mutator.tree.is_python() { 1000 } else { 20 };
        let turning =
            Duration::from_nanos(budget.saturating_mul(each_turn)) * if self.is_traced { 5 } else { 1 };
        Duration::from_millis(100) + turning.min(self.mutator.locator.deadline.time_left())
    }

    async fn send(&self, run: Run<'_>, cpu: Duration) -> Result<Outcome> {
        self.runner.run(Run { limits: Limits { cpu, ..run.limits }, ..run }).await
    }

    async fn start(&self, job: Job<'_>) -> Result<Trial> {
        let Locator { files, limits, .. } = self.mutator.locator;
        let input = [format!("{} {}\n", job.mutant, job.budget).as_bytes(), job.input].concat();
        let input_file = files.input.as_deref().map(|name| (name, job.input));
        let run = Run {
            files: input_file.as_slice(),
            output_file: files.output.as_deref(),
            ..Run::new(&input, limits)
        };
        let Outcome { termination, stdout, stderr, .. } = self.send(run, self.run_time(job.budget)).await?;
        let told = |word: &'static str| {
            stderr.lines().filter_map(move |line| line.strip_prefix(word)?.parse::<u64>().ok())
        };
        let turns = if termination == Termination::TimeLimit {
            Some(job.budget + 1)
        } else {
            told("@turns ").next_back()
        };
        Ok(Trial {
            output: (termination == Termination::Finished).then_some(stdout),
            turns: turns.unwrap_or(0),
            lines: told("@line ").map(|line| line as usize).collect(),
        })
    }

    /// The trials of as many `jobs` as one process gets through, and at least one.
    async fn drive(&self, jobs: &[Job<'_>]) -> Result<Vec<Trial>> {
        let mut answers = self.ask(jobs, true).await?;
        // One bad variant spoils all that are compiled with it.
        let is_shared =
            |job: &Job| self.edit(job.mutant).is_some_and(|edit| shares_a_build(self.mutator.tree, edit));
        if answers.iter().zip(jobs).any(|(answer, job)| answer.is_none() && is_shared(job)) {
            answers = self.ask(jobs, false).await?;
        }
        let trial = |(output, turns, lines): (Option<String>, _, _)| Trial {
            output: output.map(String::into_bytes),
            turns,
            lines,
        };
        Ok(answers.into_iter().map(|answer| answer.map(trial).unwrap_or_default()).collect())
    }

    async fn ask(&self, jobs: &[Job<'_>], together: bool) -> Result<Vec<Answer>> {
        let is_java = self.mutator.tree.language == LanguageId::Java;
        // The driver stops by itself after this long, so that one that hangs loses little.
        let time = Duration::from_millis(if is_java { 4000 } else { 400 })
            .min(self.mutator.locator.deadline.time_left());
        let run_time = self.run_time(jobs.iter().map(|job| job.budget).max().unwrap_or(0));
        let request = if is_java {
            java_request(jobs, time)
        } else {
            self.script_request(jobs, together, time, run_time)
        };
        // A virtual machine compiles on other threads, whose time counts too.
        let outcome = self
            .send(
                Run::new(&request, self.mutator.locator.limits),
                time * 2 + run_time + Duration::from_millis(300),
            )
            .await?;
        let lines = outcome.stdout.split(|&byte| byte == b'\n').take(jobs.len());
        let mut answers: Vec<Answer> = lines.map_while(|line| serde_json::from_slice(line).ok()).collect();
        let has_died = outcome.termination != Termination::Finished || answers.is_empty();
        if let Some(culprit) = jobs.get(answers.len()).filter(|_| has_died) {
            answers.push(Some((None, culprit.budget + 1, BTreeSet::new())));
        }
        Ok(answers)
    }

    fn script_request(&self, jobs: &[Job], together: bool, time: Duration, run_time: Duration) -> Vec<u8> {
        let mutator = self.mutator;
        let numbers: BTreeSet<_> = jobs.iter().map(|job| job.mutant).collect();
        let edits = numbers.into_iter().filter_map(|number| Some((number, self.edit(number)?)));
        let (shared, apart): (Vec<_>, Vec<_>) =
            edits.partition(|(_, edit)| together && shares_a_build(mutator.tree, edit));
        let mut programs =
            vec![if self.is_traced { mutator.traced() } else { mutator.together(shared.into_iter(), &[]).1 }];
        programs.extend(apart.iter().map(|(_, edit)| mutator.alone(edit)));

        let (mut inputs, mut indices) = (Vec::new(), BTreeMap::new());
        let jobs: Vec<_> = (jobs.iter())
            .map(|job| {
                let program = apart
                    .binary_search_by_key(&job.mutant, |&(number, _)| number)
                    .map_or(0, |index| index + 1);
                let input = *indices.entry(job.input).or_insert_with(|| {
                    inputs.push(String::from_utf8_lossy(job.input));
                    inputs.len() - 1
                });
                (program, job.mutant, input, job.budget)
            })
            .collect();
        let request = json!({
            "programs": programs,
            "inputs": inputs,
            "jobs": jobs,
            "files": [&mutator.locator.files.input, &mutator.locator.files.output],
            "is_traced": self.is_traced,
            "seconds": time.as_secs_f64(),
            "run_seconds": run_time.as_secs_f64(),
        });
        format!("{request}\n").into_bytes()
    }
}

fn java_request(jobs: &[Job], time: Duration) -> Vec<u8> {
    let mut request = format!("{}\n", time.as_secs_f64()).into_bytes();
    for Job { mutant, input, budget } in jobs {
        request.extend(format!("{mutant} {budget} {}\n", input.len()).bytes().chain(input.iter().copied()));
    }
    request
}
