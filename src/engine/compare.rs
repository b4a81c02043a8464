//! Comparing outputs as contests do: line ends and trailing white space do not count.

/// The lines of an output, without trailing white space or final blank lines.
pub fn tidy_lines(output: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let output = output.trim_ascii_end();
    // A carriage return ends a line by itself only where no line feed does.
    let line_end = if output.contains(&b'\n') { b'\n' } else { b'\r' };
    output.split(move |&byte| byte == line_end).map(<[u8]>::trim_ascii_end).filter(|_| !output.is_empty())
}

/// The first line, from 0, on which two outputs differ.
pub fn first_difference(expected: &[u8], got: &[u8]) -> Option<usize> {
    let (mut expected, mut got) = (tidy_lines(expected), tidy_lines(got));
    (0..)
        .map(|_| (expected.next(), got.next()))
        .take_while(|pair| *pair != (None, None))
        .position(|(a, b)| a != b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_line_ends_and_trailing_space_are_forgiven() {
        for same in ["1 2\n3\n", "1 2 \r\n3", "1 2\t\n3\n\n \n", "1 2\r3\r"] {
            assert_eq!(first_difference(b"1 2\n3\n", same.as_bytes()), None, "{same:?}");
        }
        for (other, line) in
            [(" 1 2\n3", 0), ("1  2\n3", 0), ("1 2\n\n3", 1), ("1 2", 1), ("1 2\n3\n4", 2), ("", 0)]
        {
            assert_eq!(first_difference(b"1 2\n3\n", other.as_bytes()), Some(line), "{other:?}");
        }
    }
}
