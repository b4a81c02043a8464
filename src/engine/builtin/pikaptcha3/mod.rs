//! All of Pikaptcha 3 but the format and the fast solver.

pub(super) mod entry;
mod mistakes;
