// Check, in each language, on a puzzle and on the learner's own problem.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  button,
  check,
  chooseLanguage,
  drop,
  editor,
  listing,
  markedLines,
  projectFile,
  reported,
  tab,
  verdictOf,
  write,
} from "./learner.js";
import { visit } from "./site.js";

/** Gives the search for a line all the time that it needs, however busy the machine. */
function searchPatiently() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.request?.options) message.request.options.locate = 100;
    postMessage.call(this, message, ...rest);
  };
}

test("a wrong Python program gets its counterexample, mistake, player, line and repair", async (t) => {
  const { page } = await visit(t, "#example=mecho", { prepare: searchPatiently });
  const report = await check(page);
  assert.equal(await verdictOf(report), "wrong-answer");
  assert.equal(await report.locator(".explanation").getAttribute("data-mistake"), "rests-where-hunters-arrive");
  assert.match(await listing(report, "Input").textContent(), /^[23] \d\n[GTMDH\n]+$/);
  assert.equal(await report.locator(".outputs mark").count(), 2);

  const player = report.locator(".player[data-ready]");
  await player.locator("[data-action=first]").click();
  await player.locator("[data-action=next]").click();
  assert.equal(await player.getAttribute("data-step"), "1");

  assert.match((await markedLines(page)).join("\n"), /time <= bees/);
  assert.equal(await report.locator("ins").isVisible(), false);

  await button(page, "Français").click();
  await report.getByRole("heading", { name: "Mauvaise réponse" }).waitFor();
  await button(page, "English").click();

  await report.getByText("Show the change").click();
  await button(page, "Apply it").click();
  await report.getByText("Before your last change").waitFor();
  assert.deepEqual(await markedLines(page), []);

  const counterexample = await listing(report, "Input").textContent();
  await report.getByRole("button", { name: "Try it" }).click();
  await page.getByRole("radio", { name: "Text" }).check();
  assert.equal(await page.getByLabel("Input as text").inputValue(), `${counterexample}\n`);
  await button(page, "Run my program on it").click();
  await page.getByText("Same output").waitFor();
});

test("a right program is accepted, and its puzzle shown as solved", async (t) => {
  const { page, home } = await visit(t, "#puzzle=ghost-legs");
  await drop(editor(page), "swaps.js", projectFile("tests/corpus/ghost-legs/swaps.js"));
  await page.getByText("Opened swaps.js").waitFor();
  assert.equal(await verdictOf(await check(page)), "accepted");
  await page.goto(home);
  await page.getByRole("link", { name: "Ghost Legs" }).getByText("Solved").waitFor();
});

test("progress shows, Stop ends an endless loop, and a mark follows its line", async (t) => {
  const { page } = await visit(t, "#puzzle=pikaptcha1");
  await chooseLanguage(page, "JavaScript");
  await write(page, "for (;;) {}");
  await button(page, "Check").click();
  await page.locator("[aria-current=step]").getByText("Look for an input that fails").waitFor();
  await button(page, "Stop").click();
  await page.getByText("Stopped before any verdict").waitFor();

  await write(page, "const a = 1;\nnull.length;\n");
  assert.equal(await verdictOf(await check(page)), "crash");
  assert.deepEqual(await markedLines(page), ["null.length;"]);
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  assert.deepEqual(await markedLines(page), ["null.length;"]);
  await button(page, /^Line 2/).click();
  await page.locator(".cm-focused .cm-marked.cm-activeLine").waitFor();
  await page.keyboard.type("x");
  assert.deepEqual(await markedLines(page), []);
});

test("C++ gets the line of a compile error, and C that of an overflow", async (t) => {
  const { page } = await visit(t, "#puzzle=pikaptcha1");
  await chooseLanguage(page, "C++");
  await write(page, "#include <bits/stdc++.h>\nint main() {\n  std::cout << total;\n}\n");
  const report = await check(page);
  assert.equal(await verdictOf(report), "compile-error");
  assert.match(await listing(report, "The compiler says").textContent(), /total/);
  assert.deepEqual(await markedLines(page), ["  std::cout << total;"]);

  await chooseLanguage(page, "C");
  await write(
    page,
    '#include <stdio.h>\nint seen[1];\nint main(void) {\n  int w;\n  scanf("%d", &w);\n  seen[w] = 1;\n  return 0;\n}\n',
  );
  await check(page);
  assert.equal((await markedLines(page))[0], "  seen[w] = 1;");
});

test("one's own problem: the format is guessed, and editing it changes what is tried", async (t) => {
  const { page } = await visit(t, "#own");
  assert.match(await verdictOf(await check(page)), /paste a sample/i);

  await tab(page, "Problem");
  await page.getByLabel("Sample 1").fill("8\n-1 3 -2 5 3 -5 2 2\n");
  await page.getByText("Guessed", { exact: true }).waitFor();
  assert.match(await page.getByLabel("Format").inputValue(), /\[n\]/);
  await tab(page, "Reference");
  await drop(editor(page, "Reference program"), "slow.py", projectFile("web/app/examples/best_stretch_slow.py"));
  await page.getByText("Opened slow.py").waitFor();
  await write(page, projectFile("web/app/examples/best_stretch.py"));

  await button(page, "Check").click();
  const report = page.locator("#panel-report");
  assert.match(await listing(report, "Input").textContent(), /^\d\n-1( -1)?$/);
  assert.equal(await verdictOf(report), "wrong-answer");
  await report.getByText("Check that the statement allows").waitFor();

  await tab(page, "Problem");
  await page.getByLabel("Sample 1").fill("");
  await page.getByLabel("Format").fill("n\na[n]\n\n1 <= n <= 4\n0 <= a <= 3\n");
  await page.keyboard.press("Control+Enter");
  assert.equal(await verdictOf(await reported(page)), "accepted");

  await write(page, "import numpy\n");
  assert.equal(await verdictOf(await check(page)), "browser-limit");
  assert.equal(await report.locator(".bad").count(), 0);
});
