// The page's pure functions, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { paint, resize } from "../../app/input/drawing.js";
import { compare } from "../../app/report/compare.js";

const WINDOW = { height: 5, width: 10 };
const marked = (side) => side.map(({ text, differs }) => (differs ? `[${text}]` : text)).join("");
const shown = (expected, got) => compare(expected, got, WINDOW).rows.map(({ sides }) => sides.map(marked));

test("outputs are the same but for blanks at the end of lines", () => {
  assert.equal(compare("1 2\n3\n", "1 2 \r\n3\n\n", WINDOW).isSame, true);
  assert.equal(compare("1\n2\n", "1\n\n2\n", WINDOW).isSame, false);
});

test("rows differ by cell, and other lines by word", () => {
  assert.deepEqual(shown("12#1\n", "13#1\n"), [["1[2]#1", "1[3]#1"]]);
  assert.deepEqual(shown("4 10 6\n", "4 9 6\n"), [["4 [10] 6", "4 [9] 6"]]);
  assert.deepEqual(shown("1\n2\n", "1\n"), [
    ["1", "1"],
    ["[2]", ""],
  ]);
});

test("a difference deep in a large output is in view", () => {
  const rows = Array(50).fill("a".repeat(100));
  const got = rows.with(30, `${"a".repeat(70)}b${"a".repeat(29)}`);
  assert.deepEqual(shown(rows.join("\n"), got.join("\n"))[2], ["…aaaaa[a]aaaa…", "…aaaaa[b]aaaa…"]);
});

const cell = (characters, kind, most = null) => ({ characters: [...characters], kind, most });
const MAZE = { cells: [cell("0", "floor"), cell("#", "wall"), cell("<>", "marker", 1)], squares: null, step: 1 };
const LADDER = { cells: [cell(" ", "floor"), cell("|", "marker"), cell("-", "marker")], squares: null, step: 3 };

test("the only start moves, whichever way it faces", () => {
  assert.deepEqual(paint({ rows: [">0", "##"] }, MAZE, { x: 1, y: 1 }, "<").rows, ["00", "#<"]);
});

test("a connector is whole, pushes its neighbours out, and spares the legs", () => {
  const ladder = { rows: ["|--|  |--|  |--|"] };
  assert.deepEqual(paint(ladder, LADDER, { x: 5, y: 0 }, "-").rows, ["|  |--|  |  |--|"]);
  assert.deepEqual(paint(ladder, LADDER, { x: 3, y: 0 }, " ").rows, ladder.rows);
});

test("each of a map's squares is resized by itself", () => {
  const grown = resize({ rows: ["#", ">"] }, { ...MAZE, squares: 2 }, { width: 2, height: 2 });
  assert.deepEqual(grown.rows, ["#0", "00", ">0", "00"]);
  assert.deepEqual(resize(grown, { ...MAZE, squares: 2 }, { width: 1, height: 1 }).rows, ["#", ">"]);
});
