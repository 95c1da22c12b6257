// Times WebAssembly in Node on the cities and under the conditions of the race against the original.
// With --original, it also runs that race, and fails below four times the original's speed.
// SPDX-License-Identifier: GPL-3.0-or-later
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build, classicData, load } from "./support.js";

const CITIES = ["haight", "joffburg", "kobe", "yokohama", "kamakura", "freds", "ndulls", "senri"];
const YEARS = 50;
const SEEDS = 4;
const ROUNDS = 3;
const TARGET = 4;

const { original } = parseArgs({ options: { original: { type: "boolean" } } }).values;
const burgh = await load();

/** Microseconds of processor time a cycle. */
async function timeRound(path) {
  let microseconds = 0;
  let cycles = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const city = await burgh.open(readFileSync(path), path, { seed });
    city.do("funds 1000000");
    city.do("disasters off");
    const first = city.statistics().cycle;
    const start = process.cpuUsage();
    city.step({ years: YEARS });
    const { user, system } = process.cpuUsage(start);
    microseconds += user + system;
    cycles += city.statistics().cycle - first;
    city.close();
  }
  return microseconds / cycles;
}

/** The same for the original and for the program. */
function timeNative(path) {
  const tool = fileURLToPath(new URL("../classic/tools/original", import.meta.url));
  const table = execFileSync(tool, ["race", join(build, "burgh"), path], { encoding: "utf8" });
  return table.split("\n")[1].split(/ +/).slice(1, 3).map(Number);
}

function printRow(title, ...cells) {
  console.log(title.padEnd(22) + cells.map((cell) => (cell.toFixed?.(1) ?? cell).padStart(15)).join(""));
}

printRow("microseconds a cycle", "WebAssembly", ...(original ? ["original", "program", "original/wasm"] : []));
const ratios = [];
for (const name of CITIES) {
  const path = join(classicData, "cities", `${name}.cty`);
  let wasm = Infinity;
  for (let round = 0; round < ROUNDS; round++) wasm = Math.min(wasm, await timeRound(path));
  const native = original ? timeNative(path) : [];
  if (original) ratios.push(native[0] / wasm);
  printRow(name, wasm, ...native, ...ratios.slice(-1));
}
if (original) {
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  const worst = Math.min(...ratios);
  console.log(`WebAssembly runs at ${mean.toFixed(1)}x the original (geometric mean), ${worst.toFixed(1)}x at worst`);
  process.exitCode = mean >= TARGET ? 0 : 1;
}
