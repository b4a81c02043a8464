//! The shell commands that a report suggests.

use std::path::Path;

use super::arguments::Arguments;
use super::save;
use crate::engine::check::Stage;
use crate::engine::locate::Evidence;
use crate::engine::puzzle::shell_word;
use crate::engine::report::{Invocation, Report};
use crate::text::Text;

/// `saved` is where `--save` has put the counterexample.
pub fn invocation(arguments: &Arguments, report: &Report, saved: Option<&Path>) -> Invocation {
    let same = same_options(arguments, report);
    let (finding, puzzle, mut next_steps) = (&report.finding, report.puzzle.typed_name(), Vec::new());
    if let Some(failed) = finding.failed().filter(|_| finding.advice().is_some()) {
        let case = &failed.failure.trial.case;
        let given = report.failed_run().map(|run| Path::new(&run.name)).filter(|path| path.is_file());
        let file = given.or(saved).map(Path::to_owned).unwrap_or_else(|| {
            next_steps.push((
                Text::new("Keep this input:", "Pour garder cette entrée :"),
                arguments.command(&format!("{same} --save .")),
            ));
            save::path(Path::new(""), &report.puzzle.id, case)
        });
        let file = word(&file);
        if report.runs.is_empty() {
            let alone = Text::new(
                "Run it alone, with all of standard error:",
                "Pour l'essayer seule, avec toute la sortie d'erreur :",
            );
            next_steps.push((alone, arguments.command(&format!(" --input {file}"))));
        }
        if failed.trace.as_ref().is_some_and(|trace| trace.step_count() > 1) && report.puzzle.format.is_none()
        {
            let played = Text::new("See it solved step by step:", "Pour la voir résolue pas à pas :");
            next_steps.push((played, format!("dedale show {puzzle} {file}")));
        }
    }
    let is_about_the_method = finding.advice().is_some() || finding.is_only_slow();
    if is_about_the_method && !report.puzzle.lessons.hints.en.is_empty() {
        next_steps.push((
            Text::new("Check your method:", "Pour vérifier votre méthode :"),
            format!("dedale hint {puzzle}"),
        ));
    }
    if !arguments.fix && has_a_likely_repair(report) {
        next_steps.push((
            Text::new("See the change:", "Pour voir le changement :"),
            arguments.command(&format!("{same} --fix")),
        ));
    }
    Invocation { program: arguments.subject(), repeat: arguments.command(&same), next_steps }
}

pub fn notes(arguments: &Arguments, report: &Report, saved: Option<&Path>) -> Vec<Text> {
    let (finding, puzzle) = (&report.finding, report.puzzle.typed_name());
    let saved =
        saved.map(word).map(|file| match finding.failed().is_some_and(|failed| failed.trace.is_some()) {
            true if report.puzzle.format.is_none() && !report.puzzle.is_stored => text!(
                "saved; to see it played: dedale show {puzzle} {file}",
                "entrée enregistrée ; pour la voir se dérouler : dedale show {puzzle} {file}"
            ),
            _ => text!("saved in {file}", "entrée enregistrée dans {file}"),
        });
    let unmended = (arguments.fix && finding.failed().is_some() && finding.repair.is_none()).then(|| {
        Text::new(
            "no small change was found that makes the program pass every test",
            "dedale n'a pas trouvé de petit changement qui fasse passer tous les tests au programme",
        )
    });
    unmended.into_iter().chain(saved).collect()
}

fn has_a_likely_repair(report: &Report) -> bool {
    report.finding.places.iter().any(|place| place.evidence == Evidence::Repair)
}

/// Random inputs are asked for by number, so that a slower machine gets as far.
fn same_options(arguments: &Arguments, report: &Report) -> String {
    let random =
        report.stats.tried.iter().find(|(stage, _)| *stage == Stage::Random).map(|&(_, count)| count);
    let search = [
        ("seed", Some(arguments.seed.seed.to_string())),
        ("cases", arguments.cases.or(report.stats.random_needed).or(random).map(|count| count.to_string())),
        ("size", arguments.size.map(|size| size.to_string())),
    ];
    let inputs = arguments.input.iter().map(|path| ("input", Some(word(path))));
    let limits = [
        ("time-limit", arguments.limits.time_limit.map(|time| time.as_secs_f64().to_string())),
        ("memory-limit", arguments.limits.memory_limit.map(|mebibytes| mebibytes.to_string())),
    ];
    let options = search.into_iter().filter(|_| arguments.input.is_empty()).chain(inputs).chain(limits);
    options.filter_map(|(name, value)| Some(format!(" --{name} {}", value?))).collect()
}

fn word(path: &Path) -> String {
    shell_word(&path.to_string_lossy())
}
