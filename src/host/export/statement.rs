//! What contestants are given: the statement, and the programs to start from.

use std::sync::Arc;

use super::source::on_standard_streams;
use super::{Package, latex, one_line};
use crate::engine::check::Case;
use crate::engine::executable::NamedFiles;
use crate::engine::puzzle::Spec;
use crate::engine::render::prose;
use crate::text::{Lang, Text};

/// problemtools has no French for the headings of the samples.
const FRENCH_SAMPLES: &str = r"\ifplastex\else
\gdef\sampleinputname{Entrée de l'exemple}
\gdef\sampleoutputname{Sortie de l'exemple}
\fi
";

pub fn add(package: &mut Package, spec: &Spec, samples: &[Arc<Case>], lang: Lang) {
    let (title, lessons, streams) = (&spec.title, &spec.lessons, streams(&spec.files));
    let statement = Text::each(|lang| lessons.statement.get(lang).to_owned() + streams.get(lang));
    for lang in Lang::ALL {
        let title = one_line(title.get(lang));
        let (name, body) = (latex::escape(&title), latex::from_markdown(statement.get(lang), spec.markup));
        let headings = lang.pick("", FRENCH_SAMPLES);
        package.add(
            format!("problem_statement/problem.{}.tex", lang.code()),
            format!("%% plainproblemname: {title}\n\\problemname{{{name}}}\n{headings}\n{body}"),
        );
    }
    // DOMjudge does not read LaTeX. It shows this, unless a problem.pdf lies beside it.
    let styled = prose::to_terminal(statement.get(lang), spec.markup, 80);
    package.add("problem.txt", plain(&one_line(title.get(lang)), &styled, samples, lang));
    for starter in lessons.starters.iter().filter(|starter| !starter.solved) {
        package.add(
            format!("attachments/starter.{}", starter.extension),
            on_standard_streams(&starter.source(lang), &spec.files),
        );
    }
}

/// The paragraph that a statement needs if it names files, since a package's programs get none.
fn streams(files: &NamedFiles) -> Text {
    let input = files.input.iter().map(|name| {
        text!(
            "\n\n**On this judge, read standard input, not `{name}`.**",
            "\n\n**Sur ce juge, lisez l'entrée standard, et non `{name}`.**"
        )
    });
    let output = files.output.iter().map(|name| {
        text!(
            "\n\n**On this judge, write to standard output, not to `{name}`.**",
            "\n\n**Sur ce juge, écrivez sur la sortie standard, et non dans `{name}`.**"
        )
    });
    Text::join(&input.chain(output).collect::<Vec<_>>(), "")
}

fn plain(title: &str, styled: &str, samples: &[Arc<Case>], lang: Lang) -> String {
    let mut page = format!("{title}\n\n{}", anstream::adapter::strip_str(styled));
    for (number, sample) in (1..).zip(samples) {
        let (input, answer) = (&sample.input, sample.answer().trim_end());
        let example = text!(
            "\nSample input {number}\n\n{input}\nSample output {number}\n\n{answer}\n",
            "\nEntrée de l'exemple {number}\n\n{input}\nSortie de l'exemple {number}\n\n{answer}\n"
        );
        page += example.get(lang);
    }
    page
}
