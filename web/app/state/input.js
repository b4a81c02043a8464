// The learner's own input, typed or painted, and its answer, which follows every change.

import { batch, computed, signal } from "@preact/signals";

import { asEngineError, engine } from "./engine.js";
import { lang } from "./words.js";

/** @import { EngineError } from "../../engine/client.js" */
/** @import { Drawing, Puzzle, Solution } from "../../engine/types.js" */
/** @import { Work } from "./work.js" */

const MOST_UNDOS = 50;

export class OwnInput {
  view = signal(/** @type {"paint" | "text" | "play"} */ ("paint"));
  /** Of the last input that could be read. */
  solution = signal(/** @type {Solution | null} */ (null));
  /** Why the current one cannot be. */
  error = signal(/** @type {EngineError | null} */ (null));
  #undos = signal(/** @type {{ input: string, drawing: string }[]} */ ([]));
  #work;
  #puzzle;
  /** The map while it is being painted. It is kept apart from the text, since it may be too unfinished to have one. */
  #painted;
  /** Engine calls, one at a time. */
  #queue = Promise.resolve();
  #latest = 0;

  /**
   * @param {Work} work
   * @param {Puzzle | null} puzzle
   */
  constructor(work, puzzle) {
    this.#work = work;
    this.#puzzle = puzzle;
    this.#painted = computed(() => /** @type {Drawing | null} */ (JSON.parse(work.get("drawing") || "null")));
    if (!puzzle?.palette) this.view.value = "text";
  }

  get text() {
    return this.#work.get("input") ?? this.#puzzle?.samples[0]?.input ?? this.#work.get("sample.0") ?? "";
  }

  set text(text) {
    batch(() => {
      this.#work.set("input", text);
      this.#work.set("drawing", "");
    });
  }

  /** @returns {Drawing | null} */
  get drawing() {
    return this.#painted.value ?? (this.error.value ? null : (this.solution.value?.drawing ?? null));
  }

  /** @param {Drawing} drawing */
  paint(drawing) {
    this.#work.set("drawing", JSON.stringify(drawing));
  }

  /** Marks the state that `undo` comes back to. */
  checkpoint() {
    const state = { input: this.text, drawing: this.#work.get("drawing") ?? "" };
    this.#undos.value = [...this.#undos.value, state].slice(-MOST_UNDOS);
  }

  get canUndo() {
    return this.#undos.value.length > 0;
  }

  undo() {
    const state = this.#undos.value.at(-1);
    if (!state) return;
    batch(() => {
      this.#undos.value = this.#undos.value.slice(0, -1);
      this.#work.set("input", state.input);
      this.#work.set("drawing", state.drawing);
    });
  }

  /** @param {string} text */
  replace(text) {
    this.checkpoint();
    this.text = text;
  }

  /** Solves the current input, skipping any that is outdated before its turn. Call it in an effect. */
  solve() {
    const puzzle = this.#puzzle;
    if (!puzzle) return;
    const input = this.#painted.value ?? this.text;
    const player = this.view.value === "play" ? lang.value : undefined;
    const turn = ++this.#latest;
    this.#queue = this.#queue.then(async () => {
      if (turn !== this.#latest) return;
      try {
        const solution = await engine.solve(puzzle.id, input, { player });
        batch(() => {
          this.solution.value = solution;
          this.error.value = null;
          if (input === this.#painted.value) this.#work.set("input", solution.input);
        });
      } catch (error) {
        if (turn === this.#latest) this.error.value = asEngineError(error);
      }
    });
  }

  /** The input as a program must get it, and the answer if it is known. */
  async settled() {
    await this.#queue;
    if (this.error.value) throw this.error.value;
    const { input = this.text, answer = null } = this.solution.value ?? {};
    return { input, answer };
  }
}
