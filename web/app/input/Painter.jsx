// Painting a map with a pointer or with the keyboard.

import { useRef, useState } from "preact/hooks";

import { local, t } from "../state/words.js";
import { Choice } from "../widgets/Choice.jsx";
import { brushesOf, cellOf, floorOf, isLadder, paint } from "./drawing.js";
import { MapPicture } from "./MapPicture.jsx";

/** @import { Drawing, Palette } from "../../engine/types.js" */
/** @import { OwnInput } from "../state/input.js" */
/** @import { Point } from "./drawing.js" */

/** A quick stroke is filled in at this spacing, in pixels. */
const STROKE_STEP = 4;

/** @type {Record<string, number[]>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Point} pixel */
function cellUnder({ x, y }) {
  const cell = document.elementFromPoint(x, y)?.closest(".painter [data-x]");
  return cell && { x: Number(cell.getAttribute("data-x")), y: Number(cell.getAttribute("data-y")) };
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function cellsBetween(from, to) {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STROKE_STEP) || 1;
  const shares = Array.from({ length: count }, (_, index) => (index + 1) / count);
  return shares.flatMap(
    (share) => cellUnder({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }) ?? [],
  );
}

/** @param {{ input: OwnInput, drawing: Drawing, palette: Palette }} props */
export function Painter({ input, drawing, palette }) {
  const { rows } = drawing;
  const brushes = brushesOf(palette);
  const [brush, setBrush] = useState(brushes.find((brush) => brush !== floorOf(palette)) ?? brushes[0]);
  const [wanted, setCursor] = useState({ x: 0, y: 0 });
  const cursor = { x: Math.min(wanted.x, rows[0].length - 1), y: Math.min(wanted.y, rows.length - 1) };
  const stroke = useRef(/** @type {{ pixel: Point, brush: string } | null} */ (null));

  /**
   * @param {Point[]} cells
   * @param {string} character
   */
  const apply = (cells, character) => {
    const before = input.drawing ?? drawing;
    const after = cells.reduce((drawing, cell) => paint(drawing, palette, cell, character), before);
    if (after !== before) input.paint(after);
  };
  /** Starting on what the brush paints rubs it out, unless the map needs it. */
  const brushAt = (/** @type {Point} */ { x, y }) =>
    rows[y][x] === brush && cellOf(palette, brush)?.most !== 1 ? floorOf(palette) : brush;

  /** @param {PointerEvent & { currentTarget: Element }} event */
  const onPointerDown = (event) => {
    const pixel = { x: event.clientX, y: event.clientY };
    const cell = cellUnder(pixel);
    if (!cell || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { pixel, brush: brushAt(cell) };
    input.checkpoint();
    apply([cell], stroke.current.brush);
    setCursor(cell);
  };
  /** @param {PointerEvent} event */
  const onPointerMove = (event) => {
    if (!stroke.current) return;
    const pixel = { x: event.clientX, y: event.clientY };
    apply(cellsBetween(stroke.current.pixel, pixel), stroke.current.brush);
    stroke.current.pixel = pixel;
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    const typed = [" ", "Enter"].includes(event.key)
      ? brushAt(cursor)
      : [event.key, event.key.toUpperCase()].find((key) => brushes.includes(key));
    if (isShortcut) {
      if (event.key !== "z") return;
      input.undo();
    } else if (event.key in MOVES) {
      const [dx, dy] = MOVES[event.key];
      setCursor({ x: Math.max(cursor.x + dx, 0), y: Math.max(cursor.y + dy, 0) });
    } else if (typed) {
      input.checkpoint();
      apply([cursor], typed);
    } else return;
    event.preventDefault();
  };

  const nameOf = (/** @type {string} */ character) => local(cellOf(palette, character)?.name ?? { en: "", fr: "" });
  return (
    <>
      <Choice
        label={t("Brush", "Pinceau")}
        value={brush}
        onChange={setBrush}
        options={brushes.map((character) => [
          character,
          <>
            <MapPicture rows={[character]} palette={palette} />
            {nameOf(character)}
            {!isLadder(palette) && <code>{character}</code>}
          </>,
        ])}
      />
      <div
        class="painter"
        role="application"
        tabIndex={0}
        aria-label={t(
          "Map: the arrows move, and Space paints",
          "Carte : les flèches déplacent le curseur, et Espace peint",
        )}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onLostPointerCapture={() => (stroke.current = null)}
        onKeyDown={onKeyDown}
      >
        <MapPicture rows={rows} palette={palette} cursor={cursor} />
        <p aria-live="polite">
          {t(`Row ${cursor.y + 1}, column ${cursor.x + 1}: `, `Ligne ${cursor.y + 1}, colonne ${cursor.x + 1} : `)}
          {nameOf(rows[cursor.y][cursor.x])}
        </p>
      </div>
    </>
  );
}
