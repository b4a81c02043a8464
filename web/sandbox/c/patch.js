// A change to `@yowasp/clang`, made as it is bundled.
//
// It copies a whole file at each write, and an object file spells out every zero of the global arrays. A program
// with a few tables of a million cells then took minutes to compile. Here a file's room doubles instead.

import { readFile } from "node:fs/promises";

const COPYING = `    const newData = new Uint8Array(Math.max(this.file.data.length, offset + contents.length));
    newData.set(this.file.data);
`;

const DOUBLING = `    const { data } = this.file;
    const length = Math.max(data.length, offset + contents.length);
    if (data.buffer !== this.file.room?.buffer || length > this.file.room.length) {
      this.file.room = new Uint8Array(2 * length);
      this.file.room.set(data);
    }
    const newData = this.file.room.subarray(0, length).fill(0, data.length);
`;

/** @type {import("esbuild").Plugin} */
export const growFilesByDoubling = {
  name: "grow files by doubling",
  setup(bundler) {
    bundler.onLoad({ filter: /@yowasp.clang.gen.bundle\.js$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      if (!source.includes(COPYING)) throw new Error("@yowasp/clang has changed how it writes files");
      return { contents: source.replace(COPYING, DOUBLING) };
    });
  },
};
