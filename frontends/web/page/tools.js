// The palette. A stroke becomes the text of a command, which the engine prices, refuses or does.
// SPDX-License-Identifier: GPL-3.0-or-later
import { clamp } from "./camera.js";
import { byId, capital, label, make, money, number, press, toCanvas } from "./elements.js";
import { notify } from "./notices.js";

/** @import { Burgh, Outcome, Place, Rectangle } from "../module/burgh.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Game } from "./game.js" */

/** What a drag does with each tool.
 * @type {Record<string, "pan" | "fill" | "line" | "move">} */
const DRAGS = {
  look: "pan",
  bulldoze: "fill",
  road: "line",
  wire: "line",
  residential: "fill",
  commercial: "fill",
  industrial: "fill",
  coal: "move",
  rail: "line",
  park: "fill",
  "police-station": "move",
  "fire-station": "move",
  stadium: "move",
  nuclear: "move",
  seaport: "move",
  airport: "move",
};
const QUOTE_GAP = 28;

/** @param {string} tool */
const isKind = (tool) => !["look", "bulldoze", "undo"].includes(tool);

/** @param {string} name */
function sign(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `#${name}-sign`);
  svg.append(use);
  return svg;
}

/** @param {Outcome} outcome */
function describeOutcome({ reason, cost, skipped }) {
  if (reason) return capital(reason) + (cost > 0 ? ` (${money(cost)})` : "");
  return money(cost) + (skipped ? `, ${number(skipped)} blocked` : "");
}

export class Tools {
  #tool = "look";
  #game;
  #camera;
  /** @type {Place | null} */
  #pointer = null;
  /** @type {Place | null} The tile where the stroke began. */
  #anchor = null;

  /** @param {Burgh} burgh @param {Game} game @param {Camera} camera */
  constructor(burgh, game, camera) {
    this.#game = game;
    this.#camera = camera;
    for (const tool of [...Object.keys(DRAGS), "undo"]) {
      const icon = isKind(tool) ? toCanvas(burgh.icon(tool)) : sign(tool);
      const button = make("button", icon, label(tool.replace("-station", "")), make("small"));
      button.value = tool;
      button.onclick = () => (tool === "undo" ? this.undo() : this.#choose(tool));
      byId("tools").append(button);
    }
  }

  get isBuilding() {
    return this.#tool !== "look";
  }

  /** For a new city, whose rules set the prices. */
  reset() {
    this.#choose("look");
    for (const { value, lastChild } of byId("tools").querySelectorAll("button")) {
      if (isKind(value) && lastChild) lastChild.textContent = money(this.#game.city.price(value).price);
    }
  }

  /** @param {string} tool */
  #choose(tool) {
    this.#tool = tool;
    this.cancel();
    press("tools", tool);
    byId("map").classList.toggle("building", this.isBuilding);
  }

  /** @param {Place | null} point */
  aim(point) {
    this.#pointer = point;
  }

  /** @param {Place} point */
  begin(point) {
    this.aim(point);
    this.#anchor = this.#stroke() && this.#camera.tileAt(point);
  }

  cancel() {
    this.#anchor = this.#pointer = null;
  }

  escape() {
    if (this.#anchor) this.cancel();
    else this.#choose("look");
  }

  commit() {
    const stroke = this.#anchor && this.#stroke();
    this.#anchor = null;
    if (stroke) this.#game.order(stroke.command);
  }

  undo() {
    this.#game.order("undo");
  }

  /** @param {Place} point */
  inspect(point) {
    const tile = this.#camera.tileAt(point);
    if (!this.#isOnMap(tile)) return;
    const { kind, people, obstacles } = this.#game.city.query(tile.x, tile.y);
    const facts = [...(people ? [`${number(people)} people`] : []), ...obstacles.map(label)];
    notify([`${label(kind)} at ${tile.x},${tile.y}`, ...facts].join(" · "));
  }

  /** @param {Place} tile */
  #isOnMap({ x, y }) {
    return x >= 0 && y >= 0 && x < this.#game.city.width && y < this.#game.city.height;
  }

  /** @returns {{command: string, area: Rectangle} | null} */
  #stroke() {
    if (!this.isBuilding || !this.#pointer) return null;
    const { city } = this.#game;
    const drag = DRAGS[this.#tool];
    const to = this.#camera.tileAt(this.#pointer);
    if (!this.#anchor && !this.#isOnMap(to)) return null;
    const from = (drag !== "move" && this.#anchor) || to;
    const side = isKind(this.#tool) ? city.price(this.#tool).side : 1;

    /** The first and last building's places along one axis, a whole number of buildings apart.
     * @param {number} start @param {number} end @param {number} length */
    function span(start, end, length) {
      const [first, last] = [start, end].map((tile) => clamp(tile - ((side - 1) >> 1), 0, length - side));
      return [first, last - ((last - first) % side)];
    }
    const [x0, x1] = span(from.x, to.x, city.width);
    const [y0, y1] = span(from.y, to.y, city.height);
    const [x, y] = [Math.min(x0, x1), Math.min(y0, y1)];
    const area = { x, y, width: Math.abs(x1 - x0) + side, height: Math.abs(y1 - y0) + side };
    const verb = isKind(this.#tool) ? `build ${this.#tool}` : this.#tool;
    if (x0 === x1 && y0 === y1) return { area, command: `${verb} ${x},${y}` };
    if (drag === "fill") {
      const whole = `${verb} ${x},${y} ${x + area.width - 1},${y + area.height - 1}`;
      const around = `${whole} skip-blocked`;
      const { ok, tiles } = city.plan(around);
      // If all is blocked, only the whole is refused with a reason.
      return { area, command: ok && !tiles ? whole : around };
    }
    const corner = area.width >= area.height ? `${x1},${y0}` : `${x0},${y1}`;
    return { area: { x: x1, y: y1, width: 1, height: 1 }, command: `${verb} ${x0},${y0} ${corner} ${x1},${y1}` };
  }

  /** Shows the stroke's price or refusal, and returns its command. */
  quote() {
    const stroke = this.#stroke();
    const [outline, quote, map] = ["outline", "quote", "map"].map(byId);
    outline.hidden = quote.hidden = !stroke;
    if (!stroke || !this.#pointer) return undefined;
    const outcome = this.#game.city.plan(stroke.command);
    const isBlockedLine = DRAGS[this.#tool] === "line" && outcome.at;
    const box = this.#camera.boxOf({ ...stroke.area, ...(isBlockedLine ? outcome.at : {}) });
    outline.className = quote.className = outcome.ok ? "" : "refused";
    outline.style.cssText = `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
    quote.textContent = describeOutcome(outcome);
    // Above the pointer, where no finger hides it.
    const left = clamp(this.#pointer.x + QUOTE_GAP, 0, map.clientWidth - quote.offsetWidth);
    const top = clamp(this.#pointer.y - QUOTE_GAP - quote.offsetHeight, 0, map.clientHeight - quote.offsetHeight);
    quote.style.cssText = `left: ${left}px; top: ${top}px`;
    return stroke.command;
  }
}
