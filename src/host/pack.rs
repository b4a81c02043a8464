//! A pack on disk, and the terms on which its checker runs.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::run::{self, Compilers, Confinement};
use crate::engine::error::{Error, Result};
use crate::engine::pack::{MOST_BYTES, Pack};
use crate::engine::puzzle::Puzzle;
use crate::text::Text;

pub fn is_a_pack_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dedale"))
}

/// For reading alone: were its checker called, it would be confined or not run.
pub fn open(path: &Path) -> Result<Box<dyn Puzzle>> {
    Ok(opened(read(path)?, path, Confinement::Strict))
}

/// `is_trusted` is asked only if there is a checker, and this system cannot confine it.
pub fn open_to_check(path: &Path, is_trusted: impl FnOnce() -> bool) -> Result<Box<dyn Puzzle>> {
    let pack = read(path)?;
    let can_confine = pack.checker().is_none() || run::confinement_available().is_ok();
    Ok(opened(pack, path, confinement(can_confine, is_trusted)?))
}

fn opened(pack: Pack, path: &Path, confinement: Confinement) -> Box<dyn Puzzle> {
    pack.open(&path.to_string_lossy(), Arc::new(Compilers { confinement, home: None }))
}

fn read(path: &Path) -> Result<Pack> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|cause| Error::cannot_read(path, &cause))?;
    Pack::read(&bytes).map_err(|error| {
        let path = path.display();
        Error { message: text!("{path}: {why}", "{path} : {why}", why = error.message), ..error }
    })
}

fn confinement(can_confine: bool, is_trusted: impl FnOnce() -> bool) -> Result<Confinement> {
    if can_confine {
        return Ok(Confinement::Strict);
    } else if is_trusted() {
        return Ok(Confinement::None);
    }
    Err(Error::usage(Text::new(
        "this pack holds a program, its checker, and this system cannot confine it",
        "ce paquet contient un programme, son vérificateur, que ce système ne sait pas confiner",
    ))
    .with_help(Text::new(
        "pass `--trust-checker` if you trust whoever made the pack, or open it in the playground",
        "ajoutez `--trust-checker` si vous faites confiance à son auteur, ou ouvrez-le dans le navigateur",
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checker_runs_unconfined_only_with_consent() {
        assert_eq!(confinement(true, || panic!("nothing is to be asked")).unwrap(), Confinement::Strict);
        assert_eq!(confinement(false, || true).unwrap(), Confinement::None);
        assert!(confinement(false, || false).unwrap_err().help.unwrap().en.contains("--trust-checker"));
    }
}
