//! A verdict follows from the program and the seed alone, and a right program is never blamed.

use std::sync::Mutex;

use super::*;

#[test]
fn the_number_of_lanes_changes_neither_the_inputs_nor_the_result() {
    let plan = plan_of("atomes", 40);
    let inputs = |lanes| {
        let seen = Arc::new(Mutex::new(Vec::new()));
        let log = seen.clone();
        let is_right = move |given: Given| {
            log.lock().unwrap().push(given.input.to_owned());
            (given.answer, Duration::ZERO)
        };
        assert!(check(&plan, lanes, is_right).is_none());
        let mut inputs = seen.lock().unwrap().clone();
        inputs.sort();
        inputs
    };
    assert_eq!(inputs(1), inputs(5));
    let [alone, together] =
        [1, 5].map(|lanes| check(&plan, lanes, wrong_where(|given| given.answer.contains("HGH"))).unwrap());
    assert_eq!(alone.trial.case.input, together.trial.case.input);
}

#[test]
fn the_time_that_a_program_takes_to_start_does_not_change_its_counterexample() {
    let plan = plan_of("pikaptcha2", 40);
    let found = [0, 15, 300].map(|start_up| {
        let wrong = wrong_where(|given| given.answer.contains("32"));
        check(&plan, 2, move |given| (wrong(given).0, Duration::from_millis(start_up)))
            .unwrap()
            .trial
            .case
            .input
            .clone()
    });
    assert!(found.iter().all(|input| *input == found[0]), "{found:?}");
}

#[test]
fn slow_is_told_from_endless() {
    let plan = plan_of("mecho", 200);
    let slow = check(&plan, 2, |given| {
        (given.answer, Duration::from_nanos(20 * given.board.size().area().pow(2) as u64))
    })
    .unwrap();
    assert_eq!(id_of(&slow), Some("too-slow"));
    assert!(slow.mistake.unwrap().hint.en.contains("16 times as long"));

    let endless = check(&plan, 2, |given| {
        (given.answer, Duration::from_secs(if given.board.values[0] == 2 { 99 } else { 0 }))
    })
    .unwrap();
    assert_eq!(
        (endless.trial.verdict, id_of(&endless), endless.trial.case.items()),
        (Verdict::TimeLimit, Some("endless-loop"), 4)
    );
}

#[test]
fn too_slow_names_the_worst_shape() {
    // Only a long route makes it slow.
    let time = |given: &Given| given.answer.lines().next().unwrap().parse::<u64>().unwrap_or(0).pow(2) * 50;
    let slow = check(&plan_of("atomes", 300), 2, move |given| {
        (given.answer.clone(), Duration::from_nanos(time(&given)))
    })
    .unwrap();
    let hint = slow.mistake.unwrap().hint.en;
    assert!(hint.contains("`zigzag` is its slowest"), "{hint}");
}

#[test]
fn a_failure_that_a_cold_run_does_not_repeat_is_said_to_be_so() {
    let is_wrong_when_warm = wrong_where(|given| given.start == Start::Warm);
    let failure = check(&plan_of("mecho", 10), 2, is_wrong_when_warm).unwrap();
    assert!(!failure.is_repeatable && failure.mistake.is_none());
}

#[test]
fn a_program_that_is_slow_on_one_small_map_but_within_the_limit_is_accepted() {
    let time = |board: &Board| Duration::from_millis(if board.size().area() == 4 { 1900 } else { 0 });
    assert!(check(&plan_of("mecho", 10), 2, move |given| (given.answer, time(given.board))).is_none());
}
