//! A row of the table, as a [`Puzzle`].

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;

use super::table::BuiltIn;
use crate::engine::error::{Error, Result};
use crate::engine::model::grid::{GridModel, Maps};
use crate::engine::model::{InputModel, Oracle};
use crate::engine::puzzle::{ExportFiles, Mistake, Puzzle, SourceFile, Spec};
use crate::engine::trace::Trace;
use crate::solvers::input::{Board, Ragged};
use crate::text::Text;

struct Opened {
    row: &'static BuiltIn,
    spec: Spec,
}

impl BuiltIn {
    pub fn open(&'static self) -> Box<dyn Puzzle> {
        let spec = Spec {
            id: self.id.into(),
            name: self.name.into(),
            title: self.title(),
            lessons: (self.lessons)(),
            groups: (self.groups)(self.format),
            ..Spec::default()
        };
        Box::new(Opened { row: self, spec })
    }
}

impl Opened {
    fn board<'a>(&self, input: &'a str) -> Result<Board<'a>> {
        let reading = self.row.read(input.as_bytes(), Ragged::Refuse);
        reading.map(|reading| reading.board).map_err(|error| Error::usage(error.0.message))
    }

    /// The Python model program, with each of the mutations that the puzzle lists.
    fn wrong_programs(&self) -> Vec<SourceFile> {
        let mutations: BTreeMap<String, [String; 2]> =
            toml::from_str(self.row.export.mutations).expect("the tests export every puzzle");
        let model = self.spec.lessons.starter("py", true).map_or("", |model| &model.tagged_source);
        // Its comments would no longer be true.
        let code: String =
            model.split_inclusive('\n').filter(|line| !line.trim_start().starts_with('#')).collect();
        let programs = (self.row.mistakes)().into_iter().filter_map(|mistake| {
            let [right, wrong] = mutations.get(&mistake.id)?;
            let (title, code) = (mistake.title, code.trim_start().replace(right, wrong));
            let source =
                format!("# {}\n# {}\n# @EXPECTED_RESULTS@: WRONG-ANSWER\n{code}", title.en, title.fr);
            Some(SourceFile { name: format!("{}.py", mistake.id), content: source.into() })
        });
        programs.collect()
    }
}

#[async_trait(?Send)]
impl Oracle for Opened {
    async fn broken_rules(&self, input: &str) -> Result<Vec<Text>> {
        Ok(self
            .board(input)
            .map_or_else(|error| vec![error.message], |board| (self.row.broken_rules)(&board)))
    }

    async fn answer(&self, input: &str) -> Result<Option<String>> {
        Ok(Some(self.row.answer(&self.board(input)?)))
    }
}

#[async_trait(?Send)]
impl Puzzle for Opened {
    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn model(&self) -> Arc<dyn InputModel> {
        let (format, reader, generators) =
            (self.row.format().clone(), Some(self.row.read), self.row.generators);
        Arc::new(GridModel::new(Maps { format, reader, generators, source: None, is_costly: false }))
    }

    async fn mistakes(&self) -> Result<Vec<Mistake>> {
        Ok((self.row.mistakes)().into_iter().map(|mistake| mistake.on_texts(self.row.read)).collect())
    }

    async fn story(&self, input: &str) -> Result<Option<Trace>> {
        Ok(Some(self.row.story(&self.board(input)?)))
    }

    fn export_files(&self) -> ExportFiles {
        let validator = |source: &str| SourceFile { name: "validator.py".into(), content: source.into() };
        ExportFiles {
            wrong: self.wrong_programs(),
            validator: self.row.export.validator.map(validator),
            credit: Some(self.row.contest.into()),
            map_format: Some(self.row.format().clone()),
            ..ExportFiles::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::builtin::originals;

    #[test]
    fn each_mutation_is_of_a_known_mistake_and_matches_the_model_program() {
        for row in originals() {
            let mutations: BTreeMap<String, [String; 2]> = toml::from_str(row.export.mutations).unwrap();
            let programs = row.open().export_files().wrong;
            assert_eq!(programs.len(), mutations.len(), "{}", row.id);
            let lessons = (row.lessons)();
            let model = &lessons.starter("py", true).unwrap().tagged_source;
            let code: Vec<_> = model.lines().filter(|line| !line.trim_start().starts_with('#')).collect();
            for (id, [right, wrong]) in mutations {
                assert!(right != wrong && code.join("\n").contains(&right), "{}: {id}", row.id);
            }
        }
    }
}
