// Two outputs side by side, cropped to where they first differ.

/** @typedef {{ text: string, differs: boolean }} Stretch */
/** @typedef {{ number: number, sides: Stretch[][] }} Row */

/**
 * As a judge reads them: blanks at the end of a line, or of the output, do not count.
 * @param {string} output
 */
function linesOf(output) {
  const trimmed = output.trimEnd();
  return trimmed ? trimmed.split("\n").map((line) => line.trimEnd()) : [];
}

/**
 * -1 if they are the same.
 * @param {ArrayLike<string>} one
 * @param {ArrayLike<string>} other
 */
function firstDifference(one, other) {
  for (let index = 0; index < Math.max(one.length, other.length); index++) {
    if (one[index] !== other[index]) return index;
  }
  return -1;
}

/**
 * The part of a line between two columns. Rows of a map differ cell by cell, and anything else word by word.
 * @param {string} own
 * @param {string} other
 * @param {number} left
 * @param {number} right
 */
function stretchesOf(own, other, left, right) {
  const isRow = own.length === other.length && !own.includes(" ");
  const split = (/** @type {string} */ line) =>
    isRow ? [...line.slice(left, right)] : line.slice(left, right).split(/( +)/);
  const others = split(other);
  /** @type {Stretch[]} */
  const stretches = left > 0 && own ? [{ text: "…", differs: false }] : [];
  for (const [index, text] of split(own).entries()) {
    const differs = text !== others[index];
    const last = stretches.at(-1);
    if (last?.differs === differs) last.text += text;
    else if (text) stretches.push({ text, differs });
  }
  return own.length > right ? [...stretches, { text: "…", differs: false }] : stretches;
}

/**
 * @param {string} expected
 * @param {string} got
 * @param {{ height: number, width: number }} most
 * @returns {{ rows: Row[], isSame: boolean, goesOn: boolean }}
 */
export function compare(expected, got, { height, width }) {
  const [wanted, printed] = [linesOf(expected), linesOf(got)];
  const line = firstDifference(wanted, printed);
  const count = Math.max(wanted.length, printed.length);
  const top = Math.max(0, Math.min(line - 2, count - height));
  const column = firstDifference(wanted[line] ?? "", printed[line] ?? "");
  const left = column + 4 < width ? 0 : column - Math.floor(width / 2);
  const rows = Array.from({ length: Math.min(height, count - top) }, (_, offset) => {
    const index = top + offset;
    const [one = "", other = ""] = [wanted[index], printed[index]];
    const sides = [stretchesOf(one, other, left, left + width), stretchesOf(other, one, left, left + width)];
    return { number: index + 1, sides };
  });
  return { rows, isSame: line < 0, goesOn: top + height < count };
}
