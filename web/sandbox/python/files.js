// The files that a Python run sees: its standard streams and its working folder, in Emscripten's memory.

import { OUTPUT_LIMIT } from "../meter.js";

/** @import { Meter } from "../meter.js" */

const FOLDER = "/work";
const INPUT = "/dev/input";
/** Any major number that Emscripten does not use. */
const MAJOR = 200;

export class Files {
  #fs;

  /**
   * @param {any} fs Emscripten's `FS`.
   * @param {() => Meter} meter Gives the run in progress.
   */
  constructor(fs, meter) {
    this.#fs = fs;
    /** @type {Record<string, (bytes: Int8Array) => void>} */
    const devices = {
      stdout: (bytes) => meter().print(bytes),
      stderr: (bytes) => meter().complain(bytes),
      sleep: (bytes) => meter().sleep(Number(new TextDecoder().decode(bytes))),
    };
    for (const name of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${name}`);
    Object.entries(devices).forEach(([name, take], minor) => {
      /** @type {(stream: unknown, heap: Int8Array, start: number, length: number) => number} */
      const write = (_, heap, start, length) => (take(heap.subarray(start, start + length)), length);
      fs.registerDevice(fs.makedev(MAJOR, minor), { write });
      fs.mkdev(`/dev/${name}`, fs.makedev(MAJOR, minor));
    });
    fs.symlink(INPUT, "/dev/stdin");
    fs.mkdir(FOLDER);
    // These files lie outside the interpreter's memory, and so outside its cap.
    let written = 0;
    const { write } = fs;
    fs.write = (/** @type {any[]} */ ...parameters) => {
      const [stream, , , length] = parameters;
      if (stream.path === INPUT) written = 0;
      else if (fs.isFile(stream.node.mode) && (written += length) > 4 * OUTPUT_LIMIT) meter().end("output-limit");
      return write(...parameters);
    };
  }

  /**
   * Leaves nothing of the last run. Standard input is a file, as on most judges.
   * @param {Uint8Array} input
   * @param {Record<string, Uint8Array>} files
   */
  reset(input, files) {
    const fs = this.#fs;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir(FOLDER);
    for (const folder of [FOLDER, "/tmp"]) this.#empty(folder);
    fs.writeFile(INPUT, input, { canOwn: true });
    for (const [name, bytes] of Object.entries(files)) fs.writeFile(name, bytes);
    fs.open(INPUT, "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  /**
   * @param {string | null} name
   * @returns {Uint8Array | undefined}
   */
  read(name) {
    const path = `${FOLDER}/${name}`;
    return name && this.#fs.analyzePath(path).exists ? this.#fs.readFile(path) : undefined;
  }

  /** @param {string} folder */
  #empty(folder) {
    for (const name of this.#fs.readdir(folder).slice(2)) {
      const path = `${folder}/${name}`;
      if (this.#fs.isDir(this.#fs.lstat(path).mode)) {
        this.#empty(path);
        this.#fs.rmdir(path);
      } else this.#fs.unlink(path);
    }
  }
}
