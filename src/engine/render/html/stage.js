// The window on the map: what part of it shows, and the details of one cell.

/* global Painter, RULER, listenToGestures */
/* exported Stage, currentTheme */

/** A cell's side in pixels: the most when the whole map is shown, and the most that zooming reaches. */
const LARGEST_FITTED_CELL = 128;
const LARGEST_CELL = 192;
/** Within another page, a small map need not fill the screen. */
const EMBEDDED_CELL = 64;
/** Free room at the right and the bottom, for icons that overflow their cell. */
const EDGE = 12;

/** 0 for light, 1 for dark. */
function currentTheme() {
  const chosen = document.documentElement.dataset.theme;
  return Number(chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

class Stage {
  /**
   * @param {HTMLElement} element
   * @param {Frame} frame
   */
  constructor(element, frame) {
    this.frame = frame;
    this.canvas = /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
    this.cursor = /** @type {HTMLElement} */ (element.querySelector(".cursor"));
    this.details = /** @type {HTMLElement} */ (element.querySelector(".details"));
    this.painter = new Painter(this.canvas, frame);
    /** @type {Camera | null} Null while the whole map is shown. */
    this.zoomed = null;
    /** @type {number[] | null} The column and row whose details are shown. They stay as the view moves. */
    this.inspected = null;
    this.painting = false;

    const { width, height } = frame.trace;
    const tallest = `min(${height * EMBEDDED_CELL}px, ${(82 * height) / width}vw)`;
    element.style.setProperty("--stage-height", `calc(${tallest} + ${RULER.top + EDGE}px)`);
    this.observer = new ResizeObserver(() => this.repaint());
    this.observer.observe(element);
    listenToGestures(this.canvas, {
      hover: (at) => this.inspect(at && this.#cellUnder(at)),
      tap: (at, byTouch) => {
        const cell = this.#cellUnder(at);
        this.inspect(byTouch && String(cell) === String(this.inspected) ? null : cell);
      },
      drag: (by) => {
        this.inspect(null);
        this.#slide(by);
      },
      zoom: (factor, around) => this.zoom(factor, around),
    });
  }

  /** However often it is called, paints once before the screen is next refreshed. */
  repaint() {
    if (this.painting) return;
    this.painting = true;
    requestAnimationFrame(() => {
      this.painting = false;
      if (this.canvas.clientWidth === 0) return;
      const { x, y, cell } = this.#camera();
      this.canvas.classList.toggle("zoomed", this.zoomed !== null);
      // Whole pixels keep the tiles sharp. The camera itself is not rounded, or slow moves would be lost.
      this.painter.paint({ x: Math.round(x), y: Math.round(y), cell }, currentTheme());
      this.#showDetails();
    });
  }

  /**
   * @param {number} factor
   * @param {number[]} [around] the pixel that stays still. Without it, the view centres on what is being looked at
   */
  zoom(factor, around) {
    const { x, y, cell } = this.#camera();
    const [pivotX, pivotY] = around ?? this.#middle();
    const side = Math.min(cell * factor, LARGEST_CELL);
    const camera = { x: pivotX - ((pivotX - x) * side) / cell, y: pivotY - ((pivotY - y) * side) / cell, cell: side };
    // The margin absorbs rounding alone, so that zooming in and out again shows the whole map.
    this.zoomed = side > this.#fittingCell() * (1 + 1e-9) ? camera : null;
    const subject = around ? undefined : [this.inspected, this.frame.focus].find((it) => it && this.#shows(it, { x, y, cell }));
    if (subject) this.#centreOn(subject);
    this.repaint();
  }

  /** Shows a new step, bringing the cell that it is about into view. */
  follow() {
    const { focus } = this.frame;
    if (focus && !this.#shows(focus, this.#camera())) this.#centreOn(focus);
    this.repaint();
  }

  /**
   * Moves the view by a quarter of its size.
   * @param {number[]} direction
   */
  pan([dx, dy]) {
    const [across, down] = this.#room();
    this.#slide([(-dx * across) / 4, (-dy * down) / 4]);
  }

  /** @param {number[] | null} cell */
  inspect(cell) {
    this.inspected = cell;
    this.#showDetails();
  }

  /**
   * Inspects the next cell, and keeps it in the middle of the view. The first call only picks where to start.
   * @param {number[]} direction
   */
  moveCursor([dx, dy]) {
    const { inspected, frame } = this;
    const inView = [inspected, frame.focus].find((cell) => cell && this.#shows(cell, this.#camera()));
    const [x, y] = inView ?? this.#cellUnder(this.#middle());
    const stride = inView && inView === inspected ? 1 : 0;
    this.inspected = [clamp(x + stride * dx, 0, frame.trace.width - 1), clamp(y + stride * dy, 0, frame.trace.height - 1)];
    this.#centreOn(this.inspected);
    this.repaint();
  }

  /** @param {number[]} by in pixels */
  #slide([dx, dy]) {
    if (!this.zoomed) return;
    const { x, y, cell } = this.#camera();
    this.zoomed = { x: x + dx, y: y + dy, cell };
    this.repaint();
  }

  /** @param {number[]} cell */
  #centreOn([column, row]) {
    if (!this.zoomed) return;
    const [[x, y], { cell }] = [this.#middle(), this.zoomed];
    this.zoomed = { x: x - (column + 0.5) * cell, y: y - (row + 0.5) * cell, cell };
  }

  /**
   * Whether all of a cell is in view, or as much of it as there is room for.
   * @param {number[]} cell
   * @param {Camera} camera
   */
  #shows([column, row], { x, y, cell }) {
    const [[middleX, middleY], [across, down]] = [this.#middle(), this.#room()];
    /** @type {(offset: number, room: number) => boolean} */
    const fits = (offset, room) => Math.abs(offset) <= Math.abs(room - cell) / 2 + 1;
    return fits(x + (column + 0.5) * cell - middleX, across) && fits(y + (row + 0.5) * cell - middleY, down);
  }

  /** @param {number[]} pixel */
  #cellUnder([left, top]) {
    const { x, y, cell } = this.#camera();
    return [Math.floor((left - x) / cell), Math.floor((top - y) / cell)];
  }

  #room() {
    return [this.canvas.clientWidth - RULER.left - EDGE, this.canvas.clientHeight - RULER.top - EDGE];
  }

  #middle() {
    const [across, down] = this.#room();
    return [RULER.left + across / 2, RULER.top + down / 2];
  }

  #fittingCell() {
    const [across, down] = this.#room();
    const side = Math.min(across / this.frame.trace.width, down / this.frame.trace.height, LARGEST_FITTED_CELL);
    return side >= 8 ? Math.floor(side) : side;
  }

  /** Centres the map where it fits, and elsewhere keeps it against the edges. */
  #camera() {
    const [across, down] = this.#room();
    const { x, y, cell } = this.zoomed ?? { x: 0, y: 0, cell: this.#fittingCell() };
    /** @type {(wanted: number, first: number, spare: number) => number} */
    const placed = (wanted, first, spare) => (spare >= 0 ? first + spare / 2 : clamp(wanted, first + spare, first));
    const { width, height } = this.frame.trace;
    return { x: placed(x, RULER.left, across - width * cell), y: placed(y, RULER.top, down - height * cell), cell };
  }

  #showDetails() {
    const { details, cursor, canvas } = this;
    const { x, y, cell } = this.#camera();
    const [column, row] = this.inspected ?? [-1, -1];
    const [middleX, middleY] = [x + (column + 0.5) * cell, y + (row + 0.5) * cell];
    const inView = middleX + cell / 2 > RULER.left && middleX - cell / 2 < canvas.clientWidth
      && middleY + cell / 2 > RULER.top && middleY - cell / 2 < canvas.clientHeight;
    const onMap = column >= 0 && column < this.frame.trace.width && row >= 0 && row < this.frame.trace.height;
    const words = inView ? this.frame.details(column, row) : "";
    // A screen reader says the details again whenever they are written.
    if (details.textContent !== words) details.textContent = words;
    details.hidden = words === "";
    cursor.hidden = !(inView && onMap);

    const side = Math.max(cell, 6);
    const [left, top] = [middleX - side / 2, middleY - side / 2];
    Object.assign(cursor.style, { left: `${left}px`, top: `${top}px`, width: `${side}px`, height: `${side}px` });
    const above = top - details.offsetHeight - 6;
    details.style.left = `${clamp(middleX - details.offsetWidth / 2, 0, canvas.clientWidth - details.offsetWidth)}px`;
    details.style.top = `${Math.min(above >= 0 ? above : top + side + 6, canvas.clientHeight - details.offsetHeight)}px`;
  }
}
