//! An error in an input, shown on the input's own lines.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::input::ReadError;
use crate::text::{Lang, Text, printable};

pub fn describe(file: &str, error: &ReadError, advice: Option<&Text>, lang: Lang) -> String {
    // The place is in the title: the library would count columns in the cropped excerpt.
    let title = printable(&format!("{file}:{}:{}: {}", error.line(), error.column(), error.message(lang)));
    let mut spots: Vec<_> = error.0.spots.iter().enumerate().collect();
    spots.sort_by_key(|(_, (spot, _))| spot.line);
    let snippets = spots.into_iter().map(|(rank, (spot, label))| {
        let kind = if rank == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
        // The added space gives the mark somewhere to stand when it points past the end.
        let marked = spot.span.start
            ..spot.span.end.max(spot.span.start + usize::from(spot.span.start == spot.excerpt.len()));
        let annotation = kind.span(marked).label(label.get(lang));
        Snippet::source(format!("{} ", spot.excerpt)).line_start(spot.line).annotation(annotation)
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
