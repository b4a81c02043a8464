// Awkward failures, on a desk, on a phone and on A4. Arguments: the class's page, and the folder of the others.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { inChromium } = require("./launch.js");

const withoutSpace = (text) => text.replace(/\s/g, "");

async function printedText(page) {
  const input = await page.pdf({ format: "A4" });
  return withoutSpace(execFileSync("pdftotext", ["-raw", "-", "-"], { input }).toString());
}

async function assertNothingScrollsSideways(page, name) {
  const wider = await page
    .locator("html, .card, .card pre, .card td, .card dd")
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.outerHTML));
  assert.deepEqual(wider, [], name);
}

inChromium(async (open, marks, folder) => {
  for (const name of ["crash", "error", "large", "prompt", "wide"]) {
    const page = await open(path.join(folder, `${name}.html`));
    for (const viewport of [{ width: 390, height: 844 }, { width: 1280, height: 720 }]) {
      await page.setViewportSize(viewport);
      await assertNothingScrollsSideways(page, name);
      if (name === "crash" || name === "error") continue;
      for (const side of await page.locator(".difference dd").all()) {
        const { x, y, width, height } = await side.locator("mark").first().boundingBox();
        assert.ok(x + width <= viewport.width && y + height <= viewport.height, `${name} at ${viewport.width}`);
      }
      assert.equal(await page.locator(".difference dd").count(), 2);
    }

    const shown = await page.locator(".comparison td, .card pre").allTextContents();
    const printed = await printedText(page);
    for (const line of shown.flatMap((text) => text.split("\n"))) {
      assert.ok(printed.includes(withoutSpace(line)), `${name}: not printed: ${line}`);
    }
    if (name === "error") assert.ok(printed.includes("thelasterror"));
    if (name === "prompt") assert.ok(printed.includes("Size?"));
    if (name === "crash") assert.match(await page.locator(".finding > *").first().innerText(), /^IndexError/);
    if (name === "large") assert.ok((await page.locator(".comparison tbody tr").count()) >= 71);
    await page.close();
  }

  const page = await open(path.join(folder, "wide.html"), { permissions: ["clipboard-read", "clipboard-write"] });
  const input = await page.locator(".input pre").textContent();
  await page.locator(".input").getByRole("button", { name: "Copy" }).click();
  await page.locator(".input").getByRole("button", { name: "Copied" }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), input);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
  assert.equal(fs.readFileSync(await download.path(), "utf8"), input);

  await page.emulateMedia({ media: "print" });
  const stretch = await page.locator(".on-paper svg").evaluate((svg) => svg.getScreenCTM().a / svg.getScreenCTM().d);
  assert.ok(Math.abs(stretch - 1) < 0.01 && (await page.locator(".on-paper").isVisible()));

  const everyone = await open(marks, { viewport: { width: 390, height: 844 } });
  await assertNothingScrollsSideways(everyone, "the class");
  assert.ok((await printedText(everyone)).includes("IndexError"));
});
