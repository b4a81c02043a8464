//! The counterexample is the true minimum, as a search through every smaller input shows.

use super::*;
use crate::engine::builtin::originals;
use crate::engine::compare::first_difference;
use crate::engine::puzzle::{Behaviour, Mistake, Prediction};

/// Tries every legal input with fewer cells than `found`, if they are few enough. Returns whether they were.
fn assert_nothing_smaller(puzzle: &BuiltIn, found: &Case, fails: impl Fn(&Given) -> bool) -> bool {
    const MOST: usize = 60_000;
    let (format, area) = (puzzle.format(), found.items());
    let sizes = format.sizes_up_to(area.min(24)).into_iter().filter(|size| size.area() < area);
    let mut smaller = sizes.flat_map(|size| (puzzle.generators.every)(format, size));
    for board in smaller.by_ref().take(MOST).filter(|board| puzzle.violations(board).is_empty()) {
        let given = Given {
            input: &format.write(&board),
            answer: puzzle.answer(&board),
            board: &board,
            start: Start::Warm,
        };
        assert!(!fails(&given), "{found:?} was found, but {board:?} fails too");
    }
    smaller.next().is_none()
}

fn output_with(mistake: &Mistake, given: &Given) -> String {
    let Behaviour::Predicted(predict) = &mistake.behaviours[0] else {
        panic!("built-in mistakes are modelled")
    };
    match predict(given.input) {
        Prediction::Right | Prediction::Unknown => given.answer.clone(),
        Prediction::Prints(output) | Prediction::Opens(output) => output,
        Prediction::Fails | Prediction::Hangs | Prediction::Risky => "wrong".into(),
    }
}

#[test]
fn each_modelled_mistake_is_caught_named_and_shrunk_to_the_true_minimum() {
    let (mut all, mut proven) = (0, 0);
    for puzzle in originals() {
        let plan = plan_of(puzzle.id, 30);
        for (index, mistake) in plan.matrix.mistakes.iter().enumerate() {
            let mistakes = plan.matrix.mistakes.clone();
            let failure =
                check(&plan, 2, move |given| (output_with(&mistakes[index], &given), Duration::ZERO))
                    .expect(&mistake.id);
            assert_eq!(id_of(&failure), Some(&*mistake.id), "{}: {:?}", puzzle.id, failure.trial.case);
            let fails = |given: &Given| {
                first_difference(given.answer.as_bytes(), output_with(mistake, given).as_bytes()).is_some()
            };
            proven += usize::from(assert_nothing_smaller(puzzle, &failure.trial.case, fails));
            all += 1;
        }
    }
    assert!(10 * proven >= 9 * all, "only {proven} of {all} minima were small enough to prove");
}

#[test]
fn an_unknown_mistake_is_not_named_yet_shrunk_to_the_true_minimum() {
    type Fails = fn(&Given) -> bool;
    let faults: [(&str, Fails); 7] = [
        ("mecho", |given| given.answer == "3\n"),
        ("atomes", |given| given.answer.contains('H')),
        ("atomes", |given| given.answer.starts_with("3\n")),
        ("pikaptcha1", |given| given.answer.contains("44")),
        ("pikaptcha2", |given| given.answer.contains('4')),
        ("pikaptcha3", |given| given.answer.contains('3')),
        ("ghost-legs", |given| given.answer.contains("A4")),
    ];
    for (id, fails) in faults {
        let failure = check(&plan_of(id, 30), 2, wrong_where(fails)).unwrap();
        assert_eq!(id_of(&failure), None, "{id}");
        let case = &failure.trial.case;
        assert!(
            assert_nothing_smaller(find(id).unwrap(), case, fails),
            "{id}: {case:?} is too large to prove"
        );
    }
}

#[test]
fn a_limit_on_size_is_found_exactly() {
    let failure =
        check(&plan_of("pikaptcha1", 100), 2, wrong_where(|given| given.board.size().width > 64)).unwrap();
    assert_eq!(id_of(&failure), Some("fails-when-large"));
    assert_eq!(failure.trial.case.input, format!("65 1\n{}\n", "0".repeat(65)));
}
