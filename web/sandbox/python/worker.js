// The worker that runs Python, in Pyodide.
//
// It calls CPython's C interface, not Pyodide's, which gives up for good once an exception has crossed the
// interpreter. That is how a run is stopped here, and a snapshot then puts the interpreter back. So it does
// before a cold run, and after any run that may have left a trace.

import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import { Ended, isStackOverflow, Meter, SIGNAL } from "../meter.js";
import { fetchFrom, serve } from "../serve.js";
import { Files } from "./files.js";
import { Snapshot } from "./snapshot.js";

/** @import { Interpreter, Job } from "../messages.js" */

/** The signal that `driver.py` takes for the end of the time. */
const SIGUSR2 = 12;
/** CPython asks for signals every few microseconds, and the clock is dearer than that. */
const POLLS_PER_LOOK = 64;
/** How far the heap may grow before it is put back, so that no run answers for another's memory. */
const SLACK = 4 << 20;

/** @type {Job} The limits of the driver's own work. */
const OWN_JOB = {
  key: 0,
  input: new Uint8Array(),
  arguments: [],
  files: {},
  outputFile: null,
  isCold: true,
  keepsAllStderr: false,
  seconds: Infinity,
  memory: 1 << 30,
};

let meter = new Meter(OWN_JOB);
/** @type {Snapshot | undefined} */
let snapshot;

/** @param {import("../messages.js").Files} files */
async function startPyodide(files) {
  fetchFrom({ ...files, "pyodide.asm.wasm": new Blob() });
  // Pyodide refuses a classic worker, which is the only kind that a sandboxed frame can start.
  Object.assign(globalThis, { importScripts: undefined });
  // Pyodide takes no compiled module, and has no hook on what it imports.
  WebAssembly.instantiateStreaming = async (_, /** @type {any} */ imports) => {
    const resize = imports.env.emscripten_resize_heap;
    imports.env.emscripten_resize_heap = (/** @type {number} */ size) => {
      if (snapshot) meter.hold((size >>> 0) - snapshot.heapEnd);
      return resize(size);
    };
    imports.wasi_snapshot_preview1.proc_exit = (/** @type {number} */ code) => meter.end({ code });
    imports.env.exit = imports.wasi_snapshot_preview1.proc_exit;
    imports.env._abort_js = () => meter.end({ signal: SIGNAL.abort });
    const module = files["pyodide.wasm"];
    return { module, instance: await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), imports) };
  };
  return loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    lockFileContents: await files["pyodide-lock.json"].text(),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1", NO_COLOR: "1" },
  });
}

/** What CPython polls for signals. It is meant to be shared memory, but anything with a slot 0 will do. */
function alarm() {
  let polls = 0;
  return {
    get 0() {
      if (++polls % POLLS_PER_LOOK !== 0 || !meter.isLate) return 0;
      meter.termination ??= "time-limit";
      return SIGUSR2;
    },
    set 0(_) {},
  };
}

serve(async (runtime) => {
  const pyodide = await startPyodide(runtime);
  const module = /** @type {any} */ (pyodide)._module;
  const files = new Files(pyodide.FS, () => meter);
  const heldMemory = () => (module._sbrk(0) >>> 0) - (snapshot?.heapEnd ?? 0);
  let [isUsed, hasLeftTraces] = [false, false];

  function restore() {
    if (isUsed) snapshot?.restore();
    isUsed = hasLeftTraces = false;
  }

  /**
   * @param {string} statement
   * @param {Job} job
   */
  function execute(statement, job) {
    if (job.isCold) restore();
    files.reset(job.input, job.files);
    const text = module.stringToNewUTF8(statement);
    meter = new Meter(job);
    isUsed = true;
    try {
      // It fails only if the driver does, which a script can bring about by closing its streams.
      if (module._PyRun_SimpleString(text) !== 0) meter.end({ code: 1 });
      module._free(text);
    } catch (error) {
      if (isStackOverflow(error)) meter.overflowStack();
      else if (error instanceof WebAssembly.RuntimeError) meter.termination ??= { signal: SIGNAL.segmentation };
      else if (!(error instanceof Ended)) throw error;
    }
    hasLeftTraces = meter.termination !== null;
    return meter.outcome(files.read(job.outputFile));
  }

  /**
   * Keeps what `statement` does, unless it ends the interpreter.
   * @param {string} statement
   */
  function commit(statement) {
    const { stderr } = execute(statement, OWN_JOB);
    if (meter.termination) return stderr;
    snapshot = new Snapshot(module);
    isUsed = false;
    return null;
  }

  pyodide.FS.writeFile("/lib/dedale_driver.py", await runtime["driver.py"].text());
  pyodide.setInterruptBuffer(/** @type {any} */ (alarm()));
  const error = commit("import sys; sys.path.append('/lib'); import dedale_driver as driver; driver.set_up()");
  if (error !== null) throw new Error(error);

  /** @type {Interpreter & { tidy(): void }} */
  const interpreter = {
    // A string or a list in JSON is one in Python too.
    prepare: async ({ key, name, text }, forget = 0) =>
      commit(`driver.prepare(${key}, ${JSON.stringify(name)}, ${JSON.stringify(text)}, ${forget})`),
    async run(job) {
      const statement = `driver.run(${job.key}, ${JSON.stringify(job.arguments)})`;
      let outcome = execute(statement, job);
      if (meter.hasOverflowed) {
        restore();
        outcome = execute(`driver.spare_the_stack(); ${statement}`, job);
        hasLeftTraces = true;
      }
      return { ...outcome, memory: heldMemory() };
    },
    tidy() {
      if (hasLeftTraces || heldMemory() > SLACK) restore();
    },
  };
  return interpreter;
});
