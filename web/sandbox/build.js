// Writes the site's `runtimes/`: for each language its worker and the files that it needs, compressed and
// named after their content, and `engine/runtimes.json`, which lists them.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

import { commands } from "@yowasp/clang";
import { build } from "esbuild";

import { compiler } from "./c/flags.js";
import { growFilesByDoubling } from "./c/patch.js";

const HERE = dirname(fileURLToPath(import.meta.url));
const ROOT = join(HERE, "../..");
const CACHE = join(ROOT, "target/web/runtimes");

/** @param {string} path */
const own = (path) => readFile(join(HERE, path));
/** @param {string} path */
const packaged = (path) => readFile(join(ROOT, "node_modules", path));
/** @param {string | Uint8Array} content */
const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/**
 * The path of what `make` gives, which is made only if `key` is new.
 * @param {string} key
 * @param {() => Promise<Uint8Array>} make
 */
async function cached(key, make) {
  const path = join(CACHE, key);
  if (!existsSync(path)) {
    await mkdir(CACHE, { recursive: true });
    await writeFile(`${path}.${process.pid}`, await make());
    await rename(`${path}.${process.pid}`, path);
  }
  return path;
}

/**
 * A classic script, since a sandboxed frame cannot start a module worker.
 * @param {string} entry
 */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(HERE, entry)],
    bundle: true,
    minify: true,
    keepNames: entry.includes("/node/"),
    write: false,
    format: "iife",
    target: "es2022",
    external: ["node:*", "ws"],
    plugins: [growFilesByDoubling],
    define: { "import.meta.url": '"file:///"' },
    logLevel: "error",
  });
  return outputFiles[0].contents;
}

/**
 * What clang writes for one source.
 * @param {string[]} command
 * @param {string} path
 */
async function compiled(command, path) {
  const [source, toolchain] = [await own(`c/${path}`), await packaged("@yowasp/clang/package.json")];
  const file = await cached(hash(JSON.stringify([hash(toolchain), command, hash(source)])), async () => {
    // Its files are copied whole at each write, which standard output is spared.
    /** @type {Uint8Array[]} */
    const pieces = [];
    const [driver, ...options] = command;
    const tree = {
      include: path.split("/").reduceRight((inner, name) => ({ [name]: inner }), /** @type {any} */ (source)),
    };
    const clang = driver === "clang" ? commands.clang : commands["clang++"];
    await clang(undefined, {}, { fetchProgress() {} });
    await clang([...options, `/include/${path}`, "-o", "-"], tree, {
      stdout: (bytes) => void (bytes && pieces.push(bytes.slice())),
    });
    return Buffer.concat(pieces);
  });
  return readFile(file);
}

/** @param {"judge" | "sanitized"} profile */
function precompiledLibrary(profile) {
  return compiled([...compiler("cpp", profile), "-fpch-instantiate-templates", "-x", "c++-header"], "bits/stdc++.h");
}

/** @param {string} language */
const grammar = (language) => ({ grammar: () => packaged(`tree-sitter-${language}/tree-sitter-${language}.wasm`) });

/** @type {Record<string, Record<string, () => Promise<Uint8Array>>>} */
const RUNTIMES = {
  python: {
    "worker.js": () => bundle("python/worker.js"),
    "driver.py": () => own("python/driver.py"),
    "pyodide.wasm": () => packaged("pyodide/pyodide.asm.wasm"),
    "python_stdlib.zip": () => packaged("pyodide/python_stdlib.zip"),
    "pyodide-lock.json": () => packaged("pyodide/pyodide-lock.json"),
  },
  javascript: {
    "worker.js": () => bundle("javascript/worker.js"),
    "node.js": () => bundle("javascript/node/main.js"),
    "quickjs.wasm": () => packaged("@jitl/quickjs-ng-wasmfile-release-sync/dist/emscripten-module.wasm"),
  },
  wasi: { "worker.js": () => bundle("c/worker.js") },
  clang: {
    "worker.js": () => bundle("c/compiler.js"),
    "stdc++.h": () => own("c/bits/stdc++.h"),
    "support.o": () => compiled(["clang", "-O2", "-c"], "support.c"),
    "llvm-resources.tar": () => packaged("@yowasp/clang/gen/llvm-resources.tar"),
    ...Object.fromEntries(
      ["", 2, 3, 4].map((part) => [
        `llvm.core${part}.wasm.bin`,
        () => packaged(`@yowasp/clang/gen/llvm.core${part}.wasm`),
      ]),
    ),
  },
  "cpp-judge": { library: () => precompiledLibrary("judge") },
  "cpp-sanitized": { library: () => precompiledLibrary("sanitized") },
  "tree-sitter": { library: () => packaged("web-tree-sitter/web-tree-sitter.wasm") },
  "python-grammar": grammar("python"),
  "javascript-grammar": grammar("javascript"),
  "c-grammar": grammar("c"),
  "cpp-grammar": grammar("cpp"),
};

/** @param {string} site The folder to write in. */
export async function buildSandbox(site) {
  /** @type {Record<string, import("./download.js").Listing>} */
  const listings = {};
  for (const [runtime, files] of Object.entries(RUNTIMES)) {
    await mkdir(join(site, "runtimes", runtime), { recursive: true });
    listings[runtime] = {};
    for (const [name, make] of Object.entries(files)) {
      const content = await make();
      // Not `.gz`, which some hosts would have the browser unpack, and others not.
      const stored = `${hash(content)}.bin`;
      const compressed = await cached(stored, () => promisify(gzip)(content));
      const path = `runtimes/${runtime}/${stored}`;
      await copyFile(compressed, join(site, path));
      listings[runtime][name] = { path, size: (await stat(compressed)).size };
    }
  }
  await mkdir(join(site, "engine"), { recursive: true });
  await writeFile(join(site, "engine/runtimes.json"), JSON.stringify(listings));
}
