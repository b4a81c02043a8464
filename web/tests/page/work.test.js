// Work is never lost: reloads, other languages and puzzles, dropped files, links, and no network.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import {
  button,
  check,
  chooseExercise,
  chooseLanguage,
  drop,
  editor,
  shareLink,
  tab,
  verdictOf,
  write,
  written,
} from "./learner.js";
import { visit } from "./site.js";

test("work survives another language, another puzzle, a reload and a second tab", async (t) => {
  const { page, home } = await visit(t, "#puzzle=mecho");
  await chooseLanguage(page, "JavaScript");
  await write(page, "// first");
  await chooseExercise(page, "Atomes");
  await write(page, "// second");
  await chooseLanguage(page, "Python");
  await written(page, "input()");
  await chooseLanguage(page, "JavaScript");
  await page.reload();
  assert.equal(await written(page), "// second");
  await chooseExercise(page, "Mecho");
  assert.equal(await written(page), "// first");

  const other = await page.context().newPage();
  await other.goto(`${home}#puzzle=mecho`);
  await write(other, "// third");
  assert.equal(await written(page, "third"), "// third");
});

test("a dropped file is decoded, chooses its language, and leaves the old text within reach", async (t) => {
  const { page } = await visit(t, "#puzzle=mecho");
  await drop(editor(page), "old.js", "// old");
  await written(page, "old");
  await drop(editor(page), "NEW.JS.txt", Buffer.from("\ufeff// été\r\n// new", "utf16le"));
  assert.equal(await written(page, "new"), "// été\n// new");
  assert.equal(await page.getByLabel("Language").inputValue(), "javascript");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the program").click()]);
  assert.equal(download.suggestedFilename(), "mecho.js");
  assert.equal(
    Buffer.concat(await (await download.createReadStream()).toArray())
      .toString()
      .trim(),
    "// été\n// new",
  );

  await button(page, "Earlier versions").click();
  await button(page, "Restore").click();
  assert.equal((await written(page, "old")).trim(), "// old");

  await drop(editor(page), "Main.java", "class Main {}");
  await page.getByText("Main.java cannot be opened here").waitFor();
  assert.equal((await written(page)).trim(), "// old");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file").click()]);
  await chooser.setFiles({ name: "forest.in", mimeType: "text/plain", buffer: Buffer.from("2 1\nMD\nHG\n") });
  await page.locator(".painter [data-x='1'][data-y='1']").waitFor();
  assert.equal(await page.locator(".painter [data-x]").count(), 4);
});

test("a link carries the program and the map, runs nothing, and leaves the opener's work alone", async (t) => {
  const sender = await visit(t, "#puzzle=pikaptcha1");
  await chooseLanguage(sender.page, "JavaScript");
  await write(sender.page, "// à partager");
  await drop(editor(sender.page), "map.in", "3 1\n0#0\n");
  await sender.page.getByText("Opened map.in").waitFor();
  const { hash } = new URL(await shareLink(sender.page));

  const { page, home, server } = await visit(t, hash);
  assert.equal(await written(page), "// à partager");
  await (await tab(page, "Map")).getByText("0#0").waitFor();
  assert.deepEqual(
    server.requests.filter((path) => path.includes("runtimes/")),
    [],
  );

  await page.getByRole("link", { name: "My work" }).click();
  await written(page, "input()");
  await chooseLanguage(page, "JavaScript");
  await write(page, "// mine");
  await page.goto(home + hash);
  await written(page, "partager");
  await write(page, "// edited");
  await page.reload();
  await written(page, "edited");
  await page.getByRole("link", { name: "My work" }).click();
  assert.equal(await written(page, "mine"), "// mine");

  await page.goto(home + hash);
  await button(page, "Keep it").click();
  await button(page, "Earlier versions").click();
  await page.getByRole("dialog").getByText("// mine").waitFor();
});

test("a link that is cut, huge, forged or from the future is refused in words", async (t) => {
  const { page, home } = await visit(t);
  const encode = (value) => deflateSync(JSON.stringify(value)).toString("base64url");
  const good = { format: 1, id: "a", exercise: { kind: "own", name: "" }, fields: {} };
  for (const [payload, words] of [
    [encode(good).slice(0, -9), "damaged"],
    [encode({ ...good, format: 2 }), "newer dedale"],
    [encode({ ...good, fields: { input: "0".repeat(2 << 20) } }), "damaged"],
    [encode({ ...good, exercise: { kind: "puzzle", name: "chess" } }), "nothing at this address"],
    [encode({ ...good, id: "../work" }), "damaged"],
  ]) {
    await page.goto(`${home}#share=${payload}`);
    await page.getByRole("alert").getByText(words).waitFor();
  }
});

test("a browser that cannot save says so, and the page still works", async (t) => {
  const prepare = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const { page } = await visit(t, "#puzzle=mecho", { prepare });
  await chooseLanguage(page, "JavaScript");
  await write(page, "// kept for now");
  await page.getByText("This browser is not saving your work").waitFor();
  await chooseExercise(page, "Atomes");
  await chooseExercise(page, "Mecho");
  assert.equal(await written(page), "// kept for now");
});

test("after one visit it checks without its server, and names a language that it lacks", async (t) => {
  const { page, server } = await visit(t, "#puzzle=pikaptcha1");
  await write(page, "print(1 // 0)");
  await page.getByText("Python is ready").waitFor();
  server.stop();

  await page.reload();
  assert.equal(await verdictOf(await check(page)), "crash");
  await chooseLanguage(page, "C");
  await page.getByText("C could not be loaded").waitFor();
  assert.equal(await (await check(page)).locator(".verdict").count(), 0);
});
