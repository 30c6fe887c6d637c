// Painting, by pointer and by keyboard.

import { button, make, offer } from "../viewer/dom.js";
import { swatchOf } from "../viewer/legend.js";
import { penOf } from "../viewer/marks.js";
import { inEveryTongue, said, say } from "../viewer/words.js";

const FLOOR = ".";
const START = "P";
const COST = "2";
const MOVE = "move";

export class Brushes {
  #desk;
  #palette;
  #chosen = "#";
  #list = make("span", { class: "group" });
  #cost = make("select", { id: "cost", "aria-label": () => say("Cost") });
  /** @type {{before: import("./link.js").Board, cells: string[], paint: string, last: number[], isDue: boolean} | undefined} */
  #stroke;
  /** @type {import("./desk.js").Problem | undefined} */
  #problem;

  /**
   * @param {import("./desk.js").Desk} desk
   * @param {import("../viewer/scene.js").Palette} palette
   */
  constructor(desk, palette) {
    this.#desk = desk;
    this.#palette = palette;
    const undo = button("undo", "↶", () => desk.travel(false), () => say("Undo"));
    const redo = button("redo", "↷", () => desk.travel(true), () => say("Redo"));
    this.element = make("div", { id: "brushes", role: "toolbar", "aria-label": () => say("Brushes") }, this.#list, this.#cost, make("span", { id: "history" }, undo, redo));
    offer(this.#cost, [2, 3, 4, 5, 6, 7, 8, 9].map((cost) => [cost, String(cost)]));
    this.#cost.value = "5";
    this.#cost.addEventListener("change", () => this.#showBrushes());
    const follow = () => {
      [undo.disabled, redo.disabled] = [desk.earlier.length === 0, desk.later.length === 0];
      if (desk.problem !== this.#problem) this.#showBrushes();
    };
    desk.addEventListener("change", follow);
    inEveryTongue(() => this.#showBrushes());
    follow();
    desk.viewer.canvas.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (event.target instanceof Element && event.target.closest("textarea, input:not([type=range]), [contenteditable], dialog")) return;
      if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) desk.travel(key === "y" || event.shiftKey);
      else if (!event.ctrlKey && !event.metaKey && /^[1-9]$/.test(key)) this.#list.querySelectorAll("button")[Number(key) - 1]?.click();
    });
  }

  #showBrushes() {
    const { brushes } = (this.#problem = this.#desk.problem);
    const { door, slow } = this.#palette;
    /** @type {Record<string, import("../viewer/legend.js").Look>} */
    const looks = { P: "person", $: "person", F: "fire", D: "exit", "+": [door], 2: [this.#problem.isVaried ? slow : door] };
    this.#list.replaceChildren(...[...brushes.map(({ cell, name }) => [cell, said(name)]), [MOVE, say("move")]].map(([cell, name], index) => {
      const made = button(`brush-${index + 1}`, name, () => this.#choose(cell));
      if (cell !== MOVE) made.prepend(cell in looks ? swatchOf(looks[cell], this.#palette) : make("span", { class: `swatch ${cell === FLOOR ? "floor" : "wall"}` }));
      if (cell === COST) this.#drawCost(/** @type {HTMLCanvasElement} */ (made.firstChild));
      return Object.assign(made, { value: cell, title: `${name} (${index + 1})` });
    }));
    this.#choose(this.#chosen === MOVE || brushes.some(({ cell }) => cell === this.#chosen) ? this.#chosen : brushes[0].cell);
  }

  /** @param {HTMLCanvasElement} swatch Its number tells it from a door's. */
  #drawCost(swatch) {
    Object.assign(penOf(swatch), { fillStyle: "#000", font: "bold 26px system-ui", textAlign: "center" }).fillText(this.#cost.value, 16, 25);
  }

  /** @param {string} cell */
  #choose(cell) {
    const { camera, canvas } = this.#desk.viewer;
    this.#chosen = cell;
    this.#cost.hidden = cell !== COST;
    for (const each of this.#list.querySelectorAll("button")) each.ariaPressed = String(each.value === cell);
    canvas.style.cursor = cell === MOVE ? "grab" : "";
    camera.stroke = cell === MOVE ? undefined : {
      begin: (point) => this.#begin(camera.cellAt(point)),
      move: (point) => this.#paintTo(camera.cellAt(point)),
      end: (isKept) => this.#end(isKept),
    };
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { board, viewer: { cursor } } = this.#desk;
    if (event.key !== "Enter" || cursor.cell < 0 || this.#chosen === MOVE) return;
    this.#begin([Math.floor(cursor.cell / board.columns), cursor.cell % board.columns]);
    this.#end(true);
  }

  /** @param {number[]} cell A stroke that starts on its own paint rubs out. */
  #begin([row, column]) {
    const before = this.#desk.board;
    const paint = this.#chosen === COST ? this.#cost.value : this.#chosen;
    const rubsOut = paint !== START && column >= 0 && column < before.columns && before.cells[row * before.columns + column] === paint;
    this.#stroke = { before, cells: [...before.cells], paint: rubsOut ? FLOOR : paint, last: [row, column], isDue: false };
    this.#paintTo([row, column]);
  }

  /** @param {number[]} cell A quick stroke leaves no gaps, not even diagonal ones. */
  #paintTo([toRow, toColumn]) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { before: { rows, columns }, cells, paint, last: [fromRow, fromColumn] } = stroke;
    const steps = Math.abs(toRow - fromRow) + Math.abs(toColumn - fromColumn);
    for (let step = 0; step <= steps; ++step) {
      const down = Math.round(((toRow - fromRow) * step) / (steps || 1));
      const [row, column] = [fromRow + down, fromColumn + Math.sign(toColumn - fromColumn) * (step - Math.abs(down))];
      if (row < 0 || column < 0 || row >= rows || column >= columns || cells[row * columns + column] === START) continue;
      if (paint === START && step < steps) continue;
      if (paint === START && cells.includes(START)) cells[cells.indexOf(START)] = FLOOR;
      cells[row * columns + column] = paint;
    }
    stroke.last = [toRow, toColumn];
    if (!stroke.isDue) requestAnimationFrame(() => this.#solve());
    stroke.isDue = true;
  }

  #solve() {
    const stroke = this.#stroke;
    if (!stroke?.isDue) return;
    stroke.isDue = false;
    const cells = stroke.cells.join("");
    if (cells === this.#desk.board.cells) return;
    const start = performance.now();
    this.#desk.preview({ ...stroke.before, cells });
    this.#desk.viewer.draw();
    performance.measure("stroke", { start });
  }

  /** @param {boolean} isKept */
  #end(isKept) {
    if (!this.#stroke) return;
    if (isKept) this.#solve();
    else this.#desk.preview(this.#stroke.before);
    this.#desk.commit(this.#stroke.before);
    this.#stroke = undefined;
  }
}
