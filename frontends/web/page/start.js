// The ways to another city: a file, a scenario or a new map.
// SPDX-License-Identifier: GPL-3.0-or-later
import { byId, label, make, setText, typed } from "./elements.js";
import { complain } from "./notices.js";

/** @import { Burgh, City } from "../module/burgh.js" */
/** @import { Game } from "./game.js" */

/** A player may well build in the way of a timeline's command. */
const keepGoing = true;
const MAP_SEEDS = 10000;
const dialog = typed("start", HTMLDialogElement);

export function showStart() {
  byId("start-problem").hidden = true;
  typed("map-seed", HTMLInputElement).value = String(1 + Math.floor(Math.random() * MAP_SEEDS));
  dialog.showModal();
}

/** @param {Game} game */
async function mayReplace(game) {
  if (!game.isUnsaved) return true;
  const question = typed("confirm", HTMLDialogElement);
  setText("question", `Leave ${game.city.name || "this city"} unsaved?`);
  question.returnValue = "cancel";
  question.showModal();
  await new Promise((resolve) => (question.onclose = resolve));
  if (question.returnValue === "save") await game.save();
  return ["save", "discard"].includes(question.returnValue);
}

/** One city, or a scenario with the files that it starts from. @param {Burgh} burgh @param {File[]} chosen */
function openFiles(burgh, chosen) {
  const mains = chosen.length === 1 ? chosen : chosen.filter(({ name }) => /\.scn$/i.test(name));
  if (mains.length !== 1) throw new Error("Open one city, or one .scn file together with its map.");
  const [main] = mains;
  const files = Object.fromEntries(chosen.filter((file) => file !== main).map((file) => [file.name, file]));
  return burgh.open(main, main.name, { files, keepGoing });
}

/** @param {(files: File[]) => void} take */
function watchFiles(take) {
  /** @param {FileList | null | undefined} files */
  const offer = (files) => files?.length && take([...files]);
  const input = typed("files", HTMLInputElement);
  byId("choose").onclick = () => input.click();
  input.onchange = () => {
    offer(input.files);
    input.value = "";
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") offer(event.dataTransfer.files);
    });
  }
}

/** @param {Burgh} burgh @param {Game} game @param {(city: City) => void} enter takes the city over */
export function connectStart(burgh, game, enter) {
  let queue = Promise.resolve();

  /** Opens before it asks, so that a bad file costs nothing. @param {() => City | Promise<City>} open */
  function attempt(open) {
    queue = queue
      .then(async () => {
        const city = await open();
        let isWanted = false;
        try {
          isWanted = await mayReplace(game);
        } finally {
          if (!isWanted) city.close();
        }
        if (!isWanted) return;
        dialog.close();
        enter(city);
      })
      .catch(complain);
  }

  byId("show-start").onclick = showStart;
  watchFiles((files) => attempt(() => openFiles(burgh, files)));

  byId("terrain").append(...burgh.terrains.map((name) => new Option(label(name), name)));
  byId("level").append(...burgh.levels.map((name) => new Option(label(name), name)));
  const form = typed("new-map", HTMLFormElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => burgh.create(Object.fromEntries(new FormData(form))));
  };

  for (const { name, title, description } of burgh.scenarios.filter(({ needs }) => !needs)) {
    const button = make("button", make("b", title || label(name)), make("span", description));
    button.value = name;
    button.onclick = () => attempt(() => burgh.start(name, { keepGoing }));
    byId("scenarios").append(button);
  }
}
