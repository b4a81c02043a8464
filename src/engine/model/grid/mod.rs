//! The input model of a header and one map of characters, all derived from a [`Format`].
//!
//! `draft`, `every` and `simpler` work on boards, and a puzzle may replace each through its [`Generators`].
//! A `recipe` drafts until a board is legal. `designs` lists the recipes that push a format to its limits,
//! most of them a `twist` on a plain map.

mod bounds;
mod decisive;
mod designs;
mod draft;
mod every;
mod maps;
mod model;
mod parsed;
mod recipe;
mod simpler;
mod sizes;
mod terrain;
mod twist;

pub use bounds::out_of_bounds;
pub use draft::{Aim, Request, Spaces, draft, draw_values};
pub use every::Boards;
pub use maps::{Generators, MapSource, Maps};
pub use model::GridModel;
pub use simpler::{BoardEdit, BoardEdits, bands, edit};
pub use terrain::terrain;

#[cfg(doc)]
use crate::solvers::input::Format;
