// Text kept in localStorage. Each value is written as it changes, under its own key, so that neither a crash nor
// another tab can lose it. Reading one subscribes to it.

import { signal } from "@preact/signals";

/** @import { Signal } from "@preact/signals" */

/** The number is that of the stored format. */
const PREFIX = "dedale/1/";

/** @type {Map<string, Signal<string | null>>} */
const values = new Map();

/** The keys whose last value the browser refused, because its storage is full or turned off. */
export const unsaved = signal(/** @type {string[]} */ ([]));

/** @param {string} key */
function load(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key */
function valueOf(key) {
  const value = values.get(key) ?? signal(load(key));
  values.set(key, value);
  return value;
}

/** @param {string} name */
export function read(name) {
  return valueOf(PREFIX + name).value;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  const key = PREFIX + name;
  valueOf(key).value = text;
  try {
    localStorage.setItem(key, text);
    if (unsaved.peek().includes(key)) unsaved.value = unsaved.peek().filter((other) => other !== key);
  } catch {
    if (!unsaved.peek().includes(key)) unsaved.value = [...unsaved.peek(), key];
  }
}

addEventListener("storage", ({ key, newValue }) => {
  const value = values.get(key ?? "");
  if (value) value.value = newValue;
});
