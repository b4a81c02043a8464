// One run in progress, in any language: what it prints, and the limits that it is held to.

/** @import { Job, Outcome, Termination } from "./messages.js" */

export const OUTPUT_LIMIT = 16 << 20;
const STDERR_KEPT = { usually: 8 << 10, atMost: 1 << 20 };
/** A program may sleep for as long as on the command line. Nobody waits: the time is only counted. */
const LONGEST_SLEEP = 2;

// A browser tells no processor time, and on a busy machine one pause would use up a brief run's whole limit.
// Runtimes look at the clock several times a millisecond, so a far longer gap is taken for such a pause.
const BRIEF_SECONDS = 1;
const LONGEST_GAP = 0.002;
/** How far past its limit those gaps can take a run, in seconds. */
const MOST_FORGIVEN = 1;

export const SIGNAL = { abort: 6, arithmetic: 8, segmentation: 11 };

/** The start of a line of standard error that tells the engine of a limit of the browser. */
export const BROWSER_LIMIT = "browser limit: ";

/** Thrown through the program's own frames, to end it. */
export class Ended extends Error {}

/**
 * Whether the browser's own stack ran out, which is far smaller than a judge's.
 * @param {unknown} error
 */
export function isStackOverflow(error) {
  return error instanceof Error && /call stack size|too much recursion/.test(error.message);
}

/** @param {Uint8Array[]} pieces */
export function concatenate(pieces) {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Bytes that grow at the end. */
class Bytes {
  #room = new Uint8Array(256);
  length = 0;

  /** @param {Uint8Array | Int8Array} bytes */
  append(bytes) {
    if (this.length + bytes.length > this.#room.length) {
      const larger = new Uint8Array(2 * (this.length + bytes.length));
      larger.set(this.#room);
      this.#room = larger;
    }
    this.#room.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** @param {number} count */
  keepLast(count) {
    this.#room.copyWithin(0, Math.max(0, this.length - count), this.length);
    this.length = Math.min(count, this.length);
  }

  copy() {
    return this.#room.slice(0, this.length);
  }
}

export class Meter {
  #stdout = new Bytes();
  #stderr = new Bytes();
  #stderrKept;
  #isStderrCut = false;
  #began = performance.now();
  #elapsed = 0;
  #forgiven = 0;
  #slept = 0;
  #memory = 0;
  /** @type {Termination | null} The first reason to stop stands. */
  termination = null;
  hasOverflowed = false;

  /** @param {Job} job */
  constructor(job) {
    this.job = job;
    this.#stderrKept = job.keepsAllStderr ? STDERR_KEPT.atMost : STDERR_KEPT.usually;
  }

  /** Takes the time spent so far, on getting ready, off the program's account. */
  restart() {
    this.#began = performance.now();
  }

  /** The time on the program's account. */
  #look() {
    const elapsed = (performance.now() - this.#began) / 1000;
    const pause = this.job.seconds < BRIEF_SECONDS ? Math.max(0, elapsed - this.#elapsed - LONGEST_GAP) : 0;
    this.#forgiven = Math.min(this.#forgiven + pause, MOST_FORGIVEN);
    this.#elapsed = elapsed;
    return elapsed - this.#forgiven;
  }

  get isLate() {
    return this.#look() > this.job.seconds;
  }

  /**
   * @param {Termination} termination
   * @returns {never}
   */
  end(termination) {
    this.termination ??= termination;
    throw new Ended();
  }

  /** @param {Uint8Array | Int8Array} bytes */
  print(bytes) {
    const room = OUTPUT_LIMIT - this.#stdout.length;
    this.#stdout.append(bytes.subarray(0, room));
    if (bytes.length > room) this.end("output-limit");
  }

  /** @param {Uint8Array | Int8Array | string} words */
  complain(words) {
    this.#stderr.append(typeof words === "string" ? new TextEncoder().encode(words) : words);
    this.#isStderrCut ||= this.#stderr.length > this.#stderrKept;
    if (this.#stderr.length > 2 * this.#stderrKept) this.#stderr.keepLast(this.#stderrKept);
  }

  /** @param {number} seconds */
  sleep(seconds) {
    this.#slept += seconds;
    if (this.#slept > LONGEST_SLEEP) this.end("time-limit");
  }

  /** @param {number} bytes All that the program now holds. */
  hold(bytes) {
    this.#memory = Math.max(this.#memory, bytes);
    if (bytes > this.job.memory) this.end("memory-limit");
  }

  overflowStack() {
    this.hasOverflowed = true;
    this.complain(`\n${BROWSER_LIMIT}stack overflow\n`);
    this.termination ??= { signal: SIGNAL.segmentation };
  }

  /**
   * @param {Uint8Array} [outputFile] What the program wrote in the job's output file.
   * @returns {Outcome}
   */
  outcome(outputFile) {
    this.#stderr.keepLast(this.#stderrKept);
    return {
      termination: this.termination ?? { code: 0 },
      stdout: outputFile?.slice(0, OUTPUT_LIMIT) ?? this.#stdout.copy(),
      stderr: new TextDecoder().decode(this.#stderr.copy()),
      isStderrCut: this.#isStderrCut,
      seconds: this.#look(),
      memory: this.#memory,
    };
  }
}
