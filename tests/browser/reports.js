// The pages of `grade` and `check`. Arguments: the class's page, the page of a check, and a hostile name.

const assert = require("node:assert/strict");
const { fileURLToPath } = require("node:url");
const { inChromium, painted } = require("./launch.js");

const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: "dark" };

async function assertIsSound(page) {
  assert.equal(await page.locator("img, main script:not([type='application/octet-stream'])").count(), 0);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
}

async function assertIsDrawn(page, canvas) {
  await painted(page);
  const colours = await canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  assert.ok(colours > 3, `${colours} colours`);
}

inChromium(async (open, marks, check, hostile) => {
  for (const options of [{}, PHONE]) {
    const page = await open(marks, options);
    const students = await page.locator(".marks tbody th").allTextContents();
    assert.deepEqual(students, [hostile, "Ada", "Bea", "Zoé"]);
    assert.deepEqual(await page.locator(".marks .score").allTextContents(), ["0", "100", "0", "0"]);

    assert.deepEqual(await page.locator(".chart .track").allTextContents(), ["2", "1"]);
    const widths = await page.locator(".chart .bar").evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
    assert.ok(widths[1] > 50 && Math.abs(widths[0] - 2 * widths[1]) <= 2, `${widths}`);

    await page.locator(".chart .who a", { hasText: "Bea" }).click();
    await assertIsDrawn(page, page.locator("details[open] .stage canvas"));
    await page.locator("summary").first().click();
    assert.match(await page.locator(".comparison").first().textContent(), /<img src=w onerror=alert\(1\)>/);
    await assertIsSound(page);

    const links = await page.locator(".marks tbody th a").evaluateAll((links) => links.map((link) => link.href));
    for (const [rank, link] of links.entries()) {
      const own = await open(fileURLToPath(link), options);
      assert.equal(await own.locator("h1").textContent(), students[rank]);
      const words = await own.locator("main").innerText();
      assert.deepEqual(students.filter((student) => words.includes(student)), [students[rank]]);
      assert.equal(await own.locator("a").count(), 0);
      await assertIsSound(own);
      await own.close();
    }

    const checked = await open(check, options);
    assert.match(await checked.locator("h1").textContent(), /^Wrong answer/);
    await assertIsDrawn(checked, checked.locator(".stage canvas"));
    await assertIsSound(checked);
  }
});
