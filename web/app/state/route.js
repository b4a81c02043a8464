// Where the learner is. It all stands after the `#`, which no host needs to know about and none is told.

import { signal } from "@preact/signals";

/**
 * A built-in puzzle, a pack kept in this browser, or the learner's own problem, which has no name.
 * @typedef {{ kind: "puzzle" | "kept" | "own", name: string }} Exercise
 */
/**
 * `share` names a link's contents, and `pack` the address of a pack to download.
 * @typedef {Exercise | { kind: "home" | "example" | "share" | "pack", name: string }} Route
 */

/** @type {Exercise} */
export const OWN_PROBLEM = { kind: "own", name: "" };

/** @type {Route["kind"][]} */
const KINDS = ["puzzle", "kept", "own", "example", "share", "pack"];

/**
 * @param {string} hash
 * @returns {Route}
 */
function parse(hash) {
  const [, word, name] = /^#(\w+)=?(.*)$/.exec(hash) ?? [];
  const kind = KINDS.find((kind) => kind === word);
  if (!kind) return { kind: "home", name: "" };
  // A pack's address is usually pasted as it is, with escapes of its own.
  if (kind === "pack" && name.includes("/")) return { kind, name };
  try {
    return { kind, name: decodeURIComponent(name) };
  } catch {
    return { kind, name };
  }
}

export const route = signal(parse(location.hash));

addEventListener("hashchange", () => (route.value = parse(location.hash)));

/** @param {Route} to */
export function hashOf({ kind, name }) {
  return name ? `#${kind}=${encodeURIComponent(name)}` : `#${kind}`;
}

/**
 * Opens a route, afresh if it is the current one.
 * @param {Route} to
 */
export function go(to) {
  if (hashOf(to) !== location.hash) history.pushState(null, "", hashOf(to));
  route.value = { ...to };
}
