//! What must hold of any format text and any input. The property tests and the fuzzer both assert it.

use super::GeneralModel;
use super::generate::generate;
use super::generate::style::Style;
use super::write::write;
use crate::engine::model::InputModel;
use crate::engine::random::Random;
use crate::solvers::input::Ragged;

/// A text is refused with a line, a cause and a fix, or else all that its model makes and reads is lawful.
/// Returns whether it was accepted.
pub fn check_format(text: &str, input: &[u8]) -> bool {
    let model = match GeneralModel::new(text) {
        Ok(model) => model,
        Err(error) => {
            assert!((1..=text.lines().count().max(1)).contains(&error.line), "{error:?} in\n{text}");
            assert!(!error.cause.fr.is_empty() && !error.fix.fr.is_empty());
            return false;
        }
    };
    check_reading(&model, input);
    let mut random = Random::new(text.len() as u64, 0);
    for size in [2, 5].into_iter().filter(|_| model.smallest.0.len() < 500) {
        let style = Style::random(&model.schema, size, &mut random);
        if let Some(input) = generate(&model.schema, &style, &mut random) {
            check_legal(&model, &write(&input), 30);
        }
    }
    true
}

/// Bytes are refused at one of their lines, or rewritten as a text that reads as itself.
pub fn check_reading(model: &GeneralModel, bytes: &[u8]) {
    match model.read(bytes, Ragged::Refuse) {
        Ok((input, _)) if model.validate(&input).is_ok() => check_legal(model, &input, 10),
        Ok(_) => {}
        Err(error) => assert!(error.line() <= bytes.len() + 1, "{error:?}"),
    }
}

/// `input` is legal and reads as itself. So do its first `edits`, each of which is simpler.
pub fn check_legal(model: &GeneralModel, input: &str, edits: usize) {
    let complexity = |input: &str| {
        let context = || format!("{input:?} in\n{}", model.text());
        assert!(model.validate(input).is_ok(), "{:?}: {}", model.validate(input), context());
        let read = model.read(input.as_bytes(), Ragged::Refuse).ok();
        assert_eq!(read.as_ref().map(|(read, _)| &**read), Some(input), "{}", context());
        model.parse(input).map(|parsed| parsed.measure().complexity)
    };
    let (own, parsed) = (complexity(input), model.parse(input).expect("a legal input reads"));
    for simpler in parsed.simpler().take(edits).filter_map(|edit| edit()) {
        assert!(complexity(&simpler) < own, "{simpler:?} is no simpler than {input:?}");
    }
    if let Some(altered) = parsed.altered(&mut Random::new(0, 0)).filter(|_| edits > 0) {
        complexity(&altered);
    }
    assert!(model.picture(input).is_none_or(|picture| picture.step_count() == 1));
}
