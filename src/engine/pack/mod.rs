//! A pack: one file that lets students check their programs, and gives no solution away.
//!
//! [`make`] runs a puzzle's plan once and keeps the inputs, their answers and what each known mistake does.
//! [`Pack::read`] gives that back as a [`Puzzle`](crate::engine::puzzle::Puzzle) whose only inputs are those.

mod archive;
mod choose;
mod contents;
mod list;
mod make;
mod map;
mod opened;
#[cfg(test)]
mod tests;

pub use archive::MOST_BYTES;
pub use make::make;
pub use opened::Pack;
