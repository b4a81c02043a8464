// Drives the pages that show_browser.rs wrote. Its argument names a JSON file: {puzzle: {file, transcript}}.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { inChromium, painted } = require("./launch.js");

const caption = (page) => page.locator(".caption").textContent();
const steps = (page) => page.locator(".player").evaluateAll((all) => all.map(({ dataset }) => Number(dataset.step)));

async function picture(page) {
  await painted(page);
  return page.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());
}

/** Every step has the caption that the transcript gives it, and a picture. */
async function stepsThrough(page, transcript) {
  const told = new Map([...transcript.matchAll(/^ *(\d+)\. (.*)$/gm)].map(([, step, words]) => [Number(step), words]));
  const last = Math.max(...told.keys());
  const pictures = new Set();
  for (let step = 0; step <= last; step++) {
    assert.deepEqual(await steps(page), [step]);
    if (told.has(step)) assert.equal(await caption(page), told.get(step));
    pictures.add(await picture(page));
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(await caption(page), told.get(last));
  // A chapter may open on a picture seen before.
  assert.ok(pictures.size >= last - 1, `${pictures.size} pictures for steps 0 to ${last}`);
}

async function obeysItsControls(page) {
  await page.getByRole("button", { name: "The escape" }).click();
  assert.match(await caption(page), /^Second 3: the runner crosses \(4,3\)/);
  assert.match(await page.locator(".legend").textContent(), /second when the hunters arrive.*runner/);
  await page.getByTitle("Previous step").click();
  assert.match(await caption(page), /Time to go/);
  await page.getByRole("slider").fill("5");
  assert.match(await caption(page), /M included/);

  await page.getByTitle("Speed").selectOption("16");
  await page.getByTitle("Play or pause").click();
  await page.waitForFunction(() => document.querySelector(".counter").textContent === "19 / 19");
  assert.equal(await page.getByTitle("Play or pause").getAttribute("aria-pressed"), "false");

  const whole = await picture(page);
  await page.keyboard.press("+");
  assert.notEqual(await picture(page), whole);
  await page.keyboard.press("0");
  assert.equal(await picture(page), whole);

  await page.locator(".stage canvas").hover();
  assert.equal(await page.locator(".details").textContent(), "(4,4) open\nsecond when the hunters arrive: 3");

  const paper = () => page.locator(".player").evaluate((player) => getComputedStyle(player).backgroundColor);
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  await painted(page);
  assert.notEqual(await paper(), light);
  assert.notEqual(await picture(page), whole);
  await page.getByTitle("Light or dark").click();
  assert.equal(await paper(), light);
  assert.equal(await picture(page), whole);
}

async function fitsAPhone(page) {
  await page.keyboard.press("End");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.ok((await page.locator(".stage").boundingBox()).height > 250);
}

/** As in a report, where the keys must go to the player that has the focus. */
async function sharesAPage(open, file) {
  const html = fs.readFileSync(file, "utf8").replace(/<body[^>]*>/, "<body>");
  fs.writeFileSync(`${file}.thrice.html`, html.replace(/<figure.*<\/figure>/s, (player) => player.repeat(3)));
  const page = await open(`${file}.thrice.html`);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await steps(page), [0, 0, 0]);
  await page.locator(".stage canvas").nth(1).click();
  await page.keyboard.press("End");
  assert.deepEqual(await steps(page), [0, 19, 0]);
}

inChromium(async (open, index) => {
  const pages = JSON.parse(fs.readFileSync(index, "utf8"));
  for (const { file, transcript } of Object.values(pages)) {
    await stepsThrough(await open(file, { viewport: { width: 800, height: 600 } }), transcript);
  }
  await obeysItsControls(await open(pages.mecho.file));
  await fitsAPhone(await open(pages.pikaptcha4.file, { viewport: { width: 360, height: 640 } }));
  await sharesAPage(open, pages.mecho.file);
});
