// The learner's own problem: a reference to trust, samples, and the format that is guessed from them.

import { signal } from "@preact/signals";

import { asEngineError, engine, refusal } from "./engine.js";
import { SKELETONS } from "./languages.js";
import { Draft } from "./work.js";

/** @import { EngineError } from "../../engine/client.js" */
/** @import { Problem } from "../../engine/types.js" */
/** @import { Work } from "./work.js" */

export const SAMPLE_FIELDS = ["sample.0", "sample.1", "sample.2"];

export class OwnProblem {
  /** The format that the samples suggest, or why they suggest none. */
  guessed = signal(/** @type {{ format: string, error: EngineError | null }} */ ({ format: "", error: null }));
  #work;
  #latest = 0;

  /** @param {Work} work */
  constructor(work) {
    this.#work = work;
    this.reference = new Draft(work, "reference");
  }

  get samples() {
    return SAMPLE_FIELDS.map((field) => this.#work.get(field) ?? "").filter((sample) => sample.trim());
  }

  /** @param {string} sample */
  addSample(sample) {
    const field = SAMPLE_FIELDS.find((field) => !this.#work.get(field)?.trim());
    if (!field) throw refusal({ en: "there are three samples already", fr: "il y a déjà trois exemples" });
    this.#work.set(field, sample);
  }

  get hasReference() {
    return this.reference.source.trim() !== SKELETONS[this.reference.language].trim();
  }

  /** What the learner made of the guess. Empty while the guess stands. */
  get editedFormat() {
    return this.#work.get("format") ?? "";
  }

  set editedFormat(format) {
    this.#work.set("format", format);
  }

  /** Guesses the format of the current samples. Call it in an effect. */
  async guess() {
    const { samples } = this;
    const turn = ++this.#latest;
    const guessed = await (samples.length ? engine.guessFormat(samples) : Promise.resolve("")).then(
      (format) => ({ format, error: null }),
      (error) => ({ format: "", error: asEngineError(error) }),
    );
    if (turn === this.#latest) this.guessed.value = guessed;
  }

  /** @returns {Problem} */
  complete() {
    const format = this.editedFormat.trim() ? this.editedFormat : undefined;
    if (!this.samples.length && !format) {
      throw refusal(
        { en: "dedale does not know what an input looks like", fr: "dedale ne sait pas à quoi ressemble une entrée" },
        { en: "paste a sample in the Problem tab", fr: "collez un exemple dans l'onglet Problème" },
      );
    }
    if (!this.hasReference) {
      throw refusal(
        { en: "there is no reference to compare with", fr: "il n'y a pas de référence à laquelle comparer" },
        {
          en: "write a program that you trust in the Reference tab",
          fr: "écrivez un programme dont vous êtes sûr dans l'onglet Référence",
        },
      );
    }
    return { reference: this.reference.program, samples: this.samples, format };
  }

  /** @returns {Record<string, string>} */
  get fields() {
    const samples = this.samples.map((sample, index) => [SAMPLE_FIELDS[index], sample]);
    return { ...this.reference.fields, ...Object.fromEntries(samples), format: this.editedFormat };
  }
}
