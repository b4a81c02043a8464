//! The validator that is made from a format, held against the format itself.

use std::path::Path;
use std::process::Command;
use std::{fs, iter};

use super::*;
use crate::engine::check::spread;
use crate::engine::model::InputModel;
use crate::engine::random::Random;
use crate::solvers::input::Ragged;

/// Prints the validator's status on each input, all in one process.
const DRIVER: &str = "
import json, sys
from validate_general import Lines, check_format
for form, inputs in json.load(open(sys.argv[1])):
    for given in inputs:
        try:
            check_format(Lines(given.encode()), form)
            print(42, file=sys.stderr)
        except SystemExit as refusal:
            print(refusal.code, file=sys.stderr)
";

/// What the exercises of `tests/formats` leave out.
const RARE_FORMATS: [&str; 8] = [
    "n\ns[n]\n0 <= n <= 8\ns: \"()\", balanced",
    "n\nrepeat n as i:\n    row[i]\n1 <= n <= 4\n0 <= row <= 9, non-increasing",
    "\"BEGIN\" k\na[n]\n\"\"\nb[m]\n0 <= n, m <= 4\n|a| <= 9, odd\nb: one of 1, 2, 5\n0 <= k <= 2^n\nsum a <= 9",
    "n\np[n - 1]\n1 <= n <= 6\np: parents, from 0",
    "n m\nrepeat m: u v\n1 <= n <= 5\n0 <= m <= 6\nu v: graph on n, connected",
    "repeat t until end:\n    x s\n1 <= t <= 4\n-2 <= x <= 2, real\n1 <= |s| <= 2\ns: \"ab\", distinct",
    "grid[n][n]\n1 <= n <= 4\ngrid: \".#\", spaced, at most 2 \"K\"",
    "s\n1 <= |s| <= 6\ns: \"0-9\"\ns[1] = \"1-9\"",
];

fn mutated(input: &str, random: &mut Random) -> String {
    let mut bytes = input.as_bytes().to_vec();
    let (here, there) = (random.below(bytes.len()), random.below(bytes.len()));
    match random.below(8) {
        0 => _ = bytes.remove(here),
        1 => bytes.insert(here, random.pick(b" \n0-")),
        2 | 3 => bytes.swap(here, there),
        4 | 5 => bytes[here] = random.pick(b"0123456789"),
        _ => bytes[here] = bytes[there],
    }
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_generated_validator_accepts_just_what_its_format_does() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = fs::read_dir(root.join("tests/formats")).unwrap().map(|entry| entry.unwrap().path());
    let exercises = paths.filter(|path| path.extension().is_some_and(|end| end == "format"));
    let exercises = exercises
        .map(|path| (fs::read_to_string(&path).unwrap(), fs::read_to_string(path.with_extension("in")).ok()));
    let (mut batches, mut expected) = (Vec::new(), Vec::new());
    for (text, sample) in exercises.chain(RARE_FORMATS.map(|text| (text.into(), None))) {
        let (model, mut random) = (GeneralModel::new(&text).unwrap(), Random::new(1, 0));
        let mut legal = spread(&model.tiniest().take(400).collect::<Vec<_>>(), 16);
        legal.extend(sample);
        let last = model.parse(legal.last().unwrap()).unwrap();
        legal.extend((0..20).filter_map(|_| last.altered(&mut random)));
        let mut inputs = Vec::new();
        for input in legal.into_iter().filter(|input| (1..2000).contains(&input.len())) {
            inputs.extend(iter::repeat_with(|| mutated(&input, &mut random)).take(8));
            inputs.push(input);
        }
        for input in &inputs {
            let is_tidy = model.read(input.as_bytes(), Ragged::Refuse).is_ok_and(|(tidy, _)| tidy == *input);
            let status = if is_tidy && model.validate(input).is_ok() { "42" } else { "43" };
            expected.push((status, format!("{text}\n{input:?}")));
        }
        batches.push(json!([model.described(), inputs]));
    }

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, Value::from(batches).to_string()).unwrap();
    let mut python = Command::new("python3");
    let ran = python
        .args(["-B", "-c", DRIVER])
        .arg(file.path())
        .current_dir(root.join("src/host/export/scripts"))
        .output()
        .unwrap();
    let statuses = String::from_utf8(ran.stderr).unwrap();
    let statuses: Vec<_> = statuses.lines().collect();
    assert!(ran.status.success(), "{}", statuses[statuses.len().saturating_sub(20)..].join("\n"));
    assert_eq!(statuses.len(), expected.len());
    let wrong: Vec<_> = expected.iter().zip(statuses).filter(|((status, _), own)| status != own).collect();
    assert!(wrong.is_empty(), "{} differ, such as {:#?}", wrong.len(), spread(&wrong, 12));
    let legal = expected.iter().filter(|(status, _)| *status == "42").count();
    assert!(legal > 1000 && expected.len() - legal > 1000, "{legal} of {}", expected.len());
}
