// The page's one engine, and what it has been asked once and for all.

import { signal } from "@preact/signals";

import { Engine, EngineError } from "../../engine/client.js";
import { offlineCopyReady } from "./offline.js";

/** @import { Language, Watch, Words } from "../../engine/types.js" */

export const engine = new Engine();

export const builtInPuzzles = engine.puzzles();

/** The languages that have started. */
export const loadedLanguages = signal(/** @type {Language[]} */ ([]));

/**
 * @param {Language} language
 * @param {Watch} [watch]
 */
export async function loadLanguage(language, watch) {
  await offlineCopyReady;
  await engine.load(language, watch);
  if (!loadedLanguages.value.includes(language)) loadedLanguages.value = [...loadedLanguages.value, language];
}

/**
 * An error about what the user gave, shown like the engine's own.
 * @param {Words} words
 * @param {Words | null} [help]
 */
export function refusal(words, help = null) {
  return new EngineError({ kind: "input", words, help, line: null });
}

/**
 * Anything that was thrown, in a form that can be shown.
 * @param {unknown} error
 */
export function asEngineError(error) {
  if (error instanceof EngineError) return error;
  const words = { en: "the page failed, not your program", fr: "l'erreur vient de cette page, pas de votre programme" };
  return new EngineError({ kind: "failure", words, help: { en: String(error), fr: String(error) }, line: null });
}
