// The figures, the goal, the overlay's legend and the city hall.
// SPDX-License-Identifier: GPL-3.0-or-later
import { byId, label, make, money, number, setText, toCanvas, typed } from "./elements.js";

/** @import { Burgh, Goal, Progress } from "../module/burgh.js" */
/** @import { Game } from "./game.js" */

const MOST_DEMAND = 2000;
const DEMANDS = /** @type {const} */ (["residential_demand", "commercial_demand", "industrial_demand"]);
const monthName = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" }).format;

const [tax, mayor, disasters] = ["tax", "mayor", "disasters"].map((id) => typed(id, HTMLInputElement));
export const layerChoice = typed("layer", HTMLSelectElement);

/** @param {Burgh} burgh @param {Game} game */
export function connectPanels(burgh, game) {
  layerChoice.append(...burgh.overlays.map(({ name, title }) => new Option(title, name)));
  layerChoice.onchange = () => {
    const overlay = burgh.overlays.find(({ name }) => name === layerChoice.value);
    byId("legend").hidden = !overlay;
    if (!overlay) return;
    const pixels = new Uint8ClampedArray(overlay.ramp);
    toCanvas({ pixels, width: pixels.length / 4, height: 1 }, typed("ramp", HTMLCanvasElement));
    setText("low", overlay.low);
    setText("high", overlay.high);
  };

  const disaster = typed("disaster", HTMLSelectElement);
  disaster.append(...burgh.disasters.map((name) => new Option(label(name), name)));
  disaster.onchange = () => {
    game.order(`disaster ${disaster.value}`);
    disaster.value = "";
  };
  tax.oninput = () => game.order(`tax ${tax.value}`);
  mayor.oninput = () => game.setMayor(mayor.checked);
  disasters.oninput = () => game.order(`disasters ${disasters.checked ? "on" : "off"}`);
}

/** @param {Goal["conditions"][number]} condition */
function conditionRow({ column, isMaximum, bound, value }) {
  const row = make("li", `${label(column)} ${isMaximum ? "≤" : "≥"} ${number(bound)} `, make("b", number(value)));
  row.classList.toggle("met", isMaximum ? value <= bound : value >= bound);
  return row;
}

/** @param {Progress} progress */
function showGoal({ goal, description }) {
  byId("goal").hidden = !goal && !description;
  const titles = { open: `Goal for ${goal?.deadline}`, won: "Goal won", lost: "Goal missed" };
  setText("verdict", goal ? titles[goal.verdict] : "Scenario");
  byId("verdict").className = goal?.verdict ?? "";
  setText("description", goal?.loss ?? description);
  byId("conditions").hidden = goal?.verdict !== "open";
  byId("conditions").replaceChildren(...(goal?.conditions.map(conditionRow) ?? []));
}

/** @param {Game} game */
export function showPanels({ city, speed, isGreeting }) {
  const now = city.statistics();
  setText("date", `${monthName(Date.UTC(2000, now.month - 1))} ${now.year}`);
  setText("population", number(now.population));
  setText("funds", now.unlimited_funds ? "Unlimited" : money(now.funds));
  for (const demand of DEMANDS) byId(demand).style.setProperty("--share", String(now[demand] / MOST_DEMAND));
  setText("score", number(now.score));
  setText("tax-rate", `${now.tax}%`);
  tax.value = String(now.tax);
  mayor.checked = now.mayor;
  disasters.checked = now.disasters;
  if (typed("hall", HTMLDetailsElement).open) setText("hash", speed ? "pause to see" : city.hash());
  if (isGreeting) byId("goal").hidden = true;
  else showGoal(city.progress());
}
