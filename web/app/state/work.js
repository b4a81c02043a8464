// What a learner has written for one exercise.

import { batch } from "@preact/signals";

import { LANGUAGE_IDS, SKELETONS, languageNamed } from "./languages.js";
import { read, write } from "./storage.js";
import { local } from "./words.js";

/** @import { Language, Program, Puzzle } from "../../engine/types.js" */
/** @import { Exercise } from "./route.js" */
/** @typedef {{ language: Language, source: string, time: number }} Version */

const MOST_VERSIONS = 20;

/** Named texts, in a folder of the storage. */
export class Work {
  #folder;
  #initial;

  /**
   * @param {string} folder
   * @param {Record<string, string>} [initial] What a field holds until it is written.
   */
  constructor(folder, initial = {}) {
    this.#folder = folder;
    this.#initial = initial;
  }

  /** @param {Exercise} exercise */
  static on({ kind, name }) {
    return new Work(`work/${kind}/${encodeURIComponent(name)}`);
  }

  /**
   * @param {string} field
   * @returns {string | undefined}
   */
  get(field) {
    return read(`${this.#folder}/${field}`) ?? this.initial(field);
  }

  /**
   * @param {string} field
   * @returns {string | undefined}
   */
  initial(field) {
    return this.#initial[field];
  }

  /**
   * @param {string} field
   * @param {string} text
   */
  set(field, text) {
    write(`${this.#folder}/${field}`, text);
  }

  get status() {
    if (this.get("solved")) return "solved";
    return LANGUAGE_IDS.some((language) => this.get(`program.${language}`)) ? "started" : "new";
  }
}

/** A program being written. It has one text for each language, so that changing language loses nothing. */
export class Draft {
  #work;
  #starters;

  /**
   * @param {Work} work
   * @param {"program" | "reference"} role
   * @param {Puzzle["starters"]} [starters]
   */
  constructor(work, role, starters = {}) {
    this.#work = work;
    this.#starters = starters;
    this.role = role;
  }

  /** @returns {Language} */
  get language() {
    return languageNamed(this.#work.get(`${this.role}.language`)) ?? languageNamed(read("language")) ?? "python";
  }

  set language(language) {
    this.#work.set(`${this.role}.language`, language);
    write("language", language);
  }

  get source() {
    return this.#work.get(`${this.role}.${this.language}`) ?? this.starter;
  }

  set source(source) {
    // Pinned, or choosing another language in another exercise would hide this text.
    this.#work.set(`${this.role}.language`, this.language);
    this.#work.set(`${this.role}.${this.language}`, source);
  }

  /** @returns {string} */
  get starter() {
    const starter = this.#starters[this.language];
    return this.#work.initial(`${this.role}.${this.language}`) ?? (starter ? local(starter) : SKELETONS[this.language]);
  }

  /** @returns {Program} */
  get program() {
    return { language: this.language, source: this.source };
  }

  /** @returns {Version[]} What `replace` has put aside, the latest first. */
  get versions() {
    return JSON.parse(this.#work.get(`${this.role}.versions`) ?? "[]");
  }

  /**
   * Puts another program in the editor, and keeps the one that was there.
   * @param {Program} program
   */
  replace({ language, source }) {
    batch(() => {
      this.language = language;
      if (this.source !== source && this.source !== this.starter) {
        const others = this.versions.filter((version) => version.source !== this.source);
        const versions = [{ ...this.program, time: Date.now() }, ...others].slice(0, MOST_VERSIONS);
        this.#work.set(`${this.role}.versions`, JSON.stringify(versions));
      }
      this.source = source;
    });
  }

  /** @returns {Record<string, string>} The fields that carry this program in a link. */
  get fields() {
    return { [`${this.role}.language`]: this.language, [`${this.role}.${this.language}`]: this.source };
  }
}
