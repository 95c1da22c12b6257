// The city on the page: its speed, its news, and whether it has been saved.
// SPDX-License-Identifier: GPL-3.0-or-later
import { download } from "./downloads.js";
import { capital, press } from "./elements.js";
import { complain, notify } from "./notices.js";

/** @import { City, Place } from "../module/burgh.js" */

const USUAL_SPEED = 24; // phases a second
const QUIET_EVENTS = ["departure", "ship-horn", "monster-roar", "traffic-jam", "building-lost", "explosion", "tax-day"];

export class Game {
  speed = 0;
  #lastSpeed = USUAL_SPEED;
  /** @type {number | null} When it was opened or saved; null for the town that greets a visitor. */
  #savedStep = null;
  #orders = 0;
  #savedOrders = 0;

  /** @param {City} greeting */
  constructor(greeting) {
    this.city = greeting;
    this.setSpeed(USUAL_SPEED);
  }

  get isGreeting() {
    return this.#savedStep === null && this.#orders === 0;
  }

  get isUnsaved() {
    return !this.isGreeting && (this.#orders !== this.#savedOrders || this.#savedStep !== this.city.statistics().step);
  }

  /** @param {City} city */
  replace(city) {
    this.city.close();
    this.city = city;
    this.#savedStep = city.statistics().step;
    this.#savedOrders = this.#orders;
    // A fast clock would run through a scenario before it is seen.
    this.#lastSpeed = USUAL_SPEED;
    this.setSpeed(this.speed && USUAL_SPEED);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#lastSpeed = speed || this.#lastSpeed;
    press("speeds", String(speed));
  }

  togglePause() {
    this.setSpeed(this.speed ? 0 : this.#lastSpeed);
  }

  /** @param {string} command */
  order(command) {
    const { reason } = this.city.plan(command);
    if (reason) {
      notify(`${capital(reason)}.`);
    } else {
      this.city.do(command);
      this.#orders++;
    }
  }

  /** @param {boolean} inOffice */
  setMayor(inOffice) {
    this.city.setMayor(inOffice);
    this.#orders++;
  }

  async save() {
    const { city } = this;
    const orders = this.#orders;
    const saving = city.save();
    const { step } = city.statistics();
    download(new Blob([await saving]), city.name, "burgh");
    if (city !== this.city) return;
    this.#savedStep = step;
    this.#savedOrders = orders;
  }

  /** @param {number} milliseconds @param {(place: Place) => void} goTo */
  advance(milliseconds, goTo) {
    const hasEnded = this.city.advance(milliseconds, this.speed);
    for (const { kind, text, at } of this.city.events()) {
      if (!QUIET_EVENTS.includes(kind)) notify(text, at ? () => goTo(at) : undefined);
    }
    if (hasEnded) this.#announceEnd();
  }

  #announceEnd() {
    const { altered, divergence, verified } = this.city.progress();
    this.setSpeed(0);
    if (divergence && !altered) complain(divergence);
    else if (verified && !altered) notify(`The replay is over, and true to its record. Hash ${this.city.hash()}.`);
    else notify("The scenario is over. You may play on.");
  }
}
