// One open exercise: the work, what is running, and what was found.

import { signal } from "@preact/signals";

import { engine, loadLanguage, refusal } from "./engine.js";
import { OwnInput } from "./input.js";
import { Job } from "./job.js";
import { OwnProblem } from "./problem.js";
import { local, t } from "./words.js";
import { Draft, Work } from "./work.js";

/** @import { Execution, Place, Program, Puzzle, Report, Watch } from "../../engine/types.js" */
/** @import { Link } from "./links.js" */
/** @import { Exercise } from "./route.js" */
/** @typedef {"statement" | "hints" | "problem" | "reference" | "code" | "input" | "report"} Tab */
/** @typedef {{ program: Program, report: Report }} Checked */
/** @typedef {{ program: Program, execution: Execution, expected: string | null }} Ran */

export class Session {
  /** @type {Job<Checked>} */
  checking = new Job();
  /** @type {Job<Ran>} */
  running = new Job();
  /** The surest line, to mark in the editor, and the source that it is a line of. */
  marks = signal(/** @type {{ source: string, places: Place[] } | null} */ (null));
  /** The line that the editor is asked to show. */
  sought = signal(/** @type {{ line: number } | null} */ (null));
  /** @type {string | undefined} Tried first, so that a fault that is still there is found at once. */
  #lastFailure;

  /**
   * @param {Exercise} exercise
   * @param {Puzzle | null} puzzle Null for the learner's own problem.
   * @param {Link} [link]
   */
  constructor(exercise, puzzle, link) {
    this.exercise = exercise;
    this.puzzle = puzzle;
    this.link = link;
    this.work = link ? new Work(`link/${link.id}`, link.fields) : Work.on(exercise);
    this.draft = new Draft(this.work, "program", puzzle?.starters);
    this.problem = new OwnProblem(this.work);
    this.input = new OwnInput(this.work, puzzle);
    this.tab = signal(/** @type {Tab} */ (puzzle ? "statement" : "problem"));
  }

  get title() {
    return this.puzzle ? local(this.puzzle.title) : t("My own problem", "Mon propre problème");
  }

  check() {
    const { program } = this.draft;
    this.running.stop();
    this.marks.value = null;
    this.tab.value = "report";
    return this.checking.start(async (watch) => {
      const exercise = this.puzzle?.id ?? this.problem.complete();
      await loadLanguage(program.language, watch);
      const onReport = (/** @type {Report} */ report) => (this.checking.result.value = this.#note(program, report));
      const first = this.puzzle ? this.#lastFailure : undefined;
      return this.#note(program, await engine.check(exercise, program, { ...watch, onReport, first }));
    });
  }

  /** Runs the program once, on the learner's own input. */
  run() {
    const { program } = this.draft;
    this.checking.stop();
    this.marks.value = null;
    return this.running.start(async (watch) => {
      const { input, answer } = await this.input.settled();
      await loadLanguage(program.language, watch);
      const execution = await engine.run(program, input, watch);
      this.marks.value = { source: program.source, places: execution.places.slice(0, 1) };
      return { program, execution, expected: this.puzzle ? answer : await this.#referenceAnswer(input, watch) };
    });
  }

  /** @param {number} line */
  showLine(line) {
    this.sought.value = { line };
  }

  /** @param {string} text */
  tryInput(text) {
    this.input.replace(text);
    this.tab.value = "input";
  }

  /** What a link to this work carries. */
  get fields() {
    return { ...this.draft.fields, input: this.input.text, ...(this.puzzle ? {} : this.problem.fields) };
  }

  /** Copies a link's program into the opener's own work, whose earlier versions are kept. */
  adopt() {
    new Draft(Work.on(this.exercise), "program", this.puzzle?.starters).replace(this.draft.program);
  }

  close() {
    this.checking.stop();
    this.running.stop();
  }

  /**
   * @param {Program} program
   * @param {Report} report
   */
  #note(program, report) {
    this.marks.value = { source: program.source, places: report.places.slice(0, 1) };
    if (report.failure?.input && report.verdict !== "browser-limit") this.#lastFailure = report.failure.input;
    if (report.verdict === "accepted") this.work.set("solved", "yes");
    return { program, report };
  }

  /**
   * @param {string} input
   * @param {Watch} watch
   */
  async #referenceAnswer(input, watch) {
    if (!this.problem.hasReference) return null;
    const { verdict, stdout, ending } = await engine.run(this.problem.reference.program, input, watch);
    if (verdict === "accepted") return stdout;
    throw refusal(
      { en: "the reference fails on this input", fr: "le programme de référence échoue sur cette entrée" },
      ending,
    );
  }
}
