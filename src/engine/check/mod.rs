//! Finding the input that breaks a program, shrinking it, and naming the mistake.
//!
//! ```text
//! Generator -> Case -> Examiner -> Trial -> explain (diagnose, shrink, confirm) -> Failure
//! ```
//!
//! A program is only ever a [`Runner`](crate::host::run::Runner) here, so tests stand one in. Work is spread over
//! threads but decided in order, so a seed gives the same result whatever their number.

mod diagnose;
mod examiner;
mod explain;
mod generator;
mod growth;
mod hunt;
mod lineup;
mod parallel;
mod shrink;
mod suite;
mod symptoms;
#[cfg(test)]
mod tests;

pub use examiner::{Case, Examiner, Trial, Verdict, limits_for};
pub use explain::{Diagnosis, Failure, Patience, explain, seconds};
pub use generator::{Generator, Recipe};
pub use hunt::{Hunt, News, Plan, RandomCases, Stage, investigate};
pub use lineup::Lineup;
pub use parallel::{all_in_order, every_core, first_in_order};
pub use suite::suite;
