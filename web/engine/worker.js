// The engine's worker. It passes the page's calls to the WebAssembly module, and carries out the module's
// orders: to build and to run, which happen in the sandbox, and to parse.

import { download, DownloadError, Downloads } from "../sandbox/download.js";
import { Sandbox, WORKERS } from "../sandbox/sandbox.js";
import { instantiate } from "./module.js";
import { Parsers } from "./parsers.js";

/** @import { Built } from "../sandbox/sandbox.js" */
/** @import { Language, Progress } from "./types.js" */
/** @typedef {{ id: number, controller: AbortController, programs: Built[] }} Call */

const SITE = new URL("..", import.meta.url);

const downloads = new Downloads(SITE);
const parsers = new Parsers(downloads);
/** @type {Map<number, Call>} */
const calls = new Map();
/** @type {Sandbox} */
let sandbox;

/** @param {unknown} cause */
function breakDown(cause) {
  console.error(cause);
  postMessage({ broken: true });
}

// One lane more than there are workers, so that the next input is ready when one of them is.
const module = download(new URL("engine/dedale.bin", SITE)).then((wasm) => instantiate(wasm, WORKERS + 1, receive));

/**
 * @param {object} message
 * @param {Uint8Array} [bytes]
 */
function deliver(message, bytes) {
  module.then((deliver) => deliver(message, bytes)).catch(breakDown);
}

/** @type {Record<string, (order: any, call: Call, bytes: Uint8Array) => Promise<[unknown, Uint8Array?]>>} */
const ORDERS = {
  async load(/** @type {Language} */ language, { id, controller }) {
    /** @param {number} loaded */
    const onProgress = (loaded) => {
      const words =
        loaded < 1
          ? { en: "downloading the language", fr: "téléchargement du langage" }
          : { en: "starting the language", fr: "démarrage du langage" };
      /** @type {Progress} */
      const progress = { step: "loading", words, cases: 0, loaded };
      postMessage({ id, progress });
    };
    // Only looking for a line needs the grammar, and that asks again if it has not come.
    parsers.load(language).catch(() => {});
    await sandbox.load(language, controller.signal, onProgress);
    return [null];
  },

  async build({ language, name, text, profile }, { controller, programs }) {
    await sandbox.load(language, controller.signal);
    const { built, messages } = await sandbox.build(language, { name, text }, profile, controller.signal);
    return [{ program: built ? programs.push(built) - 1 : null, messages }];
  },

  async run({ program, files, ...job }, { controller, programs }, bytes) {
    let at = 0;
    /** @type {(file: [string, number]) => [string, Uint8Array]} */
    const cut = ([name, length]) => [name, bytes.slice(at, (at += length))];
    Object.assign(job, { files: Object.fromEntries(files.map(cut)), input: bytes.subarray(at) });
    const { stdout, ...outcome } = await sandbox.run(programs[program], job, controller.signal);
    return [outcome, new Uint8Array(stdout)];
  },

  parse: async ({ language, text }) => [await parsers.parse(language, text)],
};

/**
 * @param {any} message From the module.
 * @param {Uint8Array} bytes
 */
async function receive(message, bytes) {
  const { id, ticket, order, panic } = message;
  const call = calls.get(id);
  if (panic) console.error(panic);
  if (!call) return;
  if (!order) {
    if ("answer" in message || "complaint" in message) end(id);
    return postMessage(message);
  }
  try {
    const [[name, parameters]] = Object.entries(order);
    const [answer, output] = await ORDERS[name](parameters, call, bytes);
    deliver({ reply: { ticket, answer } }, output);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    deliver({ refusal: { ticket, download: error instanceof DownloadError, cause } });
  }
}

/** @param {number} id */
function end(id) {
  calls.get(id)?.controller.abort();
  calls.delete(id);
}

self.onmessage = ({ data: { start, stop, id, request } }) => {
  if (start) {
    sandbox = new Sandbox(start.frame, downloads);
    for (const [puzzle, bytes] of start.packs)
      deliver({ start: { id: 0, request: { call: "open-pack", puzzle } } }, bytes);
  } else if (stop) {
    end(stop);
    deliver({ stop: { id: stop } });
  } else {
    const { bytes, ...rest } = request;
    calls.set(id, { id, controller: new AbortController(), programs: [] });
    deliver({ start: { id, request: rest } }, bytes);
  }
};
