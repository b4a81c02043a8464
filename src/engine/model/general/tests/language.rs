use super::*;

#[test]
fn a_wrong_format_gets_its_line_the_cause_and_the_fix() {
    for (text, line, cause, fix) in [
        ("", 1, "does not say what an input holds", "begin with the names"),
        ("n\na[n]\n1 <= n <= 9", 2, "`a` has no bounds", "1 <= a <= 100"),
        ("n\nn <= 9", 1, "no lower bound", "n >= 1"),
        ("n\n1 <= m <= 9", 2, "`m` is not in the layout", "write it on the line"),
        ("size\n1 <= szie <= 9", 2, "`szie` is not in the layout", "did you mean `size`?"),
        ("n\na[n]\n1 <= n, a <= 9\na: distnct", 4, "not a property", "did you mean `distinct`?"),
        ("n\na_1 a_2 ... a_n", 2, "not written with dots", "`a[n]`"),
        ("n\nfor i in range(n):\n  x", 2, "`for` is not a keyword", "`repeat n:`"),
        ("n\nrepeat n:\nx", 2, "nothing under this line", "indent"),
        ("n\n  x", 2, "not aligned", "indent only"),
        ("n n", 1, "already names something", "another name"),
        ("s\ns: \"ab", 2, "a quote is not closed", "add \""),
        ("n\n1 <= n <= 10^30", 2, "64 bits", "digits"),
        ("x\n0 <= x <= 0,5", 2, "could mean two things", "0.5"),
        ("n\n1 <= n <= 9\nn: sorted", 3, "does not apply to `n`", "`a: sorted`"),
        ("s\ns: \"ab\"\n1 <= s <= 9", 3, "`s` is not a number", "`|s|`"),
        ("n\n1 <= n <= 9\ninput file: \"../x\"", 3, "not a plain file name", "without a folder"),
        ("n\n1 <= n <= 9\ntolerance: 2", 3, "between 0 and 1", "1e-6"),
        ("repeat n: x\ny\n1 <= n, x, y <= 9", 1, "tells where this ends", "read its count"),
    ] {
        let error = GeneralModel::new(text).err().expect(text);
        assert!(
            error.line == line && error.cause.en.contains(cause) && error.fix.en.contains(fix),
            "{text}\n{error:?}"
        );
    }
}

#[test]
fn a_format_that_nothing_satisfies_is_refused() {
    for text in [
        "n\n5 <= n <= 4",
        "a b\n1 <= a, b <= 10^18\na < b\nb < a",
        "n\na[n]\n5 <= n <= 9\n1 <= a <= 4, distinct",
        "n\na[n]\n5 <= n <= 9\n1 <= a <= 4\nsum a <= 4",
        "n m\nrepeat m: u v\n1 <= n <= 3\n4 <= m <= 9\nu v: graph on n, simple",
        "g[2][2]\ng: \".#\", one \"S\", border \"#\"",
        "a b\n1 <= a, b <= 10^9\n2 * a = 2 * b + 1",
        "s[3]\ns: \"()\", balanced",
    ] {
        let error = GeneralModel::new(text).err().expect(text);
        assert!(error.cause.en.starts_with("no input"), "{text}\n{error:?}");
    }
}

#[test]
fn an_absurdly_large_or_deep_format_is_refused() {
    let nested: String = (0..40).map(|depth| format!("{}repeat 2:\n", " ".repeat(depth))).collect();
    for (text, cause) in [
        ("n\na[n]\n1 <= n, a <= 10^18".to_owned(), "more values than an input can hold"),
        ("g[100000][100000]\n0 <= g <= 1".into(), "more values than an input can hold"),
        (
            "repeat 1000: repeat 1000: repeat 1000: x\n0 <= x <= 1".into(),
            "more values than an input can hold",
        ),
        ("n\n1 <= n <= 9^9^9^9".into(), "64 bits"),
        (nested + &" ".repeat(40) + "x", "nested more than 8 deep"),
        (format!("n\n1 <= n <= {}9{}", "(".repeat(100), ")".repeat(100)), "nested too deep"),
        (format!("n\n1 <= n <= 1{}", " + 1".repeat(5000)), "this line is too long"),
        ((0..1000).map(|index| format!("x{index}\n")).collect(), "over 200 names"),
        ("n\n".repeat(100_000), "bytes long"),
    ] {
        let error = GeneralModel::new(&text).err().expect(cause);
        assert!(error.cause.en.contains(cause), "{cause}: {error:?}");
    }
}

#[test]
fn bounds_may_be_pasted_from_a_statement() {
    for bound in [
        "1 ≤ a_i ≤ 2×10⁵",
        "$1 \\le a_i \\leq 2 \\times 10^{5}$",
        "1 <= a[i] <= 200 000",
        "1 <= a <= 200,000",
        "0 < aᵢ <= 2e5",
        "2 x 10^5 >= a >= 1",
        "1\u{a0}⩽\u{a0}a\u{a0}⩽\u{a0}2·10**5",
    ] {
        let model = model(&format!("a[1]\r\n\r\n{bound}\r\n"));
        let legal = ["0", "1", "200000", "200001"].map(|input| model.validate(input).is_ok());
        assert_eq!(legal, [false, true, true, false], "{bound}");
    }
}

#[test]
fn each_property_tells_a_legal_input_from_an_illegal_one() {
    for (text, legal, illegal) in [
        ("a[3]\n0 <= a <= 9, sorted", "1 1 2", "1 2 1"),
        ("a[3]\n0 <= a <= 9, decreasing", "3 2 1", "3 2 2"),
        ("a[3]\n0 <= a <= 9, non-increasing", "3 2 2", "2 3 2"),
        ("a[3]\na: permutation, from 0", "2 0 1", "2 3 1"),
        ("n\n1 <= n <= 9, odd", "3", "4"),
        ("n\nn: one of 1, 2, 5", "5", "3"),
        ("x\n0 <= x < 1, 2 decimals", "0.99", "1.00"),
        ("repeat 2: x y\n0 <= x, y <= 9\nx y: distinct", "1 2\n1 3", "1 2\n1 2"),
        ("repeat 2: s\ns: lowercase, distinct\n1 <= |s| <= 3", "ab\nba", "ab\nab"),
        ("s\ns: digits\n1 <= |s| <= 30\ns[1] = \"1-9\"", "10", "01"),
        ("g[1][3]\ng: \"xo\", spaced, at most 1 \"x\"", "o x o", "x o x"),
        ("n m\nrepeat m: u v\n1 <= n, m <= 5\nu v: graph on n, connected", "3 2\n1 2\n3 2", "3 2\n1 2\n2 1"),
        ("n\nrepeat n - 1: u v\n1 <= n <= 5\nu v: tree on n", "4\n1 2\n2 3\n4 1", "4\n1 2\n2 3\n3 1"),
        ("p[2]\np: parents, earlier", "1 2", "3 1"),
        ("n\nrepeat n as i: row[i]\n1 <= n, row <= 5", "2\n1\n2 3", "2\n1 2\n3"),
        ("repeat t until end: a b\n1 <= t <= 2\n0 <= a < b <= 5", "1 2\n3 4", "1 2\n3 4\n1 5"),
        ("repeat 2: a[2]\n0 <= a <= 9\nsum sum a <= 10", "1 2\n3 4", "1 2\n4 4"),
    ] {
        let model = model(text);
        assert!(model.validate(legal).is_ok() && model.validate(illegal).is_err(), "{text}");
        random_inputs(&model, 5).take(10).for_each(|input| assert!(model.validate(&input).is_ok(), "{text}"));
    }
}

#[test]
fn files_and_a_tolerance_are_read() {
    assert_eq!(exercise("bucket-brigade").files(), (Some("buckets.in"), Some("buckets.out")));
    assert_eq!(exercise("closest-points").tolerance(), Some(1e-6));
}

#[test]
fn the_manual_opens_with_a_working_format() {
    let manual = include_str!("../../../../../docs/formats.md");
    let text = manual.split("```").nth(1).unwrap().strip_prefix("text").unwrap();
    assert!(model(text).validate("2 1\n5 6\n1 2\n").is_ok());
}
