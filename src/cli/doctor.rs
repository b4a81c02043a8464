//! `dedale doctor`

use anstyle::{AnsiColor, Style};

use super::console::Console;
use super::{CommandResult, Conclusion};
use crate::engine::error::{Error, ErrorKind, Result};
use crate::engine::language::Language;
use crate::host::run::{self, Confinement};
use crate::text::{Lang, Text, printable};

/// The widths of the columns.
const NAMES: usize = 12;
const VERDICTS: usize = 5;
const DETAILS: usize = 62;

pub fn run(console: Console) -> CommandResult {
    run::catch_interrupts();
    let lang = console.lang;
    let confinement = run::confinement_available();
    for language in Language::all() {
        let tool = run::prove(language, Confinement::None).map(|tool| Text::same(tool.to_string_lossy()));
        let is_worth_confining = tool.is_ok() && confinement.is_ok();
        console.print(&row(language.name, tool, lang)?)?;
        if is_worth_confining && let Err(error) = run::prove(language, Confinement::Strict) {
            console.print(&row("", Err(error), lang)?)?;
        }
    }
    console.print(&row("Confinement", confinement.map(|enforced| enforced.describe()), lang)?)?;
    run::machine_warnings().iter().for_each(|warning| console.warn(warning));
    Ok(Conclusion::Done)
}

/// What works and how, or what does not and what to do about it.
fn row(name: &str, finding: Result<Text>, lang: Lang) -> Result<String> {
    let wrapped = |words: &Text| textwrap::fill(&printable(words.get(lang)), options());
    let (colour, verdict, details) = match finding {
        Ok(words) => (AnsiColor::Green, lang.pick("yes", "oui"), wrapped(&words)),
        Err(error) if error.kind == ErrorKind::Interrupted => return Err(error),
        Err(Error { message, help, .. }) => {
            let parts: Vec<_> = [message].iter().chain(&help).map(wrapped).collect();
            (AnsiColor::Red, lang.pick("no", "non"), parts.join("\n"))
        }
    };
    let (bold, colour) = (Style::new().bold(), colour.on_default());
    let details = details.replace('\n', &format!("\n{}", " ".repeat(NAMES + VERDICTS)));
    Ok(format!("{bold}{name:NAMES$}{bold:#}{colour}{verdict:VERDICTS$}{colour:#}{details}\n"))
}

/// A path or a package's name stays in one piece.
fn options() -> textwrap::Options<'static> {
    textwrap::Options::new(DETAILS).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation)
}
