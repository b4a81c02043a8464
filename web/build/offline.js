// Writes the service worker, which must know every other file of the site.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFile, readdir } from "node:fs/promises";
import { join, relative, sep } from "node:path";

import { BROWSERS, PAGE_FILES } from "./page.js";
import { ROOT } from "./paths.js";

/**
 * The files under some of the site's top-level names, as addresses relative to it.
 * @param {string} site
 * @param {string[]} names
 */
async function filesUnder(site, names) {
  const entries = await readdir(site, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).split(sep))
    .filter(([top]) => names.includes(top))
    .map((parts) => parts.join("/"))
    .sort();
}

/** @param {string} site */
export async function buildServiceWorker(site) {
  const shell = await filesUnder(site, [...PAGE_FILES, "engine", "sandbox"]);
  const runtimes = await filesUnder(site, ["runtimes"]);
  const hash = createHash("sha256");
  for (const path of shell) hash.update(await readFile(join(site, path)));
  await build({
    entryPoints: [join(ROOT, "web/offline/service-worker.js")],
    outdir: site,
    define: { BUILD: JSON.stringify({ version: hash.digest("hex").slice(0, 16), shell, runtimes }) },
    bundle: true,
    minify: true,
    target: BROWSERS,
  });
}
