use super::*;
use crate::engine::model::Complexity;
use crate::engine::model::general::laws::check_legal;
use crate::engine::random::Random;

/// Edits alone, to a fixed point.
fn edited(model: &GeneralModel, mut input: String, fails: impl Fn(&str) -> bool) -> String {
    loop {
        let simpler = model.parse(&input).unwrap().simpler().filter_map(|edit| edit()).find(|it| fails(it));
        match simpler {
            Some(simpler) => input = simpler,
            None => return input,
        }
    }
}

/// Edits and restarts in turn, as `check` has them.
fn shrunk(model: &GeneralModel, input: String, fails: impl Fn(&str) -> bool + Copy) -> String {
    let input = edited(model, input, fails);
    let smaller = model.parse(&input).unwrap().smaller(200, Random::new(1, 0)).find(|it| fails(it));
    smaller.map_or(input, |smaller| shrunk(model, smaller, fails))
}

fn complexity(model: &GeneralModel, input: &str) -> Complexity {
    model.parse(input).unwrap().measure().complexity
}

/// Every list of `length` among `choices`.
fn sequences<T: Clone>(choices: &[T], length: usize) -> Vec<Vec<T>> {
    let longer =
        |list: Vec<T>| choices.iter().map(move |last| [&list[..], std::slice::from_ref(last)].concat());
    (0..length).fold(vec![Vec::new()], |all, _| all.into_iter().flat_map(longer).collect())
}

fn line(values: &[i64]) -> String {
    values.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

/// From several failing inputs, shrinking must end on as few values as the best of `all`, with as small a total.
fn assert_minimal(model: &GeneralModel, all: &[String], bugs: &[fn(&str) -> bool]) {
    let weight = |input: &str| {
        let Complexity { items, details } = complexity(model, input);
        (items, details[..2].to_vec())
    };
    let legal: Vec<_> = all.iter().filter(|input| model.validate(input).is_ok()).collect();
    for (bug, &fails) in bugs.iter().enumerate() {
        let best = legal.iter().filter(|input| fails(input)).min_by_key(|input| weight(input)).unwrap();
        let starts: Vec<_> = random_inputs(model, 9).filter(|input| fails(input)).take(4).collect();
        assert_eq!(starts.len(), 4);
        for start in starts {
            let found = shrunk(model, start.clone(), fails);
            assert_eq!(weight(&found), weight(best), "bug {bug}: {start:?} ends on {found:?}, not {best:?}");
        }
    }
}

#[test]
fn every_exercise_shrinks_by_legal_steps_to_its_fewest_values() {
    for Exercise { name, model, sample } in exercises() {
        let fewest = complexity(&model, &model.tiniest().next().unwrap()).items;
        for input in random_inputs(&model, 7).take(3).chain([sample]) {
            check_legal(&model, &input, 60);
            let found = edited(&model, input.clone(), |_| true);
            assert_eq!(complexity(&model, &found).items, fewest, "{name}: {input:?} ends on {found:?}");
        }
    }
}

#[test]
fn lists_shrink_as_far_as_exhaustive_search() {
    let lists = (1..=4).flat_map(|n| sequences(&[1, 2, 3, 4, 5, 6, 7], n));
    let all: Vec<_> = lists.map(|list| format!("{}\n{}", list.len(), line(&list))).collect();
    let bugs: [fn(&str) -> bool; 5] = [
        |input| numbers(input)[1].windows(3).any(|three| three[0] < three[1] && three[1] > three[2]),
        |input| numbers(input)[1].windows(3).any(|three| three.is_sorted_by(|a, b| a > b)),
        |input| numbers(input)[1].windows(2).any(|two| two[0] == two[1] && two[0] > 4),
        |input| numbers(input)[1].windows(2).any(|two| two[0] >= two[1] + 5),
        |input| numbers(input)[1].iter().collect::<std::collections::HashSet<_>>().len() >= 4,
    ];
    assert_minimal(&exercise("increasing-array"), &all, &bugs);
}

#[test]
fn queries_shrink_as_far_as_exhaustive_search() {
    let mut all = Vec::new();
    for (n, q) in [(1, 1), (2, 1), (3, 1), (4, 1), (1, 2), (2, 2), (3, 2)] {
        for list in sequences(&[1, 2, 3], n) {
            for queries in sequences(&sequences(&[1, 2, 3, 4][..n], 2), q) {
                let queries: String = queries.iter().map(|query| line(query)).collect();
                all.push(format!("{n} {q}\n{}{queries}", line(&list)));
            }
        }
    }
    let bugs: [fn(&str) -> bool; 3] = [
        |input| numbers(input)[2..].iter().any(|query| query[0] > 1 && query[1] > query[0]),
        |input| {
            let lines = numbers(input);
            lines[2..].iter().any(|query| lines[1][query[0] as usize - 1] > lines[1][query[1] as usize - 1])
        },
        |input| numbers(input)[2..].windows(2).any(|two| two[1][1] < two[0][0]),
    ];
    assert_minimal(&exercise("range-sums"), &all, &bugs);
}

#[test]
fn graphs_shrink_as_far_as_exhaustive_search() {
    fn has(input: &str, u: i64, v: i64) -> bool {
        numbers(input)[1..].iter().any(|edge| edge[..] == [u, v] || edge[..] == [v, u])
    }
    let mut all = Vec::new();
    for (n, m) in (2..=4).flat_map(|n| (1..=3).map(move |m| (n, m))) {
        for edges in sequences(&sequences(&[1, 2, 3, 4][..n], 2), m) {
            all.push(format!("{n} {m}\n{}", edges.iter().map(|edge| line(edge)).collect::<String>()));
        }
    }
    let bugs: [fn(&str) -> bool; 3] = [
        |input| {
            let lines = numbers(input);
            lines[1..]
                .iter()
                .any(|edge| (1..=lines[0][0]).any(|w| has(input, edge[0], w) && has(input, edge[1], w)))
        },
        |input| {
            (1..=9)
                .any(|vertex| numbers(input)[1..].iter().filter(|edge| edge.contains(&vertex)).count() >= 3)
        },
        |input| {
            let n = numbers(input)[0][0];
            !has(input, 1, n) && (2..n).any(|between| has(input, 1, between) && has(input, between, n))
        },
    ];
    assert_minimal(&exercise("message-route"), &all, &bugs);
}

#[test]
fn maps_shrink_as_far_as_exhaustive_search() {
    let mut all = Vec::new();
    for (n, m) in (1..=3).flat_map(|n| (1..=3).map(move |m| (n, m))) {
        for rows in sequences(&sequences(&[".", "#"], m), n) {
            all.push(format!("{n} {m}\n{}", rows.iter().map(|row| row.concat() + "\n").collect::<String>()));
        }
    }
    let bugs: [fn(&str) -> bool; 2] = [
        |input| input.contains("#.#"),
        |input| {
            let rows: Vec<_> = input.lines().skip(1).map(str::as_bytes).collect();
            rows.windows(2).any(|two| (1..two[0].len()).any(|x| two[0][x] == b'#' && two[1][x - 1] == b'#'))
        },
    ];
    assert_minimal(&exercise("counting-rooms"), &all, &bugs);
}

#[test]
fn a_bug_that_needs_two_cases_ends_on_two() {
    let model =
        model("t\nrepeat t:\n  n\n  a[n]\n1 <= t <= 100\n1 <= n <= 1000\nsum n <= 1000\n1 <= a <= 10^9");
    // A maximum that is not reset between cases.
    let fails = |input: &str| {
        let maxima: Vec<_> =
            numbers(input).into_iter().skip(2).step_by(2).map(|a| a.into_iter().max()).collect();
        !maxima.is_sorted()
    };
    for input in random_inputs(&model, 9).filter(|input| fails(input)).take(8) {
        assert_eq!(edited(&model, input, fails), "2\n1\n2\n1\n1\n");
    }
}

#[test]
fn a_dropped_item_renumbers_what_points_at_it() {
    let is_a_step = |name, from: &str, to: &str| {
        exercise(name).parse(from).unwrap().simpler().filter_map(|edit| edit()).any(|simpler| simpler == to)
    };
    assert!(is_a_step("range-sums", "4 1\n5 6 7 8\n3 4\n", "3 1\n6 7 8\n2 3\n"));
    assert!(is_a_step("message-route", "4 2\n1 3\n3 4\n", "3 2\n1 2\n2 3\n"));
    assert!(is_a_step("subordinates", "4\n1 2 3\n", "3\n1 2\n"));
    assert!(is_a_step("cow-gymnastics", "1 3\n3 1 2\n", "1 2\n2 1\n"));
    assert!(is_a_step("wizard-in-maze", "3 2\n2 1\n3 2\n##\n.#\n#.\n", "2 2\n1 1\n2 2\n.#\n#.\n"));
}

#[test]
fn an_overflow_shrinks_to_its_threshold() {
    let model = exercise("increasing-array");
    let fails = |input: &str| numbers(input)[1].iter().sum::<i64>() > i32::MAX.into();
    let found =
        numbers(&edited(&model, random_inputs(&model, 40).find(|input| fails(input)).unwrap(), fails));
    assert_eq!((found[0][0], found[1].iter().sum::<i64>()), (3, 1 << 31));
}
