//! The students of an earlier marking, for `--update`. Each kind of report can be read back by itself.

use std::path::Path;

use serde_json::Value;

use super::row::Row;
use super::{csv, json, pages};
use crate::engine::error::{Error, Result};
use crate::host::grade::marking::Assignment;
use crate::solvers::input::decode_document;
use crate::text::{Lang, Text};

pub struct Earlier<'a> {
    pub assignment: &'a Assignment<'a>,
    pub lang: Lang,
    pub rows: Vec<Row>,
}

impl Earlier<'_> {
    pub fn add_json(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let rows = self.checked(path, &serde_json::from_str(&decode_document(bytes)).unwrap_or_default())?;
        self.merge(rows, |_, _| {});
        Ok(())
    }

    pub fn add_page(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let page = decode_document(bytes);
        let mut rows = self.checked(path, &pages::embedded_marks(&page).unwrap_or_default())?;
        pages::restore_evidence(&page, &mut rows);
        self.merge(rows, |known, row| {
            known.page = row.page;
            known.marks.iter_mut().zip(row.marks).for_each(|(known, mark)| known.evidence = mark.evidence);
        });
        Ok(())
    }

    pub fn add_csv(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let columns = Text::new(
            "its columns are not those of this marking",
            "ses colonnes ne sont pas celles de cette notation",
        );
        let rows =
            csv::rows(bytes, self.assignment, self.lang).ok_or_else(|| cannot_update(path, columns))?;
        self.merge(rows, |known, row| known.cells = row.cells);
        Ok(())
    }

    /// `complete` is given a student who is known from another report, and the same from this one.
    fn merge(&mut self, rows: Vec<Row>, complete: impl Fn(&mut Row, Row)) {
        let identity = |row: &Row| super::row::one_line(&row.student.identity());
        let known: Vec<_> = self.rows.iter().map(identity).collect();
        for row in rows {
            let own = identity(&row);
            match known.iter().position(|known| *known == own) {
                Some(index) => complete(&mut self.rows[index], row),
                None => self.rows.push(row),
            }
        }
    }

    /// The rows of `report`, if they were marked as this batch is.
    fn checked(&self, path: &Path, report: &Value) -> Result<Vec<Row>> {
        let foreign = || {
            let why = Text::new(
                "it holds no marks that dedale can read back",
                "il ne contient pas de notes que dedale sache relire",
            );
            cannot_update(path, why)
        };
        let (rows, terms) =
            (json::rows(report).ok_or_else(foreign)?, json::terms(self.assignment, self.lang));
        let puzzles = |report: &Value| {
            let exercises =
                report["exercises"].as_array().map_or(std::slice::from_ref(report), Vec::as_slice);
            exercises.iter().map(|exercise| exercise["puzzle"].clone()).collect::<Vec<_>>()
        };
        if puzzles(report) != puzzles(&terms) {
            return Err(cannot_update(
                path,
                Text::new("it is about other exercises", "il porte sur d'autres exercices"),
            ));
        }
        for option in ["seed", "partial", "forgive"] {
            if report.get(option).unwrap_or(&Value::Bool(false)) != &terms[option] {
                let why = text!(
                    "it was marked with another choice of `--{option}`",
                    "il a été noté avec un autre choix de `--{option}`"
                );
                return Err(cannot_update(path, why));
            }
        }
        let groups = || self.assignment.exercises.iter().map(|exercise| exercise.exam.groups().len());
        let fits = |row: &Row| row.marks.iter().map(|mark| mark.points.len()).eq(groups());
        if rows.iter().all(fits) { Ok(rows) } else { Err(foreign()) }
    }
}

pub fn cannot_update(path: &Path, why: Text) -> Error {
    let path = path.display();
    Error::usage(text!(
        "cannot update {path}: {why}",
        "impossible de mettre à jour {path} : {why}",
        why = why
    ))
    .with_help(Text::new(
        "give the options of the first marking, or mark the whole class again without `--update`",
        "donnez les options de la première notation, ou notez de nouveau toute la classe sans `--update`",
    ))
}
