// The engine's WebAssembly module, as something to exchange messages with. `src/web/bridge.rs` is the other end.

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Half of a character, which an editor can hold and Rust's JSON refuses. */
const wellFormed = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
  typeof value === "string" ? value.toWellFormed() : value;

/** The crate `zip` imports wasm-bindgen's glue, for random numbers that reading a pack never needs. */
const UNUSED = new Proxy(
  {},
  {
    get: (_, name) => () => {
      throw new Error(`the engine called ${String(name)}`);
    },
  },
);

/**
 * @param {Blob} wasm
 * @param {number} lanes How many runs the engine may await at once.
 * @param {(message: any, bytes: Uint8Array) => void} onMessage Called from inside the module: it must not deliver.
 * @returns {Promise<(message: object, bytes?: Uint8Array) => void>} Delivers a message.
 */
export async function instantiate(wasm, lanes, onMessage) {
  /** @type {(start: number, length: number) => Uint8Array} */
  const view = (start, length) => new Uint8Array(exports.memory.buffer, start >>> 0, length);
  const worker = {
    /** @type {(json: number, jsonLength: number, bytes: number, length: number) => void} */
    post(json, jsonLength, bytes, length) {
      onMessage(JSON.parse(decoder.decode(view(json, jsonLength))), view(bytes, length).slice());
    },
    milliseconds: () => performance.now(),
    lanes: () => lanes,
  };
  const imports = new Proxy({}, { get: (_, module) => (module === "worker" ? worker : UNUSED) });
  const { instance } = await WebAssembly.instantiate(await wasm.arrayBuffer(), imports);
  const exports = /** @type {any} */ (instance.exports);

  return (message, bytes = new Uint8Array()) => {
    const json = encoder.encode(JSON.stringify(message, wellFormed));
    const length = json.length + bytes.length;
    const inbox = view(exports.dedale_inbox(length), length);
    inbox.set(json);
    inbox.set(bytes, json.length);
    exports.dedale_deliver(json.length);
  };
}
