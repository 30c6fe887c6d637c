// Calls into a WebAssembly module of web/engine.

import { said } from "../viewer/words.js";

/** @typedef {{HEAPU8: Uint8Array, UTF8ToString(at: number): string, _room(bytes: number): number, _call(bytes: number): number}} Module */

export class Engine {
  #module;

  /** @param {Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {"solver" | "tester"} name
   * @returns {Promise<Engine>}
   */
  static async load(name) {
    const [{ default: create }, response] = await Promise.all([import(new URL(`${name}.js`, location.href).href), fetch(`${name}.deflated`)]);
    const wasmBinary = await new Response(response.body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
    return new Engine(await create({ wasmBinary }));
  }

  /**
   * Throws the engine's own message if it refuses.
   * @param {object} request
   * @param {Uint8Array} bytes
   * @returns {any}
   */
  call(request, bytes = new Uint8Array()) {
    const module = this.#module;
    const text = new TextEncoder().encode(JSON.stringify(request, (_, value) => (typeof value === "string" ? value.toWellFormed() : value)));
    const at = module._room(text.length + bytes.length);
    module.HEAPU8.set(text, at);
    module.HEAPU8.set(bytes, at + text.length);
    const reply = JSON.parse(module.UTF8ToString(module._call(text.length)));
    if (reply.error) throw new Error(said(reply.error));
    return reply;
  }

  /**
   * A copy of a list that the last reply points at.
   * @param {{at: number, count: number}} list
   * @returns {Float64Array}
   */
  numbers({ at, count }) {
    return new Float64Array(this.#module.HEAPU8.buffer, at, count).slice();
  }
}
