//! Each language, confined and not: an answer, a deep recursion, and the ways to die.

use super::*;

/// `source` reads a letter and a number, then acts on the letter: `s` prints the sum up to the number by
/// recursion, `f` recurses for ever, `i` indexes at the number, `e` reads on, and `m` hoards memory.
/// Some also have `l`, which loops for ever.
fn behaves(file_name: &str, source: &str, symptoms: &[(&str, Option<Symptom>)]) {
    for confinement in [Confinement::None, Confinement::Strict] {
        let Some(program) = built(file_name, source, confinement) else { continue };
        let lenient = Limits { cpu: Duration::from_secs(60), ..program.default_limits() };
        let run = |input: &str| program.run(input.as_bytes(), lenient, Start::Warm).unwrap();
        assert_eq!(printed(run("s\n640000\n")), "é 204800320000\n");
        // The ways to die are tried once, under confinement where there is any.
        if confinement == Confinement::None && confinement_available().is_ok() {
            continue;
        }
        for &(letter, symptom) in symptoms {
            let outcome = run(&format!("{letter}\n7\n"));
            assert!(
                matches!(outcome.termination, Termination::Crashed(_)),
                "{letter} {confinement:?}: {outcome:?}"
            );
            assert_eq!(outcome.symptom(), symptom, "{letter} {confinement:?}: {outcome:?}");
            assert!(!outcome.stderr.contains("dedale-"), "{}", outcome.stderr);
        }
        if source.contains("'l'") || source.contains("\"l\"") {
            let short = Limits { cpu: Duration::from_millis(200), ..program.default_limits() };
            assert_eq!(
                program.run(b"l\n7\n", short, Start::Warm).unwrap().termination,
                Termination::TimeLimit
            );
        }
        let small = Limits { memory: 100 * MIB, ..lenient };
        assert_eq!(program.run(b"m\n7\n", small, Start::Warm).unwrap().termination, Termination::MemoryLimit);
        assert_eq!(printed(run("s\n3\n")), "é 6\n");
    }
}

const TOO_DEEP: (&str, Option<Symptom>) = ("f", Some(Symptom::TooDeep));
const BAD_INDEX: (&str, Option<Symptom>) = ("i", Some(Symptom::BadIndex));
const PAST_END: (&str, Option<Symptom>) = ("e", Some(Symptom::ReadPastEnd));

#[test]
fn c() {
    let source = r#"
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        long long sum(int n) { volatile char pad[99] = {0}; return n ? sum(n - 1) + n + pad[0] : 0; }
        int wide(int n) { volatile char pad[99999]; pad[0] = n; return wide(n + 1) + pad[0]; }
        char *volatile kept;
        int main(void) {
            char what; int n;
            scanf("%c %d", &what, &n);
            if (what == 'f') return wide(0);
            if (what == 'i') return kept[n];
            while (what == 'm') memset(kept = malloc(1 << 20), 1, 1 << 20);
            printf("é %lld\n", sum(cbrt(n) > 0 ? n : 0));
        }"#;
    behaves("-mon été.C", source, &[TOO_DEEP, ("i", None)]);
}

#[test]
#[ignore = "long"]
fn cpp() {
    let source = r#"
        #include <iostream>
        #include <thread>
        #include <vector>
        long long sum(int n) { volatile char pad[99] = {0}; return n ? sum(n - 1) + n + pad[0] : 0; }
        int main() {
            char what; int n;
            std::cin >> what >> n;
            std::vector<std::vector<int>> rows;
            if (what == 'f') return sum(-1);
            if (what == 'i') return rows.at(n).size();
            while (what == 'm') rows.emplace_back(1 << 18, 1);
            std::thread([n] { std::cout << "é " << sum(n) << std::endl; }).join();
        }"#;
    behaves("a b.cpp", source, &[TOO_DEEP, BAD_INDEX]);
}

#[test]
fn python() {
    let source = "
import random, sys
def total(n): return n and total(n - 1) + n
what, n, rows = input(), int(input()), []
if what == 'f': total(-1)
if what == 'i': rows[n]
if what == 'e': input()
while what == 'm': rows.append([1] * 99999)
sys.setrecursionlimit(10**6)
print('é', total(random.choice([n])))";
    behaves("random.py", source, &[TOO_DEEP, BAD_INDEX, PAST_END]);
}

#[test]
#[ignore = "long"]
fn javascript() {
    let source = "
        const sum = (n) => (n ? sum(n - 1) + n : 0);
        const what = readline(), n = Number(readline()), rows = [];
        if (what === 'f') sum(-1);
        if (what === 'i') rows[n][n];
        if (what === 'e') readline().split(' ');
        while (what === 'm') rows.push(new Array(99999).fill(1));
        printErr('thinking');
        print('é', sum(n));";
    behaves("Mine.JS", source, &[TOO_DEEP, BAD_INDEX, PAST_END]);
}

#[test]
#[ignore = "long"]
fn java() {
    let source = r#"
        package fr.lycee;
        import java.util.*;
        class Player {
            static long sum(int n) { return n == 0 ? 0 : sum(n - 1) + n; }
            public static void main(String[] arguments) {
                Scanner in = new Scanner(System.in);
                String what = in.hasNext("x") ? "" + in.nextInt() : in.next();
                int n = in.nextInt();
                List<int[]> rows = new ArrayList<>();
                if (what.equals("f")) sum(-1);
                if (what.equals("i")) rows.get(n);
                if (what.equals("e")) in.nextInt();
                if (what.equals("q")) new ArrayDeque<Integer>().pop();
                while (what.equals("m")) rows.add(new int[99999]);
                System.out.println("é " + sum(n));
            }
        }"#;
    behaves("mon devoir (1).java", source, &[TOO_DEEP, BAD_INDEX, PAST_END, ("x", None), ("q", None)]);
}

#[test]
#[ignore = "long"]
fn rust() {
    let source = r#"
        use std::hint::black_box;
        fn sum(n: i64) -> i64 { let pad = black_box([0; 9]); if n == 0 { 0 } else { sum(n - 1) + n + black_box(&pad)[0] } }
        fn main() {
            let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
            let (what, n, mut rows) = (&*lines[0], lines[1].parse().unwrap(), vec![vec![1]]);
            if what == "f" { black_box(sum(-1)); }
            if what == "i" { black_box(&rows[n as usize]); }
            while what == "m" { rows.push(black_box(vec![1; 99999])); }
            println!("é {}", sum(n));
        }"#;
    behaves("1 essai.rs", source, &[TOO_DEEP, BAD_INDEX]);
}

#[test]
#[ignore = "long"]
fn php() {
    let source = r#"<?php
        function sum($n) { return $n ? sum($n - 1) + $n : 0; }
        $what = stream_get_line(STDIN, 9, "\n");
        fscanf(STDIN, "%d", $n);
        error_log(var_export(ctype_alpha($what), true));
        if ($what == 'z') intdiv($n, 0);
        while ($what == 'l');
        while ($what == 'm') $rows[] = str_repeat('x', 999999);
        echo "é ", sum($n) + $undefined, "\n";"#;
    behaves("a b.php", source, &[("z", None)]);
}

#[test]
#[ignore = "long"]
fn csharp() {
    let source = r#"
        using System;
        using System.Linq;
        using System.Collections.Generic;
        class Solution {
            static long Sum(int n) => n == 0 ? 0 : Sum(n - 1) + n;
            static void Main(string[] args) {
                string what = Console.ReadLine();
                int n = int.Parse(Console.ReadLine());
                var rows = new List<int[]>();
                if (what == "f") Sum(-1);
                if (what == "i") args[n] = "";
                while (what == "l") {}
                while (what == "m") rows.Add(Enumerable.Repeat(1, 99999).ToArray());
                Console.WriteLine($"é {new System.Numerics.BigInteger(Sum(n))}");
            }
        }"#;
    behaves("a b.cs", source, &[TOO_DEEP, BAD_INDEX]);
}

#[test]
#[ignore = "long"]
fn ruby() {
    let source = r#"
        require "date"
        def sum(n) n.zero? ? 0 : sum(n - 1) + n end
        what, n, rows = gets.chomp, gets.to_i, []
        sum(-1) if what == "f"
        rows.fetch(n) if what == "i"
        readline if what == "e"
        nil while what == "l"
        rows << Array.new(99999, 1) while what == "m"
        puts "é #{sum(Set[n].first)}""#;
    behaves("a b.rb", source, &[TOO_DEEP, BAD_INDEX, PAST_END]);
}

#[test]
#[ignore = "long"]
fn typescript() {
    let source = "
        declare function readline(): string;
        enum Sign { Plus = 1 }
        const sum = (n: number): number => (n ? sum(n - 1) + n * Sign.Plus : 0);
        const what: string = readline(), n: number = parseInt(readline()), rows: number[][] = [];
        if (what === 'i') rows[n][n];
        if (what === 'e') readline().split(' ');
        while (what === 'l');
        while (what === 'm') rows.push(new Array(99999).fill(1));
        console.log('é', sum(n));";
    behaves("a b.ts", source, &[BAD_INDEX, PAST_END]);
}

#[test]
#[ignore = "long"]
fn go() {
    let source = r#"
        package main
        import ("bytes"; "fmt")
        func debug(n int) int { if n == 0 { return 0 }; return debug(n-1) + n }
        func main() {
            var what string; var n int; var rows [][]byte
            fmt.Scan(&what, &n)
            if what == "f" { debug(-1) }
            if what == "i" { fmt.Println(rows[n]) }
            for what == "l" {}
            for what == "m" { rows = append(rows, bytes.Repeat([]byte{1}, 999999)) }
            fmt.Println("é", debug(n))
        }"#;
    behaves("a_test.go", source, &[TOO_DEEP, BAD_INDEX]);
}

#[test]
#[ignore = "long"]
fn ocaml() {
    let source = r#"#load "str.cma";;
        let unused = Hashtbl.create 9
        let rec sum n = if n = 0 then 0 else sum (n - 1) + n
        let () =
          let what = List.hd (Str.split (Str.regexp " ") (input_line stdin)) in
          let n = int_of_string (input_line stdin) and rows = ref [] in
          if what = "f" then print_int (sum (-1));
          if what = "i" then print_int [| 1 |].(n);
          if what = "e" then print_string (input_line stdin);
          while what = "l" do () done;
          while what = "m" do rows := Array.make 99999 1 :: !rows done;
          Printf.printf "é %d\n" (sum n)"#;
    behaves("mon devoir.ml", source, &[TOO_DEEP, BAD_INDEX, PAST_END]);
}
