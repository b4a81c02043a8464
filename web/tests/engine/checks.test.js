// What a check finds beyond a verdict, and how it refuses what it is given.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openBarePage } from "./bare-page.js";

const { engine, close } = await openBarePage();
after(close);

const javascript = (source) => ({ language: "javascript", source });
const LARGEST = javascript('readline(); print(Math.max(...readline().split(" ").map(Number)))');
const FORMAT = "n\na[n]\n\n1 <= n <= 5\n0 <= a <= 9\n";
const problem = { reference: LARGEST, samples: [], format: FORMAT };

test("a JavaScript program is repaired, on a line that follows an accent", async () => {
  const source = `const n = Number(readline()); // été 🌞
const a = readline().split(" ").map(Number);
let best = 0;
for (let i = 0; i < n - 1; i++) best = Math.max(best, a[i]);
print(best);
`;
  const { verdict, failure, places } = await engine.check(problem, javascript(source), { cases: 50, locate: 120 });
  assert.deepEqual([verdict, failure.input, places[0].line], ["wrong-answer", "1\n1\n", 4]);
  assert.equal((await engine.run(javascript(failure.repair.source), "2\n3 7\n")).stdout, "7\n");
});

test("C++ that is right by luck gets the line where it leaves a vector", async () => {
  const source = `#include <bits/stdc++.h>
int main() {
  int n, best = 0;
  std::cin >> n;
  std::vector<int> a(n);
  a.reserve(9);
  for (int i = 1; i <= n; i++) std::cin >> a[i], best = std::max(best, a[i]);
  std::cout << best;
}`;
  const { verdict, places } = await engine.check(problem, { language: "cpp", source }, { cases: 20, locate: 120 });
  assert.deepEqual([verdict, places[0]?.line, places[0]?.evidence], ["accepted", 7, "sanitizer"]);
});

test("a fault of the format, the samples or the reference is not the program's", async () => {
  for (const [broken, kind, words] of [
    [{ format: FORMAT.replace("[n]", "[m]") }, "input", /\bm\b/],
    [{ samples: ["2\n1 x\n"] }, "input", /x/],
    [{ reference: javascript("let = = 1") }, "failure", /reference\.js/],
    [{ reference: javascript("require('cluster')"), samples: ["1\n1\n"] }, "failure", /browser does not have cluster/],
  ]) {
    const error = await engine.check({ ...problem, ...broken }, LARGEST).catch((error) => error);
    assert.equal(error.kind, kind, error.message);
    assert.match(`${error.message} ${error.help?.en}`, words);
  }
});

test("a run keeps a long standard error", async () => {
  const { stderr } = await engine.run(javascript("for (let i = 0; i < 9999; i++) printErr(i)"), "");
  assert.deepEqual([stderr.slice(0, 4), stderr.slice(-5)], ["0\n1\n", "9998\n"]);
});
