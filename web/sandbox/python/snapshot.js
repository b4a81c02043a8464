// A copy of the interpreter's memory. Putting it back undoes a run, however that run ended, in a few
// milliseconds, where a new interpreter takes seconds.

export class Snapshot {
  #module;
  #stackPointer;
  /** @type {{ start: number, bytes: Uint8Array }[]} */
  #ranges;

  /** @param {any} module Emscripten's, at rest. */
  constructor(module) {
    this.#module = module;
    this.#stackPointer = module.stackSave();
    this.heapEnd = module._sbrk(0) >>> 0;
    // The stack lies between the static data and the heap, and its free part holds nothing.
    const bounds = [
      [0, module._emscripten_stack_get_end()],
      [this.#stackPointer, this.heapEnd],
    ];
    this.#ranges = bounds.map(([start, end]) => ({ start, bytes: module.HEAPU8.slice(start, end) }));
  }

  restore() {
    for (const { start, bytes } of this.#ranges) this.#module.HEAPU8.set(bytes, start);
    this.#module.stackRestore(this.#stackPointer);
  }
}
