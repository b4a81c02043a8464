//! What every command that writes a file owes to the file that was there.

#![cfg(unix)]

mod common;

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use common::{Ran, Run, dedale, entries};

const MAP: &str = "2 1\n00\n";

fn draw(output: &Path) -> Ran {
    dedale(["show", "pikaptcha1", "-o"]).arg(output).feed(MAP)
}

fn is_picture(path: &Path) -> bool {
    fs::read_to_string(path).unwrap().starts_with("<svg")
}

fn file_with_mode(path: &Path, mode: u32) {
    fs::write(path, MAP).unwrap();
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn an_output_keeps_its_mode() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.svg");
    for mode in [0o600, 0o666, 0o750] {
        file_with_mode(&path, mode);
        draw(&path).success();
        assert!(is_picture(&path));
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn an_output_follows_its_links_even_to_a_file_that_is_not_there_yet() {
    let folder = tempfile::tempdir().unwrap();
    let [link, inner, target] =
        ["map.svg", "site/latest.svg", "site/real.svg"].map(|name| folder.path().join(name));
    fs::create_dir(folder.path().join("site")).unwrap();
    symlink("site/latest.svg", &link).unwrap();
    symlink("real.svg", &inner).unwrap();
    for _ in 0..2 {
        draw(&link).success();
        assert!(link.is_symlink() && inner.is_symlink() && is_picture(&target));
        fs::write(&target, "earlier").unwrap();
    }
}

#[test]
fn a_link_to_a_pipe_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("map.svg");
    symlink("/dev/stdout", &link).unwrap();
    assert!(draw(&link).success().starts_with("<svg"));
}

#[test]
fn a_read_only_output_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.svg");
    file_with_mode(&path, 0o444);
    assert!(draw(&path).refusal(2).contains("map.svg is read-only"));
    assert_eq!(fs::read_to_string(&path).unwrap(), MAP);
}

#[test]
fn the_file_on_standard_input_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.svg");
    fs::write(&path, MAP).unwrap();
    let ran =
        dedale(["show", "pikaptcha1", "-o"]).arg(&path).stdin(File::open(&path).unwrap()).output().unwrap();
    assert!(ran.status.code() == Some(2) && String::from_utf8(ran.stderr).unwrap().contains("would be lost"));
    assert_eq!(fs::read_to_string(&path).unwrap(), MAP);
}

#[test]
fn an_output_that_cannot_be_written_is_found_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    let first = folder.path().join("first.svg");
    let mut impossible = vec![folder.path().join("n".repeat(300) + ".svg")];
    // Not even root can create a file there.
    impossible.extend(cfg!(target_os = "linux").then(|| "/proc/self/map.svg".into()));
    fs::write(folder.path().join("other"), "").unwrap();
    for second in impossible {
        let ran = dedale(["show", "pikaptcha1", "-o"]).arg(&first).arg("-o").arg(&second).feed(MAP);
        assert!(ran.status != Some(0) && ran.stderr.contains("cannot write"), "{ran:?}");
        assert_eq!(entries(folder.path()), [folder.path().join("other")]);
    }
}
