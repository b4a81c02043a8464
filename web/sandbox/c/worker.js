// The worker that runs compiled C and C++, each time in a new instance, on WASI.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi as types } from "@bjorn3/browser_wasi_shim";

import { BROWSER_LIMIT, Ended, isStackOverflow, Meter, OUTPUT_LIMIT, SIGNAL } from "../meter.js";
import { serve } from "../serve.js";
import { addFuel } from "./fuel.js";

/** @import { Interpreter, Job } from "../messages.js" */
/** @typedef {{ module: WebAssembly.Module, origin: (offset: number) => number, catches: boolean }} Prepared */

/** The turns of loops between two looks at the clock. */
const FUEL = 50_000;
/** The stack ends at address 0, and a call that makes none of its own does not move the pointer. */
const STACK_MARGIN = 1 << 16;

Object.assign(Error, { stackTraceLimit: 50 });

/** Not a terminal, or the C library would write each line by itself. */
class Output extends ConsoleStdout {
  fd_fdstat_get() {
    const fdstat = new types.Fdstat(types.FILETYPE_REGULAR_FILE, 0);
    fdstat.fs_rights_base = BigInt(types.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }
}

/**
 * The signal that the same fault raises on a judge.
 * @param {Error} trap
 */
function signalOf(trap) {
  if (/by zero|unrepresentable|integer overflow/.test(trap.message)) return SIGNAL.arithmetic;
  return trap.message.includes("unreachable") ? SIGNAL.abort : SIGNAL.segmentation;
}

/**
 * @param {WASI} wasi
 * @param {Meter} meter
 * @param {boolean} catches Whether the source has a `catch`.
 */
function importsFor(wasi, meter, catches) {
  let [heap, written] = [0, 0];
  const { fd_write } = wasi.wasiImport;
  const memory = () => new DataView(wasi.inst.exports.memory.buffer);
  return {
    wasi_snapshot_preview1: {
      ...wasi.wasiImport,
      proc_exit: (/** @type {number} */ code) => meter.end({ code: code & 0xff }),
      /** @type {(descriptor: number, pieces: number, count: number, result: number) => unknown} */
      fd_write(descriptor, pieces, count, result) {
        const status = fd_write(descriptor, pieces, count, result);
        // Files lie outside the program's memory, and so outside its cap.
        if (wasi.fds[descriptor] instanceof OpenFile) written += memory().getUint32(result, true);
        if (written > OUTPUT_LIMIT) meter.end("output-limit");
        return meter.isLate ? meter.end("time-limit") : status;
      },
      /** @type {(subscription: number, event: number, count: number, result: number) => number} */
      poll_oneoff(subscription, event, _count, result) {
        const { userdata, eventtype, timeout } = types.Subscription.read_bytes(memory(), subscription);
        meter.sleep(Number(timeout) / 1e9);
        new types.Event(userdata, 0, eventtype).write_bytes(memory(), event);
        memory().setUint32(result, 1, true);
        return 0;
      },
    },
    dedale: {
      refuel: () => (meter.isLate ? meter.end("time-limit") : FUEL),
      grow: (/** @type {number} */ bytes) => meter.hold((heap += bytes >>> 0)),
      throw() {
        if (catches) meter.complain(`${BROWSER_LIMIT}exceptions\n`);
        meter.end({ signal: SIGNAL.abort });
      },
    },
  };
}

/**
 * @param {Prepared} program
 * @param {Job} job
 */
async function run({ module, origin, catches }, job) {
  const meter = new Meter(job);
  const folder = new PreopenDirectory(
    ".",
    new Map(Object.entries(job.files).map(([name, bytes]) => [name, new File(bytes)])),
  );
  const streams = [
    new OpenFile(new File(job.input)),
    new Output((bytes) => meter.print(bytes)),
    new Output((bytes) => meter.complain(bytes)),
  ];
  const wasi = new WASI(["program", ...job.arguments], [], [...streams, folder], { debug: false });
  /** @type {any} */
  const instance = await WebAssembly.instantiate(module, importsFor(wasi, meter, catches));
  /** @type {number[]} */
  let stack = [];
  meter.restart();
  try {
    wasi.start(instance);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const isTrap = error instanceof WebAssembly.RuntimeError;
    if (isStackOverflow(error) || (isTrap && instance.exports.__stack_pointer.value < STACK_MARGIN))
      meter.overflowStack();
    else if (isTrap) meter.termination ??= { signal: signalOf(error) };
    // The system calls throw this when they are given an address outside the memory.
    else if (error instanceof RangeError) meter.termination ??= { signal: SIGNAL.segmentation };
    else if (!(error instanceof Ended)) throw error;
    if (Object.hasOwn(Object(meter.termination), "signal")) {
      const frames = (error.stack ?? "").matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
      stack = Array.from(frames, ([, offset]) => origin(Number(offset)));
    }
  }
  const output = folder.dir.contents.get(job.outputFile ?? "");
  const outcome = meter.outcome(output instanceof File ? output.data : undefined);
  // The library's own functions, such as `stoi`, abort where they would throw.
  if (catches && outcome.stderr.includes("-fno-exceptions mode")) outcome.stderr += `\n${BROWSER_LIMIT}exceptions\n`;
  return { ...outcome, stack };
}

serve(async () => {
  /** @type {Map<number, Prepared>} */
  const programs = new Map();
  /** @type {Interpreter} */
  const interpreter = {
    async prepare({ key, text, wasm: linked = new Uint8Array() }, forget = 0) {
      programs.delete(forget);
      const { wasm, origin } = addFuel(linked);
      programs.set(key, { module: await WebAssembly.compile(wasm), origin, catches: /\bcatch\s*\(/.test(text) });
      return null;
    },
    run: (job) => run(/** @type {Prepared} */ (programs.get(job.key)), job),
  };
  return interpreter;
});
