// The learner's own map: painted, pasted, played, and given to their program.

import assert from "node:assert/strict";
import { test } from "node:test";

import { button, chooseLanguage, listing, projectFile, tab, write } from "./learner.js";
import { visit } from "./site.js";

const cell = (page, x, y) => page.locator(`.painter [data-x="${x}"][data-y="${y}"]`);
const view = (page, name) => page.getByRole("radio", { name }).check();

/** Waits until the answer is exactly this. */
function answered(page, answer) {
  return page.waitForFunction(
    (answer) => document.querySelector("[aria-label=Answer] pre")?.textContent === answer,
    answer,
  );
}

async function paste(page, text) {
  await view(page, "Text");
  await page.getByLabel("Input as text").fill(text);
}

test("the answer follows a stroke, a resize and an undo, and the map survives a reload", async (t) => {
  const { page } = await visit(t, "#puzzle=pikaptcha1");
  await tab(page, "Map");
  await paste(page, "4 2\r\n0000\r\n0000");
  await answered(page, "2332\n2332");

  await view(page, "Paint");
  await cell(page, 0, 0).hover();
  await page.mouse.down();
  await cell(page, 2, 0).hover();
  await answered(page, "###1\n1222");
  await page.mouse.up();

  await button(page, "Height − 1").click();
  await answered(page, "###0");
  await button(page, "Undo").click();
  await answered(page, "###1\n1222");

  await page.reload();
  await tab(page, "Map");
  await view(page, "Text");
  assert.equal(await page.getByLabel("Input as text").inputValue(), "4 2\n###0\n0000\n");
});

test("a map that cannot be read says why, and can be painted right again", async (t) => {
  const { page } = await visit(t, "#puzzle=mecho");
  const panel = await tab(page, "Map");
  await answered(page, projectFile("src/engine/builtin/mecho/samples/1.ans").trim());
  await cell(page, 0, 3).click();
  assert.match(await panel.getByRole("alert").textContent(), /runner/);
  await page.getByRole("radio", { name: "runner" }).check();
  await cell(page, 5, 3).click();
  await panel.getByRole("region", { name: "Answer" }).waitFor();

  await paste(page, "2 1\nM?\nHD\n");
  assert.match(await panel.getByRole("alert").textContent(), /\?/);
  assert.equal(await button(page, "Run my program on it").isDisabled(), true);
});

test("a ladder is painted connector by connector", async (t) => {
  const { page } = await visit(t, "#puzzle=ghost-legs");
  await tab(page, "Map");
  await paste(page, "4 4\nA  B\n|  |\n|  |\n1  2\n");
  await answered(page, "A1\nB2");
  await view(page, "Paint");
  await cell(page, 1, 0).click();
  await answered(page, "A2\nB1");
  await button(page, "Width + 3").click();
  await answered(page, "A2\nB1\nC3");
});

test("every puzzle paints a random map, grows it, and plays it", async (t) => {
  const { page } = await visit(t, "#puzzle=mecho");
  const picker = page.getByLabel("Exercise", { exact: true });
  await picker.getByText("Atomes").waitFor({ state: "attached" });
  const titles = await picker.locator("[value^='#puzzle']").allTextContents();
  assert.ok(titles.length >= 7);
  for (const label of titles) {
    await picker.selectOption({ label });
    await page.getByRole("heading", { name: label }).waitFor();
    const panel = await tab(page, "Map");
    await button(page, "Random map").click();
    await panel.locator("[aria-label=Undo]:enabled").waitFor();
    await button(page, /^(Width|Side) \+/).click();
    await view(page, "Play");
    await panel.locator(".player[data-ready], [role=alert]").waitFor();
    assert.deepEqual(await panel.getByRole("alert").allTextContents(), [], label);
  }
});

test("a run shows what the program printed, as text, and its standard error", async (t) => {
  const { page } = await visit(t, "#puzzle=pikaptcha1");
  await chooseLanguage(page, "JavaScript");
  await write(page, 'console.error("<b>" + require("fs").readFileSync(0, "utf8").length); console.log("<img src=x>");');
  const panel = await tab(page, "Map");
  await paste(page, "2 1\n00\n");
  await answered(page, "11");
  await button(page, "Run my program on it").click();
  assert.equal(await listing(panel, "Standard error").textContent(), "<b>7");
  assert.deepEqual(await panel.locator(".outputs mark").allTextContents(), ["11", "<img src=x>"]);

  await paste(page, "1 1\n0\n");
  await panel.locator(".outputs").waitFor({ state: "detached" });
});
