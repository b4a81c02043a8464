//! A source file as editors save it, turned into the UTF-8 that every compiler reads.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub fn decode(bytes: &[u8]) -> String {
    let guess = match bytes {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (encoding, mark): (&Encoding, _) = Encoding::for_bom(bytes).unwrap_or((guess, 0));
    encoding.decode_without_bom_handling(&bytes[mark..]).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// Blanks a Python `# coding: latin-1` line, which is no longer true after [`decode`].
pub fn without_coding_line(source: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = source.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}

/// Whether JavaScript is an ES module, which Node must be told through the file's name.
pub fn is_es_module(source: &str) -> bool {
    let starts = ["import ", "import{", "import*", "export "];
    source.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let files: [Vec<u8>; 7] = [
            "a = 'é€'\n".into(),
            "\u{feff}a = 'é€'\r\n".into(),
            b"a = '\xe9\x80'\r".into(),
            utf16("\u{feff}a = 'é€'\r\n", u16::to_le_bytes),
            utf16("\u{feff}a = 'é€'\n", u16::to_be_bytes),
            utf16("a = 'é€'\n", u16::to_le_bytes),
            utf16("a = 'é€'\n", u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(decode(&file), "a = 'é€'\n", "{file:?}");
        }
    }
}
