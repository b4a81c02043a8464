// A map's cells, for a thumbnail, a brush or the painter. Each carries its place, so that a pointer can find it.

import { cellOf, isLadder } from "./drawing.js";

/** @import { Palette } from "../../engine/types.js" */
/** @import { Point } from "./drawing.js" */

const SQUARES_ACROSS = 3;
/** In cells. */
const SQUARE_GAP = 0.5;
/** How many colours the style sheet has for markers. */
const MARKER_COLOURS = 4;

/** @type {Record<string, number>} Degrees from pointing up. */
const ARROWS = { "^": 0, ">": 90, v: 180, "<": 270 };

/**
 * Where a cell is drawn. Squares that the input stacks, such as a cube's faces, are laid side by side.
 * @param {Point} point
 * @param {number | null} side
 */
function placeOf({ x, y }, side) {
  if (!side) return { x, y };
  const square = Math.floor(y / side);
  return {
    x: x + (square % SQUARES_ACROSS) * (side + SQUARE_GAP),
    y: (y % side) + Math.floor(square / SQUARES_ACROSS) * (side + SQUARE_GAP),
  };
}

/** @param {{ rows: string[], palette: Palette, cursor?: Point }} props */
export function MapPicture({ rows, palette, cursor }) {
  const side = palette.squares && rows[0].length;
  const last = placeOf({ x: rows[0].length - 1, y: rows.length - 1 }, side);
  const [width, height] = [last.x + 1, last.y + 1];
  return (
    <svg
      class="map"
      viewBox={`0 0 ${width} ${height}`}
      style={{ "--columns": width, "--rows": height }}
      aria-hidden="true"
    >
      {rows.map((row, y) =>
        [...row].map((character, x) => {
          const place = placeOf({ x, y }, side);
          return (
            <g data-x={x} data-y={y} transform={`translate(${place.x} ${place.y})`}>
              <Cell character={character} palette={palette} />
            </g>
          );
        }),
      )}
      {cursor && <rect class="cursor" {...placeOf(cursor, side)} width="1" height="1" rx="0.14" />}
    </svg>
  );
}

/** @param {{ character: string, palette: Palette }} props */
function Cell({ character, palette }) {
  const cell = cellOf(palette, character);
  if (isLadder(palette)) {
    return (
      <>
        <rect class="blank" width="1" height="1" />
        {character === "|" && <path class="leg" d="M.5 0v1" />}
        {character === "-" && <path class="connector" d="M-.4 .5h1.8" />}
        {character === " " && <circle class="gap" cx="0.5" cy="0.5" r="0.06" />}
      </>
    );
  }
  const kind = cell?.kind ?? "marker";
  const alike = palette.cells.filter((other) => other.kind === kind);
  const isArrow = cell?.characters.length === 4 && character in ARROWS;
  const isLettered = kind === "marker" || alike.flatMap(({ characters }) => characters).length > 1;
  return (
    <g class={`${kind} colour-${alike.findIndex((other) => other === cell) % MARKER_COLOURS}`}>
      <rect class="blank" width="1" height="1" />
      <rect class="ground" x="0.04" y="0.04" width="0.92" height="0.92" rx="0.13" />
      {isArrow && <path d="M.5 .26L.7 .7L.5 .6L.3 .7z" transform={`rotate(${ARROWS[character]} .5 .5)`} />}
      {isLettered && !isArrow && (
        <text x="0.5" y="0.68">
          {character}
        </text>
      )}
    </g>
  );
}
