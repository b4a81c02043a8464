//! Reading what compilers and dying programs say, in any of the languages.
//!
//! The readers go by the shape of a message, so they also serve for a command whose language is not known.
//! Where they take a `file`, it is the name by which the messages call the user's source.

mod compiler;
mod crash;
mod position;
#[cfg(test)]
mod tests;

pub use compiler::{Severity, diagnostics};
pub use crash::{Symptom, exception, frames, has_trace, shortened, symptom, was_refused_memory};
