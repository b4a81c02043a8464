// The window on the map: zooming, dragging, pinching, and a cell's details under the pointer.

/* global Painter, RULER */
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

class Stage {
  /**
   * @param {HTMLElement} element
   * @param {Frame} frame
   */
  constructor(element, frame) {
    this.element = element;
    this.frame = frame;
    this.canvas = /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
    this.details = /** @type {HTMLElement} */ (element.querySelector(".details"));
    this.painter = new Painter(this.canvas, frame);
    /** @type {Camera | null} Null while the whole map is shown. */
    this.zoomed = null;
    /** @type {number[] | null} */
    this.hovered = null;
    /** @type {Map<number, number[]>} The pointers that are down, and where. */
    this.pointers = new Map();
    this.painting = false;

    const { width, height } = frame.trace;
    const tallest = `min(${height * EMBEDDED_CELL}px, ${(82 * height) / width}vw)`;
    element.style.setProperty("--stage-height", `calc(${tallest} + ${RULER.top + EDGE}px)`);
    new ResizeObserver(() => this.repaint()).observe(element);
    this.#listen();
  }

  /** However often it is called, paints once before the screen is next refreshed. */
  repaint() {
    if (this.painting) return;
    this.painting = true;
    requestAnimationFrame(() => {
      this.painting = false;
      if (this.canvas.clientWidth === 0) return;
      this.canvas.classList.toggle("zoomed", this.zoomed !== null);
      this.painter.paint(this.#camera(), currentTheme());
      this.#showDetails();
    });
  }

  /**
   * @param {number} factor
   * @param {number[]} [around] the pixel that stays still: by default, where the action is
   */
  zoom(factor, around) {
    const { x, y, cell } = this.#camera();
    const middle = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
    const [pivotX, pivotY] = around ?? this.#focusInView() ?? middle;
    const side = Math.min(cell * factor, LARGEST_CELL);
    const camera = { x: pivotX - ((pivotX - x) * side) / cell, y: pivotY - ((pivotY - y) * side) / cell, cell: side };
    this.zoomed = side > 1.01 * this.#fittingCell() ? camera : null;
    this.repaint();
  }

  /** Shows a new step, bringing the action back into view if it has left. */
  follow() {
    const { zoomed, canvas } = this;
    const { focus } = this.frame;
    if (zoomed && focus && !this.#focusInView()) {
      zoomed.x = canvas.clientWidth / 2 - focus[0] * zoomed.cell;
      zoomed.y = canvas.clientHeight / 2 - focus[1] * zoomed.cell;
    }
    this.repaint();
  }

  #focusInView() {
    if (!this.frame.focus) return null;
    const camera = this.#camera();
    const [x, y] = [camera.x + this.frame.focus[0] * camera.cell, camera.y + this.frame.focus[1] * camera.cell];
    const inView = x > RULER.left && x < this.canvas.clientWidth && y > RULER.top && y < this.canvas.clientHeight;
    return inView ? [x, y] : null;
  }

  #room() {
    return [this.canvas.clientWidth - RULER.left - EDGE, this.canvas.clientHeight - RULER.top - EDGE];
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
    const placed = (wanted, first, spare) =>
      Math.round(spare >= 0 ? first + spare / 2 : Math.min(first, Math.max(first + spare, wanted)));
    const { width, height } = this.frame.trace;
    return { x: placed(x, RULER.left, across - width * cell), y: placed(y, RULER.top, down - height * cell), cell };
  }

  #listen() {
    const { canvas, pointers } = this;
    /** @param {PointerEvent} event */
    const release = (event) => pointers.delete(event.pointerId);
    /** @param {number[] | null} at */
    const hover = (at) => {
      this.hovered = at;
      this.#showDetails();
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
      hover([event.offsetX, event.offsetY]);
    });
    canvas.addEventListener("pointermove", (event) => {
      const at = [event.offsetX, event.offsetY];
      if (pointers.has(event.pointerId)) this.#drag(event.pointerId, at);
      hover(pointers.size > 0 ? null : at);
    });
    canvas.addEventListener("pointerup", release);
    canvas.addEventListener("pointercancel", release);
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hover(null));
    canvas.addEventListener("dblclick", (event) => this.zoom(2, [event.offsetX, event.offsetY]));
    const onWheel = (/** @type {WheelEvent} */ event) => {
      // Within a longer page, the bare wheel is for scrolling.
      if (!event.ctrlKey && !canvas.closest(".theatre")) return;
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 300), [event.offsetX, event.offsetY]);
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }

  /**
   * One pointer moves the map, and two pinch it.
   * @param {number} pointer
   * @param {number[]} to
   */
  #drag(pointer, to) {
    const from = this.pointers.get(pointer) ?? to;
    const other = [...this.pointers].find(([id]) => id !== pointer)?.[1];
    this.pointers.set(pointer, to);
    if (other) {
      /** @param {number[]} at */
      const spread = (at) => Math.max(Math.hypot(at[0] - other[0], at[1] - other[1]), 1);
      this.zoom(spread(to) / spread(from), other);
    } else if (this.zoomed) {
      const { x, y, cell } = this.#camera();
      this.zoomed = { x: x + to[0] - from[0], y: y + to[1] - from[1], cell };
      this.repaint();
    }
  }

  #showDetails() {
    const { details, hovered, canvas } = this;
    const { x, y, cell } = this.#camera();
    const [column, row] = hovered ? [(hovered[0] - x) / cell, (hovered[1] - y) / cell].map(Math.floor) : [-1, -1];
    const words = this.frame.details(column, row);
    details.textContent = words;
    details.hidden = words === "";
    if (!hovered) return;
    const above = hovered[1] - details.offsetHeight - 12;
    details.style.left = `${Math.max(0, Math.min(hovered[0] + 12, canvas.clientWidth - details.offsetWidth))}px`;
    details.style.top = `${above >= 0 ? above : hovered[1] + 20}px`;
  }
}
