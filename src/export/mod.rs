//! Problem packages for a real judge.
