// The browser agrees with the command line: on the corpus's verdicts and mistakes, and on the inputs of a seed.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { after, test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { ROOT } from "../../build/paths.js";
import { dedale } from "../browser.js";
import { LANGUAGES, openBarePage } from "./bare-page.js";

const { engine, close } = await openBarePage();
after(close);

const CORPUS = join(ROOT, "tests/corpus");

/** Compiling is slow, so only these of the C and C++ programs are tried. They have every verdict. */
const COMPILED = `
  atomes/prints-going-back.c atomes/stop-tables.c ghost-legs/two-ifs.c mecho/short-times.c pikaptcha3/torus.c
  atomes/with-a-stack.cpp mecho/every-wait.cpp mecho/only-trees-stop-bees.cpp mecho/stuck-midpoint.cpp
  pikaptcha1/huge-table.cpp pikaptcha1/typo.cpp pikaptcha4/every-edge.cpp`;

function program(path) {
  return { language: LANGUAGES[extname(path)], source: readFileSync(join(CORPUS, path), "utf8") };
}

function checkedThere(path, ...options) {
  return JSON.parse(dedale("check", dirname(path), join(CORPUS, path), "--locate", 0, "--json", ...options));
}

const scripts = readdirSync(CORPUS, { recursive: true }).filter((path) => /\.(py|js)$/.test(path));

for (const path of [...scripts.sort(), ...COMPILED.trim().split(/\s+/)]) {
  test(path, async () => {
    const label = (name) => new RegExp(`^\\W+ ${name}: (.*)$`, "m").exec(program(path).source)?.[1];
    // A right program would spend minutes on the largest maps.
    const size = label("verdict") === "accepted" ? 40 : undefined;
    const { verdict, failure } = await engine.check(dirname(path), program(path), { cases: 200, size, locate: 0 });
    const here = [verdict, failure?.explanation?.id ?? "unmodelled"];
    // Other tests hold the command line to the labels, so it is asked only if they say something else.
    if (isDeepStrictEqual(here, [label("verdict"), label("mistake") ?? "unmodelled"])) return;
    const there = checkedThere(path, "--cases", 200, ...(size ? ["--size", size] : []));
    assert.deepEqual(here, [there.verdict, there.failure?.mistake?.id ?? "unmodelled"]);
  });
}

test("a seed gives the inputs that `gen` prints", async () => {
  for (const { id } of await engine.puzzles()) {
    for (const [seed, size] of [
      [1, 12],
      [2 ** 40 + 7, 31],
      [99, 90],
    ]) {
      assert.equal(await engine.generate(id, { seed, size }), dedale("gen", id, "--seed", seed, "--size", size), id);
    }
  }
});

test("a seed gives the search and the counterexample of `check`", async () => {
  for (const path of ["mecho/flying-bees.c", "atomes/three-directions.c"]) {
    const there = checkedThere(path, "--seed", 5, "--cases", 300);
    const here = await engine.check(dirname(path), program(path), { seed: 5, cases: 300, locate: 0 });
    assert.deepEqual([here.stages, here.failure.input], [there.stages, there.failure.input]);
  }
});
