//! Bytes to text, in whichever encoding Windows chose.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// What DOS tools leave at the end of a file.
const CTRL_Z: u8 = 0x1a;

/// Never fails: a broken character becomes U+FFFD, which the reader then points at.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    unicode(bytes).unwrap_or_else(|| {
        let text = WINDOWS_1252.decode_without_bom_handling(bytes).0;
        // 0xFF is also the console's no-break space, which is far likelier in a map than `ÿ`.
        if bytes.contains(&0xff) { text.replace('ÿ', "\u{a0}").into() } else { text }
    })
}

/// A source or a page as any editor saves it, with line feeds alone.
pub(crate) fn decode_document(bytes: &[u8]) -> String {
    let text = unicode(bytes).unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0);
    let text = text.trim_end_matches(char::from(CTRL_Z));
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

fn unicode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    // A lone Ctrl-Z follows even a file of wider units.
    let whole_units =
        |bytes: &'_ [u8]| bytes.len() - usize::from(bytes.len() % 2 == 1 && bytes.ends_with(&[CTRL_Z]));
    let wide = &bytes[..whole_units(bytes)];
    Some(match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=0xff, _, 0, 0, ..] => utf_32(wide, u32::from_le_bytes).into(),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, _, 1..=0xff, ..] => utf_32(wide, u32::from_be_bytes).into(),
        [0xff, 0xfe, ..] => UTF_16LE.decode_with_bom_removal(wide).0,
        [0xfe, 0xff, ..] => UTF_16BE.decode_with_bom_removal(wide).0,
        [0xef, 0xbb, 0xbf, ..] => UTF_8.decode_with_bom_removal(bytes).0,
        _ if zeros(bytes, 1) > 1 + 2 * zeros(bytes, 0) => UTF_16LE.decode_without_bom_handling(wide).0,
        _ if zeros(bytes, 0) > 1 + 2 * zeros(bytes, 1) => UTF_16BE.decode_without_bom_handling(wide).0,
        _ => str::from_utf8(bytes).ok()?.into(),
    })
}

/// Among every other byte near the start: in UTF-16, these are the empty halves of ASCII characters.
fn zeros(bytes: &[u8], first: usize) -> usize {
    bytes.iter().skip(first).step_by(2).take(64).filter(|&&byte| byte == 0).count()
}

fn utf_32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let characters =
        bytes.chunks(4).map(|bytes| bytes.try_into().ok().and_then(|bytes| char::from_u32(unit(bytes))));
    let mut characters = characters.map(|character| character.unwrap_or('\u{fffd}')).peekable();
    characters.next_if_eq(&'\u{feff}');
    characters.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let files: [Vec<u8>; 8] = [
            "a = 'é€'\n".into(),
            "\u{feff}a = 'é€'\r\n".into(),
            "a = 'é€'\r\r\n\x1a".into(),
            b"a = '\xe9\x80'\r".into(),
            utf16("\u{feff}a = 'é€'\r\n", u16::to_le_bytes),
            utf16("\u{feff}a = 'é€'\n", u16::to_be_bytes),
            utf16("a = 'é€'\n", u16::to_le_bytes),
            utf16("a = 'é€'\n", u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(decode_document(&file), "a = 'é€'\n", "{file:?}");
        }
    }
}
