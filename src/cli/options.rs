//! The options that several commands take, and the parsers of their numbers.

use std::time::Duration;

use clap::Args;

use super::console::say;
use super::load::PuzzleArgument;
use crate::engine::executable::LimitOverrides;
use crate::host::threads::Threads;

/// The parser of a whole number from 0 up.
pub fn whole<Number: std::str::FromStr>(word: &str) -> Result<Number, &'static str> {
    word.parse().map_err(|_| say("give a whole number, 0 or more", "donnez un nombre entier, 0 ou plus"))
}

/// The parser of a whole number from 1 up.
pub fn positive(word: &str) -> Result<usize, &'static str> {
    let number = word.parse::<u32>().ok().filter(|&number| number > 0);
    number
        .map(|number| number as usize)
        .ok_or(say("give a whole number, 1 or more", "donnez un nombre entier, 1 ou plus"))
}

/// The parser of a time, with a decimal point or a decimal comma.
pub fn seconds(word: &str) -> Result<Duration, &'static str> {
    const LONGEST: f64 = 1e6;
    let seconds = word.replace(',', ".").parse().ok().filter(|seconds| (0.0..=LONGEST).contains(seconds));
    seconds
        .map(|seconds: f64| Duration::from_secs_f64(seconds.abs()))
        .ok_or(say("give a number of seconds, such as 2.5", "donnez un nombre de secondes, comme 2,5"))
}

fn time_limit(word: &str) -> Result<Duration, &'static str> {
    Some(seconds(word)?)
        .filter(|time| !time.is_zero())
        .ok_or(say("give a time above 0", "donnez un temps supérieur à 0"))
}

// The option `--seed`.
#[derive(Args)]
pub struct Seed {
    #[arg(long, value_name = "N", default_value = "1", hide_default_value = true, value_parser = whole::<u64>)]
    #[arg(help = say("The same seed gives the same inputs; 1 by default", "La même graine donne les mêmes entrées ; 1 par défaut"))]
    pub seed: u64,
}

// The options `--time-limit` and `--memory-limit`.
#[derive(Args)]
pub struct LimitArguments {
    #[arg(long, value_name = say("SECONDS", "SECONDES"), value_parser = time_limit)]
    #[arg(help = say(
        "The processor time for one input; by default, from 2 for C and C++ to 15 for Python",
        "La limite de temps de calcul pour une entrée ; par défaut, de 2 en C et C++ à 15 en Python"
    ))]
    pub time_limit: Option<Duration>,

    #[arg(long, value_name = say("MIB", "MIO"), value_parser = positive)]
    #[arg(help = say("The memory limit; 512 by default", "La limite de mémoire ; 512 par défaut"))]
    pub memory_limit: Option<usize>,
}

impl LimitArguments {
    pub fn overrides(&self) -> LimitOverrides {
        LimitOverrides {
            cpu: self.time_limit,
            memory: self.memory_limit.map(|mebibytes| (mebibytes as u64) << 20),
        }
    }
}

// The option `--jobs`.
#[derive(Args)]
pub struct Jobs {
    #[arg(short, long, value_name = "N", value_parser = positive)]
    #[arg(help = say("How many runs at once; by default, one for each core", "Le nombre d'exécutions simultanées ; par défaut, une par cœur"))]
    jobs: Option<usize>,
}

impl Jobs {
    pub fn threads(&self) -> Threads {
        let Threads(cores) = Threads::every_core();
        // Each job holds processes and open files, and far more jobs than cores gain nothing.
        Threads(self.jobs.map_or(cores, |jobs| jobs.min(16 * cores)))
    }
}

// What `export` and `pack` make their tests from.
#[derive(Args)]
pub struct TestData {
    #[command(flatten)]
    pub puzzle: PuzzleArgument,

    #[command(flatten)]
    pub seed: Seed,

    #[command(flatten)]
    pub jobs: Jobs,
}
