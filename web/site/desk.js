// The map being worked on, its history, and the scene that follows it.

import { make } from "../viewer/dom.js";
import { withNumbers } from "../viewer/scene.js";
import { fragmentOf } from "./link.js";

/** @typedef {import("./link.js").Board} Board */
/** @typedef {import("../viewer/words.js").Text} Text */
/**
 * @typedef {object} Problem
 * @property {Text} title
 * @property {Text} question
 * @property {boolean} isVaried Whether the fire's speed and the moves can be changed.
 * @property {string} usualFamily
 * @property {{name: string, title: Text}[]} families
 * @property {Board} example
 * @property {{name: string, knownAs: string}[]} formats
 * @property {{cell: string, name: Text}[]} brushes
 */

const MOST_REMEMBERED_CELLS = 5e7;

/** It sends "change" whenever it shows another board. */
export class Desk extends EventTarget {
  /** @type {Board} */
  board;
  /**
   * The cases of the last input that was opened.
   * @type {Board[]}
   */
  cases = [];
  /** @type {Board[]} */
  earlier = [];
  /** @type {Board[]} */
  later = [];
  status = make("p", { id: "status", role: "status", hidden: "" });

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("../viewer/viewer.js").Viewer} viewer
   * @param {Problem[]} problems
   */
  constructor(engine, viewer, problems) {
    super();
    this.engine = engine;
    this.viewer = viewer;
    this.problems = problems;
    this.board = (problems.find(({ isVaried }) => isVaried) ?? problems[0]).example;
  }

  /** @returns {Problem} */
  get problem() {
    return this.problems.find(({ formats }) => formats.some(({ name }) => name === this.board.format)) ?? this.problems[0];
  }

  /**
   * Throws, with nothing changed, if the engine refuses the board.
   * @param {Board} board
   * @param {number} marked A cell to draw the eye to.
   */
  preview(board, marked = -1) {
    /** @type {import("../viewer/scene.js").SceneOf<{at: number, count: number}>} */
    const packed = this.engine.call({ job: "scene", board: { ...board, cells: "" } }, new TextEncoder().encode(board.cells));
    const scene = withNumbers(packed, (list) => this.engine.numbers(list));
    this.board = board;
    this.viewer.show(marked < 0 ? scene : { ...scene, marked });
  }

  /**
   * Makes what is shown a step that can be undone.
   * @param {Board} before
   */
  commit(before) {
    if (JSON.stringify(before) === JSON.stringify(this.board)) return;
    this.earlier.push(before);
    this.later = [];
    let cells = 0;
    this.earlier = this.earlier.slice(this.earlier.findLastIndex((board) => (cells += board.cells.length) > MOST_REMEMBERED_CELLS) + 1);
    this.#announce();
  }

  /** @param {Partial<Board>} changes */
  change(changes) {
    const before = this.board;
    this.preview({ ...before, ...changes });
    this.commit(before);
  }

  /**
   * @param {Board[]} cases
   * @param {number} index
   * @param {number} marked
   */
  open(cases, index = 0, marked = -1) {
    const before = this.board;
    // Another case of the same input keeps the table, minute and zoom.
    const isNew = cases !== this.cases;
    if (isNew) this.viewer.startAfresh();
    this.preview(cases[index], marked);
    this.cases = cases;
    if (isNew) this.viewer.camera.fit();
    this.commit(before);
    this.dispatchEvent(new CustomEvent("open", { detail: index }));
  }

  /** @param {boolean} isForward */
  travel(isForward) {
    const board = (isForward ? this.later : this.earlier).pop();
    if (!board) return;
    (isForward ? this.earlier : this.later).push(this.board);
    this.preview(board);
    this.#announce();
  }

  /**
   * @param {string} message
   * @param {boolean} isAFault
   */
  tell(message, isAFault = false) {
    Object.assign(this.status, { textContent: message, hidden: !message, className: isAFault ? "fault" : "" });
  }

  /** @param {() => unknown} action Whatever it throws is shown. */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      this.tell(error instanceof Error ? error.message : String(error), true);
    }
  }

  // The address always holds the map, so a reload loses nothing.
  async #announce() {
    const { board } = this;
    this.tell("");
    this.dispatchEvent(new Event("change"));
    const fragment = await fragmentOf(board);
    if (board === this.board) history.replaceState(null, "", fragment);
  }
}
