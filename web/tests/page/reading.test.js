// Finding one's way: the picker, statements, hints, languages, themes, the keyboard and the phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { SITE } from "../../build/paths.js";
import { button, chooseExercise, chooseLanguage, reported, tab, verdictOf, write, written } from "./learner.js";
import { PHONE, visit } from "./site.js";

test("a puzzle opens on its statement and starter, for under 2 MB and with no language", async (t) => {
  const { page, server } = await visit(t);
  await page.getByRole("link", { name: "Mecho" }).click();
  await page.getByText("Mecho the bear").waitFor();
  assert.match(await written(page), /input\(\)/);
  assert.equal(await page.title(), "Mecho · dedale");

  await page.evaluate(() => navigator.serviceWorker.ready);
  const paths = [...new Set(server.requests)].map((path) => path.replace("/some/school/", "") || "index.html");
  assert.deepEqual(
    paths.filter((path) => path.startsWith("runtimes/")),
    [],
  );
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, path))).length, 0);
  t.diagnostic(`${bytes} bytes, compressed`);
  assert.ok(bytes < 2_000_000, `${bytes} bytes`);

  await chooseLanguage(page, "JavaScript");
  await page.getByText("JavaScript is ready").waitFor();
  assert.deepEqual(
    server.requests.filter((path) => /runtimes\/(python|pyodide|clang|c|cpp)\b/.test(path)),
    [],
  );
});

test("the picker and the Back button change exercise, and a wrong address says so", async (t) => {
  const { page, home } = await visit(t, "#puzzle=mecho");
  await chooseExercise(page, "Ghost Legs");
  await page.goBack();
  await page.getByRole("heading", { name: "Mecho" }).waitFor();
  await page.goto(`${home}#puzzle=chess`);
  await page.getByText("There is nothing at this address").waitFor();
});

test("hints come one at a time, and stay taken", async (t) => {
  const { page } = await visit(t, "#puzzle=mecho");
  const hints = (await tab(page, "Hints")).getByRole("article");
  assert.equal(await hints.count(), 0);
  await button(page, "Show this hint").click();
  await button(page, "Show this hint").click();
  assert.equal(await hints.count(), 2);
  await page.reload();
  await tab(page, "Hints");
  assert.equal(await hints.count(), 2);
});

test("language and theme follow the system until they are chosen", async (t) => {
  const { page } = await visit(t, "#puzzle=mecho", { locale: "fr-CA", colorScheme: "dark" });
  const paper = () => page.locator(".tabs").evaluate((pane) => getComputedStyle(pane).backgroundColor);
  await page.getByText("L'ours Mecho").waitFor();
  assert.match(await page.locator(".cm-content").textContent(), /À vous/);
  assert.equal(await paper(), "rgb(18, 22, 31)");

  await button(page, "Thème clair").click();
  await button(page, "English").click();
  await page.reload();
  await page.getByText("Mecho the bear").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
  assert.equal(await paper(), "rgb(255, 255, 255)");
});

test("the keyboard alone picks, paints, writes and checks", async (t) => {
  const { page } = await visit(t);
  const { keyboard } = page;
  const tabTo = async (target, key = "Tab") => {
    await target.waitFor();
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press(key);
    }
    assert.fail(`${key} never reaches ${target}`);
  };
  await tabTo(page.getByRole("link", { name: "Pikaptcha 1" }));
  await keyboard.press("Enter");

  await tabTo(page.getByRole("tab", { name: "Statement" }));
  await tabTo(page.getByRole("tab", { name: "Map" }), "ArrowRight");
  await tabTo(page.getByRole("application"));
  await keyboard.press("ArrowRight");
  await keyboard.press("Space");
  await page.getByRole("region", { name: "Answer" }).getByText("0#12#").waitFor();

  await tabTo(page.getByLabel("Language"));
  await keyboard.press("ArrowDown");
  await tabTo(page.getByRole("textbox", { name: "Your program" }));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("null.length;");
  await keyboard.press("Control+Enter");
  const report = await reported(page);
  assert.equal(await verdictOf(report), "crash");

  await keyboard.press("Escape");
  await tabTo(report.getByRole("button", { name: "Line 1" }), "Shift+Tab");
  assert.equal(await written(page), "null.length;");
});

test("on a phone every tab fits the width, and a report leads to its line", async (t) => {
  const { page } = await visit(t, "#puzzle=pikaptcha4", PHONE);
  await tab(page, "Code");
  await chooseLanguage(page, "JavaScript");
  await write(page, "\nnull.length;");
  await button(page, "Check").tap();
  await (await reported(page)).getByRole("button", { name: "Line 2" }).tap();
  await page.locator(".cm-marked").waitFor();

  await button(page, "Français").tap();
  for (const name of ["Énoncé", "Indices", "Code", "Carte", "Rapport"]) {
    const panel = await tab(page, name);
    if (name === "Carte") await page.getByRole("application").waitFor();
    const widths = await panel.evaluate((panel) => [panel.scrollWidth, document.documentElement.scrollWidth]);
    assert.deepEqual(widths, [PHONE.viewport.width, PHONE.viewport.width], name);
  }
});
