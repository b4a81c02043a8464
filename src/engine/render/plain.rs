//! A trace as text to read in a pipe: every chapter's captions, then its last picture.

use super::terminal;
use crate::engine::trace::Trace;
use crate::text::{Lang, printable};

/// A long chapter keeps so many steps at each end.
const KEPT_AT_EACH_END: usize = 12;
const PICTURE_COLUMNS: usize = 110;
const PICTURE_ROWS: usize = 48;

pub fn transcript(trace: &Trace, lang: Lang) -> String {
    let mut lines = vec![printable(trace.title.get(lang))];
    let digits = trace.last_step().to_string().len();
    let numbered = |step: usize| format!("{step:digits$}. {}", trace.captions.get(step, lang));
    for chapter in &trace.chapters {
        let (title, steps) = (chapter.title.get(lang), chapter.steps.clone());
        lines.extend([String::new(), title.to_owned(), "-".repeat(title.chars().count())]);
        let picture = picture(trace, steps.end - 1, lang).into_iter();
        let mut captions = Vec::new();
        if steps.len() <= 4 * KEPT_AT_EACH_END {
            captions.extend(steps.clone().map(numbered));
        } else {
            let skipped = steps.len() - 2 * KEPT_AT_EACH_END;
            let gap = text!("… {skipped} more steps …", "… {skipped} autres étapes …");
            captions.extend(steps.clone().take(KEPT_AT_EACH_END).map(numbered));
            captions.push(format!("{:digits$}  {}", "", gap.get(lang)));
            captions.extend((steps.end - KEPT_AT_EACH_END..steps.end).map(numbered));
        }
        // A lone caption speaks of its picture, so it comes after; a run of them leads up to theirs.
        if steps.len() == 1 {
            lines.extend(picture.chain([String::new()]).chain(captions));
        } else {
            lines.extend(captions.into_iter().chain([String::new()]).chain(picture));
        }
    }
    lines.join("\n") + "\n"
}

/// One step: its picture, then its caption.
pub fn excerpt(trace: &Trace, step: usize, lang: Lang) -> String {
    format!("{}\n\n{step}. {}\n", picture(trace, step, lang).join("\n"), trace.captions.get(step, lang))
}

/// The last step's comes with the whole answer.
fn picture(trace: &Trace, step: usize, lang: Lang) -> Vec<String> {
    let styled = terminal::picture_of_step(trace, step, lang, PICTURE_COLUMNS, PICTURE_ROWS);
    let mut picture = anstream::adapter::strip_str(&styled).to_string().trim_end().to_owned();
    if step == trace.last_step() && !trace.answer.is_empty() {
        picture += &format!(
            "\n\n{}\n{}",
            lang.pick("The whole answer:", "La réponse complète :"),
            printable(&trace.answer)
        );
    }
    picture.lines().map(|line| line.trim_end().to_owned()).collect()
}
