//! One step as an SVG picture.
//!
//! It has no id, class or style sheet, so any number of them can share a page.

use std::fmt::{self, Write};

use askama::filters::{Html, escape};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::palette::{LIGHT, Rgb};
use super::sheet::{Anchor, Layout, Primitive, Sheet};
use crate::engine::trace::Trace;
use crate::solvers::grid::{Grid, Size};
use crate::text::Lang;

pub fn picture(trace: &Trace, step: usize, lang: Lang) -> String {
    let mut svg = String::new();
    write_picture(&mut svg, trace, step, lang).expect("a string takes any text");
    svg
}

fn write_picture(svg: &mut String, trace: &Trace, step: usize, lang: Lang) -> fmt::Result {
    let Size { width, height } = Layout::of(trace, step, lang).size();
    writeln!(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">"
    )?;
    writeln!(svg, "<title>{}</title>", escaped(&trace.captions.get(step, lang)))?;
    writeln!(svg, r#"<rect width="{width}" height="{height}" rx="10" fill="{}"/>"#, LIGHT.paper)?;
    Sheet::of(trace, step, lang).shapes.iter().try_for_each(|shape| write_shape(svg, shape))?;
    writeln!(svg, "</svg>")
}

fn write_shape(svg: &mut String, shape: &Primitive) -> fmt::Result {
    match shape {
        Primitive::Rectangle { corner, size, radius, colour } => {
            let [x, y, width, height, radius] = [corner.0, corner.1, size.0, size.1, *radius].map(rounded);
            writeln!(
                svg,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{colour}"/>"#
            )
        }
        Primitive::Strokes { lines, width, colour } => {
            write!(svg, r#"<path fill="none" stroke="{colour}" stroke-width="{}" d=""#, rounded(*width))?;
            for (index, &(x, y)) in lines.iter().flat_map(|line| line.iter().enumerate()) {
                write!(svg, "{}{} {}", if index == 0 { 'M' } else { 'L' }, rounded(x), rounded(y))?;
            }
            writeln!(svg, r#""/>"#)
        }
        Primitive::Words { at, words, font } => {
            // Not every viewer knows `dominant-baseline`.
            let [x, y, size] = [at.0, at.1 + 0.35 * font.size, font.size].map(rounded);
            let anchor = match font.anchor {
                Anchor::Start => "",
                Anchor::Middle => r#" text-anchor="middle""#,
                Anchor::End => r#" text-anchor="end""#,
            };
            let (weight, colour) = (if font.bold { r#" font-weight="bold""# } else { "" }, font.colour);
            let words = escaped(words);
            writeln!(
                svg,
                r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{anchor}{weight}>{words}</text>"#
            )
        }
        Primitive::Bitmap { corner: (x, y), size: (width, height), pixels } => {
            let sharp = *width >= 3.0 * pixels.size().width as f32;
            let rendering = if sharp { r#" style="image-rendering:pixelated""# } else { "" };
            writeln!(
                svg,
                "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\"\
                 {rendering} href=\"data:image/png;base64,{}\"/>",
                BASE64_STANDARD.encode(png(pixels))
            )
        }
    }
}

fn rounded(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

/// XML forbids two characters besides the controls, even escaped.
fn escaped(words: &str) -> String {
    let Ok(safe) = escape(words.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"), Html);
    safe.to_string()
}

/// The plainest PNG there is: 8-bit RGB, unfiltered, in one chunk.
fn png(pixels: &Grid<Rgb>) -> Vec<u8> {
    let Size { width, height } = pixels.size();
    let header =
        [&(width as u32).to_be_bytes()[..], &(height as u32).to_be_bytes(), &[8, 2, 0, 0, 0]].concat();
    let rows = pixels.values().chunks(width);
    let rows: Vec<u8> =
        rows.flat_map(|row| [0].into_iter().chain(row.iter().flat_map(|pixel| pixel.channels()))).collect();
    let data = miniz_oxide::deflate::compress_to_vec_zlib(&rows, 6);

    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, content) in [(b"IHDR", header), (b"IDAT", data), (b"IEND", Vec::new())] {
        let chunk = [&name[..], &content].concat();
        file.extend((content.len() as u32).to_be_bytes());
        file.extend(&chunk);
        file.extend(crc32(&chunk).to_be_bytes());
    }
    file
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::trace::Role;
    use crate::solvers::grid::Cells;
    use crate::text::Text;

    #[test]
    fn markup_in_any_text_stays_text() {
        let nasty = || Text::same("</text><script>&\x1b\u{ffff}");
        let cells = Cells::from_text(Size::new(2, 1), &b"<&\n"[..]);
        let svg =
            picture(&Trace::still(nasty(), &cells, &[(b'<', Role::Item, nasty())], nasty()), 0, Lang::En);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts: Vec<_> =
            document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect();
        assert_eq!(texts.iter().filter(|&&text| text == "</text><script>&␛\u{fffd}").count(), 4);
        assert!(texts.contains(&"<") && texts.contains(&"&"));
    }

    #[test]
    fn the_checksum_is_the_standard_one() {
        assert_eq!(crc32(b"123456789"), 0xcbf4_3926);
    }
}
