//! All of Atomes but the format and the fast solver.

pub(super) mod entry;
mod generate;
mod mistakes;
mod reference;
mod story;
#[cfg(test)]
mod tests;
