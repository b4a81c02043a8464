// Serves the built site on loopback, under a path and with no special header, and opens it in Chromium.
// A test fails if its page throws, opens a dialog, or asks anything of another server.

import assert from "node:assert/strict";
import { after } from "node:test";
import sirv from "sirv";

import { SITE } from "../../build/paths.js";
import { launchChromium, listen } from "../browser.js";

const PATH = "/some/school/";
/** Long enough for a compiler on a busy machine. Nothing waits for it to pass. */
const TIMEOUT_MS = 180_000;

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

const browser = await launchChromium();
after(() => browser.close());

/** A server that lasts as long as the test. */
export async function serve(test, handler) {
  const server = await listen(handler);
  test.after(server.stop);
  return server;
}

/**
 * A new visitor's first page. `options` are those of a Playwright context, and `trusted` lists other origins that the
 * page may reach. `prepare` is a function to run in each page before its own script.
 */
export async function visit(test, hash = "", { trusted = [], prepare, ...options } = {}) {
  const files = sirv(SITE, { dev: true });
  const server = await serve(test, (request, response) => {
    if (!request.url.startsWith(PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH.length - 1);
    files(request, response);
  });
  const home = server.origin + PATH;
  // Drawn without a graphics card, a spinner takes a core.
  const usual = { locale: "en", viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };
  const context = await browser.newContext({ ...usual, ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  if (prepare) await context.addInitScript(prepare);

  const complaints = [];
  context.on("weberror", (error) => complaints.push(error.error().stack));
  context.on("dialog", (dialog) => {
    complaints.push(`a dialog says ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on("request", (request) => {
    const isAllowed = [home, "blob:", "data:", ...trusted].some((start) => request.url().startsWith(start));
    if (!isAllowed) complaints.push(`a request for ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });

  const page = await context.newPage();
  await page.goto(home + hash);
  return { page, home, server };
}
