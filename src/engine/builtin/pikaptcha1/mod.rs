//! All of Pikaptcha 1 but the format and the fast solver.

pub(super) mod entry;
mod mistakes;
pub(super) mod reference;
mod story;
