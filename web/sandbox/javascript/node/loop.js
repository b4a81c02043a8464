// The event loop: timers, and the emitters that they wake. The worker turns it until nothing is left.

import { host } from "./host.js";

/** @typedef {(...values: any[]) => unknown} Callback */

/** @type {{ id: number, at: number, period: number | null, task: () => unknown }[]} The next first. */
let timers = [];
let lastId = 0;
/** In milliseconds. It leaps from one timer to the next. */
let now = 0;
/** @type {unknown[]} */
const rejections = [];

/**
 * Makes the run fail if `value` is a promise that does.
 * @param {unknown} value
 */
export function watch(value) {
  if (value instanceof Promise) value.catch((error) => rejections.push(error));
}

/**
 * @param {() => unknown} task
 * @param {number} [delay]
 * @param {number | null} [period]
 */
export function schedule(task, delay = 0, period = null, id = ++lastId) {
  const at = now + (Number(delay) || 0);
  timers.splice(timers.findLastIndex((timer) => timer.at <= at) + 1, 0, { id, at, period, task });
  return id;
}

/** @param {number} id */
export function cancel(id) {
  timers = timers.filter((timer) => timer.id !== id);
}

/** Runs the next timer, and tells whether there was one. */
export function turn() {
  if (rejections.length > 0) throw rejections[0];
  const timer = timers.shift();
  if (!timer) return false;
  if (timer.at > now) host.sleep((timer.at - now) / 1000);
  now = timer.at;
  if (timer.period !== null) schedule(timer.task, timer.period, timer.period, timer.id);
  watch(timer.task());
  return true;
}

export class EventEmitter {
  /** @type {Record<string, Callback[]>} */
  #listeners = {};

  /** @type {(event: string, listener: Callback) => this} */
  on(event, listener) {
    this.#listeners[event] = [...(this.#listeners[event] ?? []), listener];
    return this;
  }

  /** @type {(event: string, listener: Callback) => this} */
  addListener(event, listener) {
    return this.on(event, listener);
  }

  /** @type {(event: string, listener: Callback) => this} */
  once(event, listener) {
    /** @type {Callback} */
    const once = (...values) => (this.off(event, once), listener(...values));
    return this.on(event, once);
  }

  /** @type {(event: string, listener: Callback) => this} */
  off(event, listener) {
    this.#listeners[event] = (this.#listeners[event] ?? []).filter((other) => other !== listener);
    return this;
  }

  /** @type {(event: string, listener: Callback) => this} */
  removeListener(event, listener) {
    return this.off(event, listener);
  }

  /** @type {(event: string) => this} */
  removeAllListeners(event) {
    this.#listeners[event] = [];
    return this;
  }

  /** @type {(event: string, ...values: unknown[]) => void} */
  emit(event, ...values) {
    for (const listener of this.#listeners[event] ?? []) watch(listener.apply(this, values));
  }
}
