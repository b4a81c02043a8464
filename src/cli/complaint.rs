//! An error in an input, shown on the input's own lines.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::solvers::input::ReadError;
use crate::text::{Lang, Text, printable};

pub fn describe(file: &str, error: &ReadError, advice: Option<&Text>, lang: Lang) -> String {
    // The place is in the title: the library would count columns in the cropped excerpt.
    let title = printable(&format!("{file}:{}:{}: {}", error.line(), error.column(), error.message(lang)));
    let mut spots: Vec<_> = error.0.spots.iter().enumerate().collect();
    spots.sort_by_key(|(_, (spot, _))| spot.line);
    let snippets = spots.chunk_by(|(_, (a, _)), (_, (b, _))| a.line + 1 == b.line).map(|neighbours| {
        let (mut source, mut annotations) = (String::new(), Vec::new());
        for (index, (spot, label)) in neighbours {
            let kind = if *index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            // A mark that points past the end needs a space to stand under.
            let space = if spot.span.start == spot.excerpt.len() { " " } else { "" };
            let marked = source.len() + spot.span.start..source.len() + spot.span.end + space.len();
            annotations.push(kind.span(marked).label(label.get(lang)));
            source.extend([&spot.excerpt, space, "\n"]);
        }
        Snippet::source(source).line_start(neighbours[0].1.0.line).annotations(annotations)
    });
    let helps = [error.help(lang)].into_iter().chain(advice.map(|advice| advice.get(lang)));
    let report = Level::ERROR
        .with_name(lang.pick("error", "erreur "))
        .primary_title(title)
        .elements(snippets)
        .elements(
            helps.map(|help| Level::HELP.with_name(lang.pick("help", "aide ")).message(printable(help))),
        );
    Renderer::styled().render(&[report])
}
