//! `dedale grade`, from a class as it arrives to its reports. Most classes are marked on `pikaptcha1`.

#![cfg(target_os = "linux")]

#[path = "../browser/mod.rs"]
mod browser;
#[path = "../common/mod.rs"]
mod common;
mod intake;
mod marking;
mod moodle;
mod pages;
mod reports;

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use common::{Run, dedale, entries, installed};
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

const RIGHT: &str = include_str!("../../src/engine/builtin/pikaptcha1/lessons/solved.py");
/// The quickest right program to mark, as a function that others may call.
const SOLVE_C: &str = r#"#include <stdio.h>
static char g[103][103];
int solve(void) {
    int w, h;
    if (scanf("%d %d", &w, &h) != 2) return 1;
    for (int y = 1; y <= h; y++) if (scanf("%s", g[y] + 1) != 1) return 1;
    for (int y = 1; y <= h; y++, puts(""))
        for (int x = 1; x <= w; x++)
            putchar(g[y][x] == '#' ? '#' : '0' + (g[y-1][x] == '0') + (g[y+1][x] == '0') + (g[y][x-1] == '0') + (g[y][x+1] == '0'));
    return 0;
}
"#;
/// The quickest program to mark.
const BROKEN: &str = "def (\n";

/// A folder that holds `class`, and from which dedale is run.
struct Desk(tempfile::TempDir);

impl Desk {
    fn with_class(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(&format!("class/{name}"), text));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The puzzle folder `echo`, whose answer is its input, a number up to `most`.
    fn write_echo(&self, most: u32) {
        self.write(
            "echo/puzzle.toml",
            format!("format = 2\ntitle = 'Echo'\ninput = \"n\\n1 <= n <= {most}\"\n"),
        );
        self.write("echo/statement.en.md", "Print n.");
        self.write("echo/reference.py", "print(input())");
        self.write("echo/samples/1.in", "2\n");
        self.write("echo/samples/1.ans", "2\n");
    }

    fn grade(&self, arguments: &str) -> Command {
        self.grade_on("pikaptcha1", arguments)
    }

    fn grade_on(&self, puzzle: &str, arguments: &str) -> Command {
        let mut command = dedale(["grade", puzzle]);
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    fn report(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.grade(arguments).arg("--json").run().success()).unwrap()
    }
}

/// For each submission, its values for `keys`.
fn columns(report: &Value, keys: &[&str]) -> Value {
    let rows = report["submissions"].as_array().unwrap().iter();
    rows.map(|row| keys.iter().map(|&key| row[key].clone()).collect::<Value>()).collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A program in C whose `main` is `body`.
fn in_c(body: &str) -> String {
    format!("{SOLVE_C}int main(void) {{ {body} }}\n")
}

fn right_c() -> String {
    in_c("return solve();")
}

/// A right program that also does `deed` on maps wider than 10.
fn when_large(deed: &str) -> String {
    in_c(&format!("solve(); if (g[1][11]) {{ {deed} }} return 0;"))
}
