// A long call to the engine, as the page watches it.

import { batch, signal } from "@preact/signals";

import { asEngineError } from "./engine.js";

/** @import { EngineError } from "../../engine/client.js" */
/** @import { Progress, Watch } from "../../engine/types.js" */

/** @template T */
export class Job {
  state = signal(/** @type {"idle" | "running" | "stopped" | "done"} */ ("idle"));
  progress = signal(/** @type {Progress | null} */ (null));
  /** May be set while the job is still running, and then stays if it is stopped. */
  result = signal(/** @type {T | null} */ (null));
  error = signal(/** @type {EngineError | null} */ (null));
  #controller = new AbortController();

  get isRunning() {
    return this.state.value === "running";
  }

  /**
   * Takes the place of whatever this job was doing.
   * @param {(watch: Required<Watch>) => Promise<T>} task
   */
  async start(task) {
    this.reset();
    const { signal } = (this.#controller = new AbortController());
    this.state.value = "running";
    try {
      const result = await task({ signal, onProgress: (progress) => (this.progress.value = progress) });
      if (!signal.aborted) this.result.value = result;
    } catch (error) {
      if (!signal.aborted) this.error.value = asEngineError(error);
    }
    if (!signal.aborted) this.state.value = "done";
  }

  stop() {
    this.#controller.abort();
    if (this.state.peek() === "running") this.state.value = "stopped";
  }

  reset() {
    this.#controller.abort();
    batch(() => {
      this.state.value = "idle";
      this.progress.value = this.result.value = this.error.value = null;
    });
  }
}
