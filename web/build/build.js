// Builds the whole site into `web/dist`, or into the folder that DEDALE_SITE names.

import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";

import { buildEngine } from "../engine/build.js";
import { buildSandbox } from "../sandbox/build.js";
import { buildServiceWorker } from "./offline.js";
import { PAGE_FILES, buildPage } from "./page.js";
import { SITE } from "./paths.js";

// Only what an earlier build wrote is removed: the folder is the user's to name.
for (const name of [...PAGE_FILES, "engine", "runtimes", "sandbox"]) {
  await rm(join(SITE, name), { recursive: true, force: true });
}
await mkdir(SITE, { recursive: true });

await buildEngine(SITE);
await buildSandbox(SITE);
await buildPage(SITE);
await buildServiceWorker(SITE);
console.log(`The site is in ${SITE}`);
