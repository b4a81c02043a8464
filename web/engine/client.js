// The engine as the page sees it: typed calls to a worker, which runs programs in a sandboxed frame.

import { openFrame } from "../sandbox/open.js";

/** @import { CheckOptions, Complaint, Drawing, Execution, Lang, Language, Problem } from "./types.js" */
/** @import { Program, Puzzle, PuzzleTitle, Report, Solution, Watch } from "./types.js" */

/** What every call rejects with, unless it was aborted. */
export class EngineError extends Error {
  /** @param {Complaint} complaint */
  constructor({ kind, words, help, line }) {
    super(words.en);
    this.name = "EngineError";
    this.kind = kind;
    this.words = words;
    this.help = help;
    this.line = line;
  }
}

/** @type {Complaint} */
const BROKEN = {
  kind: "failure",
  words: {
    en: "dedale stopped by its own fault or the browser's, not your program's",
    fr: "dedale s'est arrêté par sa faute ou celle du navigateur, pas celle de votre programme",
  },
  help: { en: "try again; your work is kept", fr: "réessayez ; votre travail est conservé" },
  line: null,
};

/** @typedef {{ resolve: (value: any) => void, reject: (error: unknown) => void, watch: CheckOptions }} Call */

export class Engine {
  #site;
  /** @type {{ worker: Worker, frame: HTMLIFrameElement } | null} Started again by the next call if it breaks. */
  #running = null;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {Map<string, Uint8Array>} Kept for a worker that has to be started again. */
  #packs = new Map();
  #lastId = 0;

  /** @param {string | URL} [site] The folder that holds `engine/` and `runtimes/`. */
  constructor(site = new URL(".", document.baseURI)) {
    this.#site = site;
    this.#start();
  }

  /** @returns {Promise<PuzzleTitle[]>} The built-in puzzles. */
  puzzles() {
    return this.#call("puzzles", {});
  }

  /**
   * @param {string} puzzle
   * @returns {Promise<Puzzle>}
   */
  puzzle(puzzle) {
    return this.#call("puzzle", { puzzle });
  }

  /**
   * Reads a `.dedale` file, and runs nothing. The puzzle's id holds until the page is left.
   * @param {Uint8Array} bytes
   * @returns {Promise<Puzzle>}
   */
  async openPack(bytes) {
    const puzzle = `pack:${++this.#lastId}`;
    const opened = await this.#call("open-pack", { puzzle, bytes });
    this.#packs.set(puzzle, bytes);
    return opened;
  }

  /**
   * A dropped file's text, whatever its encoding and its line ends.
   * @param {Uint8Array} bytes
   * @returns {Promise<string>}
   */
  decode(bytes) {
    return this.#call("decode", { bytes });
  }

  /**
   * Reads a pasted or painted input, and solves it.
   * @param {string} puzzle
   * @param {string | Drawing} input
   * @param {{ player?: Lang }} [options] The language of the player, if one is wanted.
   * @returns {Promise<Solution>}
   */
  solve(puzzle, input, { player } = {}) {
    return this.#call("solve", { puzzle, input, player });
  }

  /**
   * Downloads and starts a language. `check` and `run` do so themselves if they must.
   * @param {Language} language
   * @param {Watch} [watch]
   * @returns {Promise<void>}
   */
  load(language, watch) {
    return this.#call("load", { language }, watch);
  }

  /**
   * @param {string | Problem} exercise A puzzle's id, or the learner's own problem.
   * @param {Program} program
   * @param {CheckOptions} [options]
   * @returns {Promise<Report>}
   */
  check(exercise, program, { signal, onProgress, onReport, ...options } = {}) {
    return this.#call("check", { exercise, program, options }, { signal, onProgress, onReport });
  }

  /**
   * Runs a program once, on this very text.
   * @param {Program} program
   * @param {string} input
   * @param {Watch & { timeLimit?: number }} [options]
   * @returns {Promise<Execution>}
   */
  run(program, input, { timeLimit, ...watch } = {}) {
    return this.#call("run", { program, input, timeLimit }, watch);
  }

  /**
   * @param {string[]} samples
   * @returns {Promise<string>} Their format, for the learner to edit and to hand to `check`.
   */
  guessFormat(samples) {
    return this.#call("guess-format", { samples });
  }

  /**
   * The input that `dedale gen` prints.
   * @param {string} puzzle
   * @param {{ seed?: number, size?: number }} [options]
   * @returns {Promise<string>}
   */
  generate(puzzle, { seed = 1, size = 12 } = {}) {
    return this.#call("generate", { puzzle, seed, size });
  }

  #start() {
    const worker = new Worker(new URL("engine/worker.js", this.#site), { type: "module" });
    const { frame, port } = openFrame();
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => this.#giveUp();
    worker.postMessage({ start: { frame: port, packs: this.#packs } }, [port]);
    return (this.#running = { worker, frame });
  }

  #giveUp() {
    this.#running?.worker.terminate();
    this.#running?.frame.remove();
    this.#running = null;
    for (const call of this.#calls.values()) call.reject(new EngineError(BROKEN));
  }

  /** @param {any} message */
  #receive(message) {
    if (message.broken) return this.#giveUp();
    const call = this.#calls.get(message.id);
    if (message.progress) call?.watch.onProgress?.(message.progress);
    else if (message.report) call?.watch.onReport?.(message.report);
    else if (message.complaint) call?.reject(new EngineError(message.complaint));
    else call?.resolve(message.answer);
  }

  /**
   * @param {string} call
   * @param {object} request
   * @param {CheckOptions} [watch]
   * @returns {Promise<any>}
   */
  async #call(call, request, watch = {}) {
    const { signal } = watch;
    signal?.throwIfAborted();
    const { worker } = this.#running ?? this.#start();
    const id = ++this.#lastId;
    const stop = () => {
      worker.postMessage({ stop: id });
      this.#calls.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", stop);
    try {
      return await new Promise((resolve, reject) => {
        this.#calls.set(id, { resolve, reject, watch });
        worker.postMessage({ id, request: { call, ...request } });
      });
    } finally {
      this.#calls.delete(id);
      signal?.removeEventListener("abort", stop);
    }
  }
}
