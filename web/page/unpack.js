// Unpacks the numbers that src/views/page.cpp wrote.

import { NO_VALUE, withNumbers } from "../viewer/scene.js";

/** @typedef {{grain: number, bytes: string}} Packed */

/**
 * Base64, then deflate, then varints: 0 is NO_VALUE, 1 is Infinity, and the others are changes in zigzag code, plus two.
 * @param {Packed} packed
 * @returns {Promise<Float64Array>}
 */
async function unpack(packed) {
  const deflated = Uint8Array.from(atob(packed.bytes), (symbol) => symbol.charCodeAt(0));
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const values = new Float64Array(bytes.length);
  let count = 0;
  let last = 0;
  let code = 0;
  let scale = 1;
  for (const byte of bytes) {
    code += (byte & 127) * scale;
    scale *= 128;
    if (byte > 127) continue;
    if (code > 1) last += code % 2 === 0 ? (code - 2) / 2 : (1 - code) / 2;
    values[count++] = code === 0 ? NO_VALUE : code === 1 ? Infinity : last * packed.grain;
    code = 0;
    scale = 1;
  }
  return values.subarray(0, count);
}

/**
 * @param {import("../viewer/scene.js").SceneOf<Packed>} packed
 * @returns {Promise<import("../viewer/scene.js").Scene>}
 */
export async function unpackScene(packed) {
  /** @type {Promise<Float64Array>[]} */
  const waiting = [];
  const numbered = withNumbers(packed, (numbers) => waiting.push(unpack(numbers)) - 1);
  const lists = await Promise.all(waiting);
  const scene = withNumbers(numbered, (index) => lists[index]);
  // A number that was rounded up past the end of the clock would never come.
  for (const { values, largest } of [...scene.layers, { values: scene.minutes, largest: scene.finish ?? Infinity }]) {
    for (let i = 0; i < values.length; ++i) if (values[i] > largest && values[i] < Infinity) values[i] = largest;
  }
  return scene;
}
