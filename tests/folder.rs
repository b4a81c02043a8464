//! The examples, a new puzzle and the frozen folders of format 1, through the commands.

mod common;
mod folders;

use common::{Run, entries, installed, repository};
use folders::{Desk, assert_has};

/// `stem` names two files of `folders/programs`: a right one, and one that makes `mistake`.
fn tour(desk: &Desk, stem: &str, mistake: &str, smallest_area: usize) {
    let answer = desk.read("p/samples/1.ans");
    assert_eq!(desk.dedale("solve p p/samples/1.in").run().success(), answer);
    assert_has(&desk.dedale("show p p/samples/1.in").run().success(), &[&format!("answer: {answer}")]);
    desk.dedale("show p p/samples/1.in -o map.svg").run().success();
    roxmltree::Document::parse(&desk.read("map.svg")).unwrap();
    assert_has(&desk.dedale("about p").run().success(), &["Input", "Limits", "Example"]);
    assert_has(&desk.dedale("hint p 2").run().success(), &["Hint 2 of"]);
    assert_has(&desk.dedale("starter p python").run().success(), &["# Print"]);

    desk.dedale("gen p --count 6 -o made").run().success();
    for pair in entries(&desk.path("made")).chunks(2) {
        desk.dedale("validate p").arg(&pair[1]).run().success();
        let solved = desk.dedale("solve p").arg(&pair[1]).run().success();
        assert_eq!(solved, std::fs::read_to_string(&pair[0]).unwrap());
    }

    for (name, ending) in [("right", "right"), ("wrong", mistake)] {
        let source = std::fs::read(repository(&format!("tests/folders/programs/{stem}-{ending}.py")));
        desk.write(&format!("class/{name}.py"), source.unwrap());
    }
    let right = desk.dedale("check p class/right.py --cases 30 --json").run();
    assert_eq!((right.status, right.json()["verdict"].as_str()), (Some(0), Some("accepted")), "{right:#?}");
    let wrong = desk.dedale("check p class/wrong.py --json --locate 0").run();
    let failure = &wrong.json()["failure"];
    assert_eq!((wrong.status, failure["mistake"]["id"].as_str()), (Some(1), Some(mistake)), "{wrong:#?}");
    let area: usize = failure["input"].as_str().unwrap().lines().skip(1).map(str::len).sum();
    assert!(area <= smallest_area, "{wrong:#?}");

    desk.dedale("grade p class --unconfined -o marks.json").run().success();
    let marks: serde_json::Value = serde_json::from_str(&desk.read("marks.json")).unwrap();
    let [right, wrong] = [0, 1].map(|rank| &marks["submissions"][rank]);
    assert_eq!(right["score"], 100, "{marks:#}");
    assert!(wrong["score"].as_u64().unwrap() <= 20, "{marks:#}");
    assert_eq!(wrong["failure"]["mistake"]["id"], mistake, "{marks:#}");
    assert_eq!(desk.litter(), [] as [std::path::PathBuf; 0]);
}

#[test]
fn a_new_puzzle_goes_through_every_command() {
    if installed(&["python3"]) {
        tour(&Desk::fresh(), "coins", "moves-diagonally", 4);
    }
}

#[test]
#[ignore = "long"]
fn islands_goes_through_every_command() {
    if installed(&["python3"]) {
        tour(&Desk::with("examples/islands"), "islands", "joins-corners", 4);
    }
}

#[test]
#[ignore = "long"]
fn keys_goes_through_every_command_and_takes_any_shortest_route() {
    if installed(&["python3"]) {
        let desk = Desk::with("examples/keys");
        tour(&desk, "keys", "any-key-opens", 6);
        let mut accepted = std::process::Command::new("python3");
        let route = accepted.arg(desk.path("class/right.py")).feed(desk.read("p/samples/2.in")).success();
        assert_ne!(route, desk.read("p/samples/2.ans"));
    }
}

#[test]
#[ignore = "long"]
fn each_mistake_of_the_examples_is_told_from_the_others() {
    if !installed(&["python3"]) {
        return;
    }
    for example in ["examples/islands", "examples/keys"] {
        let desk = Desk::with(example);
        for program in entries(&desk.path("p/mistakes")) {
            let ran = desk.dedale("check p --json --locate 0").arg(&program).run();
            assert_eq!(
                ran.json()["failure"]["mistake"]["id"].as_str(),
                program.file_stem().unwrap().to_str()
            );
        }
    }
}

#[test]
fn a_mistake_that_fails_everywhere_names_no_other_program() {
    if !installed(&["python3"]) {
        return;
    }
    for example in ["examples/islands", "examples/keys"] {
        let desk = Desk::with(example);
        desk.remove("p/mistakes").write("mine.py", "print('?')");
        desk.write("p/mistakes/stale.py", "# title: T\n# hint: H\nint(input())");
        desk.write("p/mistakes/mute.py", "# title: T\n# hint: H\n");
        let named = |program| {
            desk.dedale("check p --json").arg(program).run().json()["failure"]["mistake"]["id"].clone()
        };
        assert_eq!([named("mine.py"), named("p/starter.py")], ["ignores-input", "mute"]);
    }
}

/// Each block of the page is a file, named at the end of the paragraph above it, or commands, or an output.
#[test]
#[ignore = "long"]
#[cfg(unix)]
fn the_walk_through_leads_to_a_marked_class() {
    if !installed(&["python3"]) {
        return;
    }
    let (desk, page) = (Desk::empty(), std::fs::read_to_string(repository("docs/own-puzzle.md")).unwrap());
    let mut printed = String::new();
    for pair in page.split("```").collect::<Vec<_>>().chunks_exact(2) {
        match pair[1].split_once('\n').unwrap() {
            (_, content) if pair[0].ends_with("`:\n\n") => {
                desk.write(pair[0].rsplit('`').nth(1).unwrap(), content);
            }
            ("sh", commands) => {
                let mut shell = std::process::Command::new("sh");
                shell.arg("-c").arg(format!("dedale() {{ \"$0\" \"$@\" --lang en; }}\n{commands}"));
                let ran = shell.arg(env!("CARGO_BIN_EXE_dedale")).current_dir(desk.path("")).run();
                assert!(!ran.stderr.contains("error:") && ran.status <= Some(1), "{commands}{ran:#?}");
                printed = ran.stdout;
            }
            (_, shown) => assert_has(&printed, &shown.lines().collect::<Vec<_>>()),
        }
    }
    assert_has(&desk.read("marks.csv"), &["ada.py,100", "ben.py,0", "sold before"]);
}

#[test]
#[ignore = "long"]
fn model_solutions_in_cpp_are_right() {
    if installed(&["python3", "g++"]) {
        for folder in ["examples/islands", "tests/folders/format-1/every-key"] {
            let desk = Desk::with(folder);
            desk.redirect("starter p cpp --solved", "model.cpp");
            desk.dedale("check p model.cpp --cases 20").run().success();
        }
    }
}

#[test]
fn new_speaks_french_and_never_overwrites() {
    let desk = Desk::empty();
    assert_has(&desk.dedale("new l'île-\"noire\" --lang fr").run().success(), &["Essayez-le"]);
    assert_has(&desk.read("l'île-\"noire\"/puzzle.toml"), &["Les bornes"]);
    assert_has(&desk.dedale("hint l'île-\"noire\"").run().success(), &["Oubliez"]);
    assert_has(&desk.dedale("new mecho").run().success(), &["dedale about ./mecho"]);

    desk.write("mine/notes.txt", "kept").write("file", "kept");
    for name in ["mine", "file"] {
        assert_has(&desk.dedale("new").arg(name).run().refusal(2), &["already holds something"]);
    }
    assert_eq!((entries(&desk.path("mine")).len(), &*desk.read("file")), (1, "kept"));
}

#[test]
fn the_commented_keys_of_a_new_puzzle_work() {
    if !installed(&["python3"]) {
        return;
    }
    for lang in ["en", "fr"] {
        let desk = Desk::empty();
        desk.dedale("new p --lang").arg(lang).run().success();
        for key in ["credit", "K =", "[last_line]", "name =", "choices"] {
            desk.replace("p/puzzle.toml", &format!("# {key}"), key);
        }
        desk.replace("p/puzzle.toml", r#"header = ["H W"]"#, r#"header = ["H W", "K"]"#);
        desk.redirect("gen p --size 1", "p/samples/1.in");
        assert_eq!(desk.read("p/samples/1.in").lines().count(), 4);
    }
}

#[test]
#[ignore = "long"]
fn format_1_means_what_it_always_did() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::with("tests/folders/format-1/every-key");
    let said = |words| desk.dedale(words).run().success();
    assert_has(
        &said("about p"),
        &["Tolls", "Add the tolls", "Made for", "toll", "rock", "piège", "goal", "-6"],
    );
    assert_has(&said("about p --lang fr"), &["Les péages", "Ajoutez", "Écrit pour", "rock", "arrivée"]);
    assert_has(&said("hint p --lang fr"), &["Only they count"]);
    assert_eq!(said("starter p python --lang fr"), "# Lisez K.\nk = int(input())\n");
    assert_eq!(said("starter p python --solved"), desk.read("p/solution.py"));
    assert_eq!(said("starter p cpp"), "int main() {}\n");
    assert_eq!(desk.dedale("solve p").feed("7\n3 1\n<2G\nadd\n").success(), "9\n");
    for (input, reason) in [
        ("-6\n2 1\n<G\nadd\n", "-5 ≤ K ≤ 1000000000"),
        ("0\n4 1\n<G!!\nadd\n", "deux pièges se touchent"),
        ("0\n12 2\n<G##########\n############\nadd\n", "au plus 20"),
    ] {
        let ran = desk.dedale("validate p --lang fr").feed(input);
        assert_eq!((ran.status, ran.stdout.lines().count()), (Some(1), 1), "{ran:#?}");
        assert_has(&ran.stdout, &[reason]);
    }

    said("gen p --shape open --count 20 -o made");
    let made = entries(&desk.path("made")).into_iter().filter(|path| path.extension().unwrap() == "in");
    let its_own = made.filter(|path| std::fs::read_to_string(path).unwrap().starts_with("777")).count();
    assert!((3..18).contains(&its_own), "{its_own} of 20 came from the generator");

    desk.write(
        "signed.py",
        desk.read("p/reference.py").replace("print(", "print('%+d' % (").trim_end().to_owned() + ")",
    );
    assert_has(&said("check p signed.py --cases 5"), &["of the 3.75 s allowed", "128."]);
    let mistake =
        &desk.dedale("check p p/mistakes/always-adds.py --json --lang fr").run().json()["failure"]["mistake"];
    assert_eq!(
        (&mistake["title"], &mistake["hint"]),
        (&"La dernière ligne est ignorée".into(), &"Read to the end.".into())
    );

    desk.write("class/small.py", desk.read("p/reference.py").replace("int(first)", "int(first) % 10"));
    said("grade p class --unconfined -o marks.json");
    assert_has(&desk.read("marks.json"), &["\"score\": 30"]);
}

#[test]
fn format_1_still_ignores_sources_in_later_languages() {
    let desk = Desk::with("tests/folders/format-1/square");
    desk.write("p/reference.rb", "").write("p/validater.go", "").write("p/mistakes/draft.php", "");
    desk.dedale("hint p").run().success();
}

#[test]
#[ignore = "long"]
fn the_frozen_folders_still_name_their_mistakes() {
    if !installed(&["python3", "gcc", "g++"]) {
        return;
    }
    for (folder, mistake) in [("gold", "courant.py"), ("labyrinthe", "envers.cpp"), ("sauts", "droite-bas.c")]
    {
        let desk = Desk::with(&format!("tests/folders/format-1/{folder}"));
        assert_eq!(desk.dedale("solve p p/samples/1.in").run().success(), desk.read("p/samples/1.ans"));
        let ran = desk.dedale(&format!("check p p/mistakes/{mistake} --json --locate 0")).run();
        assert_eq!(ran.json()["failure"]["mistake"]["id"].as_str(), mistake.split('.').next(), "{ran:#?}");
    }
}

#[test]
fn format_1_takes_dollars_as_they_are() {
    if installed(&["g++"]) {
        let desk = Desk::with("tests/folders/format-1/labyrinthe");
        assert_has(&desk.dedale("about p").run().success(), &["$n \\times m$"]);
    }
}

#[test]
fn a_folder_without_hints_or_starters_says_so() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::with("tests/folders/format-1/square");
    assert_has(&desk.dedale("about p --lang fr").run().success(), &["Trace", "Add up", "Made for"]);
    assert_has(&desk.dedale("hint p").run().success(), &["Un seul indice"]);
    assert_eq!(desk.dedale("solve p").feed("3\r\n900\r\n010\r\n002\r\n").success(), "12\n");
    assert_has(&desk.dedale("starter p cpp").run().refusal(0), &["has no starter"]);
    assert_has(&desk.remove("p/hints.fr.md").dedale("hint p").run().refusal(0), &["has no hints"]);
}

#[test]
fn files_work_however_they_were_saved() {
    if !installed(&["python3"]) {
        return;
    }
    let ways: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.chars().map(|character| u8::try_from(character).unwrap()).collect(),
        |text| text.replace("title =", "title\u{a0}=").replace('\n', " \n").into(),
    ];
    let words =
        |desk: &Desk| ["about p --lang fr", "hint p 3"].map(|words| desk.dedale(words).run().success());
    let expected = words(&Desk::with("examples/islands"));
    for save in ways {
        let desk = Desk::with("examples/islands");
        for name in [
            "puzzle.toml",
            "hints.en.md",
            "reference.py",
            "samples/1.in",
            "samples/1.ans",
            "mistakes/index-wraps.py",
        ] {
            desk.write(&format!("p/{name}"), save(&desk.read(&format!("p/{name}"))));
        }
        assert_eq!(words(&desk), expected);
    }
}
