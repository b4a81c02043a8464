// Building and running programs, for the engine's worker. All of it happens in the frame of `open.js`.
//
// A worker stops its program by itself when a limit is reached, and is then as good as new. Only one that
// fails to, deep in one long call of its runtime, is ended from here.

import { BROWSER_LIMIT } from "./meter.js";
import { Overdue, Pool, SandboxedWorker } from "./pool.js";

/** @import { Language } from "../engine/types.js" */
/** @import { Compilation, Executable, Job, Outcome, Profile, RuntimeName, Source } from "./messages.js" */

/** @type {Record<Language, { runs: RuntimeName, needs: RuntimeName[] }>} */
const LANGUAGES = {
  python: { runs: "python", needs: ["python"] },
  javascript: { runs: "javascript", needs: ["javascript"] },
  c: { runs: "wasi", needs: ["wasi", "clang"] },
  cpp: { runs: "wasi", needs: ["wasi", "clang"] },
};

/** One core is left to the engine and the page. Each Python takes seconds to start, and much memory. */
export const WORKERS = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, 3));
const PROGRAMS_KEPT = 8;
const BUILD_SECONDS = 120;
/** What a worker is given, beyond a run's limit, to stop the program itself. */
const SPARE_SECONDS = 2;

/** @typedef {{ language: Language, profile: Profile, executable: Executable }} Built */

export class Sandbox {
  #frame;
  #downloads;
  /** @type {Record<RuntimeName, Pool>} */
  #pools;
  /** @type {Map<string, Blob>} C++'s standard library, precompiled for each profile. */
  #libraries = new Map();
  #lastKey = 0;

  /**
   * @param {MessagePort} frame
   * @param {import("./download.js").Downloads} downloads
   */
  constructor(frame, downloads) {
    this.#frame = frame;
    this.#downloads = downloads;
    /** @type {(runtime: RuntimeName, size: number) => Pool} */
    const pool = (runtime, size) => new Pool(() => new SandboxedWorker(frame, runtime), size);
    this.#pools = {
      python: pool("python", Math.min(WORKERS, 2)),
      javascript: pool("javascript", WORKERS),
      wasi: pool("wasi", WORKERS),
      clang: pool("clang", 1),
    };
  }

  /**
   * Downloads a language and starts its first workers.
   * @param {Language} language
   * @param {AbortSignal} signal
   * @param {(share: number) => void} [onProgress]
   */
  async load(language, signal, onProgress) {
    const runtimes = LANGUAGES[language].needs;
    /** @type {(runtime: string) => (files: object) => void} */
    const post = (runtime) => (files) => this.#frame.postMessage({ runtime, files });
    const installers = Object.fromEntries(runtimes.map((name) => [name, post(name)]));
    await this.#downloads.install({ ...installers, ...(language === "cpp" && this.#keep("cpp-judge")) }, onProgress);
    // Only looking for a line needs this one, and that asks again if it has not come.
    if (language === "cpp") this.#library("sanitized").catch(() => {});
    onProgress?.(1);
    await Promise.all(runtimes.map((runtime) => this.#pools[runtime].use(signal, async () => {})));
  }

  /**
   * @param {Language} language Which must be loaded.
   * @param {Source} source
   * @param {Profile} profile
   * @param {AbortSignal} signal
   * @returns {Promise<{ built?: Built, messages: string }>} Warnings, or why nothing was built.
   */
  async build(language, source, profile, signal) {
    /** @type {Executable} */
    const executable = { ...source, key: ++this.#lastKey };
    const pool = this.#pools[LANGUAGES[language].runs];
    try {
      let warnings = "";
      if (pool === this.#pools.wasi) {
        const library = language === "cpp" ? await this.#library(profile) : undefined;
        /** @type {Compilation} */
        const { wasm, messages } = await this.#pools.clang.use(signal, (worker) =>
          worker.call("compile", [source, profile, library], BUILD_SECONDS),
        );
        if (!wasm) return { messages };
        [executable.wasm, warnings] = [wasm, messages];
      }
      const error = await pool.use(signal, (worker) => prepare(worker, executable));
      return error === null ? { built: { language, profile, executable }, messages: warnings } : { messages: error };
    } catch (error) {
      if (error instanceof Overdue) return { messages: `${BROWSER_LIMIT}build time\n` };
      throw error;
    }
  }

  /**
   * @param {Built} built
   * @param {Omit<Job, "key">} job
   * @param {AbortSignal} signal
   * @returns {Promise<Outcome>}
   */
  async run({ language, profile, executable }, job, signal) {
    /** @type {Outcome} */
    const outcome = await this.#pools[LANGUAGES[language].runs].use(signal, async (worker) => {
      if (!worker.programs.has(executable.key)) await prepare(worker, executable);
      return worker.call("run", [{ ...job, key: executable.key }], job.seconds + SPARE_SECONDS).catch((error) => {
        if (!(error instanceof Overdue)) throw error;
        return { termination: "time-limit", stdout: new Uint8Array(), stderr: "", seconds: job.seconds, memory: 0 };
      });
    });
    if (profile === "sanitized" && outcome.stack?.length) {
      outcome.stderr += await this.#pools.clang.use(signal, (worker) =>
        worker.call("symbolize", [executable.wasm, outcome.stack], BUILD_SECONDS),
      );
    }
    return outcome;
  }

  /** @param {string} name */
  #keep(name) {
    return { [name]: (/** @type {Record<string, Blob>} */ { library }) => void this.#libraries.set(name, library) };
  }

  /** @param {Profile} profile */
  async #library(profile) {
    const name = profile === "sanitized" ? "cpp-sanitized" : "cpp-judge";
    await this.#downloads.install(this.#keep(name));
    return this.#libraries.get(name);
  }
}

/**
 * @param {SandboxedWorker} worker
 * @param {Executable} executable
 * @returns {Promise<string | null>} The syntax error, if there is one.
 */
async function prepare(worker, executable) {
  const [oldest] = worker.programs.size >= PROGRAMS_KEPT ? worker.programs : [];
  worker.programs.delete(oldest ?? 0);
  const error = await worker.call("prepare", [executable, oldest], BUILD_SECONDS);
  if (error === null) worker.programs.add(executable.key);
  return error;
}
