//! Each tool's way of speaking, shortened. The host's tests hold the readers against the real tools.

use super::compiler::Diagnostic;
use super::*;

#[test]
fn a_compilers_first_error_is_found_with_its_words() {
    for (file, messages, column, words) in [
        ("a.c", "a.c: In function 'main':\na.c:2:21: error: 'x' undeclared\n", Some(21), "'x' undeclared"),
        (
            "a.cpp",
            "a.cpp:2:9:   required from here\n/usr/algo.h:19:5: error: no match\n",
            Some(9),
            "no match",
        ),
        ("a.py", "  File \"a.py\", line 2\n    f(\n     ^\nSyntaxError: open\n", None, "SyntaxError: open"),
        ("a.js", "a.js:2\nlet = =\n      ^\n\nSyntaxError: '='\n    at wrap\n", None, "SyntaxError: '='"),
        ("a.java", "a.java:2: error: cannot find symbol\n", None, "cannot find symbol"),
        ("a.rs", "error[E0425]: no `x`\n --> a.rs:2:13\n  |\n", Some(13), "no `x`"),
        ("a.php", "Parse error: syntax error in a.php on line 2\n", None, "syntax error"),
        ("a.cs", "a.cs(2,10): error CS0103: No `y'\n", Some(10), "No `y'"),
        ("a.rb", "a.rb:2: syntax error, unexpected end\n", None, "syntax error, unexpected end"),
        ("a.ts", "✘ [ERROR] Unexpected \";\"\n\n    a.ts:2:18:\n", Some(18), "Unexpected \";\""),
        ("a.go", "# command-line-arguments\na.go:2:14: undefined: x\n", Some(14), "undefined: x"),
        (
            "a.ml",
            "File \"a.ml\", line 2, characters 12-15:\n2 | x\nError: Unbound x\n",
            Some(13),
            "Unbound x",
        ),
    ] {
        let expected =
            Diagnostic { line: 2, column, severity: Severity::Error, message: words.into(), flag: None };
        assert_eq!(diagnostics(messages, file), [expected], "{messages}");
    }
}

#[test]
fn a_warning_has_its_flag_and_other_files_are_left_out() {
    let messages =
        "data.c:1:1: error: no\nIn file included from a.c:1:\na.c:7:1: warning: no return [-Wreturn-type]";
    let [warning] = &diagnostics(messages, "a.c")[..] else { panic!() };
    assert_eq!((warning.line, warning.severity, &*warning.message), (7, Severity::Warning, "no return"));
    assert_eq!(warning.flag.as_deref(), Some("-Wreturn-type"));
}

#[test]
fn a_trace_gives_its_innermost_call_first_and_its_error() {
    let python = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\nKeyError: 1\n\n\
        Traceback (most recent call last):\n  File \"a.py\", line 4, in <module>\n    f()\n  \
        File \"a.py\", line 2, in f\nIndexError: far\n";
    let php = "Warning: key in a.php on line 3\nFatal error: Uncaught Error: far in a.php:2\n\
        #0 a.php(2): g()\n#1 a.php(4): f(0)\n  thrown in a.php on line 2\n";
    let java =
        "Exception in thread \"main\" java.lang.Error: far\n\tat A.f(a.java:2)\n\tat A.main(a.java:4)\n";
    let go = "panic: runtime error: far\n\ngoroutine 1 [running]:\nmain.f()\n\ta.go:2 +0x1\nmain.main()\n\ta.go:4\n";
    let ocaml = "Fatal error: exception Not_found\nRaised at A.f in file \"a.ml\", line 2, characters 3-5\n\
        Called from A in file \"a.ml\", line 4, characters 9-21\n";
    for (file, stderr, error) in [
        ("a.py", python, "IndexError: far"),
        ("a.php", php, "Error: far in a.php:2"),
        ("a.java", java, "java.lang.Error: far"),
        ("a.go", go, "far"),
        (
            "a.cs",
            "Unhandled exception. System.Exception: far\n   at A.F() in a.cs:line 2\n   at A.Main() in a.cs:line 4\n",
            "System.Exception: far",
        ),
        ("a.ml", ocaml, "Not_found"),
        (
            "a.js",
            "a.js:2\nx.y\n^\n\nTypeError: far\n    at f (a.js:2:3)\n    at a.js:4:1\n",
            "TypeError: far",
        ),
        ("a.rb", "a.rb:2:in `f': far (NameError)\n\tfrom a.rb:4:in `<main>'\n", "far (NameError)"),
    ] {
        let lines: Vec<_> = frames(stderr, file).iter().map(|frame| frame.line).collect();
        assert_eq!(
            (&*lines, exception(stderr), has_trace(stderr)),
            (&[2, 4][..], Some(error), true),
            "{file}"
        );
    }
    assert_eq!((exception("thinking: 3\n"), has_trace("thinking: 3\n")), (None, false));
}
