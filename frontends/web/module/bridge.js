// Calls into WebAssembly, and builds the replies that bridge/bridge.h describes.
// SPDX-License-Identifier: GPL-3.0-or-later

export class BurghError extends Error {
  /** @override */
  name = "BurghError";
}

/** Text and bytes are copied in for the call; undefined is NULL.
 * @typedef {number | boolean | string | Uint8Array | undefined} Argument */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Bridge {
  /** @type {any} */
  #exports;
  /** @type {any[]} The objects and lists of the reply that are still open. */
  #open = [];
  /** @type {string | null} */
  #failure = null;
  /** @type {Map<string, Uint8Array>} What read_companion finds. */
  companions = new Map();

  /** @param {BufferSource} wasm */
  async start(wasm) {
    const { instance } = await WebAssembly.instantiate(wasm, {
      host: this.#hostImports(),
      wasi_snapshot_preview1: this.#systemImports(),
    });
    this.#exports = instance.exports;
    this.#exports._initialize();
  }

  /** Replaced whenever the memory grows. @returns {ArrayBuffer} */
  get memory() {
    return this.#exports.memory.buffer;
  }

  /** @param {string} name @param {Argument[]} values @returns {any} */
  call(name, ...values) {
    const reply = {};
    const copies = [];
    this.#open = [reply];
    this.#failure = null;
    try {
      const words = [];
      for (const value of values) {
        const isCopied = typeof value === "string" || value instanceof Uint8Array;
        const word = isCopied ? this.#copyIn(value) : (value ?? 0);
        if (isCopied && !word) throw new BurghError("not enough memory");
        if (isCopied) copies.push(word);
        words.push(word);
      }
      this.#exports[name](...words);
    } finally {
      for (const copy of copies) this.#exports.free(copy);
    }
    if (this.#failure !== null) throw new BurghError(this.#failure);
    return reply;
  }

  /** Adds a zero byte. Returns 0 without memory. @param {string | Uint8Array} value @returns {number} */
  #copyIn(value) {
    const bytes = typeof value === "string" ? encoder.encode(value.replaceAll("\0", "\uFFFD")) : value;
    const address = this.#exports.malloc(bytes.length + 1);
    if (address) {
      const copy = new Uint8Array(this.memory, address, bytes.length + 1);
      copy.set(bytes);
      copy[bytes.length] = 0;
    }
    return address;
  }

  /** @param {number} address */
  #text(address) {
    const bytes = new Uint8Array(this.memory, address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @template T @param {number} key @param {T} value */
  #put(key, value) {
    const parent = this.#open.at(-1);
    parent[key ? this.#text(key) : parent.length] = value;
    return value;
  }

  /** @returns {Record<string, (...words: number[]) => unknown>} */
  #hostImports() {
    return {
      put_number: (key, number) => this.#put(key, number),
      put_address: (key, address) => this.#put(key, address),
      put_flag: (key, flag) => this.#put(key, flag !== 0),
      put_text: (key, text) => this.#put(key, text ? this.#text(text) : null),
      put_bytes: (key, bytes, size) => this.#put(key, new Uint8Array(this.memory, bytes, size).slice()),
      open_object: (key) => this.#open.push(this.#put(key, {})),
      open_list: (key) => this.#open.push(this.#put(key, [])),
      close_last: () => this.#open.pop(),
      put_failure: (message) => (this.#failure = this.#text(message)),
      read_companion: (name, size) => {
        const bytes = this.companions.get(this.#text(name));
        if (!bytes) return 0;
        new DataView(this.memory).setUint32(size, bytes.length, true);
        return this.#copyIn(bytes);
      },
    };
  }

  /** All that the C library asks of the system. @returns {Record<string, (...words: number[]) => number>} */
  #systemImports() {
    const BAD_DESCRIPTOR = 8;
    return {
      clock_time_get: (_clock, _precision, time) => {
        new DataView(this.memory).setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      // Linked in with snprintf, and never called.
      fd_close: () => BAD_DESCRIPTOR,
      fd_seek: () => BAD_DESCRIPTOR,
      fd_write: () => BAD_DESCRIPTOR,
    };
  }
}

/** Something in the engine's memory, which cannot be used once it is freed. */
export class Resource {
  #handle;
  #destructor;

  /** @param {Bridge} bridge @param {number} handle @param {string} destructor */
  constructor(bridge, handle, destructor) {
    this.bridge = bridge;
    this.#handle = handle;
    this.#destructor = destructor;
  }

  get handle() {
    if (!this.#handle) throw new BurghError("this has been closed");
    return this.#handle;
  }

  /** @param {string} name @param {Argument[]} values */
  call(name, ...values) {
    return this.bridge.call(name, this.handle, ...values);
  }

  close() {
    if (this.#handle) this.call(this.#destructor);
    this.#handle = 0;
  }
}
