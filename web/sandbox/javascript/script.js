// A source as QuickJS is given it, and its errors as Node.js would word them. No line ever moves.

import { BROWSER_LIMIT } from "../meter.js";

/** @import { Source } from "../messages.js" */

const ES_MODULE = /^\s*(import[\s{*"'][^(]|export\s)/m;
/** `main()` or `(async () => {`, at the start of a line. */
const TOP_CALL = /^(?=\w+\(\)\s*[;.\n]|\w+\(\)$|\(async\b)/gm;

/** What Node.js has, and QuickJS and `node/` have not. */
const NODE_GLOBALS = /^'?(Intl|URL|URLSearchParams|WebAssembly|Atomics|fetch|crypto|atob|btoa|AbortController)\b/;

/** @type {[RegExp, string][]} The engine reads messages in V8's words, and so do the pages that explain them. */
const WORDINGS = [
  [/^cannot read property '(.*)' of (undefined|null)$/, "Cannot read properties of $2 (reading '$1')"],
  [/^cannot set property '(.*)' of (undefined|null)$/, "Cannot set properties of $2 (setting '$1')"],
  [/^'(.*)' is not defined$/, "$1 is not defined"],
  [/^'.*' is read-only$/, "Assignment to constant variable."],
];

/**
 * @param {string} text
 * @returns {{ code: string, type: "module" | "global" }}
 */
export function asScript(text) {
  let code = text.replace(/^#!.*/, "");
  // QuickJS tells nobody of a rejected promise, so an `async` main function would fail in silence.
  if (/\basync\b/.test(code)) code = code.replace(TOP_CALL, "dedale.watched = ");
  if (ES_MODULE.test(code) || /^(for await|(const|let|var) [^=]*= await|await) /m.test(code)) {
    return { code, type: "module" };
  }
  return { code: `(function () {${code}\n}).call(exports)`, type: "global" };
}

/**
 * @param {any} error What was thrown, copied out of QuickJS.
 * @param {Source} source
 */
export function describe(error, { name, text }) {
  if (typeof error?.message !== "string") return `Uncaught ${JSON.stringify(error)}\n`;
  if (error.message === "stack overflow") return `${BROWSER_LIMIT}stack overflow\n`;
  const message = WORDINGS.reduce((words, [quick, v8]) => words.replace(quick, v8), String(error.message));
  const lines = text.split("\n");
  const frames = String(error.stack ?? "")
    .split("\n")
    .filter((frame) => frame.includes(`${name}:`) && !frame.includes("<eval>"));
  const line = Math.min(Number(/:(\d+)(:\d+)?\)?$/.exec(frames[0] ?? "")?.[1]), lines.length);
  const missing =
    /^Cannot find module '(.*)'/.exec(message) ?? (error.name === "ReferenceError" ? NODE_GLOBALS.exec(message) : null);
  return [
    ...(line ? [`${name}:${line}`, lines[line - 1], ""] : []),
    `${error.name}: ${message}`,
    ...(error.name === "SyntaxError" ? [] : frames.slice(0, 10)),
    ...(missing ? [`${BROWSER_LIMIT}module ${missing[1]}`] : []),
    "",
  ].join("\n");
}
