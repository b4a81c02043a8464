// `process`, and the built-in modules that exercises use.

import { Buffer, decode, encode } from "./buffer.js";
import { format, inspect } from "./format.js";
import { host } from "./host.js";
import { Interface, readSync, stdin, takeInput } from "./input.js";
import { EventEmitter, schedule } from "./loop.js";

/** @import { Callback } from "./loop.js" */
/** @typedef {string | number} File A path or a descriptor. */

let began = 0;
export const resetClock = () => (began = Date.now());
export const performance = { now: () => Date.now() - began };

/** @type {Record<File, (text: string) => void>} */
const STREAMS = { 1: host.print, 2: host.complain, "/dev/stdout": host.print, "/dev/stderr": host.complain };

/** @type {(file: File, data: string | Uint8Array) => number} */
function write(file, data) {
  if (Object.hasOwn(STREAMS, file)) STREAMS[file](decode(data));
  else host.write(String(file), decode(data));
  return data.length;
}

/** @type {(file: File, encoding?: unknown) => string | Buffer} */
function read(file, encoding) {
  const text = file === 0 || file === "/dev/stdin" ? takeInput() : host.read(String(file));
  if (text === undefined) {
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
  }
  return encoding ? text : encode(text);
}

/** @param {number} fd */
function output(fd) {
  /** @type {(data: string | Uint8Array, done?: unknown) => boolean} */
  const writeThen = (data, done) => {
    write(fd, data);
    if (typeof done === "function") schedule(() => done());
    return true;
  };
  return Object.assign(new EventEmitter(), { fd, write: writeThen, end: (data = "") => writeThen(data) });
}

export const process = Object.assign(new EventEmitter(), {
  stdin,
  stdout: output(1),
  stderr: output(2),
  argv: ["node"],
  env: {},
  platform: "linux",
  exitCode: 0,
  openStdin: () => stdin,
  /** @type {(code?: number) => never} */
  exit(code = process.exitCode) {
    process.exit = (status = code) => host.exit(status);
    process.emit("exit", code);
    return host.exit(code);
  },
  /** @type {(task: Callback, ...values: unknown[]) => void} */
  nextTick: (task, ...values) => void Promise.resolve().then(() => task(...values)),
  uptime: () => performance.now() / 1000,
  hrtime: Object.assign(() => [Math.floor(performance.now() / 1000), (performance.now() % 1000) * 1e6], {
    bigint: () => BigInt(performance.now()) * 1_000_000n,
  }),
});

/** @type {(value: unknown, message?: string) => void} */
function assert(value, message = "The expression evaluated to a falsy value") {
  if (!value) throw Object.assign(new Error(message), { name: "AssertionError" });
}

const readline = { createInterface: (/** @type {any} */ options) => new Interface(options) };

/** @type {Record<string, object>} */
const MODULES = {
  assert: Object.assign(assert, {
    ok: assert,
    /** @type {(left: unknown, right: unknown, message?: string) => void} */
    equal: (left, right, message) => assert(left == right, message),
    /** @type {(left: unknown, right: unknown, message?: string) => void} */
    strictEqual: (left, right, message) => assert(Object.is(left, right), message),
  }),
  buffer: { Buffer },
  events: Object.assign(EventEmitter, {
    EventEmitter,
    /** @type {(emitter: EventEmitter, event: string) => Promise<unknown>} */
    once: (emitter, event) => new Promise((resolve) => emitter.once(event, (...values) => resolve(values))),
  }),
  fs: {
    readFileSync: read,
    /** @type {(file: File, ...rest: any[]) => unknown} */
    readFile: (file, ...rest) => schedule(() => rest.pop()(null, read(file, rest[0]))),
    readSync,
    createReadStream: (/** @type {File} */ file) => (file === "/dev/stdin" ? stdin : read(file)),
    openSync: (/** @type {File} */ file) => (file === "/dev/stdin" ? 0 : file),
    existsSync: (/** @type {string} */ file) => file === "/dev/stdin" || host.read(file) !== undefined,
    writeSync: write,
    writeFileSync: write,
  },
  os: { EOL: "\n" },
  perf_hooks: { performance },
  process,
  readline: { ...readline, promises: readline },
  "readline/promises": readline,
  util: { format, inspect: (/** @type {unknown} */ value) => inspect(value) },
};

/** @param {string} name */
export function require(name) {
  const bare = name.replace(/^node:/, "");
  if (!Object.hasOwn(MODULES, bare)) throw new Error(`Cannot find module '${name}'`);
  return MODULES[bare];
}

/**
 * The same module, for `import`.
 * @param {string} name
 */
export function moduleSource(name) {
  const names = Object.keys(require(name)).join();
  return `const all = dedale.require(${JSON.stringify(name)}); export default all; export const {${names}} = all;`;
}
