//! `dedale show` in a pipe, and the files that it writes.

mod common;

use std::fs;
use std::path::PathBuf;

use common::{Run, dedale, entries, repository};

const MECHO: &str = include_str!("../src/engine/builtin/mecho/samples/1.in");
const AWKWARD_LABELS: &str = "10 3\n<  &  \x1b  é\n|--|  |--|\n\"  '  {  漢\n";

/// Each puzzle's id with each of its sample inputs.
fn samples() -> Vec<(String, PathBuf)> {
    let folders = entries(&repository("src/engine/builtin"))
        .into_iter()
        .filter(|folder| folder.join("samples").is_dir());
    let samples = folders.flat_map(|folder| {
        let id = folder.file_name().unwrap().to_string_lossy().replace('_', "-");
        let inputs =
            entries(&folder.join("samples")).into_iter().filter(|file| file.extension().unwrap() == "in");
        inputs.map(move |input| (id.clone(), input))
    });
    samples.collect()
}

/// The file that `show` writes from `input`.
fn drawn(arguments: &[&str], input: impl AsRef<[u8]>, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("picture").with_extension(extension);
    assert_eq!(dedale(["show"]).args(arguments).arg("-o").arg(&file).feed(input).success(), "");
    fs::read(file).unwrap()
}

/// The title of a well-formed SVG picture, then its texts.
fn texts(svg: &[u8]) -> Vec<String> {
    let document = roxmltree::Document::parse(std::str::from_utf8(svg).unwrap()).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("title") || node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().to_owned()).collect()
}

fn frame_count(gif: &[u8]) -> usize {
    gif::DecodeOptions::new().read_info(gif).unwrap().into_iter().map(Result::unwrap).count()
}

fn last_caption(transcript: &str) -> &str {
    transcript.lines().last().unwrap().split_once(". ").unwrap().1
}

#[test]
fn every_sample_ends_on_the_same_caption_in_text_and_svg_in_both_languages() {
    for (id, path) in samples() {
        let input = fs::read(&path).unwrap();
        let endings = ["en", "fr"].map(|lang| {
            let transcript = dedale(["show", &id, "--lang", lang]).feed(&input).success();
            assert_eq!(texts(&drawn(&[&id, "--lang", lang], &input, "svg"))[0], last_caption(&transcript));
            last_caption(&transcript).to_owned()
        });
        assert_ne!(endings[0], endings[1], "{}", path.display());
    }
}

#[test]
fn the_transcript_tells_the_wait_the_escape_and_why_one_more_second_fails() {
    let transcript = dedale(["show", "mecho"]).feed(MECHO).success();
    let mut rest = transcript.as_str();
    for passage in [
        "Second 5: the hunters take 6 cells, M included.",
        "Second 2: the runner stays on M.",
        "Second 3: the runner crosses (4,3) just before the hunters take it",
        "Suppose that the runner waits 3 seconds",
        "4  5M 4+ 3× 3  4  5× D",
        "4  5M 4→ 3↑ 3  4  5→ D",
        "The answer is 2:",
    ] {
        rest = rest.split_once(passage).unwrap_or_else(|| panic!("no `{passage}` in\n{transcript}")).1;
    }
}

#[test]
fn answers_that_are_no_route_are_explained() {
    for (puzzle, input, explanation) in [
        (
            "mecho",
            "3 1\nMGD\nTHT\nTTT\n",
            "-1: even leaving at once fails. The runner would have to stop on (1,2)",
        ),
        ("mecho", "3 1\nMTD\nGTT\nHTT\n", "No open cells lead from M to D."),
        ("mecho", "2 0\nMD\nHT\n", "the runner cannot move"),
        ("mecho", "3 1\nMGD\nTTT\nHGG\n", "inf: the way home is open"),
        ("atomes", "1\n2 3\n.#.\n.#.\n", "-1: one can only ever come to rest on 2 cells"),
        ("atomes", "1\n1 2\n.#\n", "-1: the exit, (1,2), is a wall."),
        ("atomes", "1\n1 1\n.\n", "0: the start is the exit"),
        ("pikaptcha1", "1 1\n#\n", "There is no passage"),
        ("pikaptcha2", "1 1\n>\nL\n", "walled in"),
    ] {
        let transcript = dedale(["show", puzzle]).feed(input).success();
        assert!(last_caption(&transcript).contains(explanation), "{transcript}");
        assert!(frame_count(&drawn(&[puzzle], input, "gif")) >= 1);
    }
}

#[test]
fn the_last_step_gives_the_whole_answer() {
    for (id, path) in samples() {
        let answer = fs::read_to_string(path.with_extension("ans")).unwrap();
        let transcript = dedale(["show", &id]).arg(&path).run().success();
        assert!(transcript.contains(&format!("The whole answer:\n{answer}\n")), "{transcript}");
    }
}

#[test]
fn celebrity_z_is_told_with_her_and_the_paparazzi() {
    for input in [MECHO, "3 1\nMGD\nTHT\nTTT\n", "3 1\nMGD\nTTT\nHGG\n", "2 0\nMD\nHT\n"] {
        for lang in ["en", "fr"] {
            let transcript = dedale(["show", "celebrity-z", "--lang", lang]).feed(input).success();
            let words: Vec<_> = transcript.split(|character: char| !character.is_alphabetic()).collect();
            let foreign = ["Mecho", "runner", "hunter", "den", "fuyard", "poursuivant", "repaire"];
            let stray = words.iter().find(|word| foreign.contains(&word.trim_end_matches('s')));
            assert!(transcript.contains("paparazzi") && stray.is_none(), "{stray:?} in {transcript}");
        }
    }
}

#[test]
fn any_step_can_be_drawn() {
    let caption = "Second 2: the hunters take 5 cells next to those they hold.";
    assert_eq!(texts(&drawn(&["mecho", "--step", "2"], MECHO, "svg"))[0], caption);
    assert_eq!(last_caption(&dedale(["show", "mecho", "--step", "2"]).feed(MECHO).success()), caption);
    assert_eq!(frame_count(&drawn(&["mecho", "--step", "2"], MECHO, "gif")), 1);
    assert_eq!(frame_count(&drawn(&["mecho"], MECHO, "GIF")), 20);
}

#[test]
fn labels_stay_text() {
    let transcript = dedale(["show", "ghost-legs"]).env_remove("NO_COLOR").feed(AWKWARD_LABELS).success();
    assert!(transcript.contains("The answer is <' &\" ␛漢 é{."), "{transcript}");
    let texts = texts(&drawn(&["ghost-legs"], AWKWARD_LABELS, "svg"));
    assert!(["<", "&", "␛", "漢"].iter().all(|label| texts.iter().any(|text| text == label)), "{texts:?}");
}

#[test]
fn a_wrong_call_touches_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.svg"), MECHO).unwrap();
    for (arguments, complaint) in [
        (["-o", "good.svg", "-o", "bad.png"], ".html, .svg or .gif"),
        (["-o", "good.svg", "--step", "20"], "from 0 to 19"),
        (["-o", "good.svg", "-o", "map.svg"], "would be lost"),
        (["-o", "good.svg", "-o", "nowhere/bad.svg"], "no such file or folder"),
    ] {
        let said = dedale(["show", "mecho", "map.svg"]).args(arguments).current_dir(&folder).run().refusal(2);
        assert!(said.contains(complaint), "{said}");
        assert_eq!(entries(folder.path()), [folder.path().join("map.svg")]);
    }
}

#[test]
fn a_winding_map_of_contest_size_makes_a_light_page_and_a_short_transcript() {
    let row = |y: usize| match y % 4 {
        _ if y == 0 => format!("HM{}", "G".repeat(798)),
        _ if y == 799 => format!("D{}", "T".repeat(799)),
        1 => format!("{}G", "T".repeat(799)),
        3 => format!("G{}", "T".repeat(799)),
        _ => "G".repeat(800),
    };
    let input = format!("800 2\n{}\n", (0..800).map(row).collect::<Vec<_>>().join("\n"));
    assert!(drawn(&["mecho"], &input, "html").len() < 1_000_000);
    let transcript = dedale(["show", "mecho"]).feed(&input).success();
    assert!(transcript.lines().count() < 400 && transcript.contains(" more steps "), "{transcript}");
    assert!(last_caption(&transcript).contains("gets home during second 160199"), "{transcript}");
}

#[test]
fn a_map_far_beyond_the_contest_gets_an_overview_with_its_answer() {
    let input = format!("1\n1500 1500\n{}", format!("{}\n", ".".repeat(1500)).repeat(1500));
    let caption = texts(&drawn(&["atomes"], input, "svg")).remove(0);
    assert!(caption.contains("too large to play") && caption.ends_with("The answer is 2."), "{caption}");
}

#[test]
fn the_pictures_in_the_docs_are_what_the_tool_draws() {
    for (picture, puzzle, input) in [
        ("mecho.svg", "mecho", "docs/images/mecho.in"),
        ("cube.svg", "pikaptcha4", "src/engine/builtin/pikaptcha4/samples/1.in"),
    ] {
        let (picture, extension) = (format!("docs/images/{picture}"), &picture[picture.len() - 3..]);
        let fresh = drawn(&[puzzle], fs::read(repository(input)).unwrap(), extension);
        assert!(
            fs::read(repository(&picture)).unwrap() == fresh,
            "run: dedale show {puzzle} {input} -o {picture}"
        );
    }
}
