// The bytes of files, and the gzip round a save.
// SPDX-License-Identifier: GPL-3.0-or-later
import { BurghError } from "./bridge.js";

const GZIP_SIGNATURE = [0x1f, 0x8b, 0x08];

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function compress(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Returns null as soon as it passes the limit. @param {Blob} blob @param {number} limit */
async function decompress(blob, limit) {
  const reader = blob.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= limit; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

/** A file's bytes, decompressed if need be.
 * @param {import("./burgh.js").Bytes} contents @param {string} name @param {number} limit */
export async function unpack(contents, name, limit) {
  /** @param {string} cause @returns {never} */
  const fail = (cause) => {
    throw new BurghError(`${name}: ${cause}`);
  };
  if (typeof contents === "string") throw new TypeError("expected a file's bytes, not a string");
  const tooLarge = `larger than the limit of ${limit / 2 ** 20} MiB`;
  let blob = contents instanceof Blob ? contents : new Blob([contents]);
  if (blob.size > limit) fail(tooLarge);
  const bytes = new Uint8Array(await blob.arrayBuffer().catch(() => fail("cannot be read")));
  if (!GZIP_SIGNATURE.every((byte, i) => bytes[i] === byte)) return bytes;
  blob =
    (await decompress(blob, limit).catch(() => fail("the save is damaged or cut short"))) ??
    fail(`${tooLarge} once decompressed`);
  return new Uint8Array(await blob.arrayBuffer());
}
