// What the page and the engine say to each other. `client.js` has the calls; `src/web/` answers them.

export type Lang = "en" | "fr";
/** Plain text in both languages. Code may stand between backticks. */
export type Words = Record<Lang, string>;
/** Markup that the engine wrote, in which whatever came from a pack or a user is escaped. */
export type Html = Record<Lang, string>;

export type Language = "python" | "javascript" | "c" | "cpp";

export interface Program {
  language: Language;
  source: string;
}

export interface PuzzleTitle {
  /** What the other calls take: a built-in puzzle's name, or what `openPack` gave. */
  id: string;
  title: Words;
  contest: string;
}

export interface Puzzle extends PuzzleTitle {
  /** The id of a built-in puzzle, or the one that a pack gives itself, which its later versions keep. */
  name: string;
  statement: Html;
  hints: Record<Lang, { title: string; html: string }[]>;
  samples: { input: string; answer: string }[];
  /** A language that the puzzle has no starter for is absent. */
  starters: Partial<Record<Language, Words>>;
  /** Null if the input is not a map. */
  palette: Palette | null;
  /** False for a pack, which holds no solver. */
  solves: boolean;
  /** The language of a pack's checker, which `check` will run. */
  checker: string | null;
}

export interface Palette {
  /** `most` is how many a legal map may hold, or null for any number. */
  cells: { characters: string[]; name: Words; kind: "floor" | "wall" | "marker"; most: number | null }[];
  /** The numbers of the header that are not sizes. */
  values: { name: string; least: number; most: number }[];
  /** How many squares the rows make, one under the other, if the map must be made of squares. */
  squares: number | null;
  /** The gap between one legal width and the next. */
  step: number;
  lastLine: { name: Words; choices: string[] } | null;
}

/** A map as it is painted. `values` follows the palette's, and the header's sizes follow `rows`. */
export interface Drawing {
  rows: string[];
  values: number[];
  lastLine: string | null;
}

export interface Solution {
  /** The input as a judge writes it, which is what `run` should be given. */
  input: string;
  drawing: Drawing | null;
  /** Null for a pack. */
  answer: string | null;
  summary: Words | null;
  /** A `<figure class="player">`, if it was asked for and the puzzle has pictures. */
  player: string | null;
  /** What was mended in reading, and the contest's constraints that the input breaks. */
  notes: Words[];
}

export type Verdict =
  | "accepted"
  | "wrong-answer"
  | "time-limit"
  | "memory-limit"
  | "output-limit"
  | "crash"
  | "compile-error"
  /** A limit of the browser stopped the program, which may well be right. */
  | "browser-limit";

export interface Explanation {
  /** A mistake's or a limit's id, or null when no mistake is recognised. */
  id: string | null;
  title: Words;
  hint: Words;
}

export interface Place {
  /** From 1. */
  line: number;
  evidence: "compiler" | "traceback" | "sanitizer" | "warning" | "loop" | "repair";
  /** A clause that follows "line 28: ". */
  message: Words;
  /** Leads to the mistake without giving the change away. */
  question: Words | null;
  /** The expressions on that line with their values, when the program stopped there. */
  values: [string, string][];
}

export interface Failure {
  /** After a compile error these three are empty, and `stderr` holds the compiler's words. */
  input: string;
  expected: string;
  got: string;
  stderr: string;
  /** How the run ended, when there is more to it than a wrong output. */
  ending: Words | null;
  /** What a checker said. */
  reason: Words | null;
  /** What to bear in mind about this input. */
  remarks: Words[];
  /** The mistake, the browser's limit, or what to do when not even a line is found. */
  explanation: Explanation | null;
  /** The mended program, if one was found. Show it only to a learner who asks. */
  repair: { lines: number[]; source: string } | null;
}

export interface Report {
  verdict: Verdict;
  headline: Words;
  /** What was tried, when the program is accepted. */
  summary: Words[];
  /** About the puzzle, the inputs or the browser: never about the program. */
  warnings: Words[];
  /** At most three, the surest first. In an accepted program, they are undefined behaviour. */
  places: Place[];
  failure: Failure | null;
  cases: number;
  stages: Record<string, number>;
  /** Up to the verdict. */
  seconds: number;
}

export interface Progress {
  step: "loading" | "building" | "searching" | "shrinking" | "locating";
  words: Words;
  /** The inputs tried so far. */
  cases: number;
  /** While loading: the share that has arrived, from 0 to 1. */
  loaded?: number;
}

export interface Watch {
  /** Aborting it ends the programs, and the call rejects with the signal's reason. */
  signal?: AbortSignal;
  /** At most ten times a second. */
  onProgress?: (progress: Progress) => void;
}

export interface CheckOptions extends Watch {
  /** The report as soon as the verdict is known, and again with the lines, while a repair is still being tried. */
  onReport?: (report: Report) => void;
  /** An input to try first, such as the last one that failed. */
  first?: string;
  /** These are the command line's options of the same names. Times are in seconds. */
  seed?: number;
  cases?: number;
  size?: number;
  locate?: number;
  timeLimit?: number;
}

/** An exercise that is not a puzzle: a program to trust, inputs to imitate, and perhaps their format. */
export interface Problem {
  reference: Program;
  samples: string[];
  format?: string;
}

export interface Execution {
  /** `accepted` only says that the program ended well: nothing is compared. */
  verdict: Exclude<Verdict, "wrong-answer">;
  stdout: string;
  stderr: string;
  ending: Words | null;
  /** The browser's limit, with the verdict `browser-limit`. */
  explanation: Explanation | null;
  places: Place[];
  seconds: number;
}

/** Why a call could not be answered. */
export interface Complaint {
  /** `input`: what the user gave is at fault. `failure`: a download, the browser or dedale is. */
  kind: "input" | "failure";
  words: Words;
  help: Words | null;
  /** The line at fault in an input or a format, from 1. */
  line: number | null;
}
