// Runs a script many times in one Node, each time in a fresh context, as `node script` would have.
//
// The script gets stand-ins for the little of Node that solutions use. If it reaches for anything else, or
// crashes, the run is declined and made cold. linux/server.rs describes what is said on descriptor 3.
"use strict";

const fs = require("node:fs");
const { dirname } = require("node:path");
const { Readable, Writable } = require("node:stream");
const { format } = require("node:util");
const vm = require("node:vm");

const CHANNEL = 3;
const BUFFER_SIZE = 1 << 16;
/** A script that makes this many calls after its exit has caught it, and may never stop. */
const MOST_LATE_CALLS = 100_000;
/** What Node offers that keeps nothing from one run to the next. */
const SAFE_GLOBALS = { Buffer, TextDecoder, TextEncoder, performance };
const SAFE_MODULES = ["assert", "path", "readline", "readline/promises", "util"];
const OWN_GLOBALS = ["console", "global", "process"];
/** Thrown through the script to stop it. */
const STOP = Symbol("stop");

const path = process.argv[2] ?? "";
const source = fs.readFileSync(path, "utf8").replace(/^#!/, "//");

/** One run of the script. */
class Run {
  /** @type {number | "cold" | undefined} Set once the script is as good as ended. */
  verdict;
  exitCode = 0;
  lateCalls = 0;
  /** What is yet to be written, by descriptor. */
  pending = { 1: "", 2: "" };
  /** @type {string[] | undefined} The lines that `readline()` has yet to give, the next one last. */
  unread;
  /** @type {Readable | undefined} */
  stdin;

  /** @param {number | "cold"} verdict */
  end(verdict) {
    this.verdict ??= verdict;
    this.stdin?.destroy();
  }

  /** @param {number | "cold"} verdict @returns {never} */
  stop(verdict) {
    if (this.isOver()) throw STOP;
    this.end(verdict);
    throw STOP;
  }

  isOver() {
    if (this.verdict !== undefined && ++this.lateCalls > MOST_LATE_CALLS) process.exit(1);
    return this.verdict !== undefined;
  }

  /** @param {1 | 2} descriptor @param {unknown} data */
  write(descriptor, data) {
    if (this.isOver()) return;
    if (typeof data === "string") {
      this.pending[descriptor] += data;
      if (this.pending[descriptor].length > BUFFER_SIZE) this.flush(descriptor);
    } else if (ArrayBuffer.isView(data)) {
      this.flush(descriptor);
      fs.writeFileSync(descriptor, new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    } else {
      this.stop("cold");
    }
  }

  /** @param {1 | 2} descriptor */
  flush(descriptor) {
    if (this.pending[descriptor]) fs.writeFileSync(descriptor, this.pending[descriptor]);
    this.pending[descriptor] = "";
  }

  /** Lets the script use what `standIn` has, and declines the run at anything else that `real` has. */
  guard(/** @type {object} */ standIn, /** @type {object} */ real) {
    return new Proxy(standIn, {
      get: (_, name) => (name in real && !(name in standIn) ? this.stop("cold") : Reflect.get(standIn, name)),
      set: (_, name, value) => (name === "exitCode" ? Reflect.set(standIn, name, value) : this.stop("cold")),
      // A list of the keys would show what is missing.
      ownKeys: () => this.stop("cold"),
    });
  }

  /** The globals that Node and CodinGame add to the language's own. */
  globals() {
    /** @param {1 | 2} descriptor @param {(...values: unknown[]) => string} show */
    const printer =
      (descriptor, show) =>
      (/** @type {unknown[]} */ ...values) =>
        this.write(descriptor, `${show(...values)}\n`);
    const plainly = (/** @type {unknown[]} */ ...values) => values.map(String).join(" ");
    const [log, error] = [printer(1, format), printer(2, format)];
    return {
      ...SAFE_GLOBALS,
      console: this.guard({ log, info: log, debug: log, error, warn: error }, console),
      process: this.process(),
      print: printer(1, plainly),
      printErr: printer(2, plainly),
      readline: () => this.readline(),
    };
  }

  readline() {
    if (this.isOver()) throw STOP;
    if (!this.unread) {
      this.unread = fs.readFileSync(0, "utf8").split(/\r?\n/).reverse();
      if (this.unread[0] === "") this.unread.shift();
    }
    return this.unread.pop() ?? null;
  }

  process() {
    const run = this;
    const [stdout, stderr] = [once(() => this.output(1)), once(() => this.output(2))];
    const standIn = {
      argv: [process.execPath, path],
      env: { ...process.env },
      platform: process.platform,
      nextTick: process.nextTick,
      exit: (/** @type {unknown} */ code) => this.stop(asStatus(code ?? this.exitCode)),
      set exitCode(/** @type {number} */ code) {
        run.exitCode = code;
      },
      get stdin() {
        return (run.stdin ??= input());
      },
      get stdout() {
        return stdout();
      },
      get stderr() {
        return stderr();
      },
    };
    return this.guard(standIn, process);
  }

  /** @param {1 | 2} descriptor */
  output(descriptor) {
    const stream = new Writable({
      decodeStrings: false,
      write: (data, encoding, done) => {
        this.write(descriptor, typeof data === "string" && encoding !== "utf8" ? Buffer.from(data, encoding) : data);
        done();
      },
    });
    return Object.assign(stream, { fd: descriptor });
  }

  /** @param {string} name @param {object} ownProcess */
  require(name, ownProcess) {
    const plain = name.replace(/^node:/, "");
    if (plain === "process") return ownProcess;
    if (plain !== "fs") return SAFE_MODULES.includes(plain) ? require(`node:${plain}`) : this.stop("cold");
    /** @param {Function} read */
    const fromStdin =
      (read) =>
      (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
        file === 0 || file === "/dev/stdin" ? read(file, ...rest) : this.stop("cold");
    const writeSync = (/** @type {unknown} */ file, /** @type {unknown} */ data, /** @type {unknown} */ more) => {
      if ((file !== 1 && file !== 2) || typeof data !== "string" || more !== undefined) this.stop("cold");
      this.write(file, data);
      return Buffer.byteLength(data);
    };
    return this.guard({ readFileSync: fromStdin(fs.readFileSync), readSync: fromStdin(fs.readSync), writeSync }, fs);
  }
}

/** @template T @param {() => T} make @returns {() => T} */
function once(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

/** @param {unknown} code */
function asStatus(code) {
  return typeof code === "number" && Number.isInteger(code) ? code & 0xff : "cold";
}

/** Standard input as a stream. As with a real one, its content and its end come on later turns of the loop. */
function input() {
  const stream = new Readable({
    read() {
      setImmediate(() => {
        const rest = fs.readFileSync(0);
        this.push(rest.length > 0 ? rest : null);
      });
    },
  });
  return Object.assign(stream, { fd: 0 });
}

/** Compiles the script once, or ends this process if it names a global that it would not find. */
function compile() {
  /** @type {string[]} */
  const builtIn = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
  const offered = [...builtIn, ...Object.keys(SAFE_GLOBALS), ...OWN_GLOBALS];
  const words = new Set(source.match(/[\w$]+/g));
  const isMissing = (/** @type {string} */ name) => words.has(name) && !offered.includes(name);
  if (Object.getOwnPropertyNames(globalThis).some(isMissing)) process.exit(0);
  // A context is slow to find its globals, so those of the language become local variables.
  const locals = builtIn.filter((name) => words.has(name) && name !== "eval").join(", ");
  const parameters = "exports, require, module, __filename, __dirname";
  const opening = `globalThis.global = globalThis; ((${locals}) => function (${parameters}) {`;
  return new vm.Script(`${opening}${source}\n})(${locals})`, { filename: path });
}

const script = compile();
const request = Buffer.alloc(1);
let run = new Run();

function startNextRun() {
  if (fs.readSync(CHANNEL, request) === 0) process.exit(0);
  const current = (run = new Run());
  const globals = current.globals();
  const module = { exports: {} };
  const ownRequire = Object.assign((/** @type {string} */ name) => current.require(name, globals.process), { main: module });
  script.runInNewContext(globals).call(module.exports, module.exports, ownRequire, module, path, dirname(path));
}

process.on("uncaughtException", () => run.end("cold"));
// The event loop is empty, which is when Node would have ended.
process.on("beforeExit", () => {
  run.end(asStatus(run.exitCode));
  run.flush(1);
  run.flush(2);
  fs.writeSync(CHANNEL, run.verdict === "cold" ? "cold\n" : `done ${run.verdict}\n`);
  setImmediate(startNextRun);
});
fs.writeSync(CHANNEL, "ready\n");
setImmediate(startNextRun);
