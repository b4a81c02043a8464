// Programs read, print and fail in the browser as they do on a judge.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { widenLong } from "../../sandbox/c/long.js";
import { openBarePage } from "./bare-page.js";

const { engine, close } = await openBarePage();
after(close);

const INPUT = "100000 200000\né\n";
const PRODUCT = "const [a, b] = text.split(/\\s/); console.log(a * b)";

/** Each prints the product of the two numbers. */
const HABITS = {
  python: [
    "a, b = map(int, input().split()); print(a * b)",
    "a, b, _ = open(0).read().split(); print(int(a) * int(b))",
    "import os; a, b, _ = os.read(0, os.fstat(0).st_size).split(); os.write(1, b'%d\\n' % (int(a) * int(b)))",
    "import sys; a, b = map(int, sys.stdin.buffer.readline().split()); print(min(sys.maxsize, a * b)); exit()",
    "out = open(1, 'w'); out.write(f'{100000 * 200000}\\n')",
    `import sys, threading
from functools import cache
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
@cache
def times(a, b): return a and b + times(a - 1, b)
threading.Thread(target=lambda: print(times(*map(int, input().split())))).start()`,
  ],
  javascript: [
    `const text = readline(); ${PRODUCT}`,
    `const text = require("fs").readFileSync("/dev/stdin").toString(); ${PRODUCT}`,
    `let text = ""; process.stdin.on("data", (piece) => (text += piece)).on("end", () => { ${PRODUCT} })`,
    `const readline = require("readline");
readline.createInterface({ input: process.stdin }).once("line", (text) => { ${PRODUCT}; process.exit(); })`,
    `require("readline").createInterface({ input: process.stdin }).question("", (text) => { ${PRODUCT} })`,
    `import { createInterface } from "node:readline";
for await (const text of createInterface({ input: process.stdin })) { ${PRODUCT}; break; }`,
    `const bytes = Buffer.alloc(99), text = bytes.toString("utf8", 0, require("fs").readSync(0, bytes)); ${PRODUCT}`,
  ],
  c: [
    '#include <stdio.h>\nvoid main() { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\\n", a * b); }',
    '#include <stdio.h>\nlong long t[3000][3000];\nint main() { scanf("%lld %lld", t[0], t[2999]); printf("%lld\\n", *t[0] * *t[2999]); }',
  ],
  cpp: [
    `#include <bits/stdc++.h>
using namespace std;
int main() { long a, b; cin >> a >> b; try { cout << __gcd(a, b) * b * __lg(2) << endl; } catch (...) {} }`,
  ],
};

for (const [language, sources] of Object.entries(HABITS)) {
  for (const source of sources) {
    test(`${language}: ${JSON.stringify(source.slice(0, 70))}`, async () => {
      const { verdict, stdout, stderr } = await engine.run({ language, source }, INPUT);
      assert.deepEqual({ verdict, stdout, stderr }, { verdict: "accepted", stdout: "20000000000\n", stderr: "" });
    });
  }
}

/** Each goes wrong on its second line. */
const FAULTS = [
  ["python", "crash", "traceback", "rows = []\nprint(rows[1])"],
  ["python", "compile-error", "compiler", "rows = []\nif rows print(1)"],
  ["javascript", "crash", "traceback", "async function main() {\n  [][0][1];\n}\nmain();"],
  ["javascript", "compile-error", "compiler", "let a;\nlet = = 1;"],
  ["c", "compile-error", "compiler", "int main() {\n  return missing;\n}"],
  ["c", "crash", "sanitizer", "int a[10]; volatile int i = 1 << 28; int main() {\n  a[i] = 1;\n  return a[i - 1];\n}"],
  [
    "cpp",
    "crash",
    "sanitizer",
    "#include <vector>\nint main(int n, char **) { std::vector<int> v(3); return v[n << 28]; }",
  ],
];

for (const [language, verdict, evidence, source] of FAULTS) {
  test(`${language}: the line of a ${verdict}`, async () => {
    const run = await engine.run({ language, source }, "");
    assert.deepEqual([run.verdict, run.places[0]?.line, run.places[0]?.evidence], [verdict, 2, evidence]);
  });
}

test("only a lone `long` is widened", () => {
  const kept = 'long long a = 1LL; long double b = 1.0L; // long\nint longest; printf("long %lu", sizeof a);';
  assert.equal(widenLong(kept), kept);
  assert.equal(
    widenLong('unsigned long int a = 1UL << 40; long b = LONG_MAX; printf("%%ld %5ld", b);'),
    'unsigned long long int a = 1ULL << 40; long long b = LLONG_MAX; printf("%%ld %5lld", b);',
  );
});
