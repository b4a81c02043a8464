// One QuickJS with `node/` loaded, in a memory that it cannot grow past the limit of the run in progress.
// Between two runs that memory is put back as it was, which costs far less than starting again.

import variant from "@jitl/quickjs-ng-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";

import { Ended, isStackOverflow, Meter, SIGNAL } from "../meter.js";
import { asScript, describe } from "./script.js";

/** @import { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core" */
/** @import { Job, Source } from "../messages.js" */

const PAGE = 1 << 16;
/** What this build of QuickJS starts with, a stack of 5 MiB included. */
const INITIAL_MEMORY = 16 << 20;
const STACK = 4 << 20;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class QuickJs {
  #memory;
  #context;
  #snapshot;
  /** @type {Meter | undefined} */
  #meter;
  /** @type {string | undefined} What the program wrote in the job's output file. */
  #written;
  #isRefusedMemory = false;
  /** Whether it must be replaced: its memory has grown, or an exception went through its frames. */
  isSpent = false;

  /**
   * @param {WebAssembly.Module} wasmModule
   * @param {string} node The script that `node/` is bundled into.
   */
  static async start(wasmModule, node) {
    const wasmMemory = new WebAssembly.Memory({ initial: INITIAL_MEMORY / PAGE, maximum: 1 << 15 });
    const options = { wasmModule, wasmMemory };
    const module = await newQuickJSWASMModuleFromVariant(newVariant(/** @type {any} */ (variant), options));
    return new QuickJs(wasmMemory, module.newRuntime().newContext(), node);
  }

  /**
   * @param {WebAssembly.Memory} memory
   * @param {QuickJSContext} context
   * @param {string} node
   */
  constructor(memory, context, node) {
    this.#memory = memory;
    this.#context = context;
    this.#capMemory();
    this.#lendHost();
    const { runtime } = context;
    runtime.setMaxStackSize(STACK);
    runtime.setInterruptHandler(() => this.#mustStop());
    runtime.setModuleLoader((name) => {
      const source = context.evalCode(`dedale.moduleSource(${JSON.stringify(name)})`, "node:internal");
      if (!source.error) return context.getString(source.value);
      return this.#meter ? { error: new Error(`Cannot find module '${name}'`) } : "";
    });
    context.unwrapResult(context.evalCode(node, "node:internal"));
    // The context makes these handles on first use, and they must be part of the snapshot.
    void [context.global, context.undefined];
    const words = new Uint32Array(memory.buffer);
    this.#snapshot = words.slice(0, words.findLastIndex((word) => word !== 0) + PAGE);
  }

  restore() {
    new Uint32Array(this.#memory.buffer).set(this.#snapshot);
    [this.#meter, this.#written, this.#isRefusedMemory] = [undefined, undefined, false];
  }

  /** @param {Source} source */
  syntaxError(source) {
    const { code, type } = asScript(source.text);
    const { error } = this.#context.evalCode(code, source.name, { type, compileOnly: true });
    return error ? describe(this.#context.dump(error), source) : null;
  }

  /**
   * @param {Source} source
   * @param {Job} job
   */
  run(source, job) {
    const context = this.#context;
    const meter = (this.#meter = new Meter(job));
    /** @type {<T>(result: { value: T, error?: undefined } | { error: QuickJSHandle }) => T} */
    const orCrash = (result) => (result.error ? this.#crash(result.error, source, meter) : result.value);
    /** @param {string} code */
    const internal = (code) => orCrash(context.evalCode(code, "node:internal"));
    try {
      internal(`dedale.begin(${JSON.stringify([source.name, ...job.arguments])})`);
      const { code, type } = asScript(source.text);
      context.setProp(internal("dedale"), "watched", orCrash(context.evalCode(code, source.name, { type })));
      const turn = internal("dedale.turn");
      do orCrash(context.runtime.executePendingJobs());
      while (orCrash(context.callFunction(turn, context.undefined)));
    } catch (error) {
      this.isSpent ||= !(error instanceof Ended);
      if (isStackOverflow(error)) meter.overflowStack();
      else if (error instanceof WebAssembly.RuntimeError) meter.termination ??= { signal: SIGNAL.abort };
      else if (!meter.termination) throw error;
    }
    const outcome = meter.outcome(this.#written === undefined ? undefined : encoder.encode(this.#written));
    return { ...outcome, memory: this.#memory.buffer.byteLength - INITIAL_MEMORY };
  }

  /**
   * Ends the run. Ending well goes through here too, since `process.exit` throws.
   * @param {QuickJSHandle} error
   * @param {Source} source
   * @param {Meter} meter
   * @returns {never}
   */
  #crash(error, source, meter) {
    if (!this.#mustStop()) {
      const words = describe(this.#context.dump(error), source);
      const hasReadPastEnd = () => this.#context.dump(this.#context.evalCode("dedale.hasReadPastEnd()").unwrap());
      // CodinGame's null fails later, with a message that says nothing of where it came from.
      if (/TypeError.*null/.test(words) && hasReadPastEnd()) {
        meter.complain("readline() was called after the end of the input\n");
      }
      meter.complain(words);
    }
    return meter.end({ code: 1 });
  }

  #mustStop() {
    const meter = this.#meter;
    if (!meter) return false;
    if (this.#isRefusedMemory) meter.termination ??= "memory-limit";
    if (meter.isLate) meter.termination ??= "time-limit";
    return meter.termination !== null;
  }

  /** Emscripten asks for less and less before it gives up, so only its last request tells. */
  #capMemory() {
    const grow = this.#memory.grow.bind(this.#memory);
    this.#memory.grow = (pages) => {
      const size = this.#memory.buffer.byteLength + pages * PAGE - INITIAL_MEMORY;
      this.isSpent = true;
      this.#isRefusedMemory = size > (this.#meter?.job.memory ?? INITIAL_MEMORY * 16);
      if (this.#isRefusedMemory) throw new RangeError("over the memory limit");
      return grow(pages);
    };
  }

  /** Gives `node/` its only ways out. */
  #lendHost() {
    const context = this.#context;
    /** @type {Record<string, (meter: Meter, ...texts: string[]) => string | void>} */
    const calls = {
      print: (meter, text) => meter.print(encoder.encode(text)),
      complain: (meter, text) => meter.complain(text),
      input: ({ job }) => decoder.decode(job.input),
      read: ({ job }, name) => (Object.hasOwn(job.files, name) ? decoder.decode(job.files[name]) : undefined),
      write: ({ job }, name, text) => void (name === job.outputFile && (this.#written = text)),
      sleep: (meter, seconds) => meter.sleep(Number(seconds)),
      exit: (meter, code) => meter.end({ code: Number(code) & 0xff }),
    };
    const host = context.newObject();
    for (const [name, call] of Object.entries(calls)) {
      const lent = context.newFunction(name, (...handles) => {
        // The program can catch what ended it, but nothing that it does afterwards counts.
        if (!this.#meter || this.#meter.termination) throw new Ended();
        const answer = call(this.#meter, ...handles.map((handle) => context.getString(handle)));
        return answer === undefined ? context.undefined : context.newString(answer);
      });
      context.setProp(host, name, lent);
    }
    context.setProp(context.global, "host", host);
  }
}
