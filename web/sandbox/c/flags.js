// How clang is called. The site's build precompiles the standard library with these same flags.

/** @import { Profile } from "../messages.js" */

const STACK_SIZE = 64 << 20;

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/);

const EVERY_BUILD = words(`
  -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN
  -I/include -fno-color-diagnostics -ferror-limit=5`);

/** Judges have GCC, which lets pass what these turn off. */
const BY_LANGUAGE = {
  c: words(`
    clang -std=gnu17 -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion
    -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types -Wno-error=return-mismatch`),
  cpp: words(`
    clang++ -std=gnu++20 -fignore-exceptions -Wno-c++11-narrowing -Wno-register -Wno-vla-cxx-extension
    -Wno-reserved-user-defined-literal`),
};

/** @type {Record<Profile, string[]>} */
const BY_PROFILE = {
  judge: ["-O2", "-w"],
  quick: ["-O0", "-w"],
  sanitized: words(`
    -O0 -gline-tables-only -Wall -Wno-unused -Wno-sign-compare -fno-sanitize-recover=all
    -fsanitize=array-bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,null,return
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG`),
};

/**
 * The command that compiles, but for its files.
 * @param {"c" | "cpp"} language
 * @param {Profile} profile
 */
export function compiler(language, profile) {
  return [...BY_LANGUAGE[language], ...EVERY_BUILD, ...BY_PROFILE[profile]];
}

/** With the stack first, an overflow traps instead of spoiling the globals. */
export const LINKING = words(`
  support.o -lc-printscan-long-double -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman
  -Wl,--wrap=sbrk,--stack-first,-z,stack-size=${STACK_SIZE},--export=__stack_pointer,--max-memory=${2 ** 31}`);
