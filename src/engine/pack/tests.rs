//! Packs as the engine reads them. `tests/pack.rs` has the commands.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::archive::{self, MOST_UNPACKED};
use super::contents::Contents;
use super::{MOST_BYTES, Pack};
use crate::engine::random::Random;

const RELEASED: &[u8] = include_bytes!("../../../tests/packs/pair.dedale");

fn released() -> Contents {
    archive::read(RELEASED).unwrap()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The released pack, with one key of its manifest and all its cases replaced.
fn with(key: &str, value: serde_json::Value, cases: &[u8]) -> Vec<u8> {
    let mut manifest = serde_json::to_value(released().manifest).unwrap();
    manifest[key] = value;
    zipped(&[("pack.json", manifest.to_string().as_bytes()), ("cases.jsonl", cases), ("checker.py", b"")])
}

fn refusal(bytes: &[u8]) -> String {
    Pack::read(bytes).err().expect("it is refused").message.en.into()
}

#[test]
fn what_is_written_reads_back() {
    assert_eq!(archive::read(&archive::write(&released()).unwrap()).unwrap(), released());
}

#[test]
fn an_unknown_key_is_ignored_and_a_later_format_asks_for_an_update() {
    let case = archive::line_of(&released().cases[0]);
    assert!(Pack::read(&with("colour", json!("blue"), &case)).is_ok());
    assert!(
        refusal(&zipped(&[("pack.json", br#"{"format": 2}"#)]))
            .contains("format 2, and needs a newer dedale")
    );
}

#[test]
fn what_is_not_a_pack_is_named() {
    for (bytes, cause) in [
        (&b""[..], "it is empty"),
        (b"\n<!doctype html>", "a web page"),
        (b"3 4\n", "not a zip"),
        (&RELEASED[..RELEASED.len() / 2], "cut short"),
        (&zipped(&[("notes.txt", b"")]), "no `pack.json`"),
        (&vec![0; MOST_BYTES + 1], "over 5 MB"),
    ] {
        assert!(refusal(bytes).contains(cause), "{cause}");
    }
}

#[test]
fn names_and_limits_that_would_reach_the_system_are_refused() {
    let case = archive::line_of(&released().cases[0]);
    for (key, value) in [
        ("id", json!("../up")),
        ("id", json!("-o")),
        ("checker", json!("checker.py/../main.py")),
        ("checker", json!("checker.exe")),
        ("input_file", json!("/tmp/given.in")),
        ("input_file", json!("random.py")),
        ("output_file", json!(".profile")),
        ("seconds", json!(1e300)),
        ("memory_mib", json!(u64::MAX)),
    ] {
        assert!(refusal(&with(key, value, &case)).contains(&format!("`{key}` is out of bounds")), "{key}");
    }
}

#[test]
fn cases_are_bounded_whatever_the_zip_announces() {
    let changed = |key: &str, value| {
        let mut case = serde_json::to_value(&released().cases[0]).unwrap();
        case[key] = value;
        case.to_string().into_bytes()
    };
    for (cases, cause) in [
        (vec![b' '; MOST_UNPACKED + 1], "unpacks to more than 40 MB"),
        (Vec::new(), "1 to 20000 inputs"),
        (vec![b'\n'; 20_001], "1 to 20000 inputs"),
        (changed("size", json!(u32::MAX)), "line 1 of `cases.jsonl`"),
        (changed("items", json!(u32::MAX)), "line 1 of `cases.jsonl`"),
        (changed("predictions", json!(vec!["right"; 99])), "line 1 of `cases.jsonl`"),
    ] {
        assert!(refusal(&with("format", json!(1), &cases)).contains(cause), "{cause}");
    }
}

#[test]
fn a_damaged_pack_is_refused_or_means_the_same() {
    let (mut random, whole, mut refused) = (Random::new(1, 0), released(), 0);
    for _ in 0..300 {
        let mut bytes = RELEASED.to_vec();
        // Half of the time in the zip's index, which is at its end.
        let reach = random.pick(&[200, bytes.len()]);
        bytes[RELEASED.len() - 1 - random.below(reach)] ^= 1 << random.below(8);
        match archive::read(&bytes) {
            Ok(contents) => assert_eq!(contents, whole),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100);
}
