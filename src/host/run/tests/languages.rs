//! Each language, confined and not: an answer, a deep recursion, and the ways to die.

use super::*;

/// `source` reads a letter and a number, then acts on the letter: `s` prints the sum up to the number by
/// recursion, `f` recurses for ever, `i` indexes at the number, `e` reads on, and `m` hoards memory.
fn behaves(file_name: &str, source: &str, symptoms: &[(&str, Option<Symptom>)]) {
    for confinement in [Confinement::None, Confinement::Strict] {
        let Some(program) = built(file_name, source, confinement) else { continue };
        let lenient = Limits { cpu: Duration::from_secs(60), ..program.default_limits() };
        let run = |input: &str| program.run(input.as_bytes(), lenient, Start::Warm).unwrap();
        assert_eq!(printed(run("s\n640000\n")), "é 204800320000\n");
        for &(letter, symptom) in symptoms {
            let outcome = run(&format!("{letter}\n7\n"));
            assert!(
                matches!(outcome.termination, Termination::Crashed(_)),
                "{letter} {confinement:?}: {outcome:?}"
            );
            assert_eq!(outcome.symptom(), symptom, "{letter} {confinement:?}: {outcome:?}");
            assert!(!outcome.stderr.contains("dedale-"), "{}", outcome.stderr);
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
