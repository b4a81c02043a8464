// Share links: JSON, deflated, in base64url. A link may come from anyone, so it is bounded and checked field by field.

import { readAtMost } from "./bytes.js";
import { refusal } from "./engine.js";
import { LANGUAGE_IDS } from "./languages.js";
import { SAMPLE_FIELDS } from "./problem.js";
import { hashOf } from "./route.js";

/** @import { Exercise } from "./route.js" */
/**
 * @typedef {object} Link
 * @property {string} id Names the folder where edits to the link are kept, apart from the opener's own work.
 * @property {Exercise} exercise
 * @property {Record<string, string>} fields
 * @property {string} [packAddress] Where the exercise's pack came from, if it was downloaded.
 */

const FORMAT = 1;
const MOST_BYTES = 1 << 20;

const FIELDS = [
  "input",
  "format",
  ...SAMPLE_FIELDS,
  ...["program", "reference"].flatMap((role) => ["language", ...LANGUAGE_IDS].map((part) => `${role}.${part}`)),
];

/**
 * @param {Omit<Link, "id">} contents
 * @returns {Promise<string>} A whole address.
 */
export async function writeLink(contents) {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const json = new Blob([JSON.stringify({ format: FORMAT, id, ...contents })]);
  if (json.size > MOST_BYTES) {
    throw refusal(
      { en: "this is too large for a link", fr: "c'est trop grand pour un lien" },
      { en: "use a smaller input", fr: "prenez une entrée plus petite" },
    );
  }
  const deflated = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""));
  const name = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(hashOf({ kind: "share", name }), location.href).href;
}

/** @param {string} base64url */
async function unpack(base64url) {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const deflated = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  const json = await readAtMost(deflated.stream().pipeThrough(new DecompressionStream("deflate")), MOST_BYTES);
  return json && JSON.parse(new TextDecoder().decode(json));
}

/** @type {(value: unknown) => value is string} */
const isText = (value) => typeof value === "string";

/**
 * @param {string} base64url
 * @returns {Promise<Link>}
 */
export async function readLink(base64url) {
  const { format, id, exercise, fields, packAddress } = (await unpack(base64url).catch(() => null)) ?? {};
  if (format > FORMAT) {
    throw refusal(
      { en: "this link was made by a newer dedale", fr: "ce lien vient d'un dedale plus récent" },
      { en: "reload the page while online", fr: "rechargez la page avec une connexion" },
    );
  }
  const namesAnExercise = ["puzzle", "kept", "own"].includes(exercise?.kind) && isText(exercise.name);
  if (format !== FORMAT || !isText(id) || !/^\w{1,32}$/.test(id) || !namesAnExercise || !fields) {
    throw refusal(
      { en: "this link is damaged", fr: "ce lien est abîmé" },
      { en: "it may have been cut short: ask for it again", fr: "il a peut-être été coupé : redemandez-le" },
    );
  }
  return {
    id,
    exercise: { kind: exercise.kind, name: exercise.name },
    fields: Object.fromEntries(FIELDS.filter((field) => isText(fields[field])).map((field) => [field, fields[field]])),
    packAddress: isText(packAddress) ? packAddress : undefined,
  };
}
