// The workers of one runtime, seen from outside the frame. Any of them may have to be ended at any time.

/** @import { RuntimeName } from "./messages.js" */

/** How long an unwanted call may go on. Most end by themselves, which saves starting a new worker. */
const GRACE_MS = 300;

let lastWorker = 0;

/** A worker did not answer in time, and has been ended. */
export class Overdue extends Error {}

export class SandboxedWorker {
  #id = ++lastWorker;
  #frame;
  #port;
  /** @type {{ resolve: (answer: any) => void, reject: (error: unknown) => void } | null} */
  #waiting = null;
  isEnded = false;
  /** @type {Set<number>} The programs that it has ready, the oldest first. */
  programs = new Set();

  /**
   * @param {MessagePort} frame
   * @param {RuntimeName} runtime
   */
  constructor(frame, runtime) {
    const { port1, port2 } = new MessageChannel();
    this.#frame = frame;
    this.#port = port1;
    port1.onmessage = ({ data }) => {
      if (data?.broken) this.end(new Error(String(data.broken)));
      else this.#waiting?.resolve(data?.answer);
    };
    frame.postMessage({ start: this.#id, runtime }, [port2]);
    this.started = this.#answer(300);
  }

  /**
   * @param {string} method
   * @param {unknown[]} parameters
   * @param {number} seconds
   */
  call(method, parameters, seconds) {
    this.#port.postMessage({ method, parameters });
    return this.#answer(seconds);
  }

  /** @param {unknown} reason What the call in progress rejects with. */
  end(reason) {
    this.isEnded = true;
    this.#frame.postMessage({ end: this.#id });
    this.#port.close();
    this.#waiting?.reject(reason);
  }

  /**
   * @param {number} seconds
   * @returns {Promise<any>}
   */
  async #answer(seconds) {
    const watchdog = setTimeout(() => this.end(new Overdue()), Math.min(seconds * 1000, 2 ** 31 - 1));
    try {
      return await new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
    } finally {
      clearTimeout(watchdog);
    }
  }
}

export class Pool {
  #start;
  #size;
  /** Those that are starting, idle or lent. */
  #count = 0;
  /** @type {SandboxedWorker[]} */
  #idle = [];
  /** @type {{ resolve: (worker: SandboxedWorker) => void, reject: (error: unknown) => void }[]} */
  #queue = [];

  /**
   * @param {() => SandboxedWorker} start
   * @param {number} size The most workers. They are started as calls come to wait for one.
   */
  constructor(start, size) {
    this.#start = start;
    this.#size = size;
  }

  /**
   * Lends a worker to `work`.
   * @template T
   * @param {AbortSignal} signal
   * @param {(worker: SandboxedWorker) => Promise<T>} work
   */
  async use(signal, work) {
    const worker = this.#idle.pop() ?? (await this.#next());
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const stop = () => (timer = setTimeout(() => worker.end(signal.reason), GRACE_MS));
    signal.addEventListener("abort", stop);
    try {
      signal.throwIfAborted();
      return await work(worker);
    } finally {
      signal.removeEventListener("abort", stop);
      clearTimeout(timer);
      if (worker.isEnded) {
        this.#count--;
        this.#grow();
      } else this.#release(worker);
    }
  }

  /** @returns {Promise<SandboxedWorker>} */
  #next() {
    if (this.#count < this.#size) this.#grow();
    return new Promise((resolve, reject) => this.#queue.push({ resolve, reject }));
  }

  async #grow() {
    const worker = this.#start();
    this.#count++;
    try {
      await worker.started;
      this.#release(worker);
    } catch (error) {
      if (--this.#count === 0) for (const call of this.#queue.splice(0)) call.reject(error);
    }
  }

  /** @param {SandboxedWorker} worker */
  #release(worker) {
    const call = this.#queue.shift();
    if (call) call.resolve(worker);
    else this.#idle.push(worker);
  }
}
