//! A puzzle made of a TOML file and outside programs.

use std::path::Path;

use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::text::Text;

pub fn open(_folder: &Path) -> Result<Box<dyn Puzzle>> {
    Err(Error::fault(Text::new(
        "puzzle folders are not available yet",
        "les dossiers de problème ne sont pas encore disponibles",
    )))
}
