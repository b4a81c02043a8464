// Syntax trees from tree-sitter, in the flat form that the engine looks for a mistake's line in.

import { Language as Grammar, Parser } from "web-tree-sitter";

/** @import { Language } from "./types.js" */

export class Parsers {
  #downloads;
  /** @type {Map<Language, Parser>} */
  #parsers = new Map();

  /** @param {import("../sandbox/download.js").Downloads} downloads */
  constructor(downloads) {
    this.#downloads = downloads;
  }

  /** @param {Language} language */
  async load(language) {
    await this.#downloads.install({
      "tree-sitter": async ({ library }) => Parser.init({ wasmBinary: await library.arrayBuffer() }),
    });
    await this.#downloads.install({
      [`${language}-grammar`]: async ({ grammar }) => {
        const loaded = await Grammar.load(new Uint8Array(await grammar.arrayBuffer()));
        this.#parsers.set(language, new Parser().setLanguage(loaded));
      },
    });
  }

  /**
   * Every node, each before its children, with its place in bytes of UTF-8.
   * @param {Language} language
   * @param {string} text
   */
  async parse(language, text) {
    await this.load(language);
    const tree = this.#parsers.get(language)?.parse(text);
    if (!tree) return [];
    const [cursor, offsets] = [tree.walk(), byteOffsets(text)];
    const nodes = [];
    /** @type {number[]} */
    const ancestors = [];
    do {
      nodes.push({
        kind: cursor.nodeType,
        field: cursor.currentFieldName,
        start: offsets[cursor.startIndex],
        end: offsets[cursor.endIndex],
        parent: ancestors.at(-1) ?? null,
        named: cursor.nodeIsNamed,
      });
      if (cursor.gotoFirstChild()) ancestors.push(nodes.length - 1);
      else while (!cursor.gotoNextSibling() && cursor.gotoParent()) ancestors.pop();
    } while (ancestors.length > 0);
    cursor.delete();
    tree.delete();
    return nodes;
  }
}

/**
 * Where each UTF-16 unit of `text` starts in UTF-8, then the end.
 * @param {string} text
 */
function byteOffsets(text) {
  const offsets = new Uint32Array(text.length + 1);
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const isSurrogate = unit >= 0xd800 && unit < 0xe000;
    offsets[at + 1] = offsets[at] + (unit < 0x80 ? 1 : unit < 0x800 || isSurrogate ? 2 : 3);
  }
  return offsets;
}
