// Teachers' packs, kept in IndexedDB once opened so that they outlive a reload and work offline.

import { computed } from "@preact/signals";
import { createStore, del, get, set } from "idb-keyval";

import { readAtMost } from "./bytes.js";
import { engine, refusal } from "./engine.js";
import { read, write } from "./storage.js";

/** @import { Puzzle, Words } from "../../engine/types.js" */
/** @typedef {{ name: string, title: Words, address?: string }} KeptPack */

/** Above the format's own limit, which the engine enforces: this one only stops a download that never ends. */
const MOST_BYTES = 8 << 20;

const files = createStore("dedale", "packs");

/** @type {Map<string, Puzzle>} Those that the engine has read since the page was loaded. */
const opened = new Map();

export const keptPacks = computed(() => /** @type {KeptPack[]} */ (JSON.parse(read("packs") ?? "[]")));

/** @param {string} name */
const allBut = (name) => keptPacks.value.filter((pack) => pack.name !== name);

/**
 * Reads a pack and keeps it, in place of any of the same name.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {string} [address]
 * @returns {Promise<string>} Its name.
 */
export async function addPack(stream, address) {
  const bytes = await readAtMost(stream, MOST_BYTES);
  if (!bytes) throw refusal({ en: "this is too large to be a pack", fr: "c'est trop grand pour être un paquet" });
  const puzzle = await engine.openPack(bytes);
  const { name, title } = puzzle;
  opened.set(name, puzzle);
  try {
    await set(name, bytes, files);
    write("packs", JSON.stringify([...allBut(name), { name, title, address }]));
  } catch {
    // Without storage the pack still serves for this visit, and is asked for again at the next.
  }
  return name;
}

/**
 * The address that a link names, which may be relative to the site. Null unless it is on the web.
 * @param {string} address
 */
export function packUrl(address) {
  const url = URL.canParse(address, location.href) ? new URL(address, location.href) : null;
  return url && /^https?:$/.test(url.protocol) ? url : null;
}

/** @param {URL} url */
export async function downloadPack(url) {
  const response = await fetch(url, { credentials: "omit", referrerPolicy: "no-referrer" }).catch(() => null);
  if (!response?.ok || !response.body) {
    throw refusal(
      { en: "the pack could not be downloaded", fr: "le paquet n'a pas pu être téléchargé" },
      {
        en: "its site may not let other pages read it: download the file yourself, then drop it here",
        fr: "son site n'autorise peut-être pas cette page à le lire : téléchargez le fichier, puis déposez-le ici",
      },
    );
  }
  return addPack(response.body, url.href);
}

/**
 * @param {string} name
 * @returns {Promise<Puzzle | undefined>}
 */
export async function keptPack(name) {
  if (!opened.has(name)) {
    const bytes = await get(name, files).catch(() => undefined);
    if (bytes) opened.set(name, await engine.openPack(bytes));
  }
  return opened.get(name);
}

/**
 * The work done on it stays, for when it is opened again.
 * @param {string} name
 */
export async function forgetPack(name) {
  opened.delete(name);
  write("packs", JSON.stringify(allBut(name)));
  await del(name, files);
}
