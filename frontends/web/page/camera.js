// Which part of the map the canvas shows. Points are in CSS pixels from the canvas's top left.
// SPDX-License-Identifier: GPL-3.0-or-later

/** @import { City, Place, Rectangle } from "../module/burgh.js" */

const SCALES = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
const MOST_DENSITY = 2;
const BUILDING_SCALE = 16; // CSS pixels a tile

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  #canvas;
  #map = { width: 1, height: 1 };
  /** In tiles. */
  #centre = { x: 0, y: 0 };
  /** An index of SCALES, with the fraction that small turns of a wheel add up in. */
  #level = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /** The canvas's pixels to one CSS pixel. */
  get #density() {
    return Math.min(devicePixelRatio, MOST_DENSITY);
  }

  get viewport() {
    const scale = SCALES[Math.round(this.#level)];
    const width = Math.max(1, Math.round(this.#canvas.clientWidth * this.#density));
    const height = Math.max(1, Math.round(this.#canvas.clientHeight * this.#density));
    const x = Math.round(this.#centre.x * scale - width / 2);
    const y = Math.round(this.#centre.y * scale - height / 2);
    return { scale, x, y, width, height };
  }

  get middle() {
    return { x: this.#canvas.clientWidth / 2, y: this.#canvas.clientHeight / 2 };
  }

  /** Starts in the middle of town, close enough to build. @param {City} city */
  visit(city) {
    this.#map = city;
    this.fit();
    const close = SCALES.findIndex((scale) => scale >= BUILDING_SCALE * this.#density);
    if (this.#level >= close) return;
    this.#level = close;
    this.lookAt(city.centre());
  }

  fit() {
    const { width, height } = this.viewport;
    const most = Math.min(width / this.#map.width, height / this.#map.height);
    this.#level = Math.max(0, SCALES.findLastIndex((scale) => scale <= most));
    this.lookAt({ x: this.#map.width / 2, y: this.#map.height / 2 });
  }

  /** @param {Place} tile */
  lookAt({ x, y }) {
    this.#centre = { x: clamp(x, 0, this.#map.width), y: clamp(y, 0, this.#map.height) };
  }

  /** Drags the map along. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    const tiles = this.#density / this.viewport.scale;
    this.lookAt({ x: this.#centre.x - dx * tiles, y: this.#centre.y - dy * tiles });
  }

  /** Keeps what is under `point` there. @param {number} steps */
  zoom(steps, point = this.middle) {
    const dx = point.x - this.middle.x;
    const dy = point.y - this.middle.y;
    const before = this.viewport.scale;
    this.#level = clamp(this.#level + steps, 0, SCALES.length - 1);
    const growth = this.viewport.scale / before - 1;
    this.pan(-dx * growth, -dy * growth);
  }

  /** It may be off the map. @param {Place} point */
  tileAt(point) {
    const { scale, x, y } = this.viewport;
    return {
      x: Math.floor((x + point.x * this.#density) / scale),
      y: Math.floor((y + point.y * this.#density) / scale),
    };
  }

  /** Where some tiles are on the canvas. @param {Rectangle} tiles */
  boxOf(tiles) {
    const { scale, x, y } = this.viewport;
    return {
      x: (tiles.x * scale - x) / this.#density,
      y: (tiles.y * scale - y) / this.#density,
      width: (tiles.width * scale) / this.#density,
      height: (tiles.height * scale) / this.#density,
    };
  }
}
