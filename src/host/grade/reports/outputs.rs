//! The files that the teacher asked for: checked before any marking, and written after all of it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::earlier::{Earlier, cannot_update};
use super::marks::Marks;
use super::moodle::{FeedbackZip, Worksheet};
use super::row::{self, Mark, Row, Status, one_line};
use super::{feedback, pages};
use crate::engine::batch::{Executor, all_in_order};
use crate::engine::error::{Error, Result};
use crate::engine::language::extension;
use crate::host::files;
use crate::host::grade::intake::{Class, SkipReason, Student, Submission, sort_key, tell_apart};
use crate::host::grade::marking::Assignment;
use crate::host::threads::Threads;
use crate::text::{Lang, Text};

pub struct Request<'a> {
    pub paths: &'a [PathBuf],
    pub worksheet: Option<Worksheet>,
    pub prints_json: bool,
    /// Whether the students of the reports stay in them.
    pub updates: bool,
    pub lang: Lang,
}

pub struct Outputs<'a> {
    request: Request<'a>,
    class: &'a Class,
    files: Vec<(&'a Path, Report)>,
}

enum Report {
    Json,
    Html,
    Csv,
    Worksheet(Worksheet),
    Zip(FeedbackZip),
}

impl Report {
    /// The first CSV takes the `worksheet`.
    fn of(path: &Path, worksheet: &mut Option<Worksheet>) -> Result<Self> {
        let shown = path.display();
        match &*extension(path) {
            "json" => Ok(Self::Json),
            "html" | "htm" => Ok(Self::Html),
            "csv" => Ok(worksheet.take().map_or(Self::Csv, Self::Worksheet)),
            "zip" => Ok(Self::Zip(FeedbackZip::default())),
            _ => Err(Error::usage(text!(
                "{shown} is not the name of a report",
                "{shown} n'est pas un nom de rapport"
            ))
            .with_help(Text::new(
                "end it with `.html`, `.csv`, `.json` or `.zip`",
                "terminez-le par `.html`, `.csv`, `.json` ou `.zip`",
            ))),
        }
    }
}

impl<'a> Outputs<'a> {
    pub fn plan(request: Request<'a>, class: &'a Class) -> Result<Self> {
        let (mut files, mut unfilled) = (Vec::new(), request.worksheet.clone());
        let sources: Vec<_> = request.worksheet.iter().map(|worksheet| &*worksheet.path).collect();
        for path in request.paths {
            let report = Report::of(path, &mut unfilled)?;
            files::check_output(path, &sources)?;
            refuse_if_theirs(path, class)?;
            if let Report::Html = report {
                feedback::check_folder(&feedback::folder_for(path))?;
                refuse_if_theirs(&feedback::folder_for(path), class)?;
            }
            files.push((&**path, report));
        }
        if unfilled.is_some() {
            let message =
                Text::new("the filled worksheet needs a name", "il manque le nom du formulaire rempli");
            return Err(
                Error::usage(message).with_help(Text::new("add `-o filled.csv`", "ajoutez `-o rempli.csv`"))
            );
        }
        if request.updates && files.is_empty() {
            let message = Text::new(
                "`--update` has no report to update",
                "`--update` n'a aucun rapport à mettre à jour",
            );
            return Err(
                Error::usage(message).with_help(Text::new("name each with `-o`", "nommez chacun avec `-o`"))
            );
        }
        if let Some(worksheet) = &request.worksheet {
            worksheet.check_against(&class.submissions.iter().map(|own| &own.student).collect::<Vec<_>>())?;
        }
        // The reports that hold the most are read back first.
        files.sort_by_key(|(_, report)| (!matches!(report, Report::Json), !matches!(report, Report::Html)));
        Ok(Self { request, class, files })
    }

    fn has(&self, is_it: fn(&Report) -> bool) -> bool {
        self.files.iter().any(|(_, report)| is_it(report))
    }

    fn has_json(&self) -> bool {
        self.request.prints_json || self.has(|report| matches!(report, Report::Json))
    }

    fn has_pages(&self) -> bool {
        self.has(|report| matches!(report, Report::Html | Report::Zip(_)))
    }

    /// Whether any report tells of a failure in full.
    pub fn has_details(&self) -> bool {
        self.has_json() || self.has_pages()
    }

    /// Marks everyone. `on_mark` is given each student's name and result, as they come.
    pub async fn mark<'m>(
        &mut self,
        assignment: &'m Assignment<'m>,
        Threads(jobs): Threads,
        on_mark: &(dyn Fn(&Text) + Sync),
    ) -> Result<Marks<'m>>
    where
        'a: 'm,
    {
        let (class, lang) = (self.class, self.request.lang);
        let mut kept = if self.request.updates { self.read_back(assignment)? } else { Vec::new() };
        let mut students: Vec<_> =
            class.submissions.iter().map(|submission| submission.student.clone()).collect();
        let batch: HashSet<_> = students.iter().map(|student| one_line(&student.identity())).collect();
        kept.retain(|row| !batch.contains(&one_line(&row.student.identity())));
        tell_apart(kept.iter_mut().map(|row| &mut row.student).chain(&mut students).collect());
        let html = self.files.iter().filter(|(_, report)| matches!(report, Report::Html));
        let folders: Vec<_> = html.map(|(path, _)| feedback::folder_for(path)).collect();
        let pages = feedback::names(&students, &folders, &page_names(&kept));

        // Compiling takes one core whatever is done, so the cores go to students rather than to cases.
        let at_once = jobs.min(students.len());
        let batch = class.submissions.iter().zip(students).zip(pages);
        let mut rows = all_in_order(&Threads(at_once), batch, async |((submission, student), page)| {
            let row = self.row(assignment, submission, (student, page), &Threads(jobs / at_once)).await?;
            let verdicts: Vec<_> = row.marks.iter().map(|mark| mark.verdict.title()).collect();
            let (name, verdicts) = (row.name(), Text::join(&verdicts, ", "));
            on_mark(&text!("{name}: {verdicts}", "{name} : {verdicts}", verdicts = verdicts));
            Ok(row)
        })
        .await?;
        if rows
            .iter()
            .flat_map(|row| &row.marks)
            .all(|mark| mark.verdict == Status::Skipped(SkipReason::NotMarked))
        {
            let Mark { reason, advice, .. } = rows[0].marks[0].clone();
            return Err(Error {
                help: advice.map(Text::same),
                ..Error::fault(Text::same(reason.unwrap_or_default()))
            });
        }
        if !kept.is_empty() {
            rows.extend(kept.into_iter().map(|row| Row { is_kept: true, ..row }));
            rows.sort_by_cached_key(|row| sort_key(&row.student.name));
        }
        Ok(Marks { assignment, lang, rows, left_aside: &class.left_aside })
    }

    /// What no report asks for stays empty.
    async fn row(
        &self,
        assignment: &Assignment<'_>,
        submission: &Submission,
        (student, page): (Student, String),
        executor: &dyn Executor,
    ) -> Result<Row> {
        let (assessments, lang) = (assignment.assess(submission, executor).await?, self.request.lang);
        let marks = assessments.iter().zip(&assignment.exercises).map(|(assessment, exercise)| {
            let failure = if self.has_json() { row::failure(assessment, lang) } else { Default::default() };
            Mark { failure, ..Mark::new(assessment, &exercise.exam, lang) }
        });
        let mut row = Row::new(student, marks.collect());
        if self.has_pages() {
            row.draft =
                Some(feedback::put_aside(&pages::feedback(&row, &assessments, assignment, &page, lang))?);
            row.page = Some(page);
            for (mark, assessment) in row.marks.iter_mut().zip(&assessments) {
                mark.evidence = pages::evidence(assessment, lang);
            }
        }
        Ok(row)
    }

    /// The students of the reports as they are now. A report that is not there yet has none.
    fn read_back(&mut self, assignment: &Assignment) -> Result<Vec<Row>> {
        let mut earlier = Earlier { assignment, lang: self.request.lang, rows: Vec::new() };
        for (path, report) in &mut self.files {
            let bytes = match fs::read(&path) {
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => continue,
                read => read.map_err(|cause| Error::cannot_read(path, &cause))?,
            };
            match report {
                Report::Json => earlier.add_json(path, &bytes)?,
                Report::Html => earlier.add_page(path, &bytes)?,
                Report::Csv => earlier.add_csv(path, &bytes)?,
                Report::Worksheet(worksheet) => worksheet.keep(&Worksheet::read(path)?),
                Report::Zip(zip) => {
                    let damaged = Text::new("it is not a zip", "ce n'est pas un zip");
                    *zip = FeedbackZip::updating(bytes).ok_or_else(|| cannot_update(path, damaged))?;
                }
            }
        }
        Ok(earlier.rows)
    }

    /// One report that cannot be written does not cost the others. Each gives what the teacher should know of it.
    pub fn write(&self, marks: &Marks) -> Vec<Result<Vec<Text>>> {
        let write = |(path, report): &(&Path, Report)| {
            let (content, notes) = match report {
                Report::Json => (format!("{:#}\n", marks.json()).into(), Vec::new()),
                Report::Csv => (marks.csv()?, Vec::new()),
                Report::Worksheet(worksheet) => worksheet.filled(marks)?,
                Report::Zip(zip) => {
                    return zip.write(path, &marks.rows, self.request.worksheet.as_ref()).map(Vec::from_iter);
                }
                Report::Html => {
                    let folder = feedback::folder_for(path);
                    (marks.page(&folder).into(), self.write_pages(&folder, &marks.rows)?)
                }
            };
            files::write_whole(path, &content).map(|()| notes)
        };
        self.files.iter().map(write).collect()
    }

    fn write_pages(&self, folder: &Path, rows: &[Row]) -> Result<Vec<Text>> {
        // First, since where letter case does not count, a stale name may be that of a new page.
        let removed = if self.request.updates {
            Vec::new()
        } else {
            feedback::remove_others(folder, &page_names(rows))?
        };
        feedback::write(folder, rows.iter().filter_map(|row| row.page.as_deref().zip(row.draft.as_deref())))?;
        let (folder, removed) = (folder.display(), removed.join(", "));
        let mut notes = vec![text!(
            "each student's own page is in {folder}",
            "la page de chaque élève est dans {folder}"
        )];
        notes.extend((!removed.is_empty()).then(|| {
            text!(
                "removed the pages of students who are not in this batch, which `--update` would have kept: {removed}",
                "pages supprimées, car leurs élèves ne sont pas dans ce lot (`--update` les aurait gardées) : {removed}"
            )
        }));
        Ok(notes)
    }
}

fn page_names(rows: &[Row]) -> Vec<&str> {
    rows.iter().filter_map(|row| row.page.as_deref()).collect()
}

fn refuse_if_theirs(path: &Path, class: &Class) -> Result<()> {
    let whole = std::path::absolute(path)?;
    let in_folder =
        whole.parent().and_then(|folder| Some(folder.canonicalize().ok()?.join(whole.file_name()?)));
    if !in_folder.into_iter().chain(whole.canonicalize()).any(|path| class.owns(&path)) {
        return Ok(());
    }
    let path = path.display();
    Err(Error::usage(text!(
        "{path} would be written over or among the students' work",
        "{path} écraserait le travail des élèves, ou s'y mêlerait"
    ))
    .with_help(Text::new("put the reports somewhere else", "placez les rapports ailleurs")))
}
