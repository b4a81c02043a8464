// A teacher's pack, dropped or linked. The pack is made by the command line: DEDALE names it, or it is the debug build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../../build/paths.js";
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
    execFileSync(process.env.DEDALE ?? join(ROOT, "target/debug/dedale"), ["pack", folder, "-o", file]);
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
