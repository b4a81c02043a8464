// Unpacks the trace that payload.rs wrote, and works out what each step shows.

/* exported unpack, Frame, Pen, TENTHS */

/**
 * @template T
 * @typedef {T[]} Themed for light paper, then for dark
 */
/**
 * @typedef {{points: number[][], width: number, colour: number}} Stroke
 * @typedef {{strokes: Stroke[], letter: [string, number] | null, opaque: boolean}} Icon
 * @typedef {{name: string, outside: boolean, leastSide: number, count: number, ground: Themed<number>,
 *   distant: Themed<number>, icon: Themed<Icon | null>}} CellKind
 * @typedef {{name: string | null, x: number, y: number, width: number, height: number}} Panel
 * @typedef {{type: "numbers", ink: Themed<number>, name: string | null, shades: Themed<number[]>,
 *   greatest: number, times: Int32Array, cells: Int32Array, values: Int32Array}} Numbers
 * @typedef {{type: "trail", ink: Themed<number>, bold: boolean,
 *   times: Int32Array, xs: Int32Array, ys: Int32Array, pens: Int32Array}} Trail
 * @typedef {{type: "marks", icons: Themed<Icon>[], figures: Int32Array,
 *   times: Int32Array, xs: Int32Array, ys: Int32Array}} Marks
 * @typedef {"Always" | "SoFar" | "Now" | "Forecast"} Extent
 * @typedef {{name: string, ground?: Themed<number>, icon?: Themed<Icon | null>, shades?: Themed<number[]>,
 *   line?: Themed<number>}} LegendEntry
 * @typedef {{start: number, end: number, secondsAStep: number, shows: [number, Extent][],
 *   legend: LegendEntry[]}} Chapter
 * @typedef {{width: number, height: number, tiles: Int32Array, kinds: CellKind[], panels: Panel[],
 *   layers: (Numbers | Trail | Marks)[], chapters: Chapter[], clocks: Int32Array, choices: Int32Array,
 *   focuses: Int32Array, readingTimes: Record<number, number>, answer: string,
 *   templates: {pieces: string[], holes: Int32Array[]}[], colours: Themed<{text: number, muted: number}>}} Trace
 */
/**
 * @template L
 * @typedef {{layer: L, from: number, to: number}} Shown the part of a layer that a step shows
 */

const Pen = { LIFTED: 0, LINE: 1, ARROW: 2 };
/** Trails and marks are placed in tenths of a cell. */
const TENTHS = 10;

/**
 * @param {string} packed
 * @returns {Promise<Trace>}
 */
async function unpack(packed) {
  const binary = atob(packed);
  const deflated = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const outlineEnd = bytes.indexOf("\n".charCodeAt(0));

  let at = outlineEnd + 1;
  const nextNumber = () => {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      number |= (bytes[at] & 0x7f) << shift;
      if (bytes[at++] < 0x80) return number;
    }
  };
  /** @type {Int32Array[]} */
  const columns = [];
  while (at < bytes.length) {
    const column = new Int32Array(nextNumber());
    for (let index = 0, value = 0; index < column.length; index++) {
      const folded = nextNumber();
      column[index] = value += (folded >>> 1) ^ -(folded & 1);
    }
    columns.push(column);
  }
  const outline = new TextDecoder().decode(bytes.subarray(0, outlineEnd));
  return JSON.parse(outline, (_, value) => (value?.column === undefined ? value : columns[value.column]));
}

/**
 * How many of `times`, which are in order, are at most `clock`.
 * @param {Int32Array} times
 * @param {number} clock
 */
function countUpTo(times, clock) {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] <= clock) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One step, worked out. Its arrays are reused from step to step. */
class Frame {
  static PAST = 1;
  static FRESH = 2;
  static FUTURE = 3;

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.step = -1;
    this.chapter = trace.chapters[0];
    /** For each cell: the age of its number or 0, the number, and the index in `heats` of its layer. */
    this.ages = new Uint8Array(trace.tiles.length);
    this.values = new Int32Array(trace.tiles.length);
    this.owners = new Uint8Array(trace.tiles.length);
    /** @type {Shown<Numbers>[]} */
    this.heats = [];
    /** @type {Shown<Trail>[]} */
    this.trails = [];
    /** @type {Shown<Marks>[]} */
    this.marks = [];
    /** @type {number[] | null} The column and row that the step is about. */
    this.focus = null;
  }

  /** @param {number} step */
  goTo(step) {
    const { clocks, focuses, layers, width } = this.trace;
    const clock = clocks[step];
    this.step = step;
    this.chapter = this.#chapterAt(step);
    this.focus = focuses[step] < 0 ? null : [focuses[step] % width, Math.floor(focuses[step] / width)];
    [this.heats, this.trails, this.marks] = [[], [], []];
    this.ages.fill(0);
    for (const [index, extent] of this.chapter.shows) {
      const layer = layers[index];
      const from = extent === "Now" ? countUpTo(layer.times, clock - 1) : 0;
      const to = extent === "Always" ? layer.times.length : countUpTo(layer.times, clock);
      if (layer.type === "numbers") this.#write({ layer, from, to }, extent, clock);
      else if (layer.type === "trail") this.trails.push({ layer, from, to });
      else this.marks.push({ layer, from, to });
    }
  }

  /** @param {number} step */
  #chapterAt(step) {
    return this.trace.chapters.find((chapter) => step < chapter.end) ?? this.chapter;
  }

  /**
   * How long Play stays on a step, at the usual speed.
   * @param {number} step
   */
  secondsOn(step) {
    return this.trace.readingTimes[step] ?? this.#chapterAt(step).secondsAStep;
  }

  /**
   * @param {Shown<Numbers>} shown
   * @param {Extent} extent
   * @param {number} clock
   */
  #write(shown, extent, clock) {
    const { times, cells, values } = shown.layer;
    const owner = this.heats.push(shown) - 1;
    const firstFresh = extent === "Always" || clock === 0 ? shown.to : countUpTo(times, clock - 1);
    const end = extent === "Forecast" ? times.length : shown.to;
    for (let index = shown.from; index < end; index++) {
      const cell = cells[index];
      this.ages[cell] = index < firstFresh ? Frame.PAST : index < shown.to ? Frame.FRESH : Frame.FUTURE;
      this.values[cell] = values[index];
      this.owners[cell] = owner;
    }
  }

  /** @param {number} cell */
  isColoured(cell) {
    return this.ages[cell] !== 0 && this.ages[cell] !== Frame.FUTURE && this.values[cell] > 0;
  }

  /**
   * @param {number} cell
   * @param {number} theme
   */
  fill(cell, theme) {
    if (!this.isColoured(cell)) return this.trace.kinds[this.trace.tiles[cell]].ground[theme];
    const { shades, greatest } = this.heats[this.owners[cell]].layer;
    const share = (this.values[cell] - 1) / Math.max(greatest - 1, 1);
    return shades[theme][Math.round(share * (shades[theme].length - 1))];
  }

  caption() {
    const { choices, templates } = this.trace;
    const choice = choices[this.step];
    let earlierUses = 0;
    for (let step = 0; step < this.step; step++) if (choices[step] === choice) earlierUses++;
    const { pieces, holes } = templates[choice];
    return pieces.map((piece, index) => piece + (holes[index]?.[earlierUses] ?? "")).join("");
  }

  /**
   * All that is known of a cell, a fact a line. Empty if it is off the map.
   * @param {number} x
   * @param {number} y
   */
  details(x, y) {
    const { panels, kinds, tiles, width } = this.trace;
    const panel = panels.find((it) => x >= it.x && x < it.x + it.width && y >= it.y && y < it.y + it.height);
    if (!panel) return "";
    const cell = y * width + x;
    const place = `(${y - panel.y + 1},${x - panel.x + 1})`;
    const lines = [[panel.name, place, kinds[tiles[cell]].name].filter(Boolean).join(" ")];
    const colon = document.documentElement.lang === "fr" ? " :" : ":";
    for (const { layer, to } of this.heats) {
      const known = this.ages[cell] === Frame.FUTURE ? layer.cells : layer.cells.subarray(0, to);
      const latest = known.lastIndexOf(cell);
      if (latest >= 0 && layer.name) lines.push(`${layer.name}${colon} ${layer.values[latest]}`);
    }
    return lines.join("\n");
  }
}
