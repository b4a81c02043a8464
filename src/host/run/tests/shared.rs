//! A run in a shared Java or Node must be indistinguishable from a cold one, whatever ran before it.

use super::*;

const INPUT: &str = "1 2\n3\n";

/// Gives what the program prints.
#[track_caller]
fn same_warm_and_cold(program: &Built, input: &str) -> String {
    let seen = |start| {
        let outcome = program.run(input.as_bytes(), program.default_limits(), start).unwrap();
        (outcome.termination, String::from_utf8(outcome.stdout).unwrap(), outcome.stderr)
    };
    let cold = seen(Start::Cold);
    assert_eq!(
        [seen(Start::Warm), seen(Start::Warm)],
        [cold.clone(), cold.clone()],
        "{input} {:?}",
        program.0.source
    );
    cold.1
}

/// Statements, with what each prints given [`INPUT`].
#[rustfmt::skip]
const JAVA: &[(&str, &str)] = &[
    ("Scanner s = new Scanner(System.in); System.out.print(s.nextInt() + \"é\"); s.close();", "1é"),
    ("System.out.print(new BufferedReader(new InputStreamReader(System.in)).lines().count());", "2"),
    ("System.out.print(++count + a.length); System.err.println(Thread.currentThread().getName());", "1"),
    ("PrintWriter w = new PrintWriter(System.out); w.print(1); w.close(); System.out.print(2);", "1"),
    ("new PrintWriter(System.out).print(\"never flushed\");", ""),
    ("System.out.print(1); System.exit(3);", "1"),
    ("try { System.exit(0); } catch (Throwable t) { System.out.print(1); } finally { System.exit(2); }", ""),
    ("IntConsumer leave = System::exit; leave.accept(-1);", ""),
    ("System.out.print(1); new ArrayList<Integer>().get(count);", "1"),
    ("throw new IOException(new Error(\"why\"));", ""),
    ("new Thread(null, () -> { sleep(50); System.out.print(1); }, \"\", 1 << 26).start();", "1"),
    ("new Thread(() -> { count /= count; }, \"worker\").start();", ""),
    ("System.out.printf(\"%.1f\", 0.5); Locale.setDefault(Locale.FRANCE);", "0.5"),
    ("System.out.print(System.setProperty(\"seen\", \"yes\"));", "null"),
    ("System.out.print(new File(\"left\").createNewFile());", "true"),
    ("System.setOut(new PrintStream(new ByteArrayOutputStream())); System.out.print(1);", ""),
    // These leave a thread behind, so they cost a server each.
    ("Thread t = new Thread(() -> sleep(99999)); t.setDaemon(true); t.start();", ""),
    ("new Thread(() -> System.exit(4)).start(); sleep(99999);", ""),
];

#[test]
#[ignore = "long"]
fn awkward_java_does_the_same_warm_and_cold() {
    let cases = JAVA
        .iter()
        .enumerate()
        .map(|(index, (code, _))| format!("if (which == {}) {{ {code} }}\n", 65 + index));
    let source = format!(
        "import java.io.*; import java.util.*; import java.util.function.*;
        class A {{
            static int count; static long wide = 1L << 40;
            static void sleep(int time) {{ try {{ Thread.sleep(time); }} catch (InterruptedException e) {{}} }}
            public static void main(String[] a) throws Exception {{ int which = System.in.read();\n{} }}
        }}",
        cases.collect::<String>()
    );
    let Some(program) = built("a.java", &source, Confinement::None) else { return };
    for (which, (code, expected)) in ('A'..).zip(JAVA) {
        assert_eq!(same_warm_and_cold(&program, &format!("{which}{INPUT}")), *expected, "{code}");
    }
}

#[rustfmt::skip]
const JAVASCRIPT: &[(&str, &str)] = &[
    ("print(readline(), [readline()], readline()); printErr(1)", "1 2 3 null\n"),
    ("console.log([1, { a: new Map([[1, 2]]) }], -0, 1n); console.log('%d%%', 5); console.log()", "[ 1, { a: Map(1) { 1 => 2 } } ] -0 1n\n5%\n\n"),
    ("seen = (globalThis.seen ?? 0) + 1; print(seen, [].last); Array.prototype.last = Math.PI", "1 undefined\n"),
    ("#!/usr/bin/env node\n'use strict'; try { undeclared = 1 } catch { print(require.main === module) }", "true\n"),
    ("var Map = 1; let Set = 2; function Date() {} print(Map + Set, [] instanceof Array) // no line end", "3 true\n"),
    ("const { readFileSync, writeSync } = require('node:fs'); writeSync(1, readFileSync('/dev/stdin') + '')", INPUT),
    ("let all = ''; process.stdin.on('data', (d) => (all += d)).on('end', () => process.stdout.write(all))", INPUT),
    ("const { stdin: input, stdout: output } = require('process');
      (async () => { for await (const line of require('readline').createInterface({ input, output })) print(line) })()", INPUT),
    ("require('readline').createInterface(process.stdin).on('line', (l) => { print(l); process.exit() }).on('close', print)", "1 2\n"),
    ("process.stdout.write('a'); console.log('b'); process.stdout.write(Buffer.from('é'))", "ab\né"),
    ("try { process.exit(3) } catch { print(1) } finally { print(2) }", ""),
    ("process.exitCode = 5; Promise.resolve().then(() => print(2)); print(1)", "1\n2\n"),
    ("print(1); null.x", "1\n"),
    ("Promise.reject(new Error('why'))", ""),
    ("setTimeout(() => print(readline()), 5)", "1 2\n"),
    ("process.on('exit', () => print(2)); print(1)", "1\n2\n"),
    ("try { print(readline(), require('os').EOL.length) } catch { print('caught') }", "1 2 1\n"),
];

#[test]
#[ignore = "long"]
fn awkward_javascript_does_the_same_warm_and_cold() {
    for (source, expected) in JAVASCRIPT {
        let Some(program) = built("a.js", source, Confinement::None) else { return };
        assert_eq!(same_warm_and_cold(&program, INPUT), *expected, "{source}");
    }
}

#[test]
#[ignore = "long"]
fn small_runs_are_shared_confined_or_not_and_outlive_an_endless_one() {
    let java = "class A { public static void main(String[] a) throws Exception {
        if (System.in.read() == 'l') for (;;);
        System.out.println(new Error().getStackTrace().length > 1); } }";
    let javascript = "if (readline()[0] === 'l') for (;;); print(new Error().stack.includes('server'))";
    for (name, source) in [("a.java", java), ("a.js", javascript)] {
        for confinement in [Confinement::None, Confinement::Strict] {
            let Some(program) = built(name, source, confinement) else { continue };
            assert_eq!(printed(run(&program, "a")), "true\n", "{name} {confinement:?}");
            let short = Limits { cpu: Duration::from_millis(100), ..program.default_limits() };
            assert_eq!(program.run(b"l", short, Start::Warm).unwrap().termination, Termination::TimeLimit);
            assert_eq!(printed(run(&program, "a")), "true\n");
            assert_eq!(printed(run(&program, &"a".repeat(99_999))), "false\n");
        }
    }
}
