//! The user's generator: a program that prints an input, given a seed as its first argument.

use super::formats;
use crate::engine::author::fault::block;
use crate::engine::author::{AMPLE, AuthorProgram};
use crate::engine::error::Result;
use crate::engine::model::general::GeneralModel;
use crate::engine::model::guess::Sample;
use crate::engine::program::{Run, Termination};
use crate::solvers::input::decode;
use crate::text::Text;

/// Enough outputs to tell a property from chance, unless they are large.
const SAMPLES: u64 = 24;
const SAMPLE_BYTES: usize = 1 << 20;

pub struct InputGenerator {
    pub program: AuthorProgram,
    /// The user's own format, to which every output is held.
    pub format: Option<GeneralModel>,
}

impl InputGenerator {
    /// Its outputs for the first seeds.
    pub async fn samples(&self) -> Result<Vec<Sample>> {
        let (mut samples, mut bytes) = (Vec::new(), 0);
        for seed in 1..=SAMPLES {
            let output = self.output(seed).await?;
            bytes += output.bytes.len();
            samples.push(output);
            if bytes > SAMPLE_BYTES {
                break;
            }
        }
        Ok(samples)
    }

    pub async fn input(&self, seed: u64, stream: u64) -> Result<String> {
        // Its own seeds fit an `int` in every language.
        let first = seed.wrapping_mul(1_000_003);
        let output = self.output(first.wrapping_add(stream) % i32::MAX as u64 + 1).await?;
        match &self.format {
            Some(format) => formats::read(format, &output),
            None => Ok(decode(&output.bytes).replace("\r\n", "\n")),
        }
    }

    async fn output(&self, seed: u64) -> Result<Sample> {
        let seed = seed.to_string();
        let outcome = self.program.run(Run { arguments: &[&seed], ..Run::new(b"", AMPLE) }).await?;
        let given = || block(Text::new("Its argument", "Son argument"), &seed);
        let help = Text::new(
            "a generator prints one input, given a seed as its first argument",
            "un générateur affiche une entrée, à partir de la graine donnée en premier argument",
        );
        if outcome.termination != Termination::Finished {
            Err(self.program.failure(&outcome, AMPLE, given(), help))
        } else if outcome.stdout.trim_ascii().is_empty() {
            let what = text!("printed nothing{given}", "n'a rien affiché{given}", given = given());
            Err(self.program.protocol_error(what, help))
        } else {
            Ok(Sample { name: format!("`{} {seed}`", self.program.source.name), bytes: outcome.stdout })
        }
    }
}
