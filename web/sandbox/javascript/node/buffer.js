// As much of `Buffer` as reading an input takes. Its only encoding is UTF-8.

const NOT_ASCII = /[\u0080-\uffff]/;
const CHUNK = 8192;

/** @param {string} text */
export function encode(text) {
  const bytes = NOT_ASCII.test(text) ? unescape(encodeURIComponent(text.toWellFormed())) : text;
  const buffer = new Buffer(bytes.length);
  for (let at = 0; at < bytes.length; at++) buffer[at] = bytes.charCodeAt(at);
  return buffer;
}

/** @param {Uint8Array | string} bytes */
export function decode(bytes) {
  if (!(bytes instanceof Uint8Array)) return String(bytes);
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return NOT_ASCII.test(text) ? decodeURIComponent(escape(text)) : text;
}

export class Buffer extends Uint8Array {
  /** @type {(...parameters: any[]) => Buffer} */
  static from = (source) => (typeof source === "string" ? encode(source) : new Buffer(source));
  /** @type {(size: number, value?: number) => Buffer} */
  static alloc = (size, value = 0) => new Buffer(size).fill(value);
  static allocUnsafe = Buffer.alloc;
  /** @type {(pieces: Uint8Array[]) => Buffer} */
  static concat = (pieces) => encode(pieces.map(decode).join(""));
  /** @type {(value: unknown) => boolean} */
  static isBuffer = (value) => value instanceof Buffer;
  /** @type {(text: string) => number} */
  static byteLength = (text) => encode(text).length;

  /** @type {(encoding?: string, start?: number, end?: number) => string} */
  toString(_encoding, start, end) {
    return decode(this.subarray(start, end));
  }
}
