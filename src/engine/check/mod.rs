//! Finding the input that breaks a program, minimising it, and naming the mistake.
//!
//! ```text
//! Plan -> search -> Trial -> explain (minimise, confirm, diagnose) -> Failure
//! ```
//!
//! Every choice is bounded in tries by the [`Effort`], and every batch is decided in order. So a seed gives
//! one result, whatever the machine and the number of lanes.

mod case;
mod context;
mod diagnose;
mod effort;
mod explain;
mod generator;
mod growth;
mod habits;
mod judge;
mod matcher;
mod matrix;
mod minimise;
mod plan;
mod search;
mod shrink;
mod suite;
mod symptoms;
#[cfg(test)]
mod tests;
mod warnings;

pub use case::Case;
pub use context::Context;
pub use explain::{Failure, explain, name_mistake};
pub use generator::Generator;
pub use habits::of_compile_error;
pub use judge::{Judge, Trial, Verdict};
pub use matrix::spread;
pub use plan::{Plan, Planned, Stage};
pub use search::{RandomCases, Search, SearchEvent, SearchStats, investigate, passes};
pub use suite::{Suite, SuiteCase};
pub use symptoms::Diagnosis;
