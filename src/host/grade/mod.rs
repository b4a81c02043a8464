//! Marking a whole class, with the machinery of `check`.
//!
//! ```text
//! intake (a folder or a zip -> Submission -> Source) -> Exam::mark -> Mark -> reports
//! ```
//!
//! Only names are read beforehand. A submission's files are read when its turn comes, and what its runs gave
//! is boiled down to a row at once, so memory does not grow with the class.

mod exam;
mod intake;
mod mark;
mod reports;

pub use exam::{Exam, GradeOptions};
pub use intake::Class;
pub use reports::{Marks, Outputs};
