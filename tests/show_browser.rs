//! The HTML player, driven in headless Chromium.

mod browser;
mod common;

use std::path::{Path, PathBuf};

use common::{Run, dedale};
use serde_json::{Value, json};

/// Each becomes a page, named as `browser/player.js` knows it.
const PAGES: [(&str, &str, &str); 8] = [
    ("mecho", "en", include_str!("../src/engine/builtin/mecho/samples/1.in")),
    ("celebrity-z", "fr", "3 1\nMGD\nTHT\nTTT\n"),
    ("atomes", "en", include_str!("../src/engine/builtin/atomes/samples/1.in")),
    ("pikaptcha1", "fr", include_str!("../src/engine/builtin/pikaptcha1/samples/1.in")),
    ("pikaptcha2", "en", include_str!("../src/engine/builtin/pikaptcha2/samples/1.in")),
    ("pikaptcha3", "fr", include_str!("../src/engine/builtin/pikaptcha3/samples/1.in")),
    ("pikaptcha4", "en", include_str!("../src/engine/builtin/pikaptcha4/samples/1.in")),
    ("ghost-legs", "en", "10 4\n<  &  \x1b  !\n|--|  |--|\n|  |--|  |\n\"  b  /  >\n"),
];

/// Writes what `show` draws of `input`, with further `options`.
fn drawn(file: PathBuf, puzzle: &str, options: &[&str], input: &str) -> PathBuf {
    dedale(["show", puzzle]).args(options).arg("-o").arg(&file).feed(input).success();
    file
}

fn drive_with_index(script: &str, folder: &Path, index: Value) {
    let file = folder.join("index.json");
    std::fs::write(&file, index.to_string()).unwrap();
    browser::drive(script, [file]);
}

/// An open map of `side` × `side` with thirty dens along one row.
fn thirty_dens(side: usize) -> String {
    let row = |y: usize| match y {
        0 => format!("MD{}", "G".repeat(side - 2)),
        _ if y == side / 2 => format!("{:G<side$}", format!("{:G>1$}", "H", side / 31).repeat(30)),
        _ => "G".repeat(side),
    };
    format!("{side} 1\n{}\n", (0..side).map(row).collect::<Vec<_>>().join("\n"))
}

fn generated(puzzle: &str, size: &str, shape: &str) -> String {
    dedale(["gen", puzzle, "--size", size, "--shape", shape]).run().success()
}

#[test]
fn the_player_works_in_chromium() {
    let folder = tempfile::tempdir().unwrap();
    let page = |name: &str, puzzle: &str, lang: &str, input: &str| {
        let file = drawn(folder.path().join(name).with_extension("html"), puzzle, &["--lang", lang], input);
        json!({"file": file, "answer": dedale(["solve", puzzle]).feed(input).success()})
    };
    let mut pages = json!({
        "long-ladder": page("long-ladder", "ghost-legs", "en", &generated("ghost-legs", "60", "dense")),
        "long-route": page("long-route", "atomes", "fr", &format!("1\n45 2\n{}..\n", "..\n#.\n..\n.#\n".repeat(11))),
        "thirty-dens": page("thirty-dens", "mecho", "en", &thirty_dens(800)),
    });
    for (puzzle, lang, input) in PAGES {
        pages[puzzle] = page(puzzle, puzzle, lang, input);
        pages[puzzle]["transcript"] = dedale(["show", puzzle, "--lang", lang]).feed(input).success().into();
    }
    drive_with_index("player.js", folder.path(), pages);
}

#[test]
fn the_player_works_under_a_finger() {
    let folder = tempfile::tempdir().unwrap();
    let pages = [PAGES[0], PAGES[6]].map(|(puzzle, lang, input)| {
        drawn(folder.path().join(puzzle).with_extension("html"), puzzle, &["--lang", lang], input)
    });
    browser::drive("gestures.js", pages);
}

#[test]
fn the_player_draws_what_the_svg_picture_shows() {
    let folder = tempfile::tempdir().unwrap();
    let small = PAGES.map(|(puzzle, _, input)| (puzzle, input.to_owned()));
    // Small tiles, then a bitmap.
    let large = [("atomes", generated("atomes", "30", "sparse")), ("mecho", thirty_dens(124))];
    let traces = small.into_iter().chain(large).enumerate().map(|(index, (puzzle, input))| {
        let transcript = dedale(["show", puzzle]).feed(&input).success();
        let last: usize =
            transcript.lines().last().unwrap().split('.').next().unwrap().trim().parse().unwrap();
        let pictures = (0..=6).map(|sixths| (last * sixths / 6).to_string()).map(|step| {
            let file = folder.path().join(format!("{index}-{puzzle}-{step}.svg"));
            (step.clone(), json!(drawn(file, puzzle, &["--step", &step], &input)))
        });
        let page = drawn(folder.path().join(format!("{index}.html")), puzzle, &[], &input);
        json!({"page": page, "pictures": pictures.collect::<Value>()})
    });
    drive_with_index("pictures.js", folder.path(), traces.collect());
}
