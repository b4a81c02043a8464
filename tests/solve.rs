//! `solve`, `validate` and the command line around them.

mod common;

use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Stdio};

use common::{Run, dedale, entries, installed, puzzle_of, repository};
use serde_json::json;

const MECHO: &str = "7 3\nTTTTTTT\nTGGGGGT\nTGGGGGT\nMGGGGGD\nTGGGGGT\nTGGGGGT\nTGHHGGT\n";

#[test]
fn every_accepted_input_gives_its_answer_and_owns_up_to_guesses() {
    for path in
        entries(&repository("tests/inputs/accepted")).iter().filter(|path| path.extension().unwrap() == "in")
    {
        let ran = dedale(["solve", puzzle_of(path)]).arg(path).run();
        let is_guess = ["title", "swapped", "no-size", "marked-map"]
            .iter()
            .any(|word| path.file_name().unwrap().to_string_lossy().contains(word));
        assert_eq!(ran.stderr.starts_with("note: "), is_guess, "{}: {}", path.display(), ran.stderr);
        assert_eq!(
            ran.success(),
            fs::read_to_string(path.with_extension("ans")).unwrap(),
            "{}",
            path.display()
        );
    }
}

#[test]
fn every_refused_input_is_pointed_at_in_both_languages() {
    let places = ["2:4", "6:6", "3:2", "3:5", "1:1", "9:1", "2:8", "3:3", "3:6", "1:1", "3:1", "3:5"];
    let paths = entries(&repository("tests/inputs/refused"));
    assert_eq!(paths.len(), places.len());
    for (path, place) in paths.iter().zip(places) {
        for (lang, words) in [("en", ["^ expected", "help:"]), ("fr", ["^ attendu", "aide :"])] {
            let error = dedale(["solve", puzzle_of(path), "--lang", lang]).arg(path).run().refusal(2);
            assert!(error.contains(&format!("{}:{place}:", path.display())), "{error}");
            assert!(words.iter().all(|word| error.contains(word)), "{error}");
        }
    }
}

#[test]
fn ragged_rows_are_named_and_can_be_padded() {
    let path = repository("tests/inputs/refused/mecho.ragged.in");
    let error = dedale(["solve"]).arg(&path).run().refusal(2);
    assert!(
        error.contains("rows 1, 2, 3, 4, 6, 7") && error.contains("--pad") && error.contains("about mecho"),
        "{error}"
    );
    let padded = dedale(["solve", "mecho", "--pad"]).arg(&path).run();
    assert!(padded.stderr.contains("padded 6 short rows"), "{}", padded.stderr);
    assert_eq!(padded.success(), "2\n");
}

#[test]
fn what_is_unclear_is_refused_rather_than_guessed() {
    for (puzzle, input, words) in [
        ("pikaptcha1", "000?#\n#0#00\n00#0#\n", "1:4: `?`"),
        ("pikaptcha1", "0 0\n", "`W` cannot be 0"),
        ("pikaptcha1", "2 1\n00\n2 1\n00\n", "3:1"),
        ("pikaptcha1", "2 1.5\n00\n", "`H` cannot be 1.5"),
        ("pikaptcha1", "2 99999999999999999999\n00\n", "1:3"),
        ("pikaptcha2", "2 1\n>0\nX\n", "3:1: the last line should give the hand"),
        ("pikaptcha2", "2 1\n>0\n", "is missing"),
        ("pikaptcha3", "3 1\n>00\nL\n", "an even number"),
        ("mecho", "MD\nGH\n", "the header is missing"),
        ("mecho", "2\nMD\nGH\n", "1 number instead of 2"),
        ("mecho", "2 1\nМD\nGH\n", "U+041C"),
        ("atomes", "2\n1 1\n.\n", "`flag` cannot be 2"),
        ("atomes", "X..\n...\n", "lacks `Y`"),
        ("atomes", MECHO, "looks like an input of `mecho`"),
    ] {
        let error = dedale(["solve", puzzle]).feed(input).refusal(2);
        assert!(error.contains(words), "{input}{error}");
    }
}

#[test]
fn only_a_command_that_can_pad_offers_to() {
    let ragged = "3 2\n000\n00\n";
    assert!(dedale(["show", "pikaptcha1"]).feed(ragged).refusal(2).contains("--pad"));
    let error = dedale(["validate", "pikaptcha1", "--lang", "fr"]).feed(ragged).refusal(2);
    assert!(error.contains("la ligne 2 de la carte n'a pas 3 cases") && !error.contains("--pad"), "{error}");
}

#[test]
fn a_damaged_sample_points_to_the_clean_one() {
    let damaged = fs::read(repository("tests/inputs/refused/mecho.ragged.in")).unwrap();
    for (call, advice) in [
        (&["solve", "celebrity-z"][..], "`dedale about celebrity-z`"),
        (&["validate", "mecho"], "`dedale about mecho`"),
        (&["solve"], "`dedale about mecho`"),
    ] {
        let error = dedale(call).feed(&damaged).refusal(2);
        assert!(error.contains(advice), "{error}");
    }
    assert!(!dedale(["solve", "mecho"]).feed("3 1\nMGD\nTH\nTTT\n").refusal(2).contains("dedale about"));
}

#[test]
fn two_maps_without_a_header_are_not_read_as_one() {
    for (puzzle, input, place) in [
        ("pikaptcha1", "00#\n#00\n\n0#0\n000\n", "4:1: a second map"),
        ("pikaptcha1", "00#\r\n\r\n#00\r\n\r\n\r\n0#0\r\n\r\n000\r\n", "6:1: a second map"),
        ("pikaptcha1", "```\n00#\n#00\n```\n```\n0#\n00\n```\n", "6:1: a second map"),
        ("atomes", "..#\n...\n\n...\n", "4:1: a second map"),
        ("ghost-legs", "A  B\n|--|\n1  2\n\nC  D\n|  |\n3  4\n", "5:1: there is more"),
    ] {
        let error = dedale(["solve", puzzle, "--pad"]).feed(input).refusal(2);
        assert!(error.contains(place), "{error}");
    }
    assert_eq!(dedale(["solve", "pikaptcha1"]).feed("00\n\n0#\n\n00\n").success(), "21\n2#\n21\n");
    let faces = [">0\n##\n", "##\n##\n", "##\n##\n", "##\n##\n", "##\n##\n", "##\n##\nR\n"];
    let [together, apart] =
        ["", "\n"].map(|gap| dedale(["solve", "pikaptcha4"]).feed(faces.join(gap)).success());
    assert_eq!(together, apart);
}

#[test]
fn how_a_file_was_saved_or_pasted_is_named_as_the_cause() {
    let numbered = |input: &str, margin: &str| -> Vec<u8> {
        (1..)
            .zip(input.lines())
            .flat_map(|(number, line)| format!("{number:>3}{margin}{line}\n").into_bytes())
            .collect()
    };
    let ladder = "4 3\nA  B\n|--|\n1  2\n";
    for (puzzle, input, cause) in [
        ("mecho", b"PK\x03\x04\x14\0\x06\0word/document.xml".to_vec(), "a Word document (.docx)"),
        ("atomes", b"{\\rtf1\\ansi\n1\\par\n1 2\\par\n..\\par\n}".to_vec(), "an RTF document"),
        ("ghost-legs", b"%PDF-1.7\n".to_vec(), "a PDF document"),
        ("mecho", numbered(MECHO, "\t"), "1:3: the lines are numbered"),
        ("mecho", numbered(MECHO, " | "), "the lines are numbered"),
        ("atomes", numbered("1\n2 2\n..\n#.\n", ". "), "the lines are numbered"),
        ("ghost-legs", numbered(ladder, " "), "the lines are numbered"),
        ("ghost-legs", numbered(ladder, " | "), "the lines are numbered"),
        ("pikaptcha1", b"2 2\n1: 0#\n2: 00\n".to_vec(), "2:1: the lines are numbered"),
        (
            "pikaptcha2",
            b"3 2\n0&gt;0\n#0#\nR\n".to_vec(),
            "2:2: `&gt;` is how the source of a web page writes `>`",
        ),
        ("pikaptcha2", b"&lt;0\n#0\nL\n".to_vec(), "1:1: `&lt;`"),
        ("ghost-legs", b"4 3\nA  &amp;\n|--|\n1  2\n".to_vec(), "2:4: `&amp;`"),
    ] {
        for call in [&["solve", puzzle][..], &["solve"]] {
            let error = dedale(call).feed(&input).refusal(2);
            assert!(error.contains(cause) && error.matches("help:").count() == 1, "{call:?}: {error}");
        }
    }
}

#[test]
fn dashes_and_bars_are_legal_labels() {
    for line_end in ["\n", "\r\n"] {
        let ladder = ["4 4", "|  -", "|--|", "|  |", "-  |", ""].join(line_end);
        dedale(["validate", "ghost-legs"]).feed(&ladder).success();
        assert_eq!(dedale(["solve", "ghost-legs"]).feed(&ladder).success(), "||\n--\n");
    }
}

#[cfg(unix)]
#[test]
fn an_input_truncated_while_it_is_read_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shrinking.in");
    fs::write(&path, format!("1000 4000\n{}", format!("{}\n", "0".repeat(1000)).repeat(4000))).unwrap();
    let mut solve = dedale(["solve", "pikaptcha1", "--lang", "fr"]);
    let mut child = solve.arg(&path).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The answer is far longer than a pipe, so most of the map is still to be read.
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 10]).unwrap();
    File::create(&path).unwrap();
    let output = child.wait_with_output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && error.contains("shrinking.in a été tronqué"), "{error}");
}

#[test]
fn a_huge_input_of_another_puzzle_is_recognised_too() {
    let maze = format!("3000 3000\n{}", format!("{}\n", "0#".repeat(1500)).repeat(3000));
    let error = dedale(["solve", "mecho"]).feed(maze).refusal(2);
    assert!(error.contains("looks like an input of `pikaptcha1`"), "{error}");
}

#[test]
fn a_fault_at_the_end_of_a_huge_file_leaves_the_output_empty() {
    let folder = tempfile::tempdir().unwrap();
    let (path, row) = (folder.path().join("huge.in"), "0#".repeat(1500));
    fs::write(&path, format!("3000 2000\n{}{}\x1b#\n", format!("{row}\n").repeat(1999), &row[2..])).unwrap();
    let error = dedale(["solve", "pikaptcha1"]).arg(&path).run().refusal(2);
    assert!(error.contains("huge.in:2001:2999:") && error.len() < 1000 && !error.contains('\x1b'), "{error}");
}

#[test]
fn input_over_the_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sparse.in");
    File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(dedale(["solve"]).arg(&path).run().refusal(2).contains("256 MiB"));
}

#[test]
fn memory_stays_within_64_mib_and_12_bytes_a_cell() {
    if !cfg!(target_os = "linux") || !installed(&["sh"]) {
        return;
    }
    let rows = |row: &str, count| format!("{row}\r\n").repeat(count);
    let edge = "G".repeat(2998);
    for (puzzle, cells, input) in [
        ("mecho", 9_000_000, format!("3000 2\nH{edge}G\n{}M{edge}D\n", rows(&"G".repeat(3000), 2998))),
        ("atomes", 8_000_000, format!("1\n8000000 1\n{}", rows(".", 8_000_000))),
        ("pikaptcha2", 8_000_000, format!("8000000 1\n>{}\r\nL\n", "0".repeat(7_999_999))),
    ] {
        let script = format!("ulimit -v {}; exec \"$0\" solve {puzzle}", (64 << 10) + 12 * cells / 1024);
        Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_dedale")]).feed(input).success();
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wide.in");
    fs::write(&path, format!("1000 1000\n{}", format!("{}\n", "0".repeat(1000)).repeat(1000))).unwrap();
    let mut child = dedale(["solve", "pikaptcha1"])
        .arg(&path)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn json_holds_the_answer_and_the_route() {
    let details = json!({ "start": [4, 1], "home": [4, 7], "hunters_reach_start": 5, "route": "RRRRRR" });
    let mut report = dedale(["solve", "--json"]).feed(MECHO).json();
    let route = std::mem::replace(&mut report["details"]["route"], json!("RRRRRR"));
    assert_eq!(report, json!({ "puzzle": "mecho", "answer": "2\n", "details": details }));
    let count = |letter| route.as_str().unwrap().matches(letter).count();
    assert_eq!((count('R') - count('L'), count('U')), (6, count('D')));
}

#[test]
fn validate_lists_every_broken_constraint() {
    assert_eq!(dedale(["validate", "Celebrity-Z"]).feed(MECHO).success(), "");
    let ran = dedale(["validate", "mecho", "-"]).feed("2 1001\nMT\nTD\n");
    assert_eq!((ran.status, ran.stdout.lines().count()), (Some(1), 4), "{}", ran.stdout);
    assert_eq!(
        dedale(["validate", "ghost-legs"]).feed("4 4\nA  A\n|  |\n|  |\n1  é\n").stdout.lines().count(),
        2
    );
    dedale(["validate", "mecho"]).feed("2 1\nM").refusal(2);
}

#[test]
fn a_wrong_call_is_explained_in_the_users_language() {
    for (arguments, english, french) in [
        (&["solve", "meco"][..], "did you mean `mecho`?", "vouliez-vous dire `mecho` ?"),
        (&["sovle"], "did you mean `solve`?", "la commande `sovle` n'existe pas"),
        (&["solve", "mecho", "nowhere.in"], "no such file", "n'existe pas"),
        (&["solve", "--jsno"], "`--json`", "n'était pas attendu"),
        (&["hint", "mecho", "0"], "1 or more", "1 ou plus"),
        (&["show", "--step", "last"], "0 or more", "0 ou plus"),
        (&["validate"], "is missing", "il manque"),
    ] {
        assert!(dedale(arguments).run().refusal(2).contains(english), "{arguments:?}");
        assert!(
            dedale(arguments)
                .env("LC_ALL", "")
                .env("LANG", "fr_FR.UTF-8")
                .env_remove("LC_MESSAGES")
                .run()
                .refusal(2)
                .contains(french),
            "{arguments:?}"
        );
    }
}

/// Elsewhere, the system's list is not a variable that a test can set.
#[cfg(target_os = "linux")]
#[test]
fn without_a_locale_the_language_is_the_first_that_we_speak_in_the_systems_list() {
    for (locale, list, heading) in [
        ("", "br:fr_FR:en", "Commandes"),
        ("", "de:en:fr", "Commands"),
        ("", "de", "Commands"),
        ("C", "fr", "Commands"),
    ] {
        let variables = [("LC_ALL", locale), ("LC_MESSAGES", ""), ("LANG", ""), ("LANGUAGE", list)];
        assert!(dedale(["--help"]).envs(variables).run().success().contains(heading), "{variables:?}");
    }
}

#[test]
fn the_french_help_has_no_english_in_it() {
    let help = dedale(["--lang=fr", "--help"]).run().success();
    let commands: Vec<_> = help
        .split("Commandes")
        .nth(1)
        .unwrap()
        .split("\n\n")
        .next()
        .unwrap()
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !name.is_empty())
        .collect();
    assert!(help.contains("Commandes :\n"), "{help}");
    assert!(commands.contains(&"solve") && commands.contains(&"export"));
    for command in commands {
        let help = dedale(["help", command, "--lang", "fr"]).run().success();
        assert!(
            ["Usage", "Print", "default", "possible values", " the "].iter().all(|word| !help.contains(word)),
            "{help}"
        );
    }
}

#[test]
fn list_completions_and_the_manual_name_what_there_is() {
    let list = dedale(["list"]).run().success();
    let ids: Vec<_> = list.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(
        ids,
        ["atomes", "pikaptcha1", "pikaptcha2", "pikaptcha3", "pikaptcha4", "ghost-legs", "mecho"]
    );
    assert!(dedale(["completions", "bash"]).run().success().contains("ghost-legs"));
    let manual = dedale(["man"]).run().success();
    assert!(
        manual.contains(".TH dedale 1") && manual.contains("DEDALE CHECK") && manual.contains(r"\-\-watch"),
        "{manual}"
    );
}
