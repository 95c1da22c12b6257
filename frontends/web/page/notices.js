// Messages at the foot of the map.
// SPDX-License-Identifier: GPL-3.0-or-later
import { byId, make, typed } from "./elements.js";

const MOST_NOTICES = 3;
const NOTICE_MILLISECONDS = 6000;
const PROBLEM_MILLISECONDS = 15000;

/** @param {HTMLElement} notice @param {number} milliseconds */
function post(notice, milliseconds) {
  const list = byId("notices");
  if ([...list.children].some((other) => other.textContent === notice.textContent)) return;
  list.append(notice);
  // A busy city must not push a problem out of sight.
  if (list.children.length > MOST_NOTICES) (list.querySelector(":not(.problem)") ?? list.children[0]).remove();
  setTimeout(() => notice.remove(), milliseconds);
}

/** @param {string} text @param {() => void} [show] goes to the place */
export function notify(text, show) {
  const notice = make(show ? "button" : "p", text);
  notice.onclick = show ?? null;
  post(notice, NOTICE_MILLISECONDS);
}

/** @param {unknown} problem */
export function complain(problem) {
  const text = problem instanceof Error ? problem.message : String(problem);
  if (typed("start", HTMLDialogElement).open) {
    Object.assign(byId("start-problem"), { textContent: text, hidden: false }).scrollIntoView({ block: "nearest" });
  } else {
    post(Object.assign(make("p", text), { className: "problem" }), PROBLEM_MILLISECONDS);
  }
}

export function clearNotices() {
  byId("notices").replaceChildren();
}
