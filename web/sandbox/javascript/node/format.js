// Values as `console.log` prints them, except that a long one stays on one line.

const DEEPEST = 2;

/**
 * @param {any} value
 * @returns {string}
 */
export function inspect(value, depth = 0) {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof RegExp) return String(value);
  if (value instanceof Error) return `${value}\n${value.stack ?? ""}`.trimEnd();

  const kind = value.constructor?.name ?? "Object";
  if (depth > DEEPEST) return `[${kind}]`;
  const inner = (/** @type {unknown} */ item) => inspect(item, depth + 1);
  /** @type {(open: string, items: string[], close: string) => string} */
  const list = (open, items, close) => (items.length > 0 ? `${open} ${items.join(", ")} ${close}` : open + close);
  if (Array.isArray(value)) return list("[", Array.from(value, inner), "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, Array.from(value, inner), "}");
  if (value instanceof Map) {
    const pairs = Array.from(value, (pair) => pair.map(inner).join(" => "));
    return list(`Map(${value.size}) {`, pairs, "}");
  }
  if (ArrayBuffer.isView(value)) {
    const items = Array.from(/** @type {Uint8Array} */ (value), inner);
    return list(`${kind}(${items.length}) [`, items, "]");
  }
  const fields = Object.entries(value).map(
    ([key, item]) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : inspect(key)}: ${inner(item)}`,
  );
  return list(kind === "Object" ? "{" : `${kind} {`, fields, "}");
}

/** @param {any} value */
function plain(value) {
  return typeof value === "string" ? value : inspect(value);
}

/** @type {Record<string, (value: any) => string>} */
const CONVERSIONS = {
  s: plain,
  d: (value) => plain(typeof value === "bigint" ? value : Number(value)),
  i: (value) => plain(typeof value === "bigint" ? value : parseInt(value)),
  f: (value) => plain(parseFloat(value)),
  j: (value) => JSON.stringify(value),
  o: inspect,
  O: inspect,
};

/** @param {any[]} values */
export function format(...values) {
  if (values.length === 1) return plain(values[0]);
  if (typeof values[0] !== "string") return values.map(plain).join(" ");
  const first = values.shift().replace(/%([sdifjoO%])/g, (/** @type {string} */ mark, /** @type {string} */ kind) => {
    if (kind === "%") return kind;
    return values.length > 0 ? CONVERSIONS[kind](values.shift()) : mark;
  });
  return [first, ...values.map(plain)].join(" ");
}
