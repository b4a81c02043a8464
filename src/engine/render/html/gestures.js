// Tells a tap from a drag and a pinch, and reads the wheel.

/* exported listenToGestures */

/**
 * @typedef {object} Gestures what to do about each; places are in pixels from the canvas's corner
 * @property {(at: number[] | null) => void} hover a mouse has moved with no button down, or has left
 * @property {(at: number[], byTouch: boolean) => void} tap
 * @property {(by: number[]) => void} drag
 * @property {(factor: number, around: number[]) => void} zoom
 */

/** No finger stays quite still: up to so many pixels, a touch is still a tap. */
const TAP_SLOP = 8;
/** The pixels in a wheel's pixel, line and page. */
const WHEEL_UNITS = [1, 32, 400];

/** @type {(a: number[], b: number[]) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Gestures} gestures
 */
function listenToGestures(canvas, gestures) {
  /** @type {Map<number, number[]>} The pointers that are down, and where each last had an effect. */
  const pointers = new Map();
  let mayBeTap = false;
  /** @param {MouseEvent} event */
  const placeOf = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    mayBeTap = pointers.size === 1;
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), placeOf(event)];
    if (!from) return gestures.hover(to);
    if (mayBeTap && distance(from, to) <= TAP_SLOP) return;
    mayBeTap = false;
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) gestures.zoom(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1), other);
    else gestures.drag([to[0] - from[0], to[1] - from[1]]);
  });
  canvas.addEventListener("pointerup", (event) => {
    const from = pointers.get(event.pointerId);
    if (from && mayBeTap) gestures.tap(from, event.pointerType !== "mouse");
    pointers.delete(event.pointerId);
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || gestures.hover(null));
  canvas.addEventListener("dblclick", (event) => gestures.zoom(2, placeOf(event)));

  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    // Within a longer page, the bare wheel is for scrolling.
    if (!event.ctrlKey && !canvas.closest(".theatre")) return;
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller turns.
    const pixels = event.deltaY * WHEEL_UNITS[event.deltaMode] * (event.ctrlKey ? 3 : 1);
    gestures.zoom(Math.exp(-Math.max(-100, Math.min(100, pixels)) / 300), placeOf(event));
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
