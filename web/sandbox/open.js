// The frame that programs run in. It has an origin of its own, so the page's storage is out of its reach,
// and a policy that its workers inherit, which forbids every kind of request.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** @import { FrameOrder } from "./messages.js" */

/**
 * The frame's whole script, which is sent as text and so can use nothing from around it.
 * It keeps the runtimes that it is given, and starts and ends workers. It never hears from them.
 */
function serveFrame() {
  /** @type {Map<string, Promise<{ script: string, files: object }>>} */
  const runtimes = new Map();
  /** @type {Map<number, Promise<Worker>>} */
  const workers = new Map();

  /** @param {Record<string, Blob>} blobs */
  async function install({ "worker.js": script, ...blobs }) {
    // Compiled once here, a module serves every worker.
    const files = Object.entries(blobs).map(async ([name, blob]) => [
      name,
      name.endsWith(".wasm") ? await WebAssembly.compile(await blob.arrayBuffer()) : blob,
    ]);
    return {
      script: URL.createObjectURL(new Blob([await script.arrayBuffer()], { type: "text/javascript" })),
      files: Object.fromEntries(await Promise.all(files)),
    };
  }

  /**
   * @param {string} runtime
   * @param {MessagePort} port
   */
  async function start(runtime, port) {
    try {
      const { script, files } = await (runtimes.get(runtime) ?? Promise.reject(new Error("no such runtime")));
      const worker = new Worker(script);
      worker.postMessage(files, [port]);
      return worker;
    } catch (error) {
      port.postMessage({ broken: String(error) });
      throw error;
    }
  }

  /** @param {MessageEvent<FrameOrder>} event */
  function obey({ data, ports }) {
    if ("files" in data) runtimes.set(data.runtime, install(data.files));
    else if ("start" in data) workers.set(data.start, start(data.runtime, ports[0]));
    else {
      workers.get(data.end)?.then((worker) => worker.terminate());
      workers.delete(data.end);
    }
  }

  addEventListener("message", ({ source, ports }) => {
    if (source === parent) ports[0].onmessage = obey;
  });
}

/** @returns {{ frame: HTMLIFrameElement, port: MessagePort }} The frame, and the port that it obeys. */
export function openFrame() {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${serveFrame})()</script>`;
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(null, "*", [port2]), { once: true });
  document.documentElement.append(frame);
  return { frame, port: port1 };
}
