//! From a puzzle to a pack.

use std::collections::HashSet;

use super::archive::{self, MOST_BYTES, MOST_UNPACKED};
use super::choose::{Chooser, Chosen};
use super::contents::{Contents, FORMAT, Kind, Manifest, MapLayout, StoredCase, StoredMistake, StoredSample};
use crate::engine::batch::{Executor, all_in_order};
use crate::engine::check::{Generator, Plan, spread};
use crate::engine::error::{Error, Result};
use crate::engine::language::{Language, LanguageId};
use crate::engine::markup::Markup;
use crate::engine::program::Source;
use crate::engine::puzzle::Puzzle;
use crate::text::Text;

/// Mixed into the seed, or a pack would hold the very inputs that `grade` and `export` make from it.
const SEED_SALT: u64 = 0x7061_636b_0000_0000;
/// On how many of the simplest cases the mistakes are tried, besides the plan's pool.
const SIMPLEST: usize = 200;

pub struct Made {
    pub bytes: Vec<u8>,
    pub inputs: usize,
    pub mistakes: usize,
    /// What the teacher should know.
    pub warnings: Vec<Text>,
}

pub async fn make(puzzle: &dyn Puzzle, seed: u64, executor: &dyn Executor) -> Result<Made> {
    let plan = Plan::new(Generator::new(puzzle, seed ^ SEED_SALT, None).await?, executor).await?;
    let checker = puzzle.export_files().checker.and_then(|file| {
        let name = format!("checker.{}", Language::of(&file.name)?.extensions[0]);
        Some(Source { name, text: String::from_utf8_lossy(&file.content).into_owned() })
    });
    let manifest = manifest(&plan, checker.as_ref()).await?;
    let cases = stored(&plan, Chooser::choose(&plan, executor).await?, executor).await?;
    let mut contents = Contents { manifest, cases, checker };
    let bytes = written_within_bounds(&mut contents)?;
    // The teacher must be the one to learn that it does not open.
    archive::read(&bytes).map_err(|error| cannot_pack(error.message))?;
    let warnings = [warnings(&plan, &contents), plan.warnings(true, executor).await?].concat();
    Ok(Made { bytes, inputs: contents.cases.len(), mistakes: contents.manifest.mistakes.len(), warnings })
}

async fn manifest(plan: &Plan<'_>, checker: Option<&Source>) -> Result<Manifest> {
    let spec = plan.generator.puzzle.spec();
    let (lessons, words) = (&spec.lessons, spec.id.split(|letter: char| !letter.is_alphanumeric()));
    let id = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    let samples = lessons
        .samples
        .iter()
        .map(|sample| StoredSample { input: sample.input.clone(), answer: sample.answer.clone() });
    let starters = lessons.starters.iter().filter(|starter| !starter.solved);
    // One that is known by a sign alone takes the puzzle's own code to see.
    let mistakes =
        plan.matrix.mistakes.iter().filter(|mistake| !mistake.behaviours.is_empty()).map(|mistake| {
            StoredMistake {
                id: mistake.id.clone(),
                title: (&mistake.title).into(),
                hint: (&mistake.hint).into(),
                ways: mistake.behaviours.len() as u16,
            }
        });
    Ok(Manifest {
        format: FORMAT,
        id: if id.is_empty() { "puzzle".into() } else { id },
        title: (&spec.title).into(),
        statement: (&lessons.statement).into(),
        hints: (&lessons.hints).into(),
        has_maths: spec.markup == Markup::WithMaths,
        samples: samples.collect(),
        starters: starters.map(|starter| (starter.extension.into(), starter.tagged_source.clone())).collect(),
        seconds: spec.limits.cpu.map(|cpu| cpu.as_secs_f64()),
        memory_mib: spec.limits.memory.map(|bytes| bytes >> 20),
        input_file: spec.files.input.clone(),
        output_file: spec.files.output.clone(),
        tolerance: spec.tolerance,
        input_format: spec.format.as_ref().map(|format| format.text.clone()),
        map: if spec.format.is_some() { None } else { map_layout(plan).await? },
        mistakes: mistakes.collect(),
        checker: checker.map(|checker| checker.name.clone()),
    })
}

async fn map_layout(plan: &Plan<'_>) -> Result<Option<MapLayout>> {
    let (cases, mut drawn) = (spread(&plan.matrix.pool, 100), Vec::new());
    for case in &cases {
        drawn
            .extend(plan.generator.puzzle.story(&case.input).await?.map(|trace| (&*case.input, trace.scene)));
    }
    Ok(MapLayout::fitting(&drawn))
}

async fn stored(plan: &Plan<'_>, chosen: Vec<Chosen>, executor: &dyn Executor) -> Result<Vec<StoredCase>> {
    let pool: HashSet<_> = plan.matrix.pool.iter().map(|case| &case.input).collect();
    all_in_order(executor, chosen.into_iter().enumerate(), async |(index, Chosen { case, kind, design })| {
        let mut predictions = None;
        if pool.contains(&case.input) || (index < SIMPLEST && case.is_small()) {
            let all = predictions.insert(Vec::new());
            for model in &plan.matrix.models {
                all.push(plan.matrix.predict(model, &case).await?.into());
            }
        }
        // A checker that turns down the reference's own answer must fail here, not before a student.
        if predictions.is_some() || kind == Kind::Large {
            plan.generator.puzzle.rejection(&case.input, case.answer(), case.answer().as_bytes()).await?;
        }
        let description =
            plan.generator.model.parse(&case.input).map(|parsed| parsed.describe()).unwrap_or_default();
        Ok(StoredCase {
            input: case.input.clone(),
            answer: case.answer().to_owned(),
            kind,
            size: case.measure.size,
            items: case.items(),
            description: (&description).into(),
            design,
            predictions,
        })
    })
    .await
}

/// Cases were chosen by estimates, so the longest may have to go.
fn written_within_bounds(contents: &mut Contents) -> Result<Vec<u8>> {
    loop {
        let lengths: Vec<_> = contents.cases.iter().map(|case| archive::line_of(case).len()).collect();
        if lengths.iter().sum::<usize>() <= MOST_UNPACKED {
            let bytes = archive::write(contents)?;
            if bytes.len() <= MOST_BYTES {
                return Ok(bytes);
            }
        }
        let larger = (0..lengths.len()).filter(|&index| contents.cases[index].kind != Kind::Small);
        let longest = larger.max_by_key(|&index| lengths[index]).ok_or_else(|| {
            cannot_pack(Text::new(
                "its small inputs and its texts alone are over 5 MB",
                "ses petites entrées et ses textes dépassent déjà 5 Mo",
            ))
        })?;
        contents.cases.remove(longest);
    }
}

fn cannot_pack(why: Text) -> Error {
    Error::fault(text!(
        "no pack can be made of this puzzle ({why})",
        "impossible de faire un paquet de ce problème ({why})",
        why = why
    ))
    .with_help(Text::new(
        "docs/packs.md lists a pack's limits",
        "docs/packs.md donne les limites d'un paquet",
    ))
}

fn warnings(plan: &Plan<'_>, contents: &Contents) -> Vec<Text> {
    use LanguageId::{C, Cpp, JavaScript, Python};
    let mut warnings = Vec::new();
    if let Some(language) = contents.checker.as_ref().and_then(|checker| Language::of(&checker.name)) {
        warnings.push(Text::new(
            "students can read the checker, which is in the pack: make sure that it does not solve the puzzle",
            "les élèves peuvent lire le vérificateur, qui est dans le paquet : assurez-vous qu'il ne résout pas le problème",
        ));
        let name = language.name;
        warnings.extend((![C, Cpp, JavaScript, Python].contains(&language.id)).then(|| {
            text!(
                "the playground cannot run a checker in {name}: write it in Python, JavaScript, C or C++",
                "le site ne peut pas exécuter un vérificateur en {name} : écrivez-le en Python, JavaScript, C ou C++"
            )
        }));
    }
    let (held, most) =
        (contents.cases.iter().map(|case| case.size).max().unwrap_or(0), *plan.generator.model.sizes().end());
    if held < most / 2 {
        warnings.push(text!(
            "the largest input that fits in the pack has a size of {held}, not {most}: a slow program may pass it",
            "la plus grande entrée qui tienne dans le paquet a une taille de {held}, et non {most} : un programme lent peut passer"
        ));
    }
    warnings
}
