//! All of the Pikaptcha episodes that follow a wall but the format and the fast solver.

pub mod entry;
pub mod generate;
pub mod mistakes;
pub mod reference;
pub mod story;
