// Runs inside QuickJS before each program, and gives it the globals of Node.js and of CodinGame.
// `dedale` holds what the worker calls.

import { Buffer, decode, encode } from "./buffer.js";
import { format } from "./format.js";
import { host } from "./host.js";
import { hasReadPastEnd, readline } from "./input.js";
import { cancel, schedule, turn, watch } from "./loop.js";
import { moduleSource, performance, process, require, resetClock } from "./modules.js";

/** @import { Callback } from "./loop.js" */

/** @type {Callback} */
const log = (...values) => host.print(`${format(...values)}\n`);
/** @type {Callback} */
const error = (...values) => host.complain(`${format(...values)}\n`);

/** @type {(value: any) => any} */
function structuredClone(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(structuredClone);
  if (ArrayBuffer.isView(value)) return /** @type {Uint8Array} */ (value).slice();
  if (value instanceof Set) return new Set(structuredClone([...value]));
  if (value instanceof Map) return new Map(structuredClone([...value]));
  return Object.fromEntries(structuredClone(Object.entries(value)));
}

const module = { exports: {} };

Object.assign(globalThis, {
  global: globalThis,
  module,
  exports: module.exports,
  require: Object.assign(require, { main: module }),
  process,
  performance,
  Buffer,
  structuredClone,
  TextEncoder: class {
    encode = encode;
  },
  TextDecoder: class {
    decode = decode;
  },
  console: {
    log,
    info: log,
    debug: log,
    table: log,
    dir: log,
    error,
    warn: error,
    assert() {},
    time() {},
    timeEnd() {},
  },
  /** @type {(task: Callback, delay?: number, ...values: unknown[]) => number} */
  setTimeout: (task, delay, ...values) => schedule(() => task(...values), delay),
  /** @type {(task: Callback, delay?: number) => number} */
  setInterval: (task, delay = 1) => schedule(task, delay, Math.max(1, delay)),
  /** @type {(task: Callback, ...values: unknown[]) => number} */
  setImmediate: (task, ...values) => schedule(() => task(...values)),
  clearTimeout: cancel,
  clearInterval: cancel,
  queueMicrotask: process.nextTick,

  readline,
  /** @type {Callback} */
  print: (...values) => log(values.map(String).join(" ")),
  /** @type {Callback} */
  printErr: (...values) => error(values.map(String).join(" ")),

  dedale: {
    require,
    moduleSource,
    /** @param {string[]} words The program's name and its arguments. */
    begin(words) {
      process.argv.push(...words);
      resetClock();
      Object.assign(globalThis, { __filename: words[0], __dirname: "." });
    },
    /** @param {unknown} value */
    set watched(value) {
      watch(value);
    },
    turn: () => turn() || process.exit(),
    hasReadPastEnd: () => hasReadPastEnd,
  },
});
