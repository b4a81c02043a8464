// Makes a compiled program stoppable. Each turn of each loop burns a unit of fuel, and an empty tank calls
// the export `refuel`, where the worker looks at the clock.
//
// Ending the worker would do, but a browser lets a busy one spin for seconds more, and shrinking an endless
// loop would leave dozens of them.

import { concatenate } from "../meter.js";

const SECTION = { custom: 0, global: 6, export: 7, code: 10 };
const OP = { loop: 0x03, if: 0x04, end: 0x0b, call: 0x10, get: 0x23, set: 0x24, const: 0x41, eqz: 0x45, sub: 0x6b };
const [I32, MUTABLE, NO_RESULT] = [0x7f, 1, 0x40];

/** How many numbers follow each opcode that has any, of those that clang emits without SIMD or exceptions. */
const NUMBERS = new Uint8Array(256)
  .fill(1, 0x02, 0x05) // block, loop, if
  .fill(1, 0x0c, 0x0e) // br, br_if
  .fill(1, 0x10, 0x11) // call
  .fill(2, 0x11, 0x12) // call_indirect
  .fill(1, 0x20, 0x27) // locals, globals and tables
  .fill(2, 0x28, 0x3f) // loads and stores
  .fill(1, 0x3f, 0x43) // memory.size, memory.grow, integer constants
  .fill(1, 0xd0, 0xd1) // ref.null
  .fill(1, 0xd2, 0xd3); // ref.func
/** The same after the prefix 0xfc: saturating conversions, then bulk memory and tables. */
const PREFIXED_NUMBERS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** In LEB128, as nearly everything is. */
  number() {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * weight;
      if (!(byte & 128)) return value;
    }
  }

  /** @param {number} count */
  skipNumbers(count) {
    while (count-- > 0) this.number();
  }

  /** Reads an instruction, and gives its opcode. */
  instruction() {
    const opcode = this.bytes[this.at++];
    if (opcode === 0x0e) this.skipNumbers(this.number() + 1);
    else if (opcode === 0x1c) this.skipNumbers(this.number());
    else if (opcode === 0x43) this.at += 4;
    else if (opcode === 0x44) this.at += 8;
    else if (opcode === 0xfc) this.skipNumbers(PREFIXED_NUMBERS[this.number()]);
    else this.skipNumbers(NUMBERS[opcode]);
    return opcode;
  }
}

/**
 * LEB128 in five bytes whatever the value, so that a size can be written before it is known.
 * @param {number} value
 */
function padded(value) {
  return Uint8Array.from([0, 7, 14, 21, 28], (shift) => ((value >>> shift) & 127) | (shift < 28 ? 128 : 0));
}

/** @param {Uint8Array} wasm */
function* sectionsOf(wasm) {
  for (const reader = new Reader(wasm, 8); reader.at < wasm.length;) {
    const [id, size] = [reader.number(), reader.number()];
    yield { id, body: wasm.subarray(reader.at, (reader.at += size)) };
  }
}

/**
 * @param {Uint8Array} section
 * @param {string} wanted
 */
function exportedIndex(section, wanted) {
  const reader = new Reader(section);
  for (let count = reader.number(); count > 0; count--) {
    const length = reader.number();
    const name = String.fromCharCode(...section.subarray(reader.at, (reader.at += length)));
    const [, index] = [reader.number(), reader.number()];
    if (name === wanted) return index;
  }
  throw new Error(`the program does not export ${wanted}`);
}

/**
 * @param {Uint8Array} code The code section.
 * @param {Uint8Array} burn What to put at the start of each loop.
 */
function meterLoops(code, burn) {
  const reader = new Reader(code);
  const count = reader.number();
  /** @type {Uint8Array[]} */
  const pieces = [padded(count)];
  /** @type {[number, number][]} Where each copied stretch now starts, and where it did. */
  const moves = [];
  let length = pieces[0].length;
  const add = (/** @type {Uint8Array} */ piece) => (length += pieces[pieces.push(piece) - 1].length);

  for (let index = 0; index < count; index++) {
    const size = reader.number();
    const [end, header] = [reader.at + size, padded(0)];
    const start = add(header);
    let copied = reader.at;
    const copy = () => {
      moves.push([length, copied]);
      add(code.subarray(copied, (copied = reader.at)));
    };
    // The locals, as counts and types.
    reader.skipNumbers(2 * reader.number());
    while (reader.at < end) {
      if (reader.instruction() !== OP.loop) continue;
      copy();
      add(burn);
    }
    copy();
    header.set(padded(length - start));
  }
  return { body: concatenate(pieces), moves };
}

/**
 * @param {Uint8Array} wasm As linked, with no imported global.
 * @returns {{ wasm: Uint8Array<ArrayBuffer>, origin: (offset: number) => number }} `origin` takes an offset in the
 *   new module to the one in the old code section, which is what debugging information goes by.
 */
export function addFuel(wasm) {
  const pieces = [wasm.subarray(0, 8)];
  let [tank, refuel, codeStart] = [0, 0, 0];
  /** @type {[number, number][]} */
  let moves = [];
  for (let { id, body } of sectionsOf(wasm)) {
    if (id === SECTION.custom) continue;
    if (id === SECTION.export) refuel = exportedIndex(body, "refuel");
    if (id === SECTION.global) {
      const reader = new Reader(body);
      tank = reader.number();
      body = concatenate([
        padded(tank + 1),
        body.subarray(reader.at),
        Uint8Array.of(I32, MUTABLE, OP.const, 0, OP.end),
      ]);
    }
    if (id === SECTION.code) {
      const [get, set] = [OP.get, OP.set].map((opcode) => [opcode, ...padded(tank)]);
      const refill = [...get, OP.eqz, OP.if, NO_RESULT, OP.call, ...padded(refuel), ...set, OP.end];
      ({ body, moves } = meterLoops(body, Uint8Array.of(...refill, ...get, OP.const, 1, OP.sub, ...set)));
      codeStart = pieces.reduce((length, piece) => length + piece.length, 6);
    }
    pieces.push(Uint8Array.of(id), padded(body.length), body);
  }
  return {
    wasm: concatenate(pieces),
    origin(offset) {
      const [now, before] = moves.findLast(([now]) => now <= offset - codeStart) ?? [0, 0];
      return offset - codeStart - now + before;
    },
  };
}
