use super::*;
use crate::solvers::input::Ragged;
use crate::text::Lang;

fn read(model: &GeneralModel, bytes: &[u8]) -> Result<String, (usize, String)> {
    let read = model.read(bytes, Ragged::Refuse);
    read.map(|(input, _)| input).map_err(|error| (error.line(), error.message(Lang::En).into()))
}

#[test]
fn every_sample_reads_the_same_however_it_was_saved() {
    for Exercise { name, model, sample } in exercises() {
        assert!(model.validate(&sample).is_ok(), "{name}: {:?}", model.validate(&sample));
        let utf16: Vec<_> = format!("\u{feff}{sample}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut variants = vec![
            sample.clone(),
            sample.trim_end_matches('\n').into(),
            sample.replace('\n', "\r\n"),
            sample.replace('\n', "\r"),
            sample.replace('\n', "  \n"),
            sample.replace(' ', "\u{a0}"),
            format!("\u{feff}{sample}\n\n"),
            format!("\n{sample}"),
            format!("```\n{sample}```\n"),
        ];
        if !name.contains("blanks") {
            variants.extend([
                sample.replace(' ', "\t"),
                sample.replace(' ', "   "),
                sample.replace('\n', "\n  "),
            ]);
        }
        for variant in variants.iter().map(String::as_bytes).chain([&utf16[..]]) {
            assert_eq!(
                read(&model, variant),
                Ok(sample.clone()),
                "{name}: {:?}",
                String::from_utf8_lossy(variant)
            );
        }
    }
}

#[test]
fn an_input_that_does_not_read_gets_its_line_and_the_cause() {
    for (name, input, line, cause) in [
        ("range-sums", "", 1, "the input is empty"),
        ("range-sums", "3 1\n1 2\n1 1\n", 2, "this line ends before an integer for `x`"),
        ("range-sums", "3 1\n1 2 3 4\n1 1\n", 2, "this line has too many values"),
        ("range-sums", "1 2\n5\n1 1\n", 3, "the input ends before an integer for `a`"),
        ("range-sums", "1 1\n5\n1 1\n1 1\n", 4, "there is more after the end of the input"),
        ("range-sums", "1 1\nfive\n1 1\n", 2, "`five` is not an integer for `x`"),
        ("range-sums", "1 1\n007\n1 1\n", 2, "`007` is not an integer for `x` without leading zeros"),
        ("range-sums", "1 1\n99999999999999999999\n1 1\n", 2, "is not a 64-bit integer for `x`"),
        ("range-sums", "-1 1\n5\n1 1\n", 2, "the count of `x[n]` is impossible"),
        ("range-sums", "999999999999 1\n5\n", 2, "this line ends before"),
        ("range-sums", "{\\rtf1 1 1}", 1, "RTF"),
        ("labyrinth", "2 2\nAB\n.?\n", 3, "`?` is not a character of `grid`"),
        ("labyrinth", "2 2\nAB\n...\n", 3, "`grid` has 3 characters here, instead of 2"),
        ("updates-and-queries", "1 1\n5\n4 1 1\n", 3, "`4` is not one of `1`, `2`, `3`"),
    ] {
        let (found, message) = read(&exercise(name), input.as_bytes()).unwrap_err();
        assert!(found == line && message.contains(cause), "{input:?}: line {found}: {message}");
    }
}

#[test]
fn an_illegal_input_gets_the_rule_that_it_breaks() {
    for (name, input, cause) in [
        ("range-sums", "2 2\n5 6\n1 2\n2 1\n", "`1 <= a <= b <= n` does not hold on line 4 (a = 2, b = 1)"),
        ("message-route", "3 2\n1 2\n2 1\n", "on line 3 (a = 2, b = 1, a loop or a repeated edge)"),
        ("course-schedule", "2 2\n0 1 5\n1 0 5\n", "acyclic"),
        ("subordinates", "3\n3 2\n", "`boss: parents` does not hold on line 2"),
        ("cow-gymnastics", "1 3\n1 2 2\n", "(ranking = 2, seen before)"),
        ("labyrinth", "1 3\nAAB\n", "(\"A\": 2 found)"),
        ("getting-gold", "3 3\n###\n#P.\n###\n", "on line 3 (map = .)"),
        ("wizard-in-maze", "1 3\n1 1\n1 2\n.#.\n", "`Dh Dw: cell of S, on \".\"` does not hold on line 3"),
        ("maze-with-doors", "3 3\n###\n#..\n###\n", "`maze[2][1] = \".\"` does not hold"),
    ] {
        let error = exercise(name).validate(input).unwrap_err();
        assert!(error.cause.en.contains(cause), "{input:?}: {error:?}");
    }
}

#[test]
fn a_maze_of_blanks_gets_back_the_spaces_that_an_editor_dropped() {
    assert_eq!(read(&exercise("maze-with-blanks"), b"3 3\n S\n\n#\n"), Ok("3 3\n S \n   \n#  \n".into()));
}
