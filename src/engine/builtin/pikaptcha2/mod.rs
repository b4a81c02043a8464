//! All of Pikaptcha 2 but the format and the fast solver.

pub(super) mod entry;
mod mistakes;
