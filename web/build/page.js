// Bundles the page.

import { build } from "esbuild";
import { readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { licences } from "./licences.js";
import { ROOT } from "./paths.js";

/** What `buildPage` writes. */
export const PAGE_FILES = ["index.html", "icon.svg", "main.js", "main.css", "fonts", "licences.txt"];

/** The first browsers that have `light-dark()` and the rest of what the page uses. */
export const BROWSERS = ["chrome123", "firefox121", "safari17.5"];

const PLAYER = join(ROOT, "src/engine/render/html");

/**
 * The player's scripts share one scope, as in the pages that dedale writes.
 * @type {import("esbuild").Plugin}
 */
const player = {
  name: "player",
  setup(bundler) {
    bundler.onResolve({ filter: /^dedale:player$/ }, ({ path }) => ({ path, namespace: "player" }));
    bundler.onLoad({ filter: /./, namespace: "player" }, async () => {
      const parts = (await readdir(PLAYER)).filter((name) => name.endsWith(".js") && name !== "player.js");
      const scripts = await Promise.all([...parts, "player.js"].map((name) => readFile(join(PLAYER, name), "utf8")));
      return { contents: `${scripts.join("\n")}\nexport { mount };` };
    });
  },
};

/** @param {string} site */
export async function buildPage(site) {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["index.html", "icon.svg", "main.jsx"].map((name) => `web/app/${name}`),
    outdir: site,
    assetNames: "fonts/[name]",
    loader: { ".html": "copy", ".svg": "copy", ".woff2": "file", ".py": "text" },
    plugins: [player],
    bundle: true,
    minify: true,
    format: "esm",
    target: BROWSERS,
    legalComments: "none",
    metafile: true,
  });
  await writeFile(join(site, "licences.txt"), await licences(Object.keys(metafile.inputs)));
}
