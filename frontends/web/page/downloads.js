// Hands saves and pictures to the browser.
// SPDX-License-Identifier: GPL-3.0-or-later
import { make, toCanvas } from "./elements.js";

/** @import { Burgh, City } from "../module/burgh.js" */

const MOST_CANVAS_PIXELS = 4096 * 4096; // on phones
const URL_MILLISECONDS = 60000;

/** The browser makes the name safe for its file system.
 * @param {Blob} contents @param {string} name @param {string} extension */
export function download(contents, name, extension) {
  const href = URL.createObjectURL(contents);
  Object.assign(make("a"), { href, download: `${name || "city"}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_MILLISECONDS);
}

/** The whole map. @param {Burgh} burgh @param {City} city @param {string} layer */
export async function downloadPicture(burgh, city, layer) {
  const scale = [16, 8, 4, 2].find((side) => city.width * city.height * side ** 2 <= MOST_CANVAS_PIXELS) ?? 1;
  const view = burgh.createView();
  try {
    const canvas = toCanvas(view.draw(city, { scale, layer }));
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    if (!png) throw new Error("The browser could not make the picture.");
    download(png, city.name, "png");
  } finally {
    view.close();
  }
}
