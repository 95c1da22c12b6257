// Puts the page together, and runs its frames.
// SPDX-License-Identifier: GPL-3.0-or-later
import { load } from "../module/index.js";
import { Camera } from "./camera.js";
import { downloadPicture } from "./downloads.js";
import { byId, setText, toCanvas, typed } from "./elements.js";
import { Game } from "./game.js";
import { watchKeys, watchPointers } from "./gestures.js";
import { clearNotices, complain } from "./notices.js";
import { connectPanels, layerChoice, showPanels } from "./panels.js";
import { connectStart, showStart } from "./start.js";
import { Tools } from "./tools.js";

const ANIMATION_MILLISECONDS = 125;

addEventListener("error", (event) => complain(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => complain(event.reason));

const burgh = await load(Uint8Array.from(atob(byId("engine").textContent), (letter) => letter.charCodeAt(0)));
const canvas = typed("map", HTMLCanvasElement);
const view = burgh.createView();
const camera = new Camera(canvas);
const game = new Game(await growGreeting());
const tools = new Tools(burgh, game, camera);
let lastTime = 0;
let animationTime = 0;

async function growGreeting() {
  const city = await burgh.start("demo");
  city.finish();
  city.events();
  return city;
}

function showCity() {
  const { name } = game.city;
  setText("name", name || "Unnamed city");
  document.title = game.isGreeting || !name ? "Burgh" : `${name} · Burgh`;
  camera.visit(game.city);
  tools.reset();
  clearNotices();
  showPanels(game);
}

function drawMap() {
  const frame = Math.floor(animationTime / ANIMATION_MILLISECONDS);
  const viewport = { ...camera.viewport, layer: layerChoice.value, frame, preview: tools.quote() };
  const { pixels, width, height, changed } = view.draw(game.city, viewport);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(pixels, width, height);
  canvas.getContext("2d")?.putImageData(image, 0, 0, changed.x, changed.y, changed.width, changed.height);
}

/** @param {number} time */
function runFrame(time) {
  requestAnimationFrame(runFrame);
  const elapsed = time - (lastTime || time);
  lastTime = time;
  if (game.speed && (game.isGreeting || !document.querySelector("dialog[open]"))) {
    animationTime += elapsed;
    game.advance(elapsed, (place) => camera.lookAt(place));
  }
  drawMap();
  showPanels(game);
}

watchPointers(canvas, camera, tools);
watchKeys(camera, tools, () => game.togglePause());
connectPanels(burgh, game);
connectStart(burgh, game, (city) => {
  game.replace(city);
  showCity();
});
for (const button of byId("speeds").querySelectorAll("button")) {
  button.onclick = () => game.setSpeed(Number(button.value));
}
byId("zoom-in").onclick = () => camera.zoom(1);
byId("zoom-out").onclick = () => camera.zoom(-1);
byId("zoom-fit").onclick = () => camera.fit();
byId("save-city").onclick = () => game.save();
byId("save-picture").onclick = () => downloadPicture(burgh, game.city, layerChoice.value);
addEventListener("beforeunload", (event) => game.isUnsaved && event.preventDefault());
typed("icon", HTMLLinkElement).href = toCanvas(burgh.icon("stadium")).toDataURL();

showCity();
showStart();
requestAnimationFrame(runFrame);
