//! A pack as a zip: `pack.json`, `cases.jsonl` with one case a line, and perhaps a checker.
//!
//! A pack may come from anyone. No size that it announces is believed, only those files are unpacked, and only
//! into memory.

use std::io::{self, Cursor, Read, Write};

use serde::Deserialize;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::contents::{Contents, FORMAT, Manifest, StoredCase};
use crate::engine::error::{Error, Result};
use crate::engine::language::Language;
use crate::engine::program::Source;
use crate::text::Text;

/// The most that a pack weighs.
pub const MOST_BYTES: usize = 5_000_000;
/// The most that its cases weigh once unpacked.
pub const MOST_UNPACKED: usize = 40_000_000;
const MOST_CASES: usize = 20_000;
/// The most cases that hold predictions, and the most predictions that each holds.
const MOST_PROBES: usize = 2000;
const MOST_WAYS: usize = 500;
const MOST_SIZE: usize = 1_000_000_000;
/// The extensions of the files that programs read and write. A runtime might load a file with another.
const DATA_EXTENSIONS: [&str; 9] = ["in", "out", "txt", "inp", "ans", "dat", "csv", "res", "sol"];

/// A file of the zip, and the most that it may unpack to.
#[derive(Clone, Copy)]
struct Member<'a> {
    name: &'a str,
    most_bytes: usize,
}

const MANIFEST: Member = Member { name: "pack.json", most_bytes: 2_000_000 };
const CASES: Member = Member { name: "cases.jsonl", most_bytes: MOST_UNPACKED };

impl<'a> Member<'a> {
    fn checker(name: &'a str) -> Self {
        Self { name, most_bytes: 2_000_000 }
    }

    fn read(self, zip: &mut ZipArchive<Cursor<&[u8]>>) -> Result<String> {
        let name = self.name;
        let unreadable =
            || damaged(text!("`{name}` cannot be unpacked", "`{name}` ne peut pas être décompressé"));
        let mut bytes = Vec::new();
        let file = zip.by_name(name).map_err(|_| unreadable())?;
        file.take(self.most_bytes as u64 + 1).read_to_end(&mut bytes).map_err(|_| unreadable())?;
        if bytes.len() > self.most_bytes {
            let most = self.most_bytes / 1_000_000;
            return Err(damaged(text!(
                "`{name}` unpacks to more than {most} MB",
                "`{name}` dépasse {most} Mo une fois décompressé"
            )));
        }
        String::from_utf8(bytes).map_err(|_| unreadable())
    }
}

/// The same contents give the same bytes: nothing tells when or where they were written.
pub fn write(contents: &Contents) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(MANIFEST.name, options)?;
    zip.write_all(&serde_json::to_vec_pretty(&contents.manifest)?)?;
    zip.start_file(CASES.name, options)?;
    contents.cases.iter().try_for_each(|case| zip.write_all(&line_of(case)))?;
    if let Some(checker) = &contents.checker {
        zip.start_file(&checker.name, options)?;
        zip.write_all(checker.text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// What a case adds to `cases.jsonl`.
pub fn line_of(case: &StoredCase) -> Vec<u8> {
    let mut line = serde_json::to_vec(case).expect("a case is strings and numbers");
    line.push(b'\n');
    line
}

pub fn read(bytes: &[u8]) -> Result<Contents> {
    if bytes.len() > MOST_BYTES {
        return Err(not_a_pack(Text::new("it is over 5 MB", "il dépasse 5 Mo")));
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| match bytes.trim_ascii_start() {
        [] => not_a_pack(Text::new("it is empty", "il est vide")),
        [b'P', b'K', ..] => damaged(Text::new("it is cut short", "il est incomplet")),
        [b'<', ..] => not_a_pack(Text::new(
            "it is a web page, perhaps because the link needs a login",
            "c'est une page web, peut-être parce que le lien demande de se connecter",
        )),
        _ => not_a_pack(Text::new("it is not a zip", "ce n'est pas un zip")),
    })?;
    if zip.index_for_name(MANIFEST.name).is_none() {
        return Err(not_a_pack(Text::new("it holds no `pack.json`", "il ne contient pas de `pack.json`")));
    }
    let manifest = read_manifest(&MANIFEST.read(&mut zip)?)?;
    let cases = read_cases(&CASES.read(&mut zip)?, &manifest)?;
    let mut read_checker = |name: &String| {
        Ok::<_, Error>(Source { name: name.clone(), text: Member::checker(name).read(&mut zip)? })
    };
    let checker = manifest.checker.as_ref().map(&mut read_checker).transpose()?;
    Ok(Contents { manifest, cases, checker })
}

fn read_manifest(json: &str) -> Result<Manifest> {
    #[derive(Deserialize)]
    struct Numbered {
        format: u64,
    }
    // A later format may change any other key.
    let Numbered { format } = parse(json, MANIFEST, 0)?;
    if format > FORMAT {
        return Err(Error::usage(text!(
            "this pack is in format {format}, and needs a newer dedale",
            "ce paquet est au format {format} et demande un dedale plus récent"
        ))
        .with_help(text!(
            "update dedale: this one reads format {FORMAT}",
            "mettez dedale à jour : celui-ci lit le format {FORMAT}"
        )));
    }
    let manifest: Manifest = parse(json, MANIFEST, 0)?;
    // Names become those of files, and limits are handed to the system.
    let is_checker =
        |name: &str| name.starts_with("checker.") && is_plain(name) && Language::of(name).is_some();
    let is_data = |name: &str| {
        is_plain(name)
            && name.split_once('.').is_none_or(|(_, end)| DATA_EXTENSIONS.contains(&&*end.to_lowercase()))
    };
    let rules = [
        ("format", format > 0),
        ("id", is_plain(&manifest.id)),
        ("checker", manifest.checker.as_deref().is_none_or(is_checker)),
        ("input_file", manifest.input_file.as_deref().is_none_or(is_data)),
        ("output_file", manifest.output_file.as_deref().is_none_or(is_data)),
        ("seconds", manifest.seconds.is_none_or(|seconds| (0.1..=60.0).contains(&seconds))),
        ("memory_mib", manifest.memory_mib.is_none_or(|mebibytes| (16..=16_384).contains(&mebibytes))),
        ("tolerance", manifest.tolerance.is_none_or(|tolerance| tolerance >= 0.0)),
        ("samples", manifest.samples.len() <= 1000),
        ("mistakes", manifest.mistakes.len() <= MOST_WAYS && manifest.ways() <= MOST_WAYS),
        ("map", manifest.map.iter().all(|map| map.cells.len() <= 128)),
    ];
    match rules.iter().find(|(_, holds)| !holds) {
        Some((key, _)) => Err(damaged(text!(
            "`{key}` is out of bounds in `pack.json`",
            "`{key}` est hors limites dans `pack.json`"
        ))),
        None => Ok(manifest),
    }
}

/// Whether `name` is that of a file in the folder at hand, on every system.
fn is_plain(name: &str) -> bool {
    let is_allowed = |character: char| character.is_alphanumeric() || "._-".contains(character);
    name.len() <= 255 && name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed)
}

fn read_cases(lines: &str, manifest: &Manifest) -> Result<Vec<StoredCase>> {
    if !(1..=MOST_CASES).contains(&lines.lines().count()) {
        return Err(damaged(text!(
            "it must hold 1 to {MOST_CASES} inputs",
            "il doit contenir de 1 à {MOST_CASES} entrées"
        )));
    }
    let mut probes = 0;
    let read_case = |(index, line): (usize, &str)| {
        let case: StoredCase = parse(line, CASES, index)?;
        probes += usize::from(case.predictions.is_some());
        let fits = case.predictions.as_ref().is_none_or(|predictions| predictions.len() == manifest.ways())
            && probes <= MOST_PROBES
            && case.items <= line.len()
            && case.size <= MOST_SIZE;
        if fits { Ok(case) } else { Err(bad_line(CASES, index + 1)) }
    };
    lines.lines().enumerate().map(read_case).collect()
}

/// `json` comes after so many `lines_before` in its file.
fn parse<'a, T: Deserialize<'a>>(json: &'a str, file: Member, lines_before: usize) -> Result<T> {
    serde_json::from_str(json).map_err(|error| bad_line(file, lines_before + error.line().max(1)))
}

fn bad_line(Member { name, .. }: Member, line: usize) -> Error {
    damaged(text!("line {line} of `{name}` cannot be read", "la ligne {line} de `{name}` est illisible"))
}

fn not_a_pack(why: Text) -> Error {
    Error::usage(text!("this file is not a pack: {why}", "ce fichier n'est pas un paquet : {why}", why = why))
        .with_help(Text::new(
            "use the .dedale file that your teacher made with `dedale pack`",
            "utilisez le fichier .dedale que votre enseignant a créé avec `dedale pack`",
        ))
}

fn damaged(why: Text) -> Error {
    Error::usage(text!("this pack is damaged: {why}", "ce paquet est abîmé : {why}", why = why)).with_help(
        Text::new(
            "download it again, or ask whoever made it for a new one",
            "téléchargez-le à nouveau, ou demandez-en un autre à la personne qui l'a créé",
        ),
    )
}
