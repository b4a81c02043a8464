//! The marks of a class, as a table, a spreadsheet, JSON, pages, and what Moodle takes back.
//!
//! Every report is made from the same rows, one for each student.

mod csv;
mod earlier;
mod feedback;
mod json;
mod marks;
mod moodle;
mod outputs;
mod pages;
mod row;
mod table;

pub use moodle::Worksheet;
pub use outputs::{Outputs, Request};
