//! The HTML player, driven in headless Chromium.

mod browser;
mod common;

use common::{Run, dedale};
use serde_json::json;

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

#[test]
fn the_player_works_in_chromium() {
    let folder = tempfile::tempdir().unwrap();
    let pages = PAGES.map(|(puzzle, lang, input)| {
        let file = folder.path().join(puzzle).with_extension("html");
        let show = || dedale(["show", puzzle, "--lang", lang]);
        show().arg("-o").arg(&file).feed(input).success();
        (puzzle.to_owned(), json!({"file": file, "transcript": show().feed(input).success()}))
    });
    let index = folder.path().join("pages.json");
    std::fs::write(&index, serde_json::Value::from_iter(pages).to_string()).unwrap();
    browser::drive("player.js", [index]);
}
