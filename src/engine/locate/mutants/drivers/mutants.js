// Runs many mutants of a script in this one process, each as a function that is handed a small imitation of
// Node. It speaks as mutants.py does.
"use strict";

const LONGEST_OUTPUT = 1 << 20;
const EXIT = Symbol("exit");
/** @type {unknown[]} The names of standard output. */
const outputs = [1, "/dev/stdout"];
const globals = /** @type {Record<string, any>} */ (/** @type {unknown} */ (globalThis));
const format = globals.process?.versions?.v8 ? require("node:util").format : undefined;

/** @typedef {(...values: any[]) => unknown} Listener */

/**
 * What a script can use to read and write.
 * @param {string} input
 */
function imitation(input) {
  const lines = input.replace(/\n$/, "").split("\n");
  /** @type {Record<string, Listener[]>} */
  const listeners = { data: [], end: [], line: [], close: [], exit: [] };
  /** @type {Listener[]} */
  const questions = [];
  const state = { output: "", status: 0, isClosed: false };

  const write = (/** @type {unknown} */ text) => {
    state.output += text;
    if (state.output.length > LONGEST_OUTPUT) throw new RangeError("too much output");
  };
  const log = (/** @type {unknown[]} */ ...values) => write((format?.(...values) ?? values.join(" ")) + "\n");
  const emit = (/** @type {string} */ event, /** @type {unknown} */ value = undefined) => {
    for (const listener of listeners[event] ?? []) listener(value);
  };
  const stream = {
    fd: 0,
    resume: () => stream,
    setEncoding: () => stream,
    on(/** @type {string} */ event, /** @type {Listener} */ listener) {
      listeners[event]?.push(listener);
      return stream;
    },
    question(/** @type {string} */ prompt, /** @type {Listener} */ listener) {
      write(prompt);
      questions.push(listener);
    },
    close() {
      if (state.isClosed) return;
      state.isClosed = true;
      emit("close");
    },
    async *[Symbol.asyncIterator]() {
      while (lines.length > 0) yield lines.shift();
    },
  };
  const process = {
    stdin: stream,
    stdout: { write },
    stderr: { write() {} },
    argv: [],
    env: {},
    on: stream.on,
    exit(status = 0) {
      state.status = status;
      throw EXIT;
    },
  };
  /** @type {Record<string, unknown>} */
  const modules = {
    fs: {
      readFileSync: () => input,
      writeSync: (/** @type {number} */ fd, text = "") => fd === 1 && write(text),
      writeFileSync: (/** @type {unknown} */ file, text = "") => outputs.includes(file) && write(text),
    },
    readline: { createInterface: () => stream },
    process,
  };
  const names = {
    require: (/** @type {string} */ name) => modules[name.replace("node:", "")],
    process,
    console: { log, error() {}, warn() {} },
    readline: () => lines.shift() ?? null,
    print: (/** @type {unknown[]} */ ...values) => write(values.map(String).join(" ") + "\n"),
    printErr() {},
    module: {},
  };

  /** Gives the input to a script that waits for it. */
  function deliver() {
    emit("data", input);
    emit("end");
    for (const line of lines.splice(0)) {
      const question = questions.shift();
      if (question) question(line);
      else emit("line", line);
    }
    stream.close();
    emit("exit");
  }
  return { names, state, deliver };
}

/**
 * @param {Listener} script
 * @param {string} input
 * @param {number} budget
 * @param {boolean} waits Whether the script may leave promises behind it.
 */
async function run(script, input, budget, waits) {
  const { names, state, deliver } = imitation(input);
  const reached = new Set();
  let turns = 0;
  const turn = () => {
    if (++turns > budget) throw new RangeError("too many turns");
  };
  const settle = async () => {
    for (let step = waits ? 4 * input.length + 20 : 0; step > 0; step--) await null;
  };
  try {
    await script(...Object.values(names), turn, (/** @type {number} */ line) => reached.add(line));
    await settle();
    deliver();
    await settle();
  } catch (error) {
    if (error !== EXIT) state.status = 1;
  }
  return [state.status === 0 && turns <= budget ? state.output : null, turns, [...reached]];
}

/** Written at once, so that it is kept if a later mutant hangs. */
function answer(/** @type {unknown} */ value) {
  console.log(JSON.stringify(value));
}

async function main() {
  const request = JSON.parse(globals.readline());
  outputs.push(request.files[1]);
  const end = Date.now() + 1000 * request.seconds;
  const parameters = [...Object.keys(imitation("").names), "dedale_turn", "dedale_reach"];
  const known = new Set(Object.keys(globals));
  /** @type {Listener[]} */
  const scripts = [];
  globals.process?.on?.("unhandledRejection", () => {});
  for (const [program, , input, budget] of request.jobs) {
    const text = request.programs[program];
    try {
      scripts[program] ??= /** @type {Listener} */ (Function(...parameters, `return (async () => {${text}})();`));
      answer(await run(scripts[program], request.inputs[input], budget, text.includes("await")));
    } catch {
      answer(null);
    }
    for (const name of Object.keys(globals)) if (!known.has(name)) delete globals[name];
    if (Date.now() > end) break;
  }
}

main();
