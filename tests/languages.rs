//! The languages of CodinGame's players, from the command line. Each program is written as they write theirs.

mod common;

use std::fs;
use std::path::Path;

use common::{Run, dedale, installed};

struct Solution {
    file: &'static str,
    tools: &'static [&'static str],
    /// Solves Pikaptcha 1. `START` stands for the count that a cell starts from.
    source: &'static str,
    /// What to put for it, to make the program crash and to make it loop for ever.
    faults: [&'static str; 2],
}

const SOLUTIONS: [Solution; 6] = [
    Solution {
        file: "a.php",
        tools: &["php"],
        source: r##"<?php
            fscanf(STDIN, "%d %d", $width, $height);
            for ($i = 0; $i < $height; $i++) { fscanf(STDIN, "%s", $line); $rows[] = str_split($line); }
            error_log(var_export($width, true));
            foreach ($rows as $y => $row) {
                foreach ($row as $x => $cell) {
                    $n = START;
                    foreach ([[0, 1], [1, 0], [0, -1], [-1, 0]] as [$b, $a]) $n += @$rows[$y + $b][$x + $a] === '0';
                    echo($cell == '#' ? '#' : $n);
                }
                echo("\n");
            }
            ?>"##,
        faults: ["intdiv(1, 0)", "0; while (true)"],
    },
    Solution {
        file: "a.cs",
        tools: &["mcs", "mono"],
        source: r##"using System; using System.Linq; using System.IO; using System.Text;
            using System.Collections; using System.Collections.Generic;
            class Player {
                static void Main(string[] args) {
                    string[] inputs = Console.ReadLine().Split(' ');
                    var rows = Enumerable.Range(0, int.Parse(inputs[1])).Select(_ => Console.ReadLine()).ToList();
                    var steps = new List<(int y, int x)> { (0, 1), (1, 0), (0, -1), (-1, 0) };
                    Console.Error.WriteLine($"Debug {inputs[0]}");
                    int start = START;
                    for (int y = 0; y < rows.Count; y++)
                        Console.WriteLine(string.Concat(rows[y].Select((cell, x) => cell == '#' ? "#" : "" + (start +
                            steps.Count(s => rows.ElementAtOrDefault(y + s.y)?.ElementAtOrDefault(x + s.x) == '0')))));
                }
            }"##,
        faults: ["args[0].Length", "0; while (start == 0) {}"],
    },
    Solution {
        file: "a.rb",
        tools: &["ruby"],
        source: r##"STDOUT.sync = true
            width, height = gets.split(" ").collect { |x| x.to_i }
            rows = height.times.map { gets.chomp }
            open = [*0...height].product([*0...width]).select { |y, x| rows[y][x] == "0" }.to_set
            STDERR.puts "Debug messages..."
            start = START
            open.each { |y, x| rows[y][x] = (start + (open & [[y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]]).size).to_s }
            puts rows"##,
        faults: ["nil + 1", "loop {}"],
    },
    Solution {
        file: "a.ts",
        tools: &["node", "esbuild"],
        source: r##"var inputs: string[] = readline().split(' ');
            const rows: string[] = Array.from({ length: parseInt(inputs[1]) }, () => readline());
            const isOpen = (y: number, x: number): number => +(rows[y]?.[x] === '0');
            console.error('Debug messages...');
            const start: number = START;
            rows.forEach((row, y) => console.log(row.replace(/0/g, (_, x) =>
                `${start + isOpen(y, x + 1) + isOpen(y + 1, x) + isOpen(y, x - 1) + isOpen(y - 1, x)}`)));"##,
        faults: ["rows[-1].length", "0; while (true)"],
    },
    Solution {
        file: "a.go",
        tools: &["go"],
        source: r##"package main
            import "fmt"
            import "os"
            func main() {
                var width, height int
                fmt.Scan(&width, &height)
                rows := make([]string, height)
                for i := range rows { fmt.Scan(&rows[i]) }
                fmt.Fprintln(os.Stderr, "Debug messages...")
                start := START
                for y, row := range rows {
                    line := []byte(row)
                    for x := range line {
                        for _, s := range [][2]int{{y, x + 1}, {y + 1, x}, {y, x - 1}, {y - 1, x}} {
                            if row[x] == '0' && s[0] >= 0 && s[0] < height && s[1] >= 0 && s[1] < width && rows[s[0]][s[1]] == '0' {
                                line[x] += byte(1 + start)
                            }
                        }
                    }
                    fmt.Println(string(line))
                }
            }"##,
        faults: ["len(rows[height])", "0; for start == 0 {}"],
    },
    Solution {
        file: "a.ml",
        tools: &["ocamlopt"],
        source: r##"let width, height = Scanf.sscanf (input_line stdin) " %d %d" (fun w h -> (w, h)) in
            let rows = Array.init height (fun _ -> input_line stdin) in
            let libre y x = try if rows.(y).[x] = '0' then 1 else 0 with Invalid_argument _ -> 0 in
            prerr_endline "Debug message";
            let depart = START in
            rows |> Array.iteri (fun y row -> print_endline (row |> String.mapi (fun x c ->
              if c = '#' then c
              else Char.chr (48 + depart + libre y (x + 1) + libre (y + 1) x + libre y (x - 1) + libre (y - 1) x))));"##,
        faults: ["List.hd []", "(while true do () done; 0)"],
    },
];

impl Solution {
    fn save(&self, folder: &Path, name: &str, start: &str) {
        fs::create_dir_all(folder).unwrap();
        fs::write(folder.join(name), self.source.replace("START", start)).unwrap();
    }
}

fn installed_solutions() -> impl Iterator<Item = &'static Solution> {
    SOLUTIONS.iter().filter(|solution| installed(solution.tools))
}

#[test]
#[ignore = "long"]
fn a_right_a_wrong_a_crashing_and_an_endless_program_get_their_verdicts() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.in"), "3 2\n00#\n#00\n").unwrap();
    for solution in installed_solutions() {
        let [crash, endless] = solution.faults;
        for (start, verdict, seconds) in [
            ("0", "accepted", "9"),
            ("1", "wrong-answer", "9"),
            (crash, "crash", "9"),
            (endless, "time-limit", "0.2"),
        ] {
            solution.save(folder.path(), solution.file, start);
            let mut check = dedale(["check", "pikaptcha1", solution.file, "--json", "--input", "map.in"]);
            let ran = check.args(["--locate", "0", "--time-limit", seconds]).current_dir(&folder).run();
            assert_eq!(ran.json()["verdict"], verdict, "{}: {ran:#?}", solution.file);
        }
    }
}

const PUZZLE: &str = r##"format = 1
title = "Neighbours"
header = ["width height"]
[numbers]
width = { role = "width", min = 1, max = 2 }
height = { role = "height", min = 1, max = 1 }
[cells]
"0" = { role = "floor", name = "passage" }
"#" = { role = "wall", name = "wall" }
"##;

#[test]
#[ignore = "long"]
#[cfg(target_os = "linux")]
fn each_is_marked_under_confinement_against_a_reference_in_one_of_them() {
    let (folder, solutions) = (tempfile::tempdir().unwrap(), installed_solutions().collect::<Vec<_>>());
    let Some(reference) = solutions.last() else { return };
    let puzzle = folder.path().join("puzzle");
    reference.save(&puzzle, &reference.file.replace("a.", "reference."), "0");
    fs::create_dir(puzzle.join("samples")).unwrap();
    for (name, content) in [
        ("puzzle.toml", PUZZLE),
        ("statement.en.md", "Count each passage's neighbours.\n"),
        ("samples/1.in", "2 1\n00\n"),
        ("samples/1.ans", "11\n"),
    ] {
        fs::write(puzzle.join(name), content).unwrap();
    }
    for (index, solution) in solutions.iter().enumerate() {
        solution.save(&folder.path().join(format!("class/student{index}")), solution.file, "0");
    }
    let report = dedale(["grade", "./puzzle", "class", "--json"]).current_dir(&folder).run().json();
    let marks = report["submissions"].as_array().unwrap();
    assert!(marks.len() == solutions.len() && marks.iter().all(|mark| mark["score"] == 100), "{report:#}");
}
