//! Pictures made of characters. Colour helps, but everything can be read without it.

mod glyphs;
pub mod view;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use view::View;

use super::frame::{Frame, legend};
use crate::engine::trace::Trace;
use crate::text::Lang;

pub const DIM: Style = Style::new().dimmed();
pub const BOLD: Style = Style::new().bold();

/// The key step with its rulers and legend, reduced if need be to fit `columns` and `rows`.
pub fn picture(trace: &Trace, lang: Lang, columns: usize, rows: usize) -> String {
    picture_of_step(trace, trace.key_step, lang, columns, rows)
}

pub(super) fn picture_of_step(trace: &Trace, step: usize, lang: Lang, columns: usize, rows: usize) -> String {
    let frame = Frame::at(trace, step);
    // How the map is drawn decides the legend's samples, and the legend's length the room for the map.
    let roomy = View::whole(&frame, columns, rows);
    let legend_rows = legend_lines(trace, step, &roomy, lang, columns).len();
    let view = View::whole(&frame, columns, rows.saturating_sub(legend_rows));
    let lines = [view.lines(&frame), legend_lines(trace, step, &view, lang, columns)].concat();
    lines.join("\n") + "\n"
}

pub fn legend_lines(trace: &Trace, step: usize, view: &View, lang: Lang, columns: usize) -> Vec<String> {
    let mut entries = Vec::new();
    for (swatch, name) in legend(trace, trace.chapter_at(step), lang) {
        if let Some((sample, style)) = glyphs::sample(swatch, view.shows_numbers()) {
            entries.push((format!("{style}{sample}{style:#} {name}"), sample.width() + 1 + name.width()));
        }
    }
    if let Some(caveat) = view.caveat(trace.scene.size()) {
        let caveat = caveat.get(lang);
        entries.push((format!("{DIM}{caveat}{DIM:#}"), caveat.width()));
    }
    flowed(entries, "   ", columns)
}

/// Styled entries, each with its width, side by side on as few lines as hold them.
pub fn flowed(entries: Vec<(String, usize)>, gap: &str, columns: usize) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), 0);
    for (entry, width) in entries {
        used += gap.len() + width;
        match lines.last_mut() {
            Some(line) if used <= columns => line.extend([gap, &entry]),
            _ => {
                lines.push(entry);
                used = width;
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::trace::Role;
    use crate::solvers::grid::{Cells, Size};
    use crate::text::Text;

    fn drawn(cells: &Cells, columns: usize, rows: usize) -> Vec<String> {
        let roles = [(b'.', Role::Floor, "ice"), (b'#', Role::Wall, "rock"), (b'E', Role::Goal, "exit")];
        let roles = roles.map(|(symbol, role, name)| (symbol, role, Text::same(name)));
        let trace = Trace::still(Text::default(), cells, &roles, Text::default());
        let picture = anstream::adapter::strip_str(&picture(&trace, Lang::En, columns, rows)).to_string();
        picture.lines().map(|line| line.trim_end().to_owned()).collect()
    }

    #[test]
    fn a_small_map_reads_without_colour() {
        let cells = Cells::from_text(Size::new(3, 2), &b".#k\n\x1b.E\n"[..]);
        assert_eq!(
            drawn(&cells, 80, 24),
            ["   1  2  3", "1  · ███ k", "2  ␛  ·  E", "· ice   ██ rock   E exit"]
        );
    }

    #[test]
    fn a_large_map_fits_and_keeps_its_landmark() {
        for size in [Size::square(800), Size::new(5000, 1), Size::new(1, 5000), Size::new(39, 23)] {
            let last = size.point_at(size.area() - 1);
            let lines = drawn(&Cells::from_fn(size, |cell| if cell == last { b'E' } else { b'.' }), 60, 20);
            assert!(lines.len() <= 20 && lines.iter().all(|line| line.width() <= 60), "{lines:#?}");
            assert_eq!(lines.concat().matches('E').count(), 2, "{lines:#?}");
        }
    }
}
