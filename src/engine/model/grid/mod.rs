//! Making inputs, and making them simpler, from a [`Format`] alone.
//!
//! These are the defaults that a puzzle gets for free. What they yield is well formed, but only a
//! candidate: whether it is legal is the puzzle's to say. To make smaller inputs, narrow the format.

mod draft;
mod every;
mod simpler;
mod sizes;
mod terrain;

pub use crate::engine::random::Random;
pub use draft::{Aim, Request, Spaces, draft, draw_values};
pub use every::every;
pub use simpler::{Edit, Edits, bands, edit, simpler, weight};
pub use terrain::{Shape, terrain};

#[cfg(doc)]
use crate::solvers::input::Format;

/// Inputs made one at a time, as there may be far too many to hold.
pub type Boards<'a> = Box<dyn Iterator<Item = crate::solvers::input::Board<'static>> + Send + 'a>;
