// As much of Node.js as contest programs use: standard input and output, by fs, readline and process.

import { Ended } from "./streams.js";

/** @typedef {import("./streams.js").Streams} Streams */
/** @typedef {(...values: any[]) => unknown} Listener */

class Buffer extends Uint8Array {
  /** @param {number} size */
  static alloc = (size) => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  /** @param {any} value */
  static from = (value) => new Buffer(typeof value === "string" ? new TextEncoder().encode(value) : value);

  /**
   * @param {Uint8Array[]} parts
   * @returns {Buffer}
   */
  static concat(parts) {
    const whole = new Buffer(parts.reduce((size, { length }) => size + length, 0));
    parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    return whole;
  }

  /**
   * @param {string} [_]
   * @param {number} [start]
   * @param {number} [end]
   * @returns {string}
   */
  toString(_, start, end) {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

class Emitter {
  /** @type {Record<string, Listener[]>} */
  listeners = {};

  /**
   * @param {string} name
   * @param {Listener} listener
   * @returns {this}
   */
  on(name, listener) {
    (this.listeners[name] ??= []).push(listener);
    return this;
  }

  /**
   * @param {string} name
   * @param {Listener} listener
   * @returns {this}
   */
  once(name, listener) {
    let isSpent = false;
    return this.on(name, (value) => isSpent || ((isSpent = true), listener(value)));
  }

  /**
   * @param {string} name
   * @param {unknown} [value]
   */
  emit(name, value) {
    for (const listener of this.listeners[name] ?? []) listener(value);
  }

  /**
   * Forgets the listeners first, as one of them may cause the event again.
   * @param {string} name
   * @param {unknown} [value]
   */
  emitLast(name, value) {
    for (const listener of this.listeners[name]?.splice(0) ?? []) listener(value);
  }
}

/** The program is over when nothing that it put off is left. */
class Loop {
  /** @type {{due: number, action: () => unknown}[]} */
  tasks = [];
  #now = 0;
  #channel = new MessageChannel();

  /** @type {(action: Listener, delay?: number, ...values: unknown[]) => object} */
  later = (action, delay = 0, ...values) => {
    const task = { due: this.#now + delay, action: () => action(...values) };
    this.tasks.splice(this.tasks.findLastIndex(({ due }) => due <= task.due) + 1, 0, task);
    return task;
  };

  async finish() {
    /** @type {unknown[]} */
    const thrown = [];
    self.onunhandledrejection = (event) => (event.preventDefault(), thrown.push(event.reason));
    // A message comes after every promise has settled, and a rejection is told of a turn after that.
    for (let idleTurns = 0; idleTurns < 3; ++idleTurns) {
      await new Promise((resume) => ((this.#channel.port1.onmessage = resume), this.#channel.port2.postMessage(0)));
      if (thrown.length > 0) throw thrown[0];
      const task = this.tasks.shift();
      if (!task) continue;
      [this.#now, idleTurns] = [task.due, 0];
      task.action();
    }
  }
}

/**
 * @param {Streams} streams
 * @param {Loop} loop
 * @returns {object}
 */
function lineReader(streams, loop) {
  const lines = new TextDecoder().decode(streams.read()).split("\n").reverse();
  if (lines[0] === "") lines.shift();
  /** @type {Listener[]} */
  const questions = [];
  let isPulled = false;
  const reader = Object.assign(new Emitter(), {
    close() {
      reader.emit("close");
      reader.listeners = {};
    },
    prompt() {},
    setPrompt() {},
    question: (/** @type {string} */ prompt, /** @type {Listener} */ listener) => (streams.print(prompt), questions.push(listener)),
    [Symbol.asyncIterator]() {
      isPulled = true;
      const iterator = { next: async () => ({ done: lines.length === 0, value: lines.pop() }), [Symbol.asyncIterator]: () => iterator };
      return iterator;
    },
  });
  loop.later(() => {
    while (!isPulled && lines.length > 0) (questions.shift() ?? ((line) => reader.emit("line", line)))(lines.pop());
    loop.later(reader.close);
  });
  return reader;
}

/**
 * @param {unknown[]} values
 * @returns {string} What console.log prints.
 */
function line(values) {
  const shown = (/** @type {unknown} */ value) => (Array.isArray(value) ? `[ ${value.join(", ")} ]` : typeof value === "bigint" ? `${value}n` : String(value));
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return `${values.map(shown).join(" ")}\n`;
  const filled = first.replace(/%[sdif%]/g, (code) => {
    if (code === "%%" || rest.length === 0) return code === "%%" ? "%" : code;
    const value = rest.shift();
    return shown(code === "%s" || typeof value === "bigint" ? value : code === "%i" ? Math.trunc(Number(value)) : Number(value));
  });
  return `${[filled, ...rest.map(shown)].join(" ")}\n`;
}

/**
 * @param {Streams} streams
 * @param {Loop} loop
 * @param {Emitter} events The process's.
 * @returns {Record<string, unknown>} The names that a program sees.
 */
function nodeNames(streams, loop, events) {
  const requireStream = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...names) => {
    if (!names.includes(file)) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
  };
  const write = (/** @type {unknown} */ file, /** @type {string | Uint8Array} */ text) => {
    requireStream(file, 1, 2, "/dev/stdout", "/dev/stderr");
    if (file === 1 || file === "/dev/stdout") streams.print(text);
    else streams.complain(text);
    return text.length;
  };
  const fs = {
    readFileSync(/** @type {unknown} */ file, /** @type {any} */ options) {
      requireStream(file, 0, "/dev/stdin", "./dev/stdin", "dev/stdin");
      const bytes = new Buffer(streams.read());
      return typeof options === "string" || options?.encoding ? bytes.toString() : bytes;
    },
    readSync(/** @type {number} */ _, /** @type {Uint8Array} */ buffer, offset = 0, length = buffer.length - offset) {
      const bytes = streams.read(length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    existsSync: (/** @type {unknown} */ file) => file === "/dev/stdin",
    writeSync: write,
    writeFileSync: write,
  };
  const stdin = Object.assign(new Emitter(), { fd: 0, isText: false, setEncoding: () => ((stdin.isText = true), stdin), resume: () => stdin });
  loop.later(() => {
    if (stdin.listeners.data) stdin.emit("data", fs.readFileSync(0, stdin.isText ? "utf8" : undefined));
    for (const name of ["end", "close"]) stdin.emit(name);
  });
  const stream = (/** @type {number} */ fd) => ({ fd, write: (/** @type {string} */ text) => write(fd, text) >= 0 });
  const process = Object.assign(events, {
    platform: "linux", argv: ["node", "main.js"], env: {}, stdin, stdout: stream(1), stderr: stream(2), nextTick: loop.later,
    exit(code = 0) {
      events.emitLast("exit", code);
      throw new Ended(code);
    },
  });
  /** @type {Record<string, unknown>} */
  const modules = {
    fs, process, os: { EOL: "\n" }, readline: { createInterface: () => lineReader(streams, loop) },
    path: { join: (/** @type {string[]} */ ...parts) => parts.join("/"), resolve: (/** @type {string[]} */ ...parts) => parts.at(-1) },
  };
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => modules[name.replace(/^node:/, "")] ?? {};
  return {
    require: Object.assign(require, { main: module }), module, exports: module.exports, process, Buffer, global: globalThis, __dirname: ".", __filename: "main.js",
    console: { log: (/** @type {unknown[]} */ ...values) => write(1, line(values)), error: (/** @type {unknown[]} */ ...values) => write(2, line(values)) },
    setTimeout: loop.later,
    setImmediate: loop.later,
    clearTimeout: (/** @type {object} */ ended) => (loop.tasks = loop.tasks.filter((task) => task !== ended)),
  };
}

/** @returns {import("./runner.js").Runner} It serves for one run. */
export function prepareJavaScript() {
  return async (source, streams) => {
    const loop = new Loop();
    const events = new Emitter();
    Object.assign(globalThis, nodeNames(streams, loop, events));
    const script = source.replace(/^#!.*/, "").replace(/^import\s+(?:\*\s+as\s+)?(.+?)\s+from\s+(["'].+?["'])/gm, "const $1 = require($2)");
    /** @type {unknown[]} */
    const thrown = [];
    (0, eval)(`(async function () {${script}\n})`)().catch((/** @type {unknown} */ error) => (thrown.push(error), (loop.tasks = [])));
    await loop.finish();
    if (thrown.length > 0) throw thrown[0];
    events.emitLast("exit", 0);
    return 0;
  };
}
