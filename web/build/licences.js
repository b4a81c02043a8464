// The licences of the npm packages that the site hands out.

import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";

import { ROOT } from "./paths.js";

/** The runtimes are copied or bundled by the sandbox's build, and so are not among the page's inputs. */
const RUNTIME = /pyodide|quickjs|clang|wasi|tree-sitter/;

/** @param {string} folder */
async function manifestIn(folder) {
  return JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
}

/** @param {string} name */
async function noticeOf(name) {
  const folder = join(ROOT, "node_modules", name);
  const { version, license, homepage = "" } = await manifestIn(folder);
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  return [`${name} ${version}: ${license} ${homepage}`.trim(), ...texts].join("\n\n");
}

/** @param {string[]} inputs The files that went into the page. */
export async function licences(inputs) {
  const bundled = inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  const runtimes = Object.keys((await manifestIn(ROOT)).devDependencies).filter((name) => RUNTIME.test(name));
  const notices = await Promise.all([...new Set([...bundled, ...runtimes])].sort().map(noticeOf));
  const own = `dedale: MIT OR Apache-2.0\n\n${await readFile(join(ROOT, "LICENSE-MIT"), "utf8")}`;
  // The byte order mark tells browsers the encoding, which a static host may not.
  return `\ufeff${[own, ...notices].join(`\n${"-".repeat(80)}\n`)}`;
}
