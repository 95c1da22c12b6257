// A city in play, and a view that draws cities. burgh.d.ts documents both.
// SPDX-License-Identifier: GPL-3.0-or-later
import { BurghError, Resource } from "./bridge.js";
import { compress } from "./files.js";

/** @import { Bridge } from "./bridge.js" */
/** @import * as api from "./burgh.js" */

/** @implements {api.City} */
export class City extends Resource {
  /** @param {Bridge} bridge @param {{handle: number, name: string, width: number, height: number}} opened */
  constructor(bridge, { handle, name, width, height }) {
    super(bridge, handle, "close_city");
    this.name = name;
    this.width = width;
    this.height = height;
  }

  /** @type {api.City["step"]} */
  step(length) {
    const { years = 0, months = 0, cycles = 0, phases = 0, ...others } = length;
    if (typeof length !== "object" || Object.keys(others).length > 0) {
      throw new TypeError("expected years, months, cycles or phases, such as { years: 1 }");
    }
    this.call("step", Number(years), Number(months), Number(cycles), Number(phases));
  }

  finish() {
    this.call("finish");
  }

  /** @type {api.City["advance"]} */
  advance(elapsed, phasesASecond, budget = 8) {
    const rate = Math.min(Math.max(phasesASecond, 0), 2 ** 31 - 1);
    return this.call("advance", Number(elapsed), rate, Number(budget)).ended;
  }

  /** @type {api.City["do"]} */
  do(command) {
    return this.call("command", String(command), true);
  }

  /** @type {api.City["plan"]} */
  plan(command) {
    return this.call("command", String(command), false);
  }

  /** @type {api.City["price"]} */
  price(kind) {
    return this.call("price", String(kind));
  }

  /** @type {api.City["setMayor"]} */
  setMayor(inOffice) {
    this.call("set_mayor", Boolean(inOffice));
  }

  statistics() {
    return this.call("statistics");
  }

  hash() {
    return this.call("hash").hash;
  }

  events() {
    return this.call("events").events;
  }

  /** @type {api.City["query"]} */
  query(x, y) {
    return this.call("query", Number(x), Number(y));
  }

  centre() {
    return this.call("centre").centre;
  }

  progress() {
    return this.call("progress");
  }

  async save() {
    return compress(this.call("save").bytes);
  }
}

/** @implements {api.View} */
export class View extends Resource {
  /** @param {Bridge} bridge */
  constructor(bridge) {
    super(bridge, bridge.call("open_view").handle, "close_view");
  }

  /** @type {api.View["draw"]} */
  draw(city, viewport = {}) {
    if (!(city instanceof City) || city.bridge !== this.bridge) {
      throw new BurghError("the city is not of this view's engine");
    }
    const { scale = 16, x = 0, y = 0, layer, frame = 0, preview } = viewport;
    const { width = city.width * scale, height = city.height * scale } = viewport;
    const place = [width, height, scale, x, y].map(Number);
    return this.picture("draw", city.handle, ...place, layer?.toString(), Number(frame), preview?.toString());
  }

  /** A call that replies with pixels. @param {string} name @param {import("./bridge.js").Argument[]} values */
  picture(name, ...values) {
    const reply = this.call(name, ...values);
    const pixels = new Uint8ClampedArray(this.bridge.memory, reply.pixels, reply.width * reply.height * 4);
    return { ...reply, pixels };
  }
}
