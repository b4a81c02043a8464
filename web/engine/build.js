// Writes the site's `engine/`: the crate as WebAssembly, and the worker that holds it.
//
// DEDALE_ENGINE names a module that is already built. DEDALE_WASM_TOOLCHAIN names a Rust installation that has
// the wasm32 target, where the one on PATH has not.

import { spawnSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";
/** As much as a program gets on Linux. WebAssembly's default is 1 MiB. */
const STACK_SIZE = 8 << 20;

/** @returns {string} The module's path. */
function compile() {
  const toolchain = process.env.DEDALE_WASM_TOOLCHAIN;
  const env = { ...process.env };
  if (toolchain) env.PATH = join(toolchain, "bin") + delimiter + env.PATH;
  // Where there is no rustup, cargo says below whether the target is missing.
  else spawnSync("rustup", ["target", "add", TARGET], { stdio: "ignore" });

  const command = `rustc --locked --lib --crate-type cdylib --no-default-features --features web --profile web`;
  const linking = ["--", "-C", `link-arg=-zstack-size=${STACK_SIZE}`];
  const { status, error } = spawnSync("cargo", [...command.split(" "), "--target", TARGET, ...linking], {
    cwd: ROOT,
    env,
    stdio: "inherit",
  });
  if (status !== 0) {
    throw new Error(`cargo could not build the engine: it needs Rust with the target ${TARGET}`, { cause: error });
  }
  return resolve(ROOT, env.CARGO_TARGET_DIR ?? "target", TARGET, "web/dedale.wasm");
}

/** @param {string} site The folder to write in. */
export async function buildEngine(site) {
  const wasm = await readFile(process.env.DEDALE_ENGINE ?? compile());
  await mkdir(join(site, "engine"), { recursive: true });
  await writeFile(join(site, "engine/dedale.bin"), gzipSync(wasm, { level: 9 }));
  await build({
    entryPoints: [join(ROOT, "web/engine/worker.js")],
    outfile: join(site, "engine/worker.js"),
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    // What tree-sitter imports under Node.js.
    external: ["fs/promises", "module", "node:*"],
    logLevel: "error",
  });
}
