//! All of Pikaptcha 4 but the format and the fast solver.

pub(super) mod entry;
mod mistakes;
#[cfg(test)]
mod tests;
