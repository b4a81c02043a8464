use std::collections::HashSet;

use super::*;
use crate::engine::model::Shape;
use crate::engine::model::general::laws::check_legal;

fn size_of(model: &GeneralModel, input: &str) -> usize {
    model.parse(input).unwrap().measure().size
}

fn stress_cases(model: &dyn InputModel) -> Vec<(String, Option<String>)> {
    let recipes = pollster::block_on(model.stress_cases(1, &Lenient)).unwrap();
    recipes.iter().map(|recipe| (recipe.label(), make(&**recipe))).collect()
}

#[test]
fn every_exercise_gets_varied_legal_inputs_of_the_size_asked() {
    for Exercise { name, model, .. } in exercises() {
        let (most, mut seen) = (12.max(*model.sizes().start()), HashSet::new());
        for stream in 0..40 {
            let input = make(&*model.random(7, stream, 1..=most, None).unwrap());
            let input = input.unwrap_or_else(|| panic!("{name} has no input {stream}"));
            check_legal(&model, &input, 0);
            assert!(size_of(&model, &input) <= most, "{name}: {input}");
            seen.insert(input);
        }
        assert!(seen.len() >= 20, "{name} has only {} inputs", seen.len());
    }
}

#[test]
fn the_tiniest_inputs_come_once_each_from_the_simplest() {
    for Exercise { name, model, .. } in exercises() {
        let inputs: Vec<_> = model.tiniest().take(30).collect();
        inputs.iter().for_each(|input| check_legal(&model, input, 0));
        let complexities: Vec<_> =
            inputs.iter().map(|it| model.parse(it).unwrap().measure().complexity).collect();
        assert!(complexities.is_sorted(), "{name}: {inputs:?}");
        assert_eq!(inputs.iter().collect::<HashSet<_>>().len(), inputs.len(), "{name}: {inputs:?}");
    }
}

#[test]
fn the_tiniest_inputs_leave_none_out() {
    let count = |text| model(text).tiniest().count();
    assert_eq!(count("n\na[n]\n1 <= n <= 4\n0 <= a <= 2"), 3 + 9 + 27 + 81);
    assert_eq!(count("n\np[n]\n1 <= n <= 4\np: permutation"), 1 + 2 + 6 + 24);
    // Cayley's formula.
    assert_eq!(count("n\np[n - 1]\n1 <= n <= 5\np: parents"), 1 + 1 + 3 + 16 + 125);
    // Catalan's numbers.
    assert_eq!(count("s\n1 <= |s| <= 8\ns: \"()\", balanced"), 1 + 2 + 5 + 14);
}

#[test]
fn sweeps_and_stress_cases_are_legal_and_reach_the_largest_size() {
    for Exercise { name, model, .. } in exercises() {
        let capped = model.narrowed(&[], Some(14)).unwrap();
        let sweep = pollster::block_on(capped.sweep(1, &Lenient)).unwrap();
        let mut inputs: Vec<_> = sweep.iter().filter_map(|recipe| make(&**recipe)).collect();
        assert!(4 * inputs.len() >= 3 * sweep.len(), "{name}: {} of {}", inputs.len(), sweep.len());
        for (label, input) in stress_cases(&*capped) {
            inputs.push(input.unwrap_or_else(|| panic!("{name} has no case `{label}`")));
        }
        inputs.iter().for_each(|input| check_legal(&model, input, 0));
        assert_eq!(
            inputs.iter().map(|input| size_of(&model, input)).max(),
            Some(*capped.sizes().end()),
            "{name}"
        );
    }
}

#[test]
#[ignore = "long"]
fn every_exercise_is_made_and_read_at_its_largest() {
    for Exercise { name, model, .. } in exercises() {
        let recipes = pollster::block_on(model.stress_cases(1, &Lenient)).unwrap();
        let recipe = recipes.iter().find(|recipe| recipe.label() == "random").unwrap();
        let input = make(&**recipe).unwrap_or_else(|| panic!("{name} has no largest input"));
        assert!(model.validate(&input).is_ok(), "{name}");
        assert!(size_of(&model, &input) == *model.sizes().end() || input.len() > 500_000, "{name}");
    }
}

#[test]
fn lists_get_ties_runs_ends_and_sums_that_overflow() {
    let model = exercise("increasing-array");
    let lists: Vec<_> = random_inputs(&model, 8).take(400).map(|input| numbers(&input).remove(1)).collect();
    let some = |is_wanted: fn(&[i64]) -> bool| lists.iter().any(|list| list.len() >= 6 && is_wanted(list));
    assert!(some(|list| list.iter().all(|&value| value == list[0])));
    assert!(some(|list| list.is_sorted_by(|a, b| a < b)) && some(|list| list.is_sorted_by(|a, b| a > b)));
    assert!(some(|list| list.contains(&1) && list.contains(&1_000_000_000)));
    assert!(some(|list| list.iter().sum::<i64>() > u32::MAX.into()));
}

#[test]
fn trees_get_paths_and_stars() {
    let model = model("n\nrepeat n - 1: u v\n2 <= n <= 50\nu v: tree on n");
    let greatest_degree = |input: String| {
        let ends = numbers(&input)[1..].concat();
        (1..=50).map(|vertex| ends.iter().filter(|&&end| end == vertex).count()).max().unwrap()
    };
    let degrees: Vec<_> =
        stress_cases(&model).into_iter().map(|(_, input)| greatest_degree(input.unwrap())).collect();
    assert!(degrees.contains(&2) && degrees.contains(&49), "{degrees:?}");
}

#[test]
fn a_sum_is_shared_among_many_cases_or_spent_on_one() {
    let model = model("t\nrepeat t:\n  n\n  a[n]\n1 <= t <= 100\n1 <= n <= 1000\nsum n <= 1000\n0 <= a <= 9");
    let sizes = |input: String| numbers(&input).iter().skip(1).step_by(2).map(|line| line[0]).collect();
    let all: Vec<Vec<_>> = stress_cases(&model).into_iter().map(|(_, input)| sizes(input.unwrap())).collect();
    assert!(all.contains(&vec![1000]) && all.contains(&vec![10; 100]), "{all:?}");
}

#[test]
fn no_turn_starts_with_the_line_that_ends_its_repeat() {
    for text in [
        "repeat t until \"b\": s\n1 <= t <= 3\n1 <= |s| <= 2\ns: \"ab\"",
        "repeat t until \"0\": s\n1 <= t <= 3\n1 <= |s| <= 2\ns: digits",
        "repeat t until \"0\": k a[k]\n1 <= t <= 3\n0 <= k <= 2\n1 <= a <= 9",
    ] {
        let model = model(text);
        for input in model.tiniest().take(20).chain(random_inputs(&model, 3).take(40)) {
            check_legal(&model, &input, 10);
        }
    }
}

#[test]
fn grids_keep_their_ten_shapes() {
    let model = exercise("labyrinth");
    let map = |shape| make(&*model.random(1, 0, 21..=21, Some(shape)).unwrap()).unwrap();
    assert_eq!(Shape::ALL.map(map).into_iter().collect::<HashSet<_>>().len(), 10);
    assert!(!map(Shape::Open).contains('#'));
    assert!(map(Shape::Tall).starts_with("21 ") && map(Shape::Wide).lines().count() <= 4);
}

#[test]
fn coordinates_spread_over_the_map() {
    let model = exercise("wizard-in-maze");
    let corner = |input: String| {
        let head = numbers(&input.lines().take(2).collect::<Vec<_>>().join("\n"));
        (2 * head[1][0] > head[0][0] + 1, 2 * head[1][1] > head[0][1] + 1)
    };
    assert_eq!(random_inputs(&model, 12).take(60).map(corner).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn a_size_caps_counts_but_neither_values_nor_fixed_sizes() {
    let capped = model("n\na[n]\ng[9][9]\n1 <= n <= 100\n0 <= a, g <= 1000").narrowed(&[], Some(3)).unwrap();
    let inputs: Vec<_> =
        stress_cases(&*capped).into_iter().map(|(_, input)| numbers(&input.unwrap())).collect();
    assert!(inputs.iter().all(|lines| lines[0][0] <= 3 && lines.len() == 11));
    assert!(inputs.iter().any(|lines| lines[1].contains(&1000)));
    assert!(model("n\na[n]\n5 <= n <= 9\n0 <= a <= 1").narrowed(&[], Some(4)).is_none());
}
