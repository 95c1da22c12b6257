// The page in headless Chromium, opened from disk. Set BURGH_SCREENSHOTS to a folder to keep pictures.
// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { build, classicData, describeCity, program, read, recordReplay, replayHash, temporary } from "./support.js";

const DESKTOP = { viewport: { width: 1280, height: 760 } };
const PHONE = { viewport: { width: 360, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

recordReplay();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** Runs `use` on a fresh page, paused, which must raise no error and ask the network for nothing. */
function testPage(title, use, { device = DESKTOP, skip = false } = {}) {
  test(title, { skip }, async (context) => {
    const page = await browser.newPage(device);
    context.after(() => page.close());
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("request", (request) => request.url().startsWith("http") && faults.push(request.url()));
    await page.goto(pathToFileURL(join(build, "web/index.html")).href);
    await page.locator("#start[open]").waitFor();
    await page.dispatchEvent('#speeds [value="0"]', "click");
    await use(page);
    const folder = process.env.BURGH_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${title}.png`) });
    assert.deepEqual(faults, []);
  });
}

const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const nextFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function drop(page, files) {
  const entries = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]);
  const dataTransfer = await page.evaluateHandle((list) => {
    const transfer = new DataTransfer();
    for (const [name, text] of list) {
      transfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
    }
    return transfer;
  }, entries);
  await page.dispatchEvent("#map", "drop", { dataTransfer });
}

async function download(page, selector, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  await file.saveAs(temporary(name));
  return file.suggestedFilename();
}

async function foundFlatTown(page) {
  await page.selectOption("#terrain", "flat");
  await page.click("#new-map button");
  await shows(page, "#name", "New Town");
}

async function beginStroke(page, tool, from, to = from) {
  await page.click(`#tools [value="${tool}"]`);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
}

async function pixelsOf(page, png) {
  return page.evaluate(async (text) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${text}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const digest = await crypto.subtle.digest("SHA-1", context.getImageData(0, 0, image.width, image.height).data);
    return [image.width, image.height, ...new Uint8Array(digest)];
  }, png.toString("base64"));
}

testPage("a dropped replay runs to the program's hash", async (page) => {
  await drop(page, { "start.burgh": read("start.burgh"), "replay.scn": read("replay.scn") });
  await shows(page, "#date", "January 1915");
  await page.click('#speeds [title="Flat out"]');
  await shows(page, "#notices", `true to its record. Hash ${replayHash("replay.scn")}`);
  await download(page, "#save-city", "end.burgh");
  assert.equal(describeCity("end.burgh").hash, replayHash("replay.scn"));
});

testPage("a dropped classic city is drawn, downloaded and run", async (page) => {
  const path = join(classicData, "cities/kobe.cty");
  await drop(page, { "kobe.cty": readFileSync(path) });
  await shows(page, "#population", describeCity(path).population.toLocaleString("en"));
  assert.equal(await download(page, "#save-picture", "page.png"), "kobe.png");
  program("render", path, "-o", "program.png");
  assert.deepEqual(await pixelsOf(page, read("page.png")), await pixelsOf(page, read("program.png")));

  const seen = new Set();
  const changes = [
    () => {},
    () => page.selectOption("#layer", "crime"),
    () => page.selectOption("#layer", "land-value"),
    () => beginStroke(page, "look", [600, 400], [500, 300]).then(() => page.mouse.up()),
    () => page.keyboard.press("ArrowLeft"),
    () => page.mouse.wheel(0, -100),
    () => page.click("#zoom-fit"),
  ];
  for (const change of changes) {
    await change();
    await nextFrames(page);
    seen.add(await page.$eval("#map", (canvas) => canvas.toDataURL()));
  }
  assert.equal(seen.size, changes.length);
  assert.ok(await page.isVisible("#legend"));

  const date = await page.textContent("#date");
  await page.click('#speeds [title="Fast"]');
  await page.locator("#date", { hasNotText: date }).waitFor();
}, { skip: !existsSync(classicData) && "micropolis-data is not installed" });

testPage("a town is built with prices and refusals, and grows", async (page) => {
  await foundFlatTown(page);
  const strokes = [
    ["road", [504, 312], [792, 312], "$190"],
    ["residential", [520, 280], [620, 280], "$300"],
    ["industrial", [712, 280], [660, 280], "$200"],
    ["coal", [760, 264], [760, 264], "$3,000"],
  ];
  for (const [tool, from, to, price] of strokes) {
    await beginStroke(page, tool, from, to);
    await shows(page, "#quote", price);
    await page.mouse.up();
  }
  await beginStroke(page, "park", [400, 500]);
  await page.mouse.up();
  await shows(page, "#funds", "$16,300");
  await page.keyboard.press("Control+z");
  await beginStroke(page, "airport", [400, 500]);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await beginStroke(page, "stadium", [760, 264]);
  await shows(page, "#quote.refused", /building/i);
  await page.mouse.up();
  await shows(page, "#notices", /building/i);
  await shows(page, "#funds", "$16,310");

  await beginStroke(page, "look", [760, 264]);
  await page.mouse.up();
  await shows(page, "#notices", "Coal at");
  await page.click('#speeds [title="A year a second"]');
  await shows(page, "#population", /[1-9]/);
  await page.keyboard.press("Space");
  await page.click("#hall summary");
  await shows(page, "#hash", /[0-9a-f]{16}/);
  assert.equal(await download(page, "#save-city", "town.burgh"), "New Town.burgh");
  const { hash, roads } = describeCity("town.burgh");
  assert.deepEqual([hash, roads], [await page.textContent("#hash"), 19]);
  await beginStroke(page, "commercial", [520, 344], [720, 400]);
  await nextFrames(page);
});

testPage("bad files and a cancelled question lose nothing", async (page) => {
  await drop(page, { "notes.txt": "dear diary" });
  await shows(page, "#start-problem", "notes.txt:1");
  await foundFlatTown(page);
  await beginStroke(page, "coal", [600, 300]);
  await page.mouse.up();
  await drop(page, { "cut.burgh": read("start.burgh").subarray(0, 999) });
  await shows(page, "#notices .problem", "cut.burgh: the save is damaged");
  await drop(page, { "a.burgh": read("start.burgh"), "b.burgh": read("start.burgh") });
  await shows(page, "#notices .problem", "Open one city");

  for (const cancel of [() => page.click('#confirm [value="cancel"]'), () => page.keyboard.press("Escape")]) {
    await drop(page, { "start.burgh": read("start.burgh") });
    await shows(page, "#question", "New Town");
    await cancel();
    await nextFrames(page);
  }
  const leaving = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.type()));
  await page.evaluate(() => location.reload());
  assert.equal(await leaving, "beforeunload");
  await shows(page, "#funds", "$17,000");

  await page.setInputFiles("#files", temporary("start.burgh"));
  await download(page, '#confirm [value="save"]', "kept.burgh");
  assert.equal(describeCity("kept.burgh").funds, 17000);
  await shows(page, "#date", "1915");
  await drop(page, { "land.burgh": read("land.burgh") });
  await shows(page, "#date", "1900");
});

testPage("names stay text", async (page) => {
  const name = "<img src=x><b>Zürich";
  await drop(page, { "a.scn": `[city]\nname = ${name}\ndescription = ${name}\n[goal]\nby = 1901\nmin-funds = 5\n` });
  await shows(page, "#name", name);
  await shows(page, "#description", name);
  await page.click('#speeds [title="Flat out"]');
  await shows(page, "#verdict", "Goal won");
  await drop(page, { "<img src=x>.scn": "<img src=x>" });
  await shows(page, "#notices", "<img src=x>.scn:1");
  await drop(page, { "land.burgh": read("land.burgh") });
  await shows(page, "#question", name);
  assert.equal(await page.locator("img").count(), 0);
});

testPage("a phone picks a scenario, builds by touch and pinches", async (page) => {
  const input = await page.context().newCDPSession(page);
  async function touch(...moments) {
    for (const [i, points] of moments.entries()) {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await input.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
    }
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const title = await page.textContent("#scenarios button b");
  await page.tap("#scenarios button");
  await shows(page, "#name", title);
  await page.tap("#show-start");
  await foundFlatTown(page);
  await page.tap('#tools [value="road"]');
  await touch([[100, 400]], [[260, 400]]);
  await shows(page, "#funds", "$19,890");
  await touch([[140, 300], [220, 300]], [[100, 300], [260, 300]]);
  await touch([[100, 250]], [[260, 250]]);
  await shows(page, "#funds", "$19,830"); // tiles of twice the size, and no road from the pinch
  const overflow = await page.$eval("header", (bar) => bar.scrollWidth - bar.clientWidth);
  assert.equal(overflow, 0);
}, { device: PHONE });

test("the module works when a server gives it to a browser", async (context) => {
  const server = createServer(({ url }, response) => {
    const name = basename(url);
    response.setHeader("Content-Type", name.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(name.startsWith("burgh.") ? readFileSync(join(build, "web", name)) : "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const page = await browser.newPage();
  context.after(() => page.close().finally(() => server.close()));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const hash = await page.evaluate(async ([replay, start]) => {
    const burgh = await (await import("/burgh.js")).load();
    const files = { "start.burgh": new Uint8Array(start) };
    const city = await burgh.open(new Blob([replay]), "replay.scn", { files });
    city.finish();
    return city.hash();
  }, [read("replay.scn").toString(), [...read("start.burgh")]]);
  assert.equal(hash, replayHash("replay.scn"));
});
