// What every test of the playground starts from: Chromium, a server on loopback, and the command line.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

import { ROOT, SITE } from "../build/paths.js";

/** The one that CHROMIUM names, or else the one on PATH. */
export function launchChromium() {
  assert.ok(existsSync(join(SITE, "index.html")), `there is no site in ${SITE}: run "npm run build"`);
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: ["--disable-gpu"] });
}

/** `requests` lists the paths that the server has been asked for, by HTTP or for a WebSocket. */
export async function listen(handler) {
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
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, stop };
}

/** What the command prints. DEDALE names it, and it is the debug build by default. */
export function dedale(...words) {
  const command = process.env.DEDALE ?? join(ROOT, "target/debug/dedale");
  const { stdout, stderr, status, error } = spawnSync(command, words.map(String), {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  assert.ifError(error);
  assert.ok(status <= 1, stderr);
  return stdout;
}
