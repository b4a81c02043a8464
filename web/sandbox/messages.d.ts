// What the engine's worker says to the frame, and to the workers inside it.

export type RuntimeName = "python" | "javascript" | "clang" | "wasi";

export type FrameOrder =
  | { runtime: string; files: Record<string, Blob> }
  /** Comes with the port on which the new worker listens. */
  | { runtime: string; start: number }
  | { end: number };

/** A runtime's files as its worker gets them: a `.wasm` is compiled, and the rest are blobs. */
export type Files = Record<string, any>;

export interface Source {
  name: string;
  text: string;
}

export type Profile = "judge" | "sanitized" | "quick";

/** A script, or what clang made of a source. */
export interface Executable extends Source {
  /** The workers keep a few programs ready, under these numbers. */
  key: number;
  wasm?: Uint8Array<ArrayBuffer>;
}

export interface Job {
  key: number;
  input: Uint8Array;
  arguments: string[];
  /** The working folder's. */
  files: Record<string, Uint8Array>;
  /** A file of the working folder that is taken for standard output, if the program writes it. */
  outputFile: string | null;
  /** Whether the interpreter must be exactly as new, rather than as far as anyone has seen. */
  isCold: boolean;
  /** Whether to keep far more of standard error than its last few KiB. */
  keepsAllStderr: boolean;
  seconds: number;
  memory: number;
}

export type Termination = { code: number } | { signal: number } | "time-limit" | "memory-limit" | "output-limit";

export interface Outcome {
  termination: Termination;
  stdout: Uint8Array;
  stderr: string;
  /** Whether the start of `stderr` was dropped. */
  isStderrCut?: boolean;
  seconds: number;
  memory: number;
  /** Where compiled code stopped, innermost call first, as offsets in its code section. */
  stack?: number[];
}

/** What the worker of a language does. */
export interface Interpreter {
  /** Gives the syntax error, if there is one. `forget` is a program that will not be run again. */
  prepare(program: Executable, forget?: number): Promise<string | null>;
  run(job: Job): Promise<Outcome>;
}

export interface Compiler {
  /** `library` is C++'s, precompiled for this profile. Without it the source is C. */
  compile(source: Source, profile: Profile, library?: Blob): Promise<Compilation>;
  /** The calls that the offsets stand for, as AddressSanitizer lists them. */
  symbolize(wasm: Uint8Array, stack: number[]): Promise<string>;
}

export interface Compilation {
  /** Absent if the source is refused. */
  wasm?: Uint8Array<ArrayBuffer>;
  messages: string;
}
