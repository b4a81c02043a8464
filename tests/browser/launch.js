// Opens dedale's pages in the Chromium found on PATH, and fails if they log an error or use the network.

const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

/**
 * Runs `scenario(open, ...arguments of the script)`.
 * `open(file, options)` gives a Playwright page; `options` are those of `browser.newPage`.
 */
async function inChromium(scenario) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
  const complaints = [];
  const open = async (file, options = {}) => {
    const url = pathToFileURL(file).href;
    const page = await browser.newPage(options);
    page.on("pageerror", (error) => complaints.push(`${file}: ${error.stack}`));
    page.on("console", (message) => message.type() === "error" && complaints.push(`${file}: ${message.text()}`));
    page.on("dialog", (dialog) => {
      complaints.push(`${file}: a dialog says ${dialog.message()}`);
      return dialog.dismiss();
    });
    page.on("request", (request) => {
      if (!/^(file|data|blob):/.test(request.url())) complaints.push(`${file}: requests ${request.url()}`);
    });
    await page.goto(url);
    await page.waitForFunction(() => document.querySelector("figure.player:not([data-ready])") === null);
    return page;
  };
  try {
    await scenario(open, ...process.argv.slice(2));
  } finally {
    await browser.close();
    assert.deepEqual(complaints, []);
  }
}

/** Waits until what has been asked of the page is painted. */
function painted(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

module.exports = { inChromium, painted };
