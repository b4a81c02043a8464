//! A pack as a [`Puzzle`]. Whoever wrote it, its words reach no terminal as commands.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;

use super::archive;
use super::contents::{Contents, Manifest, StoredSample, harmless};
use super::list::{Cases, List};
use crate::engine::author::{AuthorProgram, Checker};
use crate::engine::compare::first_difference;
use crate::engine::error::Result;
use crate::engine::executable::{LimitOverrides, NamedFiles};
use crate::engine::language::Language;
use crate::engine::markup::Markup;
use crate::engine::model::general::GeneralModel;
use crate::engine::model::{InputModel, Oracle, Rejection, tolerance};
use crate::engine::program::{Builder, Source};
use crate::engine::puzzle::{Behaviour, Lessons, Mistake, Prediction, Puzzle, Sample, Spec, Starter};
use crate::engine::trace::{self, Trace};
use crate::text::Text;

/// A pack that has been read, and of which nothing has run.
#[derive(Clone)]
pub struct Pack(Contents);

impl Pack {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        archive::read(bytes).map(Self)
    }

    /// The one program that a pack may hold.
    pub fn checker(&self) -> Option<&Source> {
        self.0.checker.as_ref()
    }

    /// `name` is how its user calls it. `builder` builds the checker when it is first needed, and must confine it.
    pub fn open(self, name: &str, builder: Arc<dyn Builder>) -> Box<dyn Puzzle> {
        let Contents { manifest, cases, checker } = self.0;
        let checker = checker.map(|source| {
            Checker::new(AuthorProgram::new(Path::new(name).join(source.name), source.text, builder))
        });
        let (cases, spec) = (Arc::new(Cases::new(cases)), spec(&manifest, name));
        // Without it, inputs are only drawn and read less well.
        let format =
            manifest.input_format.as_deref().and_then(|text| GeneralModel::new(text).ok()).map(Arc::new);
        let list = Arc::new(List::new(cases.clone(), format.clone().map(|format| format as _)));
        Box::new(Opened { spec, manifest, cases, list, format, checker })
    }
}

fn spec(manifest: &Manifest, name: &str) -> Spec {
    let sample =
        |sample: &StoredSample| Sample { input: harmless(&sample.input), answer: harmless(&sample.answer) };
    let starters = manifest.starters.iter().filter_map(|(extension, source)| {
        let extension = Language::of(format!("starter.{extension}"))?.extensions[0];
        Some(Starter { extension, solved: false, tagged_source: harmless(source) })
    });
    Spec {
        id: manifest.id.clone(),
        name: name.into(),
        title: manifest.title.text(),
        lessons: Lessons {
            statement: manifest.statement.text(),
            hints: manifest.hints.text(),
            samples: manifest.samples.iter().map(sample).collect(),
            starters: starters.collect(),
        },
        markup: if manifest.has_maths { Markup::WithMaths } else { Markup::Plain },
        limits: LimitOverrides {
            cpu: manifest.seconds.map(Duration::from_secs_f64),
            memory: manifest.memory_mib.map(|mebibytes| mebibytes << 20),
        },
        files: NamedFiles { input: manifest.input_file.clone(), output: manifest.output_file.clone() },
        tolerance: manifest.tolerance,
        has_checker: manifest.checker.is_some(),
        is_stored: true,
        ..Spec::default()
    }
}

struct Opened {
    spec: Spec,
    manifest: Manifest,
    cases: Arc<Cases>,
    list: Arc<List>,
    format: Option<Arc<GeneralModel>>,
    checker: Option<Checker>,
}

#[async_trait(?Send)]
impl Oracle for Opened {
    async fn broken_rules(&self, _: &str) -> Result<Vec<Text>> {
        Ok(Vec::new())
    }

    async fn answer(&self, input: &str) -> Result<Option<String>> {
        Ok(self.cases.find(input).map(|case| case.answer.clone()))
    }

    async fn rejection(&self, input: &str, expected: &str, got: &[u8]) -> Result<Option<Rejection>> {
        match (&self.checker, self.spec.tolerance) {
            // The checker has no say on the stored answer, which spares most runs of it.
            _ if first_difference(expected.as_bytes(), got).is_none() => Ok(None),
            (Some(checker), _) => checker.rejection(input, expected, got).await,
            (None, Some(allowed)) => Ok(tolerance::rejection(expected, got, allowed)),
            (None, None) => Ok(Some(Rejection { reason: None })),
        }
    }
}

#[async_trait(?Send)]
impl Puzzle for Opened {
    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn model(&self) -> Arc<dyn InputModel> {
        self.list.clone()
    }

    fn probes(&self) -> Vec<String> {
        self.cases
            .all
            .iter()
            .filter(|case| case.predictions.is_some())
            .map(|case| case.input.clone())
            .collect()
    }

    async fn mistakes(&self) -> Result<Vec<Mistake>> {
        let mut ways = 0..;
        let behaviour = |way: usize| {
            let cases = self.cases.clone();
            let stored = move |input: &str| Some(cases.find(input)?.predictions.as_ref()?.get(way)?.clone());
            Behaviour::Predicted(Box::new(move |input| stored(input).map_or(Prediction::Unknown, Into::into)))
        };
        let mistakes = self.manifest.mistakes.iter().map(|mistake| Mistake {
            id: harmless(&mistake.id),
            title: mistake.title.text(),
            hint: mistake.hint.text(),
            behaviours: ways.by_ref().take(mistake.ways.into()).map(behaviour).collect(),
            sign: None,
        });
        Ok(mistakes.collect())
    }

    async fn story(&self, input: &str) -> Result<Option<Trace>> {
        let caption = match self.cases.find(input) {
            Some(case) => trace::answer_caption(&case.answer, self.spec.has_checker),
            None => Text::new(
                "The pack holds no answer to this input.",
                "Le paquet ne contient pas la réponse à cette entrée.",
            ),
        };
        let title = self.spec.title.clone();
        if let Some(format) = &self.format {
            return Ok(format.picture_saying(input, Some(caption)).map(|picture| Trace { title, ..picture }));
        }
        let Some(layout) = &self.manifest.map else { return Ok(None) };
        let Some(map) = layout.map_in(input) else { return Ok(None) };
        let draw = if trace::too_large(map.size()) { Trace::overview } else { Trace::still };
        Ok(Some(draw(title, &map, &layout.legend(), caption)))
    }
}
