// The player under a finger and a wheel, and on a phone. Arguments: the page of Mecho's first sample, and one with
// a long answer.

const assert = require("node:assert/strict");
const { inChromium, painted } = require("./launch.js");

const UPRIGHT = { viewport: { width: 360, height: 640 }, hasTouch: true };
const SIDEWAYS = { viewport: { width: 640, height: 320 }, hasTouch: true };

const details = (page) => page.locator(".details");
const isZoomed = (page) => painted(page).then(() => page.locator("canvas.zoomed").count());

/** The middle of the map, and a way to put fingers on the screen: `touch("Start", [x, y], …)`. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const { x, y, width, height } = await page.locator(".stage").boundingBox();
  const touch = (phase, ...places) =>
    session.send("Input.dispatchTouchEvent", {
      type: `touch${phase}`,
      touchPoints: places.map(([x, y], id) => ({ x, y, id })),
    });
  return { touch, x: x + width / 2 + 15, y: y + height / 2 + 7 };
}

/** The side of a cell, which is that of the cursor. */
async function cellSide(page) {
  await page.keyboard.press("Shift+ArrowRight");
  await painted(page);
  return (await page.locator(".cursor").boundingBox()).width;
}

async function aGentleWheelZooms(page) {
  const before = await cellSide(page);
  await page.locator(".stage canvas").hover();
  for (let turn = 0; turn < 30; turn++) await page.mouse.wheel(0, -1);
  assert.ok(await isZoomed(page));
  assert.ok((await cellSide(page)) > 1.08 * before);
}

async function aSlowPinchZooms(page) {
  const before = await cellSide(page);
  const { touch, x, y } = await fingersOn(page);
  await touch("Start", [x - 100, y], [x + 100, y]);
  for (let moved = 1; moved <= 40; moved++) await touch("Move", [x - 100, y], [x + 100 + moved, y]);
  await touch("End");
  assert.ok(await isZoomed(page));
  assert.ok((await cellSide(page)) > 1.1 * before);
}

async function aShakyTapOpensTheDetailsAndAnotherClosesThem(page) {
  const { touch, x, y } = await fingersOn(page);
  const tap = async () => {
    await touch("Start", [x, y]);
    await touch("Move", [x + 2, y + 1]);
    await touch("End");
  };
  await tap();
  await details(page).waitFor();
  assert.match(await details(page).textContent(), /^\(4,4\)/);
  await tap();
  await details(page).waitFor({ state: "hidden" });

  await page.keyboard.press("0");
  await page.touchscreen.tap(x - 60, y);
  await details(page).waitFor();
  await page.locator("h1").tap();
  await details(page).waitFor({ state: "hidden" });
}

async function theDetailsStayOnTheirCell(page) {
  for (let times = 0; times < 3; times++) await page.keyboard.press("+");
  const { x, y } = await fingersOn(page);
  await page.touchscreen.tap(x, y);
  await details(page).waitFor();
  const [place] = (await details(page).textContent()).split(" ");
  for (let step = 0; step < 19; step++) {
    await page.keyboard.press("ArrowRight");
    await painted(page);
    if (await details(page).isVisible()) assert.equal((await details(page).textContent()).split(" ")[0], place);
  }
}

async function everythingIsInReach(page) {
  const { width, height } = page.viewportSize();
  await page.keyboard.press("End");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  const stage = await page.locator(".stage").boundingBox();
  assert.ok(stage.height > 200 && stage.width > 200, JSON.stringify(stage));
  for (const control of await page.locator(":is(button, select, input):visible").all()) {
    const box = await control.boundingBox();
    assert.ok(box.width >= 44 && box.height >= 44, await control.evaluate((it) => it.outerHTML));
  }
  if (width < height) return;
  for (const part of [".stage", ".caption", ".controls"]) {
    const box = await page.locator(part).boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= height, `${part}: ${JSON.stringify(box)}`);
  }
}

inChromium(async (open, mecho, longAnswer) => {
  await aGentleWheelZooms(await open(mecho));
  await aSlowPinchZooms(await open(mecho, UPRIGHT));
  await aShakyTapOpensTheDetailsAndAnotherClosesThem(await open(mecho, UPRIGHT));
  await theDetailsStayOnTheirCell(await open(mecho, UPRIGHT));
  for (const file of [mecho, longAnswer]) {
    for (const screen of [UPRIGHT, SIDEWAYS]) await everythingIsInReach(await open(file, screen));
  }
});
