//! The reference program, which gives the answers and has the last word on what is legal.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use super::frontier::{FEW_ITEMS, Frontier, Weight};
use crate::engine::author::AuthorProgram;
use crate::engine::author::fault::{block, carrying};
use crate::engine::batch::lock;
use crate::engine::error::Result;
use crate::engine::executable::NamedFiles;
use crate::engine::program::{Limits, Outcome, Run, Termination};
use crate::text::Text;

const TIME_FOR_A_SAMPLE: Duration = Duration::from_secs(4);
const TIME_FOR_A_NEW_SIZE: Duration = Duration::from_secs(1);
/// For an input no heavier than one that was answered. Only an endless loop takes much longer.
const TIME_FOR_A_KNOWN_SIZE: Duration = Duration::from_millis(100);
const LEAST_TIME: Duration = Duration::from_millis(4);
const SLOW_FOR_FEW_ITEMS: Duration = Duration::from_millis(200);
const SLOW_FOR_ANY_INPUT: Duration = Duration::from_millis(30);
const REMEMBERED_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Answer(String),
    /// It crashed, or never ended on a size that it can handle: the input is taken as illegal.
    Refused,
    TooSlow,
}

pub struct BruteForce {
    program: AuthorProgram,
    files: NamedFiles,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    /// Each input is asked about twice at least: whether it is legal, then for its answer.
    replies: HashMap<String, Reply>,
    bytes: usize,
    frontier: Frontier,
    /// The least time of an answer, which is mostly that of starting.
    quickest: Option<Duration>,
    /// How often it did not end on a size that it can handle.
    hangs: u32,
    tally: Tally,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    answered: usize,
    refused: usize,
}

impl BruteForce {
    pub fn new(program: AuthorProgram, files: NamedFiles) -> Self {
        Self { program, files, memory: Mutex::default() }
    }

    /// The answer to an input that is known to be legal, waited for with patience.
    pub async fn answer_sample(&self, name: &str, input: &str) -> Result<Option<String>> {
        let outcome = self.run(input, TIME_FOR_A_SAMPLE).await?;
        match lock(&self.memory).learn(input, &outcome, false) {
            Reply::Answer(answer) => Ok(Some(answer)),
            Reply::TooSlow => Ok(None),
            Reply::Refused => {
                let help = Text::new(
                    "correct the reference: it gives the answers, so it must work on the samples",
                    "corrigez le programme de référence : il donne les réponses, et doit donc fonctionner sur les exemples",
                );
                let evidence = block(text!("The input, {name}", "L'entrée, {name}"), input);
                Err(carrying(
                    input,
                    self.program.failure(&outcome, limits(TIME_FOR_A_SAMPLE), evidence, help),
                ))
            }
        }
    }

    /// Whether it takes long even on the lightest input so far, as when it fills a large table first.
    pub fn is_slow(&self) -> bool {
        lock(&self.memory).quickest.is_some_and(|time| time > SLOW_FOR_ANY_INPUT)
    }

    pub fn is_too_slow_for(&self, input: &str) -> bool {
        lock(&self.memory).frontier.is_too_heavy(Weight::of(input))
    }

    pub async fn reply(&self, input: &str) -> Result<Reply> {
        let weight = Weight::of(input);
        let (time, is_known_size) = {
            let memory = lock(&self.memory);
            if let Some(reply) = memory.replies.get(input) {
                return Ok(reply.clone());
            } else if memory.frontier.is_too_heavy(weight) {
                return Ok(Reply::TooSlow);
            }
            let is_known_size = memory.frontier.has_answered_as_much(weight) && weight.items < FEW_ITEMS;
            let time = if is_known_size { memory.time_for_a_known_size() } else { TIME_FOR_A_NEW_SIZE };
            (time + 2 * memory.quickest.unwrap_or(time), is_known_size)
        };
        let outcome = self.run(input, time).await?;
        Ok(lock(&self.memory).learn(input, &outcome, is_known_size))
    }

    async fn run(&self, input: &str, cpu: Duration) -> Result<Outcome> {
        self.program.executable().await?.run(Run::new(input.as_bytes(), limits(cpu)), &self.files).await
    }

    /// What its failures have hidden from the search, if that is much.
    pub fn warnings(&self) -> Vec<Text> {
        let (Tally { answered, refused }, name) = (lock(&self.memory).tally, &self.program.source.name);
        let asked = answered + refused;
        let warning = if answered == 0 {
            text!(
                "{name} answered no input in time, so no output was checked",
                "{name} n'a répondu à temps à aucune entrée : aucune sortie n'a été vérifiée"
            )
        } else if 2 * refused > answered {
            text!(
                "{name} failed on {refused} of {asked} inputs, which were taken as illegal: the format may allow too much",
                "{name} a échoué sur {refused} entrées sur {asked}, tenues pour invalides : le format est peut-être trop large"
            )
        } else {
            return Vec::new();
        };
        vec![warning]
    }
}

fn limits(cpu: Duration) -> Limits {
    Limits { cpu, memory: 1 << 30 }
}

impl Memory {
    /// A reference that never ends on illegal inputs may meet thousands, so each wait is shorter than the last.
    fn time_for_a_known_size(&self) -> Duration {
        (TIME_FOR_A_KNOWN_SIZE / (1 + self.hangs / 2)).max(LEAST_TIME)
    }

    fn learn(&mut self, input: &str, outcome: &Outcome, is_known_size: bool) -> Reply {
        let weight = Weight::of(input);
        let reply = match outcome.termination {
            Termination::Finished => {
                // What a slow language takes to start is no sign of a heavy input.
                let is_slow = self.quickest.is_some_and(|start| outcome.cpu > SLOW_FOR_FEW_ITEMS + 2 * start);
                if is_slow && weight.items < FEW_ITEMS {
                    self.frontier.note_time_out(weight);
                } else {
                    self.frontier.note_answer(weight);
                }
                self.quickest = Some(self.quickest.map_or(outcome.cpu, |time| time.min(outcome.cpu)));
                self.tally.answered += 1;
                Reply::Answer(String::from_utf8_lossy(&outcome.stdout).replace("\r\n", "\n"))
            }
            Termination::TimeLimit | Termination::MemoryLimit | Termination::OutputLimit
                if !is_known_size =>
            {
                self.frontier.note_time_out(weight);
                Reply::TooSlow
            }
            termination => {
                self.hangs += u32::from(!matches!(termination, Termination::Crashed(_)));
                self.tally.refused += 1;
                Reply::Refused
            }
        };
        if self.bytes > REMEMBERED_BYTES {
            self.replies.retain(|input, _| input.len() < 1000);
            self.bytes = 0;
        }
        self.bytes += input.len() + outcome.stdout.len();
        self.replies.insert(input.to_owned(), reply.clone());
        reply
    }
}

/// The files that a program of USACO's kind names in its source, as `"hay.in"` and `"hay.out"`.
pub fn files_named_in(source: &str) -> NamedFiles {
    let named = |endings: &[&str]| {
        let is_plain =
            |name: &&str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
        let is_comment = |line: &&str| ["#", "//"].iter().any(|opener| line.trim_start().starts_with(opener));
        let mut texts = source
            .lines()
            .filter(|line| !is_comment(line))
            .flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
        let name = texts.find(|text| {
            is_plain(text) && !text.starts_with('.') && endings.iter().any(|ending| text.ends_with(ending))
        });
        name.map(str::to_owned)
    };
    NamedFiles { input: named(&[".in", "input.txt"]), output: named(&[".out", "output.txt"]) }
}
