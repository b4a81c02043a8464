// The globals that CodinGame gives to JavaScript. Standard input is not touched until readline() is
// called, so a program may read it in any other way.
"use strict";

const fs = require("node:fs");
const { readFileSync, writeSync } = fs;

// Judges have this file, and Windows does not.
if (process.platform === "win32") {
  Object.assign(fs, {
    readFileSync: (/** @type {string | number} */ file, /** @type {BufferEncoding} */ encoding) =>
      readFileSync(file === "/dev/stdin" ? 0 : file, encoding),
  });
}

/** @type {string[] | undefined} The lines not yet read, the next one last. */
let unread;
let readPastEnd = false;

/** @returns {string | null} The next line without its end, or null after the last. */
function readline() {
  if (!unread) {
    unread = readFileSync(0, "utf8").split(/\r?\n/).reverse();
    if (unread[0] === "") unread.shift();
  }
  readPastEnd = unread.length === 0;
  return unread.pop() ?? null;
}

// The null fails later, with a message that says nothing of where it came from.
process.on("uncaughtExceptionMonitor", (error) => {
  if (readPastEnd && error instanceof TypeError && error.message.includes("null")) {
    writeSync(2, "readline() was called after the end of the input\n");
  }
});

Object.assign(globalThis, {
  readline,
  print: (/** @type {unknown[]} */ ...values) => console.log(values.map(String).join(" ")),
  printErr: (/** @type {unknown[]} */ ...values) => console.error(values.map(String).join(" ")),
});
