//! Marking a whole class, with the machinery of `check`.
//!
//! ```text
//! intake (Class -> Submission -> Work) -> marking (Exam -> Assessment) -> reports (Row -> table, CSV, pages…)
//! ```
//!
//! Only names are read beforehand. A submission's files are read when its turn comes, and what its runs gave
//! is boiled down to a row at once, so memory does not grow with the class.

mod intake;
mod marking;
mod reports;
mod sheet;

pub use intake::Class;
pub use marking::{Assignment, GradeOptions};
pub use reports::{Outputs, Request, Worksheet};
pub use sheet::Sheet;
