// A teacher's pack, dropped or linked.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../../build/paths.js";
import { dedale } from "../browser.js";
import { button, check, drop, listing, projectFile, shareLink, tab, verdictOf, write, written } from "./learner.js";
import { serve, visit } from "./site.js";

const MARKUP = '<img src="x" onerror="alert(1)"><script>alert(2)</script>';

/** The islands example, with markup in its statement. */
function makePack() {
  const scratch = mkdtempSync(join(tmpdir(), "dedale-"));
  try {
    const [folder, file] = [join(scratch, "islands"), join(scratch, "islands.dedale")];
    cpSync(join(ROOT, "examples/islands"), folder, { recursive: true });
    appendFileSync(join(folder, "statement.en.md"), `\n${MARKUP}\n\n[link](javascript:alert(3))\n`);
    dedale("pack", folder, "-o", file);
    return readFileSync(file);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const pack = makePack();
const statement = (page) => page.getByRole("tabpanel", { name: "Statement" });

test("a dropped pack is kept, its text stays text, and it names a planted mistake", async (t) => {
  const { page, home } = await visit(t);
  await drop(page.getByRole("main"), "islands.dedale", pack);
  await statement(page).getByText(MARKUP).waitFor();
  assert.equal(await statement(page).locator("img, script, [href^=javascript]").count(), 0);

  await page.reload();
  await write(page, projectFile("examples/islands/mistakes/joins-corners.py"));
  const report = await check(page);
  assert.equal(await verdictOf(report), "wrong-answer");
  assert.equal(await report.locator(".explanation").getAttribute("data-mistake"), "joins-corners");

  await report.getByRole("button", { name: "Try it" }).click();
  await button(page, "Run my program on it").click();
  const panel = page.locator("#panel-input");
  assert.match(await listing(panel, "Printed").textContent(), /^\d+$/);
  assert.equal(await panel.getByRole("region", { name: "Answer" }).count(), 0);

  await page.goto(home);
  await button(page, /^Remove/).click();
  await page.goBack();
  await page.getByText("This link needs a pack").waitFor();
});

test("a linked pack is fetched only on a click, and so is the pack of a shared program", async (t) => {
  const school = await serve(t, (_, response) =>
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end(pack),
  );
  const address = `${school.origin}/week%201/islands.dedale`;
  const sender = await visit(t, `#pack=${address}`, { trusted: [address] });
  await sender.page.getByText(address).waitFor();
  assert.deepEqual(school.requests, []);
  await button(sender.page, "Download and open").click();
  await drop(statement(sender.page), "mine.js", "// shared");
  await written(sender.page, "shared");

  const { page } = await visit(t, new URL(await shareLink(sender.page)).hash, { trusted: [address] });
  await page.getByText(address).waitFor();
  assert.equal(school.requests.length, 1);
  await button(page, "Download and open").click();
  await written(page, "// shared");
  await (await tab(page, "Hints")).getByText("Hint 1").waitFor();
});

test("a damaged pack, and one that its site will not hand over, are refused in words", async (t) => {
  const school = await serve(t, (_, response) => response.end(pack));
  const { page } = await visit(t, `#pack=${school.origin}/islands.dedale`, { trusted: [school.origin] });
  await button(page, "Download and open").click();
  await page.getByText("The pack could not be downloaded").waitFor();
  await drop(page.getByRole("main"), "cut.dedale", pack.subarray(0, pack.length / 2));
  assert.match(await page.locator(".notice .warning").textContent(), /pack|zip/i);
});

test("a released pack shows its maths, and its checker judges, in the learner's language", async (t) => {
  const { page } = await visit(t);
  await drop(page.getByRole("main"), "pair.dedale", readFileSync(join(ROOT, "tests/packs/pair.dedale")));
  assert.deepEqual(await statement(page).locator("sub").first().textContent(), "i");

  const reading = "n = int(input())\na = list(map(int, input().split()))\n";
  await write(page, `${reading}ranked = sorted(range(n), key=lambda i: -a[i])\nprint(ranked[0] + 1, ranked[-1] + 1)`);
  assert.equal(await verdictOf(await check(page)), "accepted");

  await write(page, "print(1, 1)");
  const report = await check(page);
  assert.equal(await listing(report, "The checker says").textContent(), "print two different places");
  await button(page, "Français").click();
  await report.getByText("affichez deux positions différentes").waitFor();
});
