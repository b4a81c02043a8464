//! Building for a purpose other than judging, and with what the cache holds.

use super::*;
use crate::engine::language::messages::{diagnostics, frames};
use crate::engine::program::{Build, Builder, Profile, Source};

fn build(name: &str, text: &str, profile: Profile, confinement: Confinement) -> Build {
    let source = Source { name: name.into(), text: text.into() };
    pollster::block_on(Compilers { confinement, home: None }.build(&source, profile)).unwrap()
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "long"]
fn a_sanitized_program_names_the_line_of_its_fault() {
    let source = "#include <vector>
        #include <cstdio>
        int table[5];
        int half(int n) { if (n) return n / 2; }
        int main() { std::vector<int> row(3); int what = getchar(), *heap = new int[2];
            if (what == 't') return table[what];
            if (what == 'v') return row[what];
            if (what == 'h') return heap[what - 'f'];
            if (what == 'o') return putchar(what * 2000000000);
        }";
    for confinement in
        [Confinement::None, Confinement::Strict].into_iter().filter(|&it| can_build("a.cpp", it))
    {
        let Build::Ready { program, warnings } = build("é.cpp", source, Profile::Sanitized, confinement)
        else {
            panic!("it was refused")
        };

        assert!(
            diagnostics(&warnings, "é.cpp")
                .iter()
                .any(|it| it.line == 4 && it.flag.as_deref() == Some("-Wreturn-type")),
            "{warnings}"
        );
        let limits = Limits { cpu: Duration::from_secs(20), memory: 1024 * MIB };
        for (input, line) in [("t", Some(6)), ("v", Some(7)), ("h", Some(8)), ("o", Some(9)), ("fine", None)]
        {
            let outcome = pollster::block_on(program.run(Run::new(input.as_bytes(), limits))).unwrap();
            assert_eq!(
                frames(&outcome.stderr, "é.cpp").first().map(|frame| frame.line),
                line,
                "{}",
                outcome.stderr
            );
            assert_eq!(outcome.termination == Termination::Finished, line.is_none());
        }
    }
}

#[test]
fn a_quick_build_gives_every_error() {
    if can_build("a.c", Confinement::None) {
        let source: String = (0..500).map(|index| format!("int a{index} = b{index};\n")).collect();
        let Build::Rejected { messages } = build("a.c", &source, Profile::Quick, Confinement::None) else {
            panic!("it was built")
        };
        assert_eq!(diagnostics(&messages, "a.c").last().unwrap().line, 500);
    }
}

#[test]
fn precompiled_headers_add_no_name_and_hide_no_error() {
    if can_build("a.cpp", Confinement::None) {
        let is_built = |rest: &str| {
            let source = format!("#include <vector>\n{rest}\nint main() {{}}");
            matches!(build("a.cpp", &source, Profile::Judge, Confinement::None), Build::Ready { .. })
        };
        assert!(is_built("using namespace std; int map; int first() { return map; }"));
        assert!(!is_built("std::map<int, int> counts;"));
    }
}

#[test]
#[ignore = "long"]
fn the_stand_in_for_gccs_header_is_enough_for_a_solution() {
    let stand_in = include_str!("../support/stdc++.h");
    let source =
        format!("{stand_in}int main() {{ std::priority_queue<int> q; std::cout << std::gcd(4, 6); }}");
    if can_build("a.cpp", Confinement::None) {
        assert!(matches!(build("a.cpp", &source, Profile::Quick, Confinement::None), Build::Ready { .. }));
    }
}
