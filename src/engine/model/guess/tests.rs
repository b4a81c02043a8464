use super::*;

/// Samples are written on one line: `/` ends a line of the input, and `|` a sample.
fn samples(written: &str) -> Vec<Sample> {
    let sample = |(number, text): (usize, &str)| Sample {
        name: format!("{number}.in"),
        bytes: format!("{}\n", text.trim().replace('/', "\n")).into_bytes(),
    };
    (1..).zip(written.split('|')).map(sample).collect()
}

fn text(written: &str) -> String {
    guess(&samples(written)).unwrap().text().to_owned()
}

fn has_rule(text: &str, rule: &str) -> bool {
    text.lines().any(|line| line == rule)
}

#[test]
fn layouts_are_found() {
    for (written, layout) in [
        ("7 | 120", "n"),
        ("4/6 2 9 1", "n/a[n]"),
        ("3/4/9/2", "n/repeat n:/    x"),
        ("4 2/6 2 9 1/1 4/2 3", "n q/a[n]/repeat q:/    l r"),
        ("3 2/010/110", "n m/grid[m][n]"),
        ("2 3/5 1 4/2 8 7", "n m/grid[n][m]"),
        ("3 2/3 1 5/1 2 8", "n m/repeat m:/    u v x"),
        ("2 4/1100/0110/2/1 1 2 3/2 1 1 4", "n m/grid[n][m]/q/repeat q:/    r1 c1 r2 c2"),
        ("3/7/3 8/8 1 0", "n/repeat n as i:/    a[i]"),
        ("4/5 9 2/6 1/8 | 2/7", "n/repeat n - 1 as i:/    a[n - i]"),
        ("5/RGGBR", "n/s[n]"),
        ("GATTACA", "s"),
        ("2/3/1 5 2/1/9", "t/repeat t:/    n/    a[n]"),
        ("2/2 3/1 0 4/2 0 7/1 1/0", "t/repeat t:/    n m/    grid[n][m]"),
        ("2 3/*../..*/1 1/./0 0", "repeat t until \"0 0\":/    n m/    grid[n][m]"),
        (".#../...#/.^.. | .^/#.", "grid[n][m]"),
        ("10 20/3 4/7 1 | 5 5", "repeat n until end:/    x y"),
        ("3/2 10 40/1 7/3 5 5 60", "n/repeat n:/    k a[k]"),
        ("3 4/# ##/ S #/## #", "n m/grid[n][m]"),
        ("2/5 1 8 3 | 1/4 4 | 3/9 9 1 7 2 6", "n/a[2 * n]"),
        ("4/push 30/pop/push 70/pop", "n/repeat n:/    one of:/        \"pop\"/        \"push\" x"),
    ] {
        assert_eq!(text(written).split("\n\n").next().unwrap().replace('\n', "/"), layout, "{written}");
    }
}

#[test]
fn what_every_sample_shows_is_stated() {
    for (written, rule) in [
        ("5/1 2/1 3/3 4/5 3", "u v: tree on n"),
        ("5 3/0 2/4 2/3 1", "u v: graph on n, simple, from 0"),
        ("5/1 1 3 2", "p: parents, earlier"),
        ("5/3 1 5 2 4 | 4/2 4 1 3", "a: permutation"),
        ("5/2 2 7 30 41 | 4/1 8 9 20", "a: sorted"),
        ("4 3/6 2 9 2/1 4/2 3/3 3", "l <= r"),
        ("4 3/6 2 9 2/1 4/2 3/3 3", "1 <= l, r <= n"),
        ("9 5/dedalepuz/2 4/2 1/1 4/2 9/1 3 | 6 4/spiral/1 1/1 5/2 1/2 6", "1 <= x <= 2"),
        ("8/2 3 2 5 2 2 4 7 | 9/3 2 2 6 3 3 2 9 4", "2 <= a <= 9"),
        ("6 3 6/1 3 5/3 3 1 1 2 2 | 10 5 9/1 3 5 7 9/1 2 3 4 5 4 5 2 2", "1 <= a <= x"),
        ("3/-40 7 980000000", "-10^9 <= a <= 10^9"),
        ("2 4/A.#B/#...", "grid: \".#\", one \"A\", one \"B\""),
        ("3 5/#####/#.#.#/#####", "grid: \".#\", border \"#\""),
        ("3 4/1 1/3 4/..#./.##./.#..", "r2 c2: cell of grid, on \".\""),
        ("(())() | ()(()())", "s: \"()\", balanced"),
        ("hello | world", "s: lowercase"),
        ("2/0.25 1.50/3.00 4.75", "0 <= x <= 3, 2 decimals"),
    ] {
        let text = text(written);
        assert!(has_rule(&text, rule), "{written} lacks {rule}:\n{text}");
    }
}

#[test]
fn a_list_typed_as_one_two_three_promises_nothing() {
    let guess = guess(&samples("5/1 2 3 4 5")).unwrap();
    assert!(guess.text_at(Reach::Larger).ends_with("1 <= a <= 10^9\n"), "{}", guess.text_at(Reach::Larger));
}

#[test]
fn a_limit_that_a_sample_shows_is_not_passed() {
    let guess = guess(&samples("3/7 200000 7 | 2/5 5")).unwrap();
    assert!(has_rule(guess.text_at(Reach::Largest), "1 <= a <= 2*10^5"));
    let nines = super::guess(&samples("16 | 999999999999")).unwrap();
    assert!(has_rule(nines.text_at(Reach::Largest), "1 <= n <= 999999999999"));
}

#[test]
fn a_relation_that_many_values_keep_is_never_dropped() {
    for (written, rule) in [
        ("6 7/3 0 2 5 6 3 | 7 20/18 16 4 9 8 8 1", "0 <= a <= x - 1"),
        ("5/4 2 1/9 1 5/5 8 3/6 7 2/8 3 4 | 4/90 95 13/70 5 66/12 40 7/31 2 30", "l <= r"),
    ] {
        let guess = guess(&samples(written)).unwrap();
        assert!(has_rule(guess.text_at(Reach::Loose), rule), "{}", guess.text_at(Reach::Loose));
    }
}

#[test]
fn an_order_that_may_be_chance_lends_no_sign() {
    let guess = guess(&samples("7 2 4 4 | 0 0 0 1 | 900 -10 -20 30")).unwrap();
    for reach in Reach::ALL {
        let text = guess.text_at(reach);
        assert!(text.lines().any(|line| line.starts_with("1 <= w <=")), "{text}");
    }
}

#[test]
fn pasting_changes_nothing() {
    let clean = guess(&samples("3 2/5 1 5/1 2/2 3")).unwrap();
    let utf16: Vec<u8> =
        "\u{feff}3 2\r\n5 1 5\r\n1 2\r\n2 3".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        &utf16[..],
        "Exemple d'entrée :\n\n  3\u{a0}2 \n\n  5\t1  5\n\n  1 2\n\n  2 3\n\n".as_bytes(),
        b"```text\n3 2\n5 1 5\n1 2\n2 3\n```\n",
        b"Sample Input 1\nCopy\n3 2\n5 1 5\n1 2\n2 3\nSample Output 1\n6\n6\n",
    ] {
        let pasted = guess(&[Sample { name: "pasted".into(), bytes: bytes.to_vec() }]).unwrap();
        assert_eq!((pasted.text(), pasted.inputs()), (clean.text(), clean.inputs()));
    }
}

#[test]
fn a_defeat_names_its_place() {
    let message = |written| guess(&samples(written)).unwrap_err().message.en;
    let places = "  1.in, line 2: 4 5\n  2.in, line 2: hello world";
    assert!(message("2/4 5 | 2/hello world").ends_with(places));
    assert_eq!(message("2/4 5 | "), "the sample 2.in is empty");
    assert!(message("2/été").starts_with("1.in, line 2: `é`"));
}
