// Small helpers for the document. Text only ever enters it as text.
// SPDX-License-Identifier: GPL-3.0-or-later

/** @template {Element} T @param {string} id @param {new () => T} type */
export function typed(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`the page lacks #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {(Node | string)[]} children */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** Leaves equal text alone, so that it can be selected. @param {string} id @param {string} text */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Marks one of a group's buttons as the chosen one. @param {string} id @param {string} value */
export function press(id, value) {
  for (const button of byId(id).querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.value === value));
  }
}

/** @param {import("../module/burgh.js").Picture} picture */
export function toCanvas({ pixels, width, height }, canvas = make("canvas")) {
  Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}

export const number = new Intl.NumberFormat("en").format;
/** @param {number} amount */
export const money = (amount) => `${amount < 0 ? "−" : ""}$${number(Math.abs(amount))}`;
/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** "fire-station" becomes "Fire station". @param {string} name */
export const label = (name) => capital(name.replace(/[-_]/g, " "));
