//! Showing a check as it goes: a line of progress, and each part of the report as soon as it is known.

use std::sync::Mutex;

use crate::cli::console::{Console, Stop};
use crate::cli::progress::ProgressLine;
use crate::engine::batch::lock;
use crate::engine::check::SearchEvent;
use crate::engine::report::Report;
use crate::engine::session::{Observer, Progress};
use crate::text::Text;

pub struct Printer<'a> {
    console: Console,
    file: &'a str,
    /// JSON waits for the end.
    prints_parts: bool,
    progress: ProgressLine,
    /// The first failure to print, which must not stop the check: its status still counts.
    printed: Mutex<Result<(), Stop>>,
}

impl<'a> Printer<'a> {
    pub fn new(console: Console, file: &'a str, prints_parts: bool) -> Self {
        Self {
            console,
            file,
            prints_parts,
            progress: ProgressLine::spinner(console),
            printed: Mutex::new(Ok(())),
        }
    }

    pub fn finish(self) -> Result<(), Stop> {
        std::mem::replace(&mut lock(&self.printed), Ok(()))
    }

    fn print(&self, part: impl FnOnce() -> String) {
        let mut printed = lock(&self.printed);
        if self.prints_parts && printed.is_ok() {
            *printed = self.progress.suspend(|| self.console.print(&part()));
        }
    }
}

impl Observer for Printer<'_> {
    fn progress(&self, progress: Progress) {
        self.progress.say(&match progress {
            Progress::Searching(SearchEvent::Ran(stage)) => return self.progress.count(&stage.title()),
            Progress::Building => Text::new("building", "compilation"),
            Progress::Searching(SearchEvent::Minimising) => Text::new(
                "it fails: looking for the smallest such input",
                "échec trouvé : recherche de la plus petite entrée qui le provoque",
            ),
            Progress::Locating => Text::new("examining the source", "examen du code source"),
            Progress::ProvingRepair => {
                Text::new("trying a change on every test", "essai d'un changement sur tous les tests")
            }
        });
    }

    fn judged(&self, report: &Report) -> bool {
        self.print(|| self.console.screen().verdict(report));
        true
    }

    fn located(&self, report: &Report) {
        self.print(|| self.console.screen().places(report, self.file));
    }
}
