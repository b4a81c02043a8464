// Standard input, in each of the ways that programs read it: CodinGame's, `fs`, events and `readline`.

import { encode } from "./buffer.js";
import { host } from "./host.js";
import { EventEmitter, schedule, watch } from "./loop.js";

/** @import { Callback } from "./loop.js" */

let isTaken = false;
/** @type {Uint8Array | undefined} What `readSync` has yet to give. */
let unreadBytes;
/** @type {string[] | undefined} What CodinGame's `readline` has yet to give, the next line last. */
let unreadLines;
export let hasReadPastEnd = false;

/** The whole input, and nothing the next time, as from a stream. */
export function takeInput() {
  const text = isTaken ? "" : host.input();
  isTaken = true;
  return text;
}

function takeLines() {
  const lines = takeInput().split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines.map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line));
}

/** CodinGame's: the next line, or null after the last. */
export function readline() {
  unreadLines ??= takeLines().reverse();
  hasReadPastEnd = unreadLines.length === 0;
  return unreadLines.pop() ?? null;
}

/** @type {(descriptor: number, buffer: Uint8Array, offset?: number, length?: number) => number} */
export function readSync(_descriptor, buffer, offset = 0, length = buffer.length - offset) {
  unreadBytes ??= encode(takeInput());
  const bytes = unreadBytes.subarray(0, length);
  buffer.set(bytes, offset);
  unreadBytes = unreadBytes.subarray(bytes.length);
  return bytes.length;
}

class Stdin extends EventEmitter {
  fd = 0;
  #isText = false;
  #isFlowing = false;

  /** @type {(event: string, listener: Callback) => this} */
  on(event, listener) {
    if (event === "data") schedule(() => this.#flow((chunk = this.read()) => chunk && this.emit("data", chunk)));
    if (event === "readable") schedule(() => this.#flow(() => this.emit("readable")));
    return super.on(event, listener);
  }

  /** @param {() => unknown} deliver */
  #flow(deliver) {
    if (this.#isFlowing) return;
    this.#isFlowing = true;
    deliver();
    for (const event of ["end", "close"]) schedule(() => this.emit(event));
  }

  read() {
    const text = takeInput();
    if (text === "") return null;
    return this.#isText ? text : encode(text);
  }

  setEncoding() {
    this.#isText = true;
    return this;
  }

  resume = () => this;
  pause = () => this;
  destroy = () => this;

  async *[Symbol.asyncIterator]() {
    const chunk = this.read();
    if (chunk) yield chunk;
  }
}

export const stdin = new Stdin();

/** What `readline.createInterface` gives. */
export class Interface extends EventEmitter {
  /** @type {Callback | null} */
  #answer = null;
  #isClosed = false;
  #output;
  /** @type {string[] | undefined} */
  #lines;

  /** @param {{ output?: { write(text: string): unknown } }} [options] */
  constructor(options) {
    super();
    this.#output = options?.output;
    schedule(() => this.#flow());
  }

  /** As in Node.js, the lines come in one burst: an `await` between two questions misses some. */
  #flow() {
    for (const line of (this.#lines ??= takeLines())) {
      const answer = this.#answer;
      this.#answer = null;
      if (answer) watch(answer(line));
      else this.emit("line", line);
    }
    schedule(() => (stdin.emit("end"), this.close()));
  }

  /** @type {(prompt: string, answer?: Callback) => Promise<string> | undefined} */
  question(prompt, answer) {
    this.#output?.write(prompt);
    if (!answer) return new Promise((resolve) => (this.#answer = resolve));
    this.#answer = answer;
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  pause = () => this;
  resume = () => this;
  setPrompt() {}

  async *[Symbol.asyncIterator]() {
    yield* (this.#lines ??= takeLines());
  }
}
