//! The built-in puzzles, one folder each. Their formats and fast solvers are in `solvers`.

#[macro_use]
mod table;

mod atomes;
mod ghost_legs;
mod mecho;
mod pikaptcha1;
mod pikaptcha2;
mod pikaptcha3;
mod pikaptcha4;
mod walker;

#[cfg(test)]
mod conformance;
mod mistake;
mod opened;
mod registry;
mod starters;

pub use registry::{PUZZLES, find, instead_of, originals, recognise};
pub use table::BuiltIn;
