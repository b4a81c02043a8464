//! The manuals' commands print what they say. `TRYCMD=overwrite cargo test --test readme` refreshes them.
//! The README's Rust example is a documentation test.

#![cfg(unix)]

mod common;

use std::os::unix::fs::PermissionsExt;

/// Gives `check` all the time that it needs to find a line, so that a busy machine prints the same.
const PATIENT: &str = r#"#!/bin/sh
[ "$1" = check ] && set -- "$@" --locate 600
exec "$DEDALE" "$@"
"#;

fn assert_true(page: &str, locale: &str) {
    let folder = tempfile::tempdir().unwrap();
    let patient = folder.path().join("dedale");
    std::fs::write(&patient, PATIENT).unwrap();
    std::fs::set_permissions(&patient, PermissionsExt::from_mode(0o755)).unwrap();
    let cases = trycmd::TestCases::new();
    cases.register_bin("dedale", patient).env("DEDALE", env!("CARGO_BIN_EXE_dedale"));
    cases.env("LC_ALL", locale).env("NO_COLOR", "1").case(page).run();
}

#[test]
fn the_examples_of_the_manuals_are_true() {
    if common::installed(&["g++", "python3"]) {
        assert_true("README.md", "C.UTF-8");
        assert_true("README.fr.md", "C.UTF-8");
        assert_true("docs/premiers-pas.md", "fr_FR.UTF-8");
    }
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    let docs = common::entries(&common::repository("docs")).into_iter().filter(|path| path.is_file());
    for page in docs.chain(["README.md", "README.fr.md"].map(common::repository)) {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose: String = text.split('`').step_by(2).collect();
        for link in prose.split("](").skip(1).filter_map(|after| Some(after.split_once(')')?.0)) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(
                link.contains("://") || (target.exists() && has_heading(&target, anchor)),
                "{}: {link}",
                page.display()
            );
        }
    }
}

fn has_heading(page: &std::path::Path, anchor: &str) -> bool {
    let is_it = |heading: &str| {
        let kept = heading
            .trim_start_matches('#')
            .trim()
            .replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "");
        kept.to_lowercase().replace(' ', "-") == anchor
    };
    anchor.is_empty()
        || std::fs::read_to_string(page).unwrap().lines().filter(|line| line.starts_with('#')).any(is_it)
}
