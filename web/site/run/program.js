// A user's program, ready to be run on one input after another.
//
// It runs in a worker of a sandboxed frame. That has no origin, so it can reach nothing of the page's, and its policy
// forbids every connection. So the page fetches the runtime, and hands it over.

import { make } from "../../viewer/dom.js";
import { say } from "../../viewer/words.js";
import { Remote } from "./remote.js";

/** @typedef {{end: string, code: number, seconds: number, output: string, errors: string}} Run */
/** @typedef {(text: string, share?: number) => void} Progress */

/** @type {Promise<Window> | undefined} */
let sandbox;
/** @type {Remote | undefined} */
let compiler;
/** @type {{source: string, wasm: Uint8Array} | undefined} */
let compiled;
/** @type {Map<string, Blob>} */
const fetched = new Map();
/**
 * The worker that is ready, and what it was made ready with.
 * @type {{remote: Remote, runtime: unknown} | undefined}
 */
let ready;

/** @returns {Promise<Window>} */
function openSandbox() {
  return (sandbox ??= new Promise((resolve) => {
    const frame = make("iframe", { sandbox: "allow-scripts", src: "sandbox.html", hidden: "" });
    frame.addEventListener("load", () => resolve(/** @type {Window} */ (frame.contentWindow)));
    document.body.append(frame);
  }));
}

/**
 * @param {string} what
 * @param {number} done
 * @param {number} total
 * @param {Progress} show
 */
function showDownload(what, done, total, show) {
  show(say("Fetching {}: {} of {} MB", what, (done / 1e6).toFixed(1), (total / 1e6).toFixed(1)), done / total);
}

/**
 * @param {Record<string, number>} sizes By path.
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onProgress
 */
async function fetchAll(sizes, signal, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  await Promise.all(Object.keys(sizes).filter((path) => !fetched.has(path)).map(async (path) => {
    const response = await fetch(path, { signal });
    if (!response.ok) throw new Error(say("{} could not be fetched ({}).", path, response.status));
    const counter = new TransformStream({
      transform(piece, onward) {
        onProgress((done += piece.length), total);
        onward.enqueue(piece);
      },
    });
    fetched.set(path, await new Response(response.body?.pipeThrough(counter)).blob());
  }));
}

/**
 * @param {string} source
 * @param {AbortSignal} signal
 * @param {Progress} show
 * @returns {Promise<Uint8Array>}
 */
async function compile(source, signal, show) {
  if (compiled?.source === source) return compiled.wasm;
  show(say("Compiling"));
  const remote = (compiler ??= Remote.ofWorker("compiler-worker.js"));
  const onNews = (/** @type {{done: number, total: number}} */ { done, total }) => (done < total ? showDownload("C++", done, total, show) : show(say("Compiling")));
  const { wasm, errors } = await remote.ask({ source }, signal, onNews).catch((error) => {
    remote.close();
    compiler = undefined;
    throw error;
  });
  if (!wasm) throw new Error(`${say("COMPILE ERROR")}\n${errors.slice(0, 4000)}`);
  compiled = { source, wasm };
  return wasm;
}

export class Program {
  /**
   * @param {"python" | "javascript" | "cpp"} language
   * @param {string} source
   * @param {Uint8Array | undefined} wasm
   */
  constructor(language, source, wasm) {
    this.language = language;
    this.source = source;
    this.wasm = wasm;
  }

  /**
   * @param {"python" | "javascript" | "cpp"} language
   * @param {string} source
   * @param {AbortSignal} signal
   * @param {Progress} show
   * @returns {Promise<Program>}
   */
  static async build(language, source, signal, show) {
    if (language === "python") await fetchAll(PYTHON_FILES, signal, (done, total) => showDownload("Python", done, total, show));
    const wasm = language === "cpp" ? await compile(source, signal, show) : undefined;
    await fetchAll({ "runner.js": 1 }, signal, () => {});
    show(say("Starting"));
    return new Program(language, source, wasm);
  }

  /**
   * @param {string} input
   * @param {number} seconds
   * @param {AbortSignal} signal
   * @returns {Promise<Run>}
   */
  async run(input, seconds, signal) {
    let isSound = false;
    try {
      const remote = await this.#prepare(signal);
      const run = await remote.ask({ source: this.source, input }, AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(1000 * seconds) + 200)]));
      // A JavaScript program may have changed anything in its worker.
      isSound = this.language !== "javascript" && run.end === "exited";
      return { end: String(run.end), code: run.code | 0, seconds: Number(run.seconds) || 0, output: String(run.output), errors: String(run.errors) };
    } catch (error) {
      if (signal.aborted || !(error instanceof DOMException && error.name === "TimeoutError")) throw error;
      return { end: "timed out", code: 0, seconds, output: "", errors: "" };
    } finally {
      if (!isSound) ready?.remote.close();
      if (!isSound) ready = undefined;
    }
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Remote>}
   */
  async #prepare(signal) {
    const runtime = this.wasm ?? this.language;
    if (ready?.runtime === runtime) return ready.remote;
    const frame = await openSandbox();
    const { port1, port2 } = new MessageChannel();
    frame.postMessage(await fetched.get("runner.js")?.text(), "*", [port2]);
    ready = { runtime, remote: new Remote(port1, () => frame.postMessage("", "*")) };
    const files = this.language === "python" ? Object.fromEntries(fetched) : {};
    await ready.remote.ask({ language: this.language, wasm: this.wasm, files }, signal);
    return ready.remote;
  }
}
