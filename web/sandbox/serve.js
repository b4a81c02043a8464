// The inside of a sandboxed worker: it starts a runtime, then answers calls of its methods, one at a time.

/** @import { Files } from "./messages.js" */

/**
 * @param {(files: Files) => Promise<object>} start Its result may have a method `tidy`, which is called
 *   after each answer has left, while the engine is busy with it.
 */
export function serve(start) {
  self.onmessage = async ({ data: files, ports: [port] }) => {
    self.onmessage = null;
    /** @param {unknown} error */
    const giveUp = (error) => port.postMessage({ broken: String(error) });
    try {
      /** @type {Record<string, Function>} */
      const runtime = /** @type {any} */ (await start(files));
      port.onmessage = async ({ data: { method, parameters } }) => {
        try {
          port.postMessage({ answer: await runtime[method](...parameters) });
          runtime.tidy?.();
        } catch (error) {
          giveUp(error);
        }
      };
      port.postMessage({ answer: "started" });
    } catch (error) {
      giveUp(error);
    }
  };
}

/**
 * Lets a library that insists on fetching its files find them, though the network is shut.
 * @param {Record<string, Blob>} files By the last part of their address.
 */
export function fetchFrom(files) {
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    if (!Object.hasOwn(files, name)) throw new TypeError("the playground has no network");
    return new Response(files[name], { headers: { "content-type": "application/wasm" } });
  };
}
