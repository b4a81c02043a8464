// `long` has 64 bits on a judge, and 32 in WebAssembly. A program that counts on it is given `long long`.

/** What is looked at, in this order: comments, `#include` lines, literals, runs of `long`, words, numbers. */
const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|^\s*#\s*include.*|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\blong\b(?:\s+(?:long|double|int|unsigned|signed)\b)*|\bdouble\s+long\b|[A-Za-z_]\w*|\.?\d[\w.']*/gm;

/** @type {Record<string, string>} */
const WIDER = {
  LONG_MAX: "LLONG_MAX",
  LONG_MIN: "LLONG_MIN",
  ULONG_MAX: "ULLONG_MAX",
  atol: "atoll",
  labs: "llabs",
  lround: "llround",
  stol: "stoll",
  stoul: "stoull",
  strtol: "strtoll",
  strtoul: "strtoull",
  __builtin_clzl: "__builtin_clzll",
  __builtin_ctzl: "__builtin_ctzll",
  __builtin_popcountl: "__builtin_popcountll",
};

/** @param {string} token */
function widenToken(token) {
  if (token.startsWith('"'))
    return token.replace(/%%|(%[-+ #*\d.]*)l(?=[diuxXo])/g, (all, start) => (start ? `${start}ll` : all));
  if (/^long\b/.test(token)) return /\s(long|double)/.test(token) ? token : `long ${token}`;
  if (/^(0x[\da-f']+|[\d']+)(u?l|lu)$/i.test(token)) return token.replace(/l/i, "LL");
  return Object.hasOwn(WIDER, token) ? WIDER[token] : token;
}

/**
 * The same lines, with `long`, its literals, its formats and its functions at 64 bits.
 * @param {string} source
 */
export function widenLong(source) {
  const widened = source.replace(TOKEN, widenToken);
  // `%lu` alone is for a `size_t`, which stays as it is.
  const withoutStrings = (/** @type {string} */ text) => text.replace(/"(?:\\[^]|[^"\\\n])*"/g, "");
  const readsLongLong = /%\d*ld/.test(source) && /\b(long long|int64_t)\b/.test(source);
  return withoutStrings(widened) !== withoutStrings(source) || readsLongLong ? widened : source;
}
