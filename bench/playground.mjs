#!/usr/bin/env node
// Measures the built playground in Chromium, against its targets: node bench/playground.mjs
//
// Each time is the median of three, on the clock, from the call to the report that shows the counterexample.
// The first check of each language is told apart, since the browser is still compiling the runtime then.
// Exits 1 if a target is missed.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { ROOT, SITE } from "../web/build/paths.js";
import { LANGUAGES, openBarePage } from "../web/tests/engine/bare-page.js";

const ROUNDS = 3;
const WRONG = [
  ["tests/corpus/pikaptcha1", ".py", 3],
  ["tests/corpus/pikaptcha2", ".js", 3],
  ["tests/corpus/mecho", ".cpp", 10],
];

const { engine, page, close } = await openBarePage();
const median = (numbers) =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

function show(label, figure, unit, { atMost = Infinity, atLeast = 0 } = {}) {
  const isMissed = figure > atMost || figure < atLeast;
  const target =
    atLeast > 0
      ? `at least ${atLeast}`
      : atMost < Infinity
        ? `at most ${atMost}`
        : "";
  console.log(
    `${label.padEnd(58)}${figure.toFixed(2).padStart(9)} ${unit.padEnd(8)} ${target}${isMissed ? ": MISSED" : ""}`,
  );
  if (isMissed) process.exitCode = 1;
}

/** In MB, of the site's files whose path passes `filter`. */
function compressedSize(filter) {
  const files = readdirSync(SITE, {
    recursive: true,
    withFileTypes: true,
  }).filter((entry) => entry.isFile());
  const paths = files
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => filter(path.slice(SITE.length)));
  const size = (path) =>
    (path.endsWith(".bin") ? readFileSync(path) : gzipSync(readFileSync(path)))
      .length;
  return paths.reduce((sum, path) => sum + size(path), 0) / 1e6;
}

/** The seconds to the counterexample, and to the line. */
function timeCheck(puzzle, program) {
  return page.evaluate(
    async ([puzzle, program]) => {
      const began = performance.now();
      const seconds = () => (performance.now() - began) / 1000;
      let shown;
      await globalThis.engine.check(puzzle, program, {
        onReport: () => (shown ??= seconds()),
      });
      return { shown: shown ?? seconds(), located: seconds() };
    },
    [puzzle, program],
  );
}

show(
  "the whole site but its languages",
  compressedSize((path) => !path.includes("runtimes")),
  "MB",
  { atMost: 2 },
);
for (const [name, folders] of Object.entries({
  Python: /python|tree-sitter/,
  JavaScript: /javascript|tree-sitter/,
  C: /wasi|clang|\bc-grammar|tree-sitter/,
  "C++": /wasi|clang|cpp|tree-sitter/,
})) {
  show(
    `${name}, downloaded when chosen`,
    compressedSize((path) => folders.test(dirname(path))),
    "MB",
  );
}

for (const [folder, extension, atMost] of WRONG) {
  const language = LANGUAGES[extension];
  const began = performance.now();
  await engine.load(language);
  show(
    `${language}: loading, from this machine`,
    (performance.now() - began) / 1000,
    "s",
  );

  const sources = readdirSync(join(ROOT, folder))
    .filter((name) => extname(name) === extension)
    .map((name) => readFileSync(join(ROOT, folder, name), "utf8"))
    .filter((source) => source.includes("verdict: wrong-answer"));
  const times = [];
  for (let round = 0; round <= ROUNDS; round++) {
    times.push(
      await timeCheck(folder.split("/").at(-1), {
        language,
        source: sources[round % sources.length],
      }),
    );
  }
  show(
    `${language}: a wrong program is reported, the first time`,
    times.shift().shown,
    "s",
    { atMost },
  );
  show(
    `${language}: a wrong program is reported`,
    median(times.map(({ shown }) => shown)),
    "s",
    { atMost },
  );
  show(
    `${language}: and the search for its line has ended`,
    median(times.map(({ located }) => located)),
    "s",
  );
}

for (const [language, extension, atLeast] of [
  ["python", "py", 500],
  ["cpp", "cpp", 0],
]) {
  const source = readFileSync(
    join(ROOT, `src/engine/builtin/mecho/lessons/solved.${extension}`),
    "utf8",
  );
  const rates = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { verdict, cases, seconds } = await engine.check(
      "mecho",
      { language, source },
      { cases: 3000, size: 9 },
    );
    if (verdict !== "accepted")
      throw new Error(`the model program got ${verdict}`);
    rates.push(cases / seconds);
  }
  show(
    `${language}: Mecho up to 9x9, building included`,
    median(rates),
    "cases/s",
    { atLeast },
  );
}
await close();
