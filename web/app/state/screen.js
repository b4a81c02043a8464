// Turns the route into what is on screen. Nothing here runs a program or reaches another site.

import { effect, signal, untracked } from "@preact/signals";

import { EXAMPLES } from "../examples/examples.js";
import { asEngineError, builtInPuzzles, engine, refusal } from "./engine.js";
import { readLink } from "./links.js";
import { keptPack } from "./packs.js";
import { route } from "./route.js";
import { Session } from "./session.js";

/** @import { EngineError } from "../../engine/client.js" */
/** @import { Link } from "./links.js" */
/** @import { Exercise, Route } from "./route.js" */
/**
 * @typedef {{ kind: "loading" | "home" }
 *   | { kind: "workspace", session: Session }
 *   | { kind: "pack-needed", address?: string, name?: string }
 *   | { kind: "error", error: EngineError }} Screen
 */

export const screen = signal(/** @type {Screen} */ ({ kind: "loading" }));

export function currentSession() {
  return screen.value.kind === "workspace" ? screen.value.session : null;
}

const NOT_FOUND = { en: "there is nothing at this address", fr: "il n'y a rien à cette adresse" };

/**
 * @param {Exercise} exercise
 * @param {Link} [link]
 * @returns {Promise<Screen>}
 */
async function workspace(exercise, link) {
  const { kind, name } = exercise;
  if (kind === "puzzle" && !(await builtInPuzzles).some(({ id }) => id === name)) throw refusal(NOT_FOUND);
  const puzzle = kind === "own" ? null : await (kind === "kept" ? keptPack(name) : engine.puzzle(name));
  if (puzzle === undefined) return { kind: "pack-needed", name, address: link?.packAddress };
  return { kind: "workspace", session: new Session(exercise, puzzle, link) };
}

/**
 * @param {Route} route
 * @returns {Promise<Screen>}
 */
async function screenOf(route) {
  switch (route.kind) {
    case "home":
      return { kind: "home" };
    case "pack":
      return { kind: "pack-needed", address: route.name };
    case "example":
    case "share": {
      const link = route.kind === "share" ? await readLink(route.name) : EXAMPLES.get(route.name);
      if (!link) throw refusal(NOT_FOUND);
      return workspace(link.exercise, link);
    }
    default:
      return workspace(route);
  }
}

/** Keeps the screen in step with the route from now on. */
export function followRoute() {
  effect(() => {
    const asked = route.value;
    untracked(async () => {
      /** @type {Screen} */
      const next = await screenOf(asked).catch((error) => ({ kind: "error", error: asEngineError(error) }));
      if (asked !== route.value) return;
      currentSession()?.close();
      screen.value = next;
    });
  });
}
