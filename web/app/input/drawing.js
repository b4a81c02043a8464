// Edits to a painted map. Each gives a new drawing, or the same one if nothing changes.

/** @import { Drawing, Palette } from "../../engine/types.js" */
/** @typedef {{ x: number, y: number }} Point */

/** Ghost Legs is a ladder: a leg, then a gap that one connector fills or not. */
const LADDER = { pattern: "|  ", connector: "-" };

/** @param {Palette} palette */
export function isLadder(palette) {
  return palette.step === LADDER.pattern.length && palette.cells.some(({ characters }) => characters.includes("|"));
}

/**
 * @param {Palette} palette
 * @param {string} character
 */
export function cellOf(palette, character) {
  return palette.cells.find(({ characters }) => characters.includes(character));
}

/** @param {Palette} palette */
export function floorOf({ cells }) {
  return (cells.find(({ kind }) => kind === "floor") ?? cells[0]).characters[0];
}

/**
 * The characters that can be painted.
 * @param {Palette} palette
 */
export function brushesOf(palette) {
  if (isLadder(palette)) return [LADDER.connector, " "];
  return palette.cells.filter(({ most }) => most !== 0).flatMap(({ characters }) => characters);
}

/**
 * Adds or removes a whole connector. Two may not meet on a leg, so a new one pushes its neighbours out.
 * @param {string} row
 * @param {number} x
 * @param {string} brush
 */
function paintLadder(row, x, brush) {
  if (row[x] === "|") return row;
  const painted = Math.floor(x / LADDER.pattern.length);
  const gaps = row.split("|").slice(1, -1);
  const redrawn = gaps.map((gap, index) => {
    if (index === painted) return brush.repeat(2);
    return brush === LADDER.connector && Math.abs(index - painted) === 1 ? "  " : gap;
  });
  return `|${redrawn.join("|")}|`;
}

/**
 * A cell of which there is only one moves, rather than being copied.
 * @param {Drawing} drawing
 * @param {Palette} palette
 * @param {Point} point
 * @param {string} brush
 * @returns {Drawing}
 */
export function paint(drawing, palette, { x, y }, brush) {
  const { rows } = drawing;
  if ([brush, undefined].includes(rows[y]?.[x])) return drawing;
  if (isLadder(palette)) return { ...drawing, rows: rows.with(y, paintLadder(rows[y], x, brush)) };
  const cell = cellOf(palette, brush);
  const moved = cell?.most === 1 ? cell.characters : [];
  const cleared = rows.map((row) => moved.reduce((row, character) => row.replace(character, floorOf(palette)), row));
  return { ...drawing, rows: cleared.with(y, cleared[y].slice(0, x) + brush + cleared[y].slice(x + 1)) };
}

/**
 * Crops, or extends with floor. A map of several squares has each of them resized.
 * @param {Drawing} drawing
 * @param {Palette} palette
 * @param {{ width: number, height: number }} size Of one square, if there are squares.
 * @returns {Drawing}
 */
export function resize(drawing, palette, { width, height }) {
  const blank = "".padEnd(width, isLadder(palette) ? LADDER.pattern : floorOf(palette));
  const parts = palette.squares ?? 1;
  const heightBefore = drawing.rows.length / parts;
  const rows = Array.from({ length: parts * height }, (_, index) => {
    const [part, y] = [Math.floor(index / height), index % height];
    const kept = y < heightBefore ? drawing.rows[part * heightBefore + y].slice(0, width) : "";
    return kept + blank.slice(kept.length);
  });
  return { ...drawing, rows };
}
