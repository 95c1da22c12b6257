// The module's entry: loads the engine and opens cities. burgh.d.ts documents it.
// SPDX-License-Identifier: GPL-3.0-or-later
import { Bridge, BurghError } from "./bridge.js";
import { City, View } from "./city.js";
import { unpack } from "./files.js";

/** @import * as api from "./burgh.js" */

export { BurghError };

/** A large number's own toString would round it. @param {api.Seed | undefined} value */
const toWord = (value) => (Number.isInteger(value) ? BigInt(Number(value)) : value)?.toString();

/** @param {URL} url */
async function read(url) {
  if (url.protocol === "file:") return (await import("node:fs/promises")).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new BurghError(`${url}: HTTP status ${response.status}`);
  return response.arrayBuffer();
}

/** @type {typeof api.load} */
export async function load(wasm = new URL("burgh.wasm", import.meta.url)) {
  const bridge = new Bridge();
  await bridge.start(wasm instanceof URL ? await read(wasm) : wasm);
  const { maxFileBytes, ...catalogue } = bridge.call("catalogue");

  /** @param {api.OpenOptions} options @param {string} name @param {import("./bridge.js").Argument[]} values */
  async function begin({ files = {}, seed, keepGoing }, name, ...values) {
    const companions = new Map();
    for (const [file, bytes] of Object.entries(files)) {
      companions.set(file, await unpack(bytes, file, maxFileBytes));
    }
    bridge.companions = companions;
    try {
      return new City(bridge, bridge.call(name, ...values, toWord(seed), Boolean(keepGoing)));
    } finally {
      companions.clear();
    }
  }

  /** @type {Pick<api.Burgh, "create" | "open" | "start" | "createView" | "icon">} */
  const methods = {
    create({ name, size, terrain, level, mapSeed, seed } = {}) {
      const words = [name, size, terrain, level, mapSeed, seed].map(toWord);
      return new City(bridge, bridge.call("open_new", ...words));
    },

    async open(contents, name, options = {}) {
      const bytes = await unpack(contents, name, maxFileBytes);
      return begin(options, "open_file", bytes, bytes.length, String(name ?? ""));
    },

    start: (name, options = {}) => begin(options, "open_built_in", String(name)),

    createView: () => new View(bridge),

    icon(kind) {
      const view = new View(bridge);
      try {
        const icon = view.picture("draw_icon", String(kind));
        return { ...icon, pixels: icon.pixels.slice() };
      } finally {
        view.close();
      }
    },
  };
  return { ...catalogue, ...methods };
}
