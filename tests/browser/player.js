// Drives the pages that show_browser.rs wrote. Its argument names a JSON file:
// {name: {file, transcript, answer}}.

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
  await page.locator("[data-step='19']").waitFor();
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

async function endsOnTheWholeAnswer(page, answer) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  assert.ok(await page.locator(".answer").isHidden());
  await page.keyboard.press("End");
  assert.equal(await page.locator(".answer pre").innerText(), answer);
  await page.locator("[data-action=copy]").click();
  await page.locator("[data-copied]").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), answer);
  await page.close();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await painted(page);
}

async function theKeyboardExploresTheMap(page) {
  const details = page.locator(".details");
  await press(page, "+", "+", "Shift+ArrowRight");
  assert.equal(await details.textContent(), "(4,4) open");
  const before = await picture(page);
  await press(page, "Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown");
  assert.equal(await details.textContent(), "(7,4) den");
  const below = await picture(page);
  assert.notEqual(below, before);
  await press(page, "Escape", "k");
  assert.ok(await details.isHidden());
  assert.notEqual(await picture(page), below);
  assert.deepEqual(await steps(page), [0]);
}

async function theKeysStillWorkAfterChoosingASpeed(page) {
  await page.getByTitle("Speed").focus();
  await press(page, "ArrowUp", "ArrowUp", "ArrowRight");
  assert.equal(await page.getByTitle("Speed").inputValue(), "0.25");
  assert.deepEqual(await steps(page), [1]);
  await press(page, " ");
  assert.equal(await page.getByTitle("Play or pause").getAttribute("aria-pressed"), "true");

  await page.getByTitle("Speed").dispatchEvent("pointerdown");
  await page.getByTitle("Speed").selectOption("2");
  await press(page, "Home", "ArrowDown");
  assert.equal(await page.getByTitle("Speed").inputValue(), "2");
  assert.deepEqual(await steps(page), [1]);
}

async function aStepIsTypedAndKeptInTheAddress(page) {
  await page.getByLabel("Go to step").click();
  await page.keyboard.type("10\n");
  await press(page, "ArrowRight");
  await page.waitForURL(/#step=11$/);
  await page.reload();
  await page.locator("[data-ready][data-step='11']").waitFor();
  for (const [typed, step] of [["nonsense", 11], ["999", 19]]) {
    await page.getByLabel("Go to step").fill(typed);
    await press(page, "Enter");
    assert.deepEqual([await steps(page), await page.getByLabel("Go to step").inputValue()], [[step], String(step)]);
  }
  await page.waitForURL(/#step=19$/);
  await page.evaluate(() => (location.hash = "step=3"));
  await page.locator("[data-step='3']").waitFor();
}

async function zoomFollowsTheCaption(page) {
  await press(page, "+", "+", "+", "+");
  await page.getByRole("slider").fill("18");
  assert.match(await caption(page), /\(4,6\)/);
  // The cursor starts on the cell that the step is about only if that is in view.
  await press(page, "Shift+ArrowLeft");
  assert.match(await page.locator(".details").textContent(), /^\(4,6\)/);
}

/** On a clock of the test's own, so that no time passes. */
async function playLeavesTimeToRead(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("slider").fill("8");
  await page.keyboard.press(" ");
  const seconds = (await caption(page)).split(" ").length / 4;
  await page.clock.runFor(1000 * seconds);
  assert.deepEqual(await steps(page), [9]);
  await page.clock.runFor(1000 * seconds);
  assert.ok((await steps(page))[0] > 9);
}

/** Counts the separate patches of the dens' colour, along the one row that they are on. */
async function everyDenShowsOnAWholeMap(page) {
  await painted(page);
  const patches = await page.evaluate(() => {
    const [map, , , , den] = [".stage canvas", ".legend canvas"].flatMap((it) => [...document.querySelectorAll(it)]);
    const pixels = (canvas) => new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const colour = pixels(den)[(den.height / 2) * den.width + Math.round(den.width * 0.2)];
    const columns = new Set();
    pixels(map).forEach((pixel, at) => pixel === colour && columns.add(at % map.width));
    return [...columns].filter((column) => !columns.has(column - 1)).length;
  });
  assert.equal(patches, 30);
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
  for (const { file, transcript } of Object.values(pages).filter(({ transcript }) => transcript)) {
    const page = await open(file, { viewport: { width: 800, height: 600 } });
    await stepsThrough(page, transcript);
    await page.close();
  }
  for (const { file, answer } of [pages.pikaptcha4, pages["long-ladder"], pages["long-route"]]) {
    await endsOnTheWholeAnswer(await open(file), answer);
  }
  for (const scenario of [
    obeysItsControls,
    theKeyboardExploresTheMap,
    theKeysStillWorkAfterChoosingASpeed,
    aStepIsTypedAndKeptInTheAddress,
    zoomFollowsTheCaption,
    playLeavesTimeToRead,
  ]) {
    const page = await open(pages.mecho.file);
    await scenario(page);
    await page.close();
  }
  await everyDenShowsOnAWholeMap(await open(pages["thirty-dens"].file, { viewport: { width: 1400, height: 1000 } }));
  await sharesAPage(open, pages.mecho.file);
});
