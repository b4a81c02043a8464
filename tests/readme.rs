//! The README's commands print what it says. `TRYCMD=overwrite cargo test --test readme` refreshes it.
//! Its Rust example is a documentation test.

mod common;

#[test]
fn the_readme_is_true() {
    if common::installed(&["g++"]) {
        trycmd::TestCases::new().env("LC_ALL", "C.UTF-8").env("NO_COLOR", "1").case("README.md");
    }
}
