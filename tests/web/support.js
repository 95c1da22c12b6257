// What the tests and the benchmark share: the build under test, the program, and files to open.
// SPDX-License-Identifier: GPL-3.0-or-later
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const build = resolve(process.env.BURGH_BUILD ?? "build");
export const classicData = process.env.BURGH_MICROPOLIS_DIR || "/usr/share/games/micropolis";
export const { load, BurghError } = await import(pathToFileURL(join(build, "web/burgh.js")));

const folder = mkdtempSync(join(tmpdir(), "burgh-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const temporary = (name) => join(folder, name);
export const read = (name) => readFileSync(temporary(name));

/** Runs the program in the temporary folder, and returns what it prints. */
export function program(...words) {
  return execFileSync(join(build, "burgh"), words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

export const describeCity = (...words) => JSON.parse(program("info", ...words, "--json"));
export const replayHash = (name) => program("replay", name).match(/hash ([0-9a-f]{16})/)[1];

/** Writes start.burgh, a grown town, and replay.scn, in which it meets the mayor and disasters. */
export function recordReplay() {
  program("new", "land.burgh", "--map-seed", "7");
  program("run", "land.burgh", "--mayor", "--years", "15", "--save", "start.burgh");
  const commands = ["funds 500000", "disaster tornado", "disaster fire", "disaster monster"];
  const orders = commands.flatMap((command) => ["--do", command]);
  program("run", "start.burgh", "--mayor", "--years", "10", ...orders, "--record", "replay.scn");
}
