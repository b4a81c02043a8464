//! Runs a scenario of this folder in headless Chromium. `launch.js` says how to write one.

use std::ffi::OsStr;
use std::process::Command;

use crate::common::{Run, installed, repository, skip};

/// Fails if the scenario `script` does. Skips without Node.js, Chromium or Playwright.
#[track_caller]
pub fn drive<S: AsRef<OsStr>>(script: &str, arguments: impl IntoIterator<Item = S>) {
    if !installed(&["node", "chromium"]) {
        return;
    }
    if !repository("node_modules/playwright-core").exists() {
        return skip("playwright-core is not installed: run `npm ci`");
    }
    let mut node = Command::new("node");
    node.arg(repository("tests/browser").join(script)).args(arguments);
    let ran = node.env("CHROMIUM", which::which("chromium").unwrap()).run();
    assert_eq!(ran.status, Some(0), "{}{}", ran.stdout, ran.stderr);
}
