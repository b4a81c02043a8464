//! What Moodle's assignments take back: the grading worksheet, and a zip of feedback files.

mod feedback_zip;
mod worksheet;

pub use feedback_zip::FeedbackZip;
pub use worksheet::Worksheet;
