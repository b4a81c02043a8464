// The worker that compiles C and C++, with clang. It runs none of what it builds.

import { BROWSER_LIMIT, concatenate, isStackOverflow } from "../meter.js";
import { fetchFrom, serve } from "../serve.js";
import { compiler, LINKING } from "./flags.js";
import { widenLong } from "./long.js";

/** @import { Compilation, Compiler, Profile, Source } from "../messages.js" */

/** What the whole library can do to a program that included only a part of it. */
const NAME_CLASH = /is ambiguous|redefinition of|conflicts with|different kind of symbol|cannot be overloaded/;
const CPP_HEADER = /^\s*#\s*include\s*[<"](bits\/stdc\+\+\.h|(?!c[a-z]+>)\w+)[>"]/m;

/** @type {[RegExp, string][]} Refusals that a judge's GCC would not make, and the limit that each is. */
const LIMITS = [
  [/'((?:ext|bits|tr1|tr2|sys)\/.*|\w*intrin\.h)' file not found/, "module $1"],
  [/undefined symbol: (fork|pthread_\w+|popen|[gs]etrlimit|setjmp|longjmp)/, "module $1"],
  [/variable-sized object may not be initialized|no member named '_Find_\w+'/, "compiler"],
  [/memory too (large|small)|(array|type) is too large|size of array .* too large/, "address space"],
];

serve(async (files) => {
  // clang compiles its modules itself, so they come under names that the frame leaves alone.
  fetchFrom(Object.fromEntries(Object.entries(files).map(([name, blob]) => [name.replace(/\.bin$/, ""), blob])));
  const { commands, Exit } = await import("@yowasp/clang");
  /** @type {Record<string, import("@yowasp/clang").Command>} */
  const tools = commands;
  await commands.clang(undefined, {}, { fetchProgress() {} });

  /** @param {string} name */
  const bytesOf = async (name) => new Uint8Array(await files[name].arrayBuffer());
  const support = {
    "support.o": await bytesOf("support.o"),
    include: { bits: { "stdc++.h": await bytesOf("stdc++.h") } },
  };

  /**
   * @param {string[]} command
   * @param {import("@yowasp/clang").Tree} tree
   */
  async function call([tool, ...options], tree) {
    /** @type {Uint8Array[]} */
    const pieces = [];
    const keep = (/** @type {Uint8Array | null} */ bytes) => void (bytes && pieces.push(bytes.slice()));
    const said = () => new TextDecoder().decode(concatenate(pieces));
    try {
      return {
        made: await tools[tool](options, tree, { stdout: keep, stderr: keep, decodeASCII: false }),
        said: said(),
      };
    } catch (error) {
      if (error instanceof Exit) return { said: said() };
      if (!isStackOverflow(error) && !(error instanceof WebAssembly.RuntimeError)) throw error;
      return { said: `${said()}\n${BROWSER_LIMIT}compiler\n` };
    }
  }

  /**
   * @param {Source} source
   * @param {"c" | "cpp"} language
   * @param {Profile} profile
   * @param {Blob} [library] Starting from it saves most of the time.
   * @returns {Promise<Compilation>}
   */
  async function attempt({ name, text }, language, profile, library) {
    const header = library && { "library.pch": new Uint8Array(await library.arrayBuffer()) };
    const command = [
      ...compiler(language, profile),
      ...(header ? ["-include-pch", "library.pch", "-Xclang", "-fno-validate-pch"] : []),
      ...[name, ...LINKING, "-o", "program.wasm"],
    ];
    // WebAssembly traps on a call of the wrong type, where a judge would run C's `void main`.
    const source = language === "c" ? text.replace(/\bvoid(?=\s+main\s*\()/, "int ") : text;
    const { made, said } = await call(command, { ...support, ...header, [name]: source });
    return { wasm: /** @type {any} */ (made)?.["program.wasm"], messages: said };
  }

  /** @type {Compiler["compile"]} */
  async function compileAsItIs(source, profile, library) {
    if (!library || !CPP_HEADER.test(source.text)) return attempt(source, library ? "cpp" : "c", profile);
    const compiled = await attempt(source, "cpp", profile, library);
    const mayClash = !source.text.includes("bits/stdc++.h") && NAME_CLASH.test(compiled.messages);
    return !compiled.wasm && mayClash ? attempt(source, "cpp", profile) : compiled;
  }

  /** @type {Compiler} */
  const clang = {
    async compile(source, profile, library) {
      const text = widenLong(source.text);
      let compiled = await compileAsItIs({ ...source, text }, profile, library);
      if (!compiled.wasm && text !== source.text) {
        // Either the errors should quote the learner's own lines, or the program cannot have its 64 bits.
        compiled = await compileAsItIs(source, profile, library);
        if (compiled.wasm) return { messages: `${BROWSER_LIMIT}long\n` };
      }
      if (compiled.wasm) return compiled;
      const limits = LIMITS.flatMap(
        ([refusal, limit]) => refusal.exec(compiled.messages)?.[0].replace(refusal, limit) ?? [],
      );
      return { messages: compiled.messages + limits.map((limit) => `${BROWSER_LIMIT}${limit}\n`).join("") };
    },

    async symbolize(wasm, stack) {
      const addresses = stack.map((offset) => `0x${offset.toString(16)}`);
      const command = ["symbolizer", "--obj=program.wasm", "--relativenames", ...addresses];
      const { said } = await call(command, { "program.wasm": wasm });
      const calls = [...said.matchAll(/^(.+)\n(?:\.?\/)?([^/\n]+:[1-9]\d*:\d+)$/gm)];
      return calls.map(([, name, place], depth) => `    #${depth} 0x0 in ${name} ${place}\n`).join("");
    },
  };
  return clang;
});
