// Paints a frame on a canvas, in as much detail as the size of its cells allows.
//
// sheet/map.rs draws the same picture for SVG and GIF, and tests/browser/pictures.js compares the two.

/* global Frame, Pen, TENTHS */
/* exported Painter, paintSwatch, RULER */

/** @typedef {{x: number, y: number, cell: number}} Camera the map's corner and a cell's side, in pixels */

/** Under this, cells are the pixels of a bitmap. */
const SMALLEST_TILE = 12;
/** Under this, cells blur into one another. */
const SMALLEST_SEEN = 2;
/** What must be seen is drawn at least this large. */
const SMALLEST_ICON = 22;
const SMALLEST_FONT = 7.5;
/** The room kept for row and column numbers. */
const RULER = { left: 42, top: 26 };
const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif';

/** @param {number} colour */
const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @type {(x: number, y: number) => boolean} */
const isACentre = (x, y) => x % TENTHS === TENTHS / 2 && y % TENTHS === TENTHS / 2;

/** @param {number} tenths */
const cellAt = (tenths) => (tenths / TENTHS) | 0;

// Of the rows or columns whose middle lies between two places, or else of the one that both are in.
/** @type {(a: number, b: number) => number} */
const firstPassed = (a, b) => cellAt(cellAt(a) === cellAt(b) ? a : Math.min(a, b) + TENTHS / 2 - 1);
/** @type {(a: number, b: number) => number} */
const lastPassed = (a, b) => cellAt(cellAt(a) === cellAt(b) ? a : Math.max(a, b) - TENTHS / 2);

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.lineCap = context.lineJoin = "round";
  return context;
}

/**
 * Writes words whose digits are centred on `y`.
 * @param {CanvasRenderingContext2D} context
 * @param {string} words
 * @param {number[]} at
 * @param {{size: number, colour: number, weight?: number, align?: CanvasTextAlign}} font
 */
function write(context, words, [x, y], { size, colour, weight = 500, align = "center" }) {
  const font = `${weight} ${Math.round(size)}px ${FONT}`;
  if (context.font !== font) context.font = font;
  context.textAlign = align;
  context.fillStyle = css(colour);
  context.fillText(words, x, y + 0.36 * size);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Icon} icon
 * @param {number[]} centre
 * @param {number} side
 */
function paintIcon(context, icon, [x, y], side) {
  for (const { points, width, colour } of icon.strokes) {
    context.beginPath();
    // A canvas drops a line of no length, where we want a disc.
    points.forEach(([dx, dy], index) => context.lineTo(x + dx * side + index * 0.01, y + dy * side));
    context.lineWidth = width * side;
    context.strokeStyle = css(colour);
    context.stroke();
  }
  if (icon.letter && side >= SMALLEST_TILE) {
    write(context, icon.letter[0], [x, y], { size: Math.max(0.44 * side, 10), colour: icon.letter[1], weight: 700 });
  }
}

/**
 * The sample beside a name in the legend.
 * @param {LegendEntry} entry
 * @param {number} theme
 */
function paintSwatch({ ground, shades, line, icon }, theme) {
  const side = 64;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = contextOf(canvas);
  const colours = shades?.[theme] ?? (ground ?? line)?.slice(theme, theme + 1) ?? [];
  const gradient = context.createLinearGradient(0, 0, side, 0);
  colours.forEach((colour, index) => gradient.addColorStop(index / colours.length, css(colour)));
  context.fillStyle = gradient;
  const height = line ? side / 5 : side;
  context.roundRect(0, (side - height) / 2, side, height, side / 6);
  context.fill();
  if (icon?.[theme]) paintIcon(context, icon[theme], [side / 2, side / 2], side);
  return canvas;
}

class Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Frame} frame
   */
  constructor(canvas, frame) {
    const { width, height, tiles, kinds } = frame.trace;
    this.canvas = canvas;
    this.context = contextOf(canvas);
    this.frame = frame;
    this.camera = { x: 0, y: 0, cell: 1 };
    this.theme = 0;
    /** The cells in view, the right and bottom ones excluded. */
    this.view = { left: 0, top: 0, right: width, bottom: height };
    this.image = new ImageData(1, 1);
    this.buffer = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
    /** @type {number[]} The cells that must be seen at any scale, the rarest last so that none hides them. */
    this.landmarks = [];
    tiles.forEach((tile, cell) => kinds[tile].leastSide > 0 && this.landmarks.push(cell));
    this.landmarks.sort((a, b) => kinds[tiles[b]].count - kinds[tiles[a]].count);
  }

  /**
   * @param {Camera} camera
   * @param {number} theme
   */
  paint(camera, theme) {
    const { canvas, frame } = this;
    const { clientWidth, clientHeight } = canvas;
    // Setting the size also clears the canvas.
    canvas.width = Math.round(clientWidth * devicePixelRatio);
    canvas.height = Math.round(clientHeight * devicePixelRatio);
    Object.assign(this, { camera, theme, context: contextOf(canvas) });
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.view = {
      left: Math.max(0, Math.floor((RULER.left - camera.x) / camera.cell)),
      top: Math.max(0, Math.floor((RULER.top - camera.y) / camera.cell)),
      right: Math.min(frame.trace.width, Math.ceil((clientWidth - camera.x) / camera.cell)),
      bottom: Math.min(frame.trace.height, Math.ceil((clientHeight - camera.y) / camera.cell)),
    };

    // Strokes would run into one blot where a long trail winds among tiny cells.
    const dense = frame.trails.filter(({ from, to }) => camera.cell < SMALLEST_SEEN && to - from > 4000);
    if (camera.cell >= SMALLEST_TILE) this.#tiles();
    else this.#bitmap(dense);
    for (const trail of frame.trails) if (!dense.includes(trail)) this.#trail(trail);
    const covered = this.#icons();
    if (camera.cell >= SMALLEST_TILE) this.#numbers(covered);
    this.#rulers();
  }

  /**
   * From cells to pixels.
   * @param {number} x
   * @param {number} y
   */
  #at(x, y) {
    return [this.camera.x + x * this.camera.cell, this.camera.y + y * this.camera.cell];
  }

  /** @param {(cell: number, x: number, y: number) => void} visit */
  #eachCell(visit) {
    const { left, top, right, bottom } = this.view;
    const { width } = this.frame.trace;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(y * width + x, x, y);
  }

  /**
   * Visits the cells in view whose middle a trail passes.
   * @param {Shown<Trail>} trail
   * @param {(x: number, y: number) => void} visit
   */
  #eachCellOf({ layer: { xs, ys, pens }, from, to }, visit) {
    const { left, top, right, bottom } = this.view;
    for (let end = from + 1; end < to; end++) {
      if (pens[end] === Pen.LIFTED) continue;
      const firstX = Math.max(left, firstPassed(xs[end - 1], xs[end]));
      const lastX = Math.min(right - 1, lastPassed(xs[end - 1], xs[end]));
      const lastY = Math.min(bottom - 1, lastPassed(ys[end - 1], ys[end]));
      for (let y = Math.max(top, firstPassed(ys[end - 1], ys[end])); y <= lastY; y++) {
        for (let x = firstX; x <= lastX; x++) visit(x, y);
      }
    }
  }

  /** @param {number} cell */
  #ink(cell) {
    return this.frame.heats[this.frame.owners[cell]].layer.ink[this.theme];
  }

  #tiles() {
    const { context, frame, theme } = this;
    const side = this.camera.cell;
    const gap = side >= 28 ? 2 : 1;
    /** @type {(corner: number[], inset: number, colour: number) => void} */
    const tile = ([x, y], inset, colour) => {
      const inner = side - gap - 2 * inset;
      context.fillStyle = css(colour);
      if (side < 20) return context.fillRect(x + inset + 1, y + inset + 1, inner, inner);
      context.beginPath();
      context.roundRect(x + inset + 1, y + inset + 1, inner, inner, 0.12 * side - inset);
      context.fill();
    };
    this.#eachCell((cell, x, y) => {
      if (frame.trace.kinds[frame.trace.tiles[cell]].outside) return;
      const fresh = frame.ages[cell] === Frame.FRESH;
      if (fresh) tile(this.#at(x, y), 0, this.#ink(cell));
      tile(this.#at(x, y), fresh ? gap : 0, frame.fill(cell, theme));
    });
  }

  /** @param {Shown<Trail>[]} trails */
  #bitmap(trails) {
    const { context, frame, theme, buffer, camera } = this;
    const { left, top, right, bottom } = this.view;
    // Of a very long map, no more cells are sampled than a canvas can hold.
    const stride = Math.ceil(Math.max(right - left, bottom - top) / 4096);
    const [width, height] = [Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride)];
    if (!(width > 0 && height > 0)) return;
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(buffer, { width, height });
    }
    const pixels = new DataView(this.image.data.buffer);
    const { ages, trace } = frame;
    const grounds = trace.kinds.map((kind) => (camera.cell < 2 * SMALLEST_SEEN ? kind.distant : kind.ground)[theme]);
    // This runs for up to two million cells at each step, so it is kept to plain loops.
    for (let y = top, at = 0; y < bottom; y += stride) {
      for (let cell = y * trace.width + left, end = cell + right - left; cell < end; cell += stride, at += 4) {
        let colour = grounds[trace.tiles[cell]];
        if (ages[cell] === Frame.PAST) colour = frame.fill(cell, theme);
        else if (ages[cell] === Frame.FRESH) colour = this.#ink(cell);
        pixels.setInt32(at, (colour << 8) | 0xff);
      }
    }
    for (const trail of trails) {
      const pixel = (trail.layer.ink[theme] << 8) | 0xff;
      this.#eachCellOf(trail, (x, y) => {
        pixels.setInt32(4 * ((((y - top) / stride) | 0) * width + (((x - left) / stride) | 0)), pixel);
      });
    }
    contextOf(buffer).putImageData(this.image, 0, 0);
    context.imageSmoothingEnabled = camera.cell * devicePixelRatio < 3;
    const [x, y] = this.#at(left, top);
    const [across, down] = [right - left, bottom - top].map((cells) => Math.max(cells * camera.cell, 2));
    context.drawImage(buffer, x, y, across, down);
  }

  /** @param {Shown<Trail>} trail */
  #trail({ layer: { xs, ys, pens, bold, ink }, from, to }) {
    const { context, view } = this;
    const side = this.camera.cell;
    const width = bold ? Math.max(0.11 * side, 2.5) : Math.max(0.055 * side, 1);
    const reach = 0.07 * side + 0.8 * width;
    /** @type {(places: Int32Array, end: number, first: number, last: number) => boolean} */
    const crosses = (places, end, first, last) =>
      Math.max(places[end - 1], places[end]) >= first * TENTHS && Math.min(places[end - 1], places[end]) <= last * TENTHS;
    context.beginPath();
    for (let end = from + 1, penAt = -1; end < to; end++) {
      if (pens[end] === Pen.LIFTED) continue;
      if (!crosses(xs, end, view.left, view.right) || !crosses(ys, end, view.top, view.bottom)) continue;
      const [startX, startY] = this.#at(xs[end - 1] / TENTHS, ys[end - 1] / TENTHS);
      const [x, y] = this.#at(xs[end] / TENTHS, ys[end] / TENTHS);
      if (penAt !== end - 1) context.moveTo(startX, startY);
      context.lineTo(x, y);
      penAt = end;
      if (pens[end] === Pen.ARROW && side >= SMALLEST_TILE) {
        // On the very middle of a cell, a head would be lost in the turn that the line may take there.
        const setback = isACentre(xs[end], ys[end]) ? 0.14 * side : 0;
        const [dx, dy] = [Math.sign(x - startX), Math.sign(y - startY)];
        const back = setback + reach;
        context.moveTo(x - back * dx - reach * dy, y - back * dy + reach * dx);
        context.lineTo(x - setback * dx, y - setback * dy);
        context.lineTo(x - back * dx + reach * dy, y - back * dy - reach * dx);
        penAt = -1;
      }
    }
    context.lineWidth = width;
    context.strokeStyle = css(ink[this.theme]);
    context.stroke();
  }

  /** Paints badges and figures, and returns the cells whose middle they hide. */
  #icons() {
    const { context, frame, theme } = this;
    const { kinds, tiles, width } = frame.trace;
    const cellSide = this.camera.cell;
    /** @type {Set<number>} */
    const covered = new Set();
    /** @param {number} cell */
    const badge = (cell) => {
      const { icon, leastSide } = kinds[tiles[cell]];
      if (!icon[theme]) return;
      const centre = this.#at((cell % width) + 0.5, Math.floor(cell / width) + 0.5);
      paintIcon(context, icon[theme], centre, Math.max(cellSide, leastSide));
      covered.add(cell);
    };
    if (cellSide >= SMALLEST_TILE) this.#eachCell((cell) => kinds[tiles[cell]].leastSide > 0 || badge(cell));
    this.landmarks.forEach(badge);

    const crowded = frame.marks.reduce((count, { from, to }) => count + to - from, 0) > 40;
    for (const { layer, from, to } of frame.marks) {
      for (let index = from; index < to; index++) {
        const [x, y] = [layer.xs[index] / TENTHS, layer.ys[index] / TENTHS];
        if (x < this.view.left || x > this.view.right || y < this.view.top || y > this.view.bottom) continue;
        const icon = layer.icons[layer.figures[index]][theme];
        const centred = isACentre(layer.xs[index], layer.ys[index]);
        const least = crowded && icon.opaque ? Math.min(SMALLEST_ICON, 3 * cellSide) : SMALLEST_ICON;
        const side = centred ? Math.max(cellSide, least) : Math.max(cellSide / 2, SMALLEST_ICON);
        if (side >= SMALLEST_SEEN) paintIcon(context, icon, this.#at(x, y), side);
        if (icon.opaque && centred) covered.add(Math.floor(y) * width + Math.floor(x));
      }
    }
    return covered;
  }

  /** @param {Set<number>} covered */
  #numbers(covered) {
    const { context, frame } = this;
    const { text, muted } = frame.trace.colours[this.theme];
    const side = this.camera.cell;
    for (const trail of frame.trails.filter(({ layer }) => layer.bold)) {
      this.#eachCellOf(trail, (x, y) => covered.add(y * frame.trace.width + x));
    }
    const digits = Math.max(...frame.heats.map(({ layer }) => String(layer.greatest).length));
    const usualSize = side * Math.min(1.35 / digits, side < 28 ? 0.6 : 0.42);
    this.#eachCell((cell, x, y) => {
      if (frame.ages[cell] === 0) return;
      const words = String(frame.values[cell]);
      const colour = frame.isColoured(cell) ? text : muted;
      const size = covered.has(cell) ? side * Math.min(0.56 / words.length, 0.25) : usualSize;
      if (size < SMALLEST_FONT) return;
      if (!covered.has(cell)) return write(context, words, this.#at(x + 0.5, y + 0.5), { size, colour });
      const [left, top] = this.#at(x + 0.06, y + 0.06);
      context.beginPath();
      context.roundRect(left, top, (0.6 * words.length + 0.25) * size, 1.05 * size, size / 4);
      context.fillStyle = css(frame.fill(cell, this.theme));
      context.fill();
      write(context, words, [left + 0.1 * size, top + 0.52 * size], { size, colour, align: "left" });
    });
  }

  /** They stay in view when the map is scrolled. */
  #rulers() {
    const { context, camera, view, canvas } = this;
    const { panels, colours, width } = this.frame.trace;
    const size = Math.min(Math.max(camera.cell / 4, 11), 16);
    const font = { size, colour: colours[this.theme].muted, weight: 400 };
    const [left, top] = [Math.max(camera.x, RULER.left), Math.max(camera.y, RULER.top)];
    const overflow = Math.max(0, SMALLEST_ICON - camera.cell) / 2;
    if (camera.x < RULER.left) context.clearRect(0, 0, RULER.left, canvas.clientHeight);
    if (camera.y < RULER.top) context.clearRect(0, 0, canvas.clientWidth, RULER.top);
    /** @param {number} pixels the least room for a number */
    const stride = (pixels) => {
      const power = 10 ** Math.floor(Math.log10(Math.max(pixels / camera.cell, 1)));
      return power * ([1, 2, 5].find((digit) => digit * power * camera.cell >= pixels) ?? 10);
    };
    const [across, down] = [stride(String(width).length * 7 + 10), stride(16)];
    for (let x = view.left; x < view.right; x++) {
      const panel = panels.find((it) => x >= it.x && x < it.x + it.width);
      if (!panel || (x - panel.x + 1) % across !== 0) continue;
      write(context, String(x - panel.x + 1), [this.#at(x + 0.5, 0)[0], top - 10 - overflow], font);
    }
    for (let y = view.top; y < view.bottom; y++) {
      const panel = panels.find((it) => y >= it.y && y < it.y + it.height);
      if (!panel || (y - panel.y + 1) % down !== 0) continue;
      write(context, String(y - panel.y + 1), [left - 6 - overflow, this.#at(0, y + 0.5)[1]], { ...font, align: "right" });
    }
  }
}
