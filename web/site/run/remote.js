// Questions to a worker, one at a time. It replies {result} or {failure}, and before that perhaps {news}.

import { say } from "../../viewer/words.js";

export class Remote {
  #port;
  /** @type {(error: Error) => void} */
  #fail = () => {};

  /**
   * @param {Worker | MessagePort} port
   * @param {() => void} close Ends the worker, whatever it is doing.
   */
  constructor(port, close) {
    this.#port = port;
    this.close = close;
    port.addEventListener("error", () => this.#fail(new Error(say("A part of the site could not be loaded. Check the connection, and try again."))));
  }

  /**
   * For the site's own code only.
   * @param {string} script
   * @returns {Remote}
   */
  static ofWorker(script) {
    const worker = new Worker(script, { type: "module" });
    return new Remote(worker, () => worker.terminate());
  }

  /**
   * @param {object} question
   * @param {AbortSignal} signal
   * @param {(news: any) => void} [onNews]
   * @returns {Promise<any>}
   */
  ask(question, signal, onNews) {
    const abort = () => this.#fail(signal.reason);
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", abort);
      this.#fail = reject;
      this.#port.onmessage = (/** @type {MessageEvent} */ { data }) => {
        if (data?.news) onNews?.(data.news);
        else if (data?.failure) reject(new Error(String(data.failure)));
        else resolve(data?.result);
      };
      this.#port.postMessage(question);
    }).finally(() => signal.removeEventListener("abort", abort));
  }
}

/**
 * The worker's side.
 * @param {{postMessage(message: unknown): void, onmessage: unknown}} port
 * @param {(question: any, tell: (news: object) => void) => unknown} answer
 */
export function serve(port, answer) {
  const post = port.postMessage.bind(port);
  port.onmessage = async (/** @type {MessageEvent} */ { data }) => {
    try {
      post({ result: await answer(data, (news) => post({ news })) });
    } catch (error) {
      post({ failure: (error instanceof Error && error.message) || String(error) });
    }
  };
}
