// The module in Node, against the program.
// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { BurghError, build, classicData, describeCity, load, program, read } from "./support.js";
import { recordReplay, replayHash, temporary } from "./support.js";

const burgh = await load();
recordReplay();
const files = { "start.burgh": read("start.burgh") };
const openTown = () => burgh.open(files["start.burgh"], "start.burgh");
const openText = (text, options) => burgh.open(Buffer.from(text), "town.scn", options);
const flat = () => burgh.create({ terrain: "flat", size: "32x24" });
const error = (message) => ({ name: "BurghError", message });
const withClassics = { skip: !existsSync(classicData) && "micropolis-data is not installed" };

function hashAfterRun(...words) {
  program("run", ...words, "--save", "after.burgh");
  return describeCity("after.burgh").hash;
}

test("a replay gives the program's hash, and its checkpoints hold", async () => {
  const city = await burgh.open(read("replay.scn"), "replay.scn", { files });
  city.finish();
  const { checkpoints, verified, divergence } = city.progress();
  assert.equal(city.hash(), replayHash("replay.scn"));
  assert.ok(checkpoints >= 10);
  assert.deepEqual([verified, divergence], [checkpoints, null]);
});

test("frames of any length and budget stop at the same end", async () => {
  const city = await burgh.open(read("replay.scn"), "replay.scn", { files });
  const view = burgh.createView();
  for (let frame = 0; !city.advance((frame * 37) % 50, 5000, frame % 3); frame++) {
    view.draw(city, { scale: 1, frame, preview: "build road 5,5 30,5" });
  }
  assert.equal(city.hash(), replayHash("replay.scn"));
});

test("a false checkpoint is named by its line", async () => {
  const city = await openText("[city]\n[timeline]\n1901-01 = check 0123456789abcdef\n");
  city.finish();
  assert.match(city.progress().divergence, /^town\.scn:3: diverged by 1901-01/);
});

test("every built-in scenario ends as in the program", async () => {
  assert.ok(burgh.scenarios.length > 0);
  for (const { name, needs, hasGoal } of burgh.scenarios) {
    if (needs) await assert.rejects(burgh.start(name), error(new RegExp(`${needs}: open the two together`)));
    if (needs && withClassics.skip) continue;
    const maps = needs ? { [needs]: readFileSync(join(classicData, "res", needs)) } : {};
    const city = await burgh.start(name, { files: maps });
    city.finish();
    assert.equal(city.hash(), hashAfterRun(name), name);
    assert.equal(city.progress().goal !== null, hasGoal, name);
    city.close();
  }
});

test("every stock city runs as in the program", withClassics, async () => {
  for (const name of readdirSync(join(classicData, "cities"))) {
    const path = join(classicData, "cities", name);
    const city = await burgh.open(readFileSync(path), name, { seed: 3 });
    city.step({ years: 2 });
    assert.equal(city.hash(), hashAfterRun(path, "--years", "2", "--seed", "3"), name);
    city.close();
  }
});

test("a large new map, the mayor and 64-bit seeds are the program's", () => {
  const seed = 2n ** 64n - 1n;
  const city = burgh.create({ size: "300x200", terrain: "Lakes", level: "medium", mapSeed: seed, seed });
  city.setMayor(true);
  city.step({ years: 9, months: 11, cycles: 3, phases: 16 });
  program(...`new large.burgh --size 300x200 --terrain lakes --level medium --map-seed ${seed}`.split(" "));
  assert.equal(city.hash(), hashAfterRun("large.burgh", "--seed", `${seed}`, "--mayor", "--years", "10"));
  assert.ok(city.statistics().population > 0);
  assert.equal(burgh.create({ seed: 2 ** 60 }).hash(), burgh.create({ seed: 2n ** 60n }).hash());
});

test("the program opens a save, and reads the same name and figures", async () => {
  const town = await openText('[city]\nname = Zürich <b>"&\nfile = maps/start.burgh\n', { files });
  town.step({ phases: 100 });
  const saved = await town.save();
  assert.deepEqual([...saved.subarray(0, 2)], [0x1f, 0x8b]);
  writeFileSync(temporary("saved.burgh"), saved);
  const theirs = describeCity("saved.burgh");
  const ours = { ...town.statistics(), hash: town.hash() };
  assert.equal(theirs.name, 'Zürich <b>"&');
  const types = readFileSync(join(build, "web/burgh.d.ts"), "utf8");
  for (const column of program("run", "saved.burgh", "--years", "0", "--stats", "-").split("\n")[0].split(",")) {
    assert.equal(ours[column], theirs[column], column);
    assert.match(types, new RegExp(`\\b${column}\\b`));
  }
  assert.equal((await burgh.open(new Blob([gunzipSync(saved)]), "plain")).hash(), ours.hash);
});

test("a plan is what the command then does, and changes nothing", () => {
  const city = flat();
  const before = city.hash();
  const plan = city.plan("build coal 2,2");
  assert.equal(city.hash(), before);
  assert.deepEqual(plan, { ok: true, cost: 3000, tiles: 16, skipped: 0, reason: null, at: null });
  assert.deepEqual(city.do("build coal 2,2"), plan);
  assert.equal(city.statistics().funds, 17000);
  assert.deepEqual(city.price("coal"), { price: 3000, side: 4 });
  assert.equal(city.query(5, 5).kind, "coal");
  assert.deepEqual(city.centre(), { x: 4, y: 4 });

  const refusal = city.plan("build road 0,3 9,3");
  assert.deepEqual([refusal.ok, refusal.at], [false, { x: 2, y: 3 }]);
  assert.throws(() => city.do("build road 0,3 9,3"), error(new RegExp(`refused at 2,3: ${refusal.reason}`)));
  assert.throws(() => city.plan("build residental 9,9"), error(/did you mean "residential"/));
  city.do("funds 999999999999999");
  assert.equal(city.statistics().funds, 999999999999999);
});

test("events are taken once", () => {
  const city = flat();
  city.do("disaster tornado 9,9");
  const [{ kind, at, text }] = city.events();
  assert.deepEqual([kind, at], ["tornado", { x: 9, y: 9 }]);
  assert.match(text, /tornado/);
  assert.deepEqual(city.events(), []);
});

test("a scenario as people type it gives the clean one's hash", async () => {
  const clean = await openText("[city]\nterrain = flat\nfunds = 20000\n[timeline]\n1900-02 = build coal 4,4\n");
  const lines = ["\uFEFF[City]", "  Terrain = FLAT", "  funds = 20,000", "[timeline]", "1900-2 = Build Coal 4, 4"];
  const typed = await openText(lines.join("\r\n"));
  for (const city of [clean, typed]) city.finish();
  assert.equal(typed.query(4, 4).kind, "coal");
  assert.equal(typed.hash(), clean.hash());
});

test("a refused line of the timeline throws, or is counted", async () => {
  const text = "[city]\nfunds = 0\n[timeline]\n1900-02 = build coal 4,4\n";
  const [strict, lenient] = [await openText(text), await openText(text, { keepGoing: true })];
  assert.throws(() => strict.finish(), error(/^town\.scn:4: .* is refused/));
  lenient.finish();
  assert.equal(lenient.progress().refused, 1);
});

test("bad files are named, with the cause", async () => {
  const save = files["start.burgh"];
  const flipped = gunzipSync(save);
  flipped[flipped.length >> 1] ^= 1;
  const cases = [
    [Buffer.alloc(0), /empty/],
    [Buffer.alloc(27119), /27119 bytes/],
    [save.subarray(0, save.length - 9), /damaged/],
    [flipped, /damaged/],
    [Buffer.from("[city]\nterain = flat\n"), /:2: .*terrain/],
    [read("replay.scn"), /start\.burgh: open the two together/],
    [Buffer.alloc(2 ** 27 + 1), /larger than the limit of 128 MiB$/],
    [gzipSync(Buffer.alloc(2 ** 27 + 1), { level: 1 }), /once decompressed/],
  ];
  for (const [bytes, cause] of cases) {
    await assert.rejects(burgh.open(bytes, "bad.file"), error(new RegExp(`^bad\\.file.*${cause.source}`)));
  }
  const other = { "start.burgh": await flat().save() };
  await assert.rejects(burgh.open(read("replay.scn"), "replay.scn", { files: other }), error(/is not the file/));
});

test("bad arguments throw, and harm nothing", async () => {
  const [city, closed, view] = [flat(), flat(), burgh.createView()];
  const stranger = (await load()).create();
  const before = city.hash();
  closed.close();
  closed.close();
  const calls = [
    () => burgh.create({ size: "5000x16" }),
    () => burgh.create({ terrain: "moon" }),
    () => burgh.create({ seed: -1 }),
    () => burgh.icon("castle"),
    ...[-1, NaN, Infinity, 1e30, 0.5].map((phases) => () => city.step({ phases })),
    () => city.do("tax 9\0 and more"),
    () => city.query(32, 0),
    () => city.query(NaN, 0),
    () => city.query(2 ** 32, 0),
    () => closed.hash(),
    () => view.draw(closed),
    () => view.draw(stranger),
    () => view.draw(city, { layer: "smell" }),
    () => view.draw(city, { scale: 65 }),
    () => view.draw(city, { width: 100000, height: 100000 }),
  ];
  for (const call of calls) assert.throws(call, BurghError, String(call));
  assert.throws(() => city.step(12), TypeError);
  assert.throws(() => city.step({ year: 1 }), TypeError);
  await assert.rejects(burgh.open("town.cty", "town.cty"), TypeError);
  await assert.rejects(burgh.start("no-such-scenario"), BurghError);
  assert.equal(city.hash(), before);
});

test("a view that is kept shows what a new one does", async () => {
  const [city, kept] = [await openTown(), burgh.createView()];
  const draw = (view, viewport) => Buffer.from(view.draw(city, { scale: 2, ...viewport }).pixels);
  const plain = draw(kept);
  assert.ok(!draw(kept, { preview: "terrain water 0,0 9,9 skip-blocked" }).equals(plain));
  assert.ok(draw(kept).equals(plain));
  for (const { name: layer } of burgh.overlays) {
    city.step({ months: 1 });
    const shown = draw(kept, { layer });
    assert.ok(shown.equals(draw(burgh.createView(), { layer })), layer);
    assert.ok(!shown.equals(draw(kept)), layer);
  }
  // A surface may come back at its old size and address, but blank.
  const before = draw(kept);
  for (const width of [7, 9]) assert.throws(() => kept.draw(city, { width, scale: 0, height: 1 }), BurghError);
  assert.throws(() => kept.draw(city, { width: 240, height: 200, scale: 0 }), BurghError);
  assert.ok(draw(kept).equals(before));
});

test("the manual's example runs", () => {
  const manual = readFileSync(new URL("../../docs/web.md", import.meta.url), "utf8");
  writeFileSync(temporary("example.mjs"), manual.match(/```js\n([^`]*)/)[1]);
  mkdirSync(temporary("node_modules"));
  symlinkSync(join(build, "web"), temporary("node_modules/burgh"));
  const printed = execFileSync(process.execPath, ["example.mjs"], { cwd: temporary("."), encoding: "utf8" });
  const { population, hash } = describeCity("town.burgh");
  assert.equal(printed, `3000\n${population} ${hash}\n`);
});

test("closing gives memory back", async () => {
  const engine = await load();
  const memoryAfter = async (rounds) => {
    let bytes;
    for (let round = 0; round < rounds; round++) {
      const city = await engine.open(read("replay.scn"), "replay.scn", { files });
      const view = engine.createView();
      await city.save();
      bytes = view.draw(city, { scale: 2 }).pixels.buffer.byteLength;
      view.close();
      city.close();
    }
    return bytes;
  };
  assert.equal(await memoryAfter(5), await memoryAfter(40));
});
