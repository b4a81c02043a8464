//! `gen`

mod common;

use std::fs;

use common::{Run, dedale, entries, installed, repository};

#[test]
fn gen_writes_legal_pairs_and_never_over_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let generate = || {
        dedale(["gen", "mecho", "--size", "9", "--shape", "maze", "--count", "10", "-o"])
            .arg(folder.path())
            .run()
    };
    generate().success();
    let files = entries(folder.path());
    assert_eq!(files.len(), 20);
    for pair in files.chunks(2) {
        dedale(["validate", "mecho"]).arg(&pair[1]).run().success();
        assert_eq!(
            dedale(["solve", "mecho"]).arg(&pair[1]).run().success(),
            fs::read_to_string(&pair[0]).unwrap()
        );
    }
    generate().refusal(2);

    let one =
        |seed| dedale(["gen", "mecho", "--size", "9", "--shape", "maze", "--seed", seed]).run().success();
    assert_eq!(one("1"), fs::read_to_string(&files[1]).unwrap());
    assert_ne!(one("1"), one("2"));
}

/// A hash of what `gen` makes in every shape, at a few sizes and seeds.
fn digest(puzzle: &str, shapes: &[&str], sizes: &[&str]) -> String {
    let (folder, mut bytes) = (tempfile::tempdir().unwrap(), Vec::new());
    dedale(["gen", puzzle, "--size", "30", "--count", "20", "-o"]).arg(folder.path()).run().success();
    entries(folder.path()).iter().for_each(|path| bytes.extend(fs::read(path).unwrap()));
    for (seed, shape) in shapes.iter().enumerate() {
        for size in sizes {
            let arguments = ["gen", puzzle, "--shape", shape, "--size", size, "--seed", &seed.to_string()];
            bytes.extend(dedale(arguments).run().success().bytes());
        }
    }
    let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", bytes.into_iter().fold(0x811c_9dc5, fnv))
}

/// Teachers keep seeds. The hashes are those of the first release, and must never be changed.
#[test]
fn a_seed_gives_the_same_inputs_in_every_release() {
    let shapes = ["random", "open", "sparse", "dense", "tall", "wide", "maze", "spiral", "snake", "zigzag"];
    for (puzzle, pinned) in [
        ("atomes", "740c42e0"),
        ("pikaptcha1", "37180096"),
        ("pikaptcha2", "27f20836"),
        ("pikaptcha3", "7d6744c6"),
        ("pikaptcha4", "f332daa7"),
        ("ghost-legs", "65c44a53"),
        ("mecho", "c243408b"),
    ] {
        assert_eq!(digest(puzzle, &shapes, &["5", "12", "120"]), pinned, "{puzzle}");
    }
    if installed(&["python3"]) {
        let with_a_generator = repository("tests/folders/format-1/gold");
        assert_eq!(digest(with_a_generator.to_str().unwrap(), &["open", "maze"], &["9"]), "c22a23fd");
    }
}
