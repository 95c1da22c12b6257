// Turns mouse, touch and keys into panning, zooming and strokes of a tool.
// SPDX-License-Identifier: GPL-3.0-or-later

/** @import { Place } from "../module/burgh.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Tools } from "./tools.js" */

const TAP_PIXELS = 5;
const KEY_PIXELS = 64;
const WHEEL_PIXELS_A_STEP = 100;
const PINCH_STEPS_A_DOUBLING = 2;

/** @param {Place} a @param {Place} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/** @param {HTMLCanvasElement} canvas @param {Camera} camera @param {Tools} tools */
export function watchPointers(canvas, camera, tools) {
  /** @type {Map<number, Place>} Those that are down. */
  const pointers = new Map();
  /** @type {Place | null} Where a press began, for as long as it may be a tap. */
  let tap = null;
  let isPanning = false;

  canvas.onpointerdown = (event) => {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    const isPlain = pointers.size === 1 && event.button === 0;
    tap = isPlain && !tools.isBuilding ? point : null;
    isPanning = !isPlain || !tools.isBuilding;
    if (isPanning) tools.cancel();
    else tools.begin(point);
  };

  canvas.onpointermove = (event) => {
    const point = pointOf(event);
    const last = pointers.get(event.pointerId);
    if (last) pointers.set(event.pointerId, point);
    if (!last || !isPanning) {
      tools.aim(point);
      return;
    }
    if (tap && distance(tap, point) > TAP_PIXELS) tap = null;
    camera.pan((point.x - last.x) / pointers.size, (point.y - last.y) / pointers.size);
    const other = [...pointers.values()].find((place) => place !== point);
    if (other) {
      const growth = (distance(other, point) + 1) / (distance(other, last) + 1);
      const between = { x: (other.x + point.x) / 2, y: (other.y + point.y) / 2 };
      camera.zoom(Math.log2(growth) * PINCH_STEPS_A_DOUBLING, between);
    }
  };

  canvas.onpointerup = (event) => {
    pointers.delete(event.pointerId);
    if (tap) tools.inspect(tap);
    else tools.commit();
  };

  canvas.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
    tools.cancel();
  };

  canvas.onpointerleave = () => tools.aim(null);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    const steps = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY / WHEEL_PIXELS_A_STEP : event.deltaY;
    camera.zoom(-Math.sign(steps) * Math.min(Math.abs(steps), 1), pointOf(event));
  };
}

/** @param {Camera} camera @param {Tools} tools @param {() => void} togglePause */
export function watchKeys(camera, tools, togglePause) {
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => camera.pan(KEY_PIXELS, 0),
    ArrowRight: () => camera.pan(-KEY_PIXELS, 0),
    ArrowUp: () => camera.pan(0, KEY_PIXELS),
    ArrowDown: () => camera.pan(0, -KEY_PIXELS),
    "+": () => camera.zoom(1),
    "=": () => camera.zoom(1),
    "-": () => camera.zoom(-1),
    " ": togglePause,
    Escape: () => tools.escape(),
    "Control+z": () => tools.undo(),
  };
  addEventListener("keydown", (event) => {
    const action = actions[(event.ctrlKey || event.metaKey ? "Control+" : "") + event.key];
    if (!action || event.altKey || document.querySelector("dialog[open], :is(input, select):focus")) return;
    event.preventDefault();
    action();
  });
}
