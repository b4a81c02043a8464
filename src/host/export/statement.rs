//! What contestants are given: the statement, and the programs to start from.

use std::sync::Arc;

use super::{Package, latex, one_line};
use crate::engine::check::Case;
use crate::engine::puzzle::Puzzle;
use crate::engine::render::prose;
use crate::text::Lang;

/// problemtools has no French for the headings of the samples.
const FRENCH_SAMPLES: &str = r"\ifplastex\else
\gdef\sampleinputname{Entrée de l'exemple}
\gdef\sampleoutputname{Sortie de l'exemple}
\fi
";

pub fn add(package: &mut Package, puzzle: &dyn Puzzle, samples: &[Arc<Case>], lang: Lang) {
    let (title, lessons) = (&puzzle.spec().title, &puzzle.spec().lessons);
    for lang in Lang::ALL {
        let title = one_line(title.get(lang));
        let (name, body) = (latex::escape(&title), latex::from_markdown(lessons.statement.get(lang)));
        let headings = lang.pick("", FRENCH_SAMPLES);
        package.add(
            format!("problem_statement/problem.{}.tex", lang.code()),
            format!("%% plainproblemname: {title}\n\\problemname{{{name}}}\n{headings}\n{body}"),
        );
    }
    // DOMjudge does not read LaTeX. It shows this, unless a problem.pdf lies beside it.
    package.add("problem.txt", plain(&one_line(title.get(lang)), lessons.statement.get(lang), samples, lang));
    for starter in lessons.starters.iter().filter(|starter| !starter.solved) {
        package.add(format!("attachments/starter.{}", starter.extension), starter.source(lang));
    }
}

fn plain(title: &str, statement: &str, samples: &[Arc<Case>], lang: Lang) -> String {
    let styled = prose::to_terminal(statement, crate::engine::markup::Markup::Plain, 80);
    let mut page = format!("{title}\n\n{}", anstream::adapter::strip_str(&styled));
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
