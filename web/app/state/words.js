// The page's language. Each sentence is written in both where it is used, so a missing translation does not type-check.

import { computed } from "@preact/signals";

import { read, write } from "./storage.js";

/** @import { Lang } from "../../engine/types.js" */

export const lang = computed(() => {
  const wanted = read("lang") ?? navigator.languages.find((tag) => /^(en|fr)\b/.test(tag));
  return /** @type {Lang} */ (wanted?.startsWith("fr") ? "fr" : "en");
});

/** @param {Lang} chosen */
export function chooseLang(chosen) {
  write("lang", chosen);
}

/**
 * One of two translations. French punctuation stays on the line of its word.
 * @param {string} en
 * @param {string} fr
 */
export function t(en, fr) {
  return lang.value === "en" ? en : fr.replace(/ (?=[:;?!»])|(?<=«) /g, "\u00a0");
}

/**
 * The current side of something that the engine gave in both languages.
 * @template T
 * @param {Record<Lang, T>} both
 */
export function local(both) {
  return both[lang.value];
}

/**
 * As in "1 input" and "1,200 inputs".
 * @param {number} count
 * @param {string} en
 * @param {string} fr
 */
export function counted(count, en, fr) {
  const plural = new Intl.PluralRules(lang.value).select(count) === "one" ? "" : "s";
  return `${count.toLocaleString(lang.value)}\u00a0${t(en, fr)}${plural}`;
}

/** @param {number} time */
export function seconds(time) {
  return `${time.toLocaleString(lang.value, { maximumSignificantDigits: 2 })}\u00a0s`;
}

/**
 * The engine writes clauses, and the page shows them as sentences. The project's name and file names keep their case.
 * @param {string} clause
 */
export function capitalised(clause) {
  return clause.replace(/^(?!dedale|\S+\.\w)\p{Ll}/u, (letter) => letter.toUpperCase());
}
