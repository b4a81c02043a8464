// Serves the built site on loopback, under a path and with no special header, and opens it in Chromium.
// A test fails if its page throws, opens a dialog, or asks anything of another server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import sirv from "sirv";

import { SITE } from "../../build/paths.js";

const PATH = "/some/school/";
/** Long enough for a compiler on a busy machine. Nothing waits for it to pass. */
const TIMEOUT_MS = 180_000;

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.CHROMIUM ?? onPath.find(existsSync);
}

assert.ok(existsSync(join(SITE, "index.html")), `there is no site in ${SITE}: run "npm run build"`);
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
after(() => browser.close());

/** A server that lasts as long as the test. `requests` lists the paths that it was asked for. */
export async function serve(test, handler) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    handler(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  test.after(stop);
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, stop };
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
  const context = await browser.newContext({ locale: "en", viewport: { width: 1280, height: 800 }, ...options });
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
