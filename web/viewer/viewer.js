// A scene with its controls, for the command's page and for the site.

import { Camera } from "./camera.js";
import { Clock } from "./clock.js";
import { Cursor } from "./cursor.js";
import { button, cycle, make, offer } from "./dom.js";
import { legendItems } from "./legend.js";
import { Painter } from "./painter.js";
import { inEveryTongue, said, say } from "./words.js";

const ARROWS = new Map([["arrowup", [-1, 0]], ["arrowdown", [1, 0]], ["arrowleft", [0, -1]], ["arrowright", [0, 1]]]);

export class Viewer {
  /** @type {import("./scene.js").Scene | undefined} */
  #scene;
  #palette;
  #theme = { wall: 0, floor: 0, faint: 0, paper: 0 };
  #frameAsked = false;
  /** The lesson's step, or -1. */
  #step = -1;
  #hasChosenATable = false;

  canvas = make("canvas", { id: "map", tabindex: "0", role: "application", "aria-label": () => say("The map. Arrow keys move from cell to cell.") });
  camera = new Camera(this.canvas, () => this.#redraw());
  #readout = make("output", { id: "hover", hidden: "" });
  cursor = new Cursor(this.canvas, this.camera, this.#readout, () => this.#redraw());
  #clock = new Clock(() => this.#redraw());
  #painter;
  #headline = make("h1", { id: "headline", "aria-live": "polite" });
  #tables = make("select", { id: "layer", "aria-label": () => say("Table") });
  #legend = make("ul", { id: "legend" });
  #notes = make("div", { id: "notes" });
  #learn = button("learn", () => say("How it works"), () => this.#teach(this.#step < 0 ? 0 : -1));
  #lessonText = make("p", { "aria-live": "polite" });
  #lessonNext = button("lesson-next", "", () => this.#teach(this.#step + 1));
  #lesson = make("div", { id: "lesson" }, this.#lessonText, button("lesson-back", () => say("Back"), () => this.#teach(this.#step - 1)), this.#lessonNext);
  header = make("header", {}, this.#headline, this.#tables, this.#learn);
  element = make("section", { id: "viewer" }, this.header, this.#lesson,
    make("div", { id: "stage" }, this.canvas, this.#readout),
    make("footer", {}, make("div", { id: "bar" }, this.#clock.controls, make("div", { id: "zoom" },
      button("zoom-in", "+", () => this.camera.zoom(1.5), () => say("Zoom in")),
      button("zoom-out", "−", () => this.camera.zoom(1 / 1.5), () => say("Zoom out")),
      button("fit", () => say("Fit"), () => this.camera.fit()))),
      this.#legend, this.#notes,
      make("details", { id: "keys" }, make("summary", {}, () => say("Keys")),
        () => say("Space plays. Comma and full stop step, with Shift by ten; Home and End jump. On the map, arrows move the cursor; elsewhere, left and right step. T switches tables. Drag or use W A S D to pan; scroll, pinch, + and - to zoom; 0 fits."))));

  /** @param {import("./scene.js").Palette} palette */
  constructor(palette) {
    this.#palette = palette;
    this.#painter = new Painter(this.canvas, this.camera, palette);
    this.#tables.addEventListener("change", () => {
      this.#hasChosenATable = true;
      this.#showTable();
    });
    this.canvas.addEventListener("focus", () => this.canvas.matches(":focus-visible") && this.#moveCursor(0, 0));
    document.addEventListener("keydown", (event) => this.#press(event));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.showTheme());
    inEveryTongue(() => this.#scene && this.show(this.#scene));
  }

  /** Forgets the table, minute and lesson, for a scene that has nothing to do with the last. */
  startAfresh() {
    this.#hasChosenATable = false;
    this.#step = -1;
    this.#clock.reset();
  }

  /** @param {import("./scene.js").Scene} scene The table, minute and zoom are kept where they still apply. */
  show(scene) {
    const isFirst = !this.#scene;
    this.#scene = scene;
    this.#headline.textContent = said(scene.headline);
    this.#notes.replaceChildren(...scene.notes.map((note) => make("p", {}, said(note))));
    const chosen = Number(this.#tables.value);
    offer(this.#tables, [[-1, say("The map alone")], ...scene.layers.map(({ name }, index) => /** @type {[number, string]} */ ([index, said(name)]))]);
    this.#tables.value = String(this.#hasChosenATable && chosen < scene.layers.length ? chosen : Math.min(scene.firstShown, scene.layers.length - 1));
    this.#showLesson();
    this.camera.lookAt(scene.rows, scene.columns);
    if (isFirst) this.showTheme();
    else this.#showTable();
  }

  showTheme() {
    for (const name of /** @type {const} */ (["wall", "floor", "faint", "paper"])) {
      this.canvas.style.color = `var(--${name})`;
      const channels = getComputedStyle(this.canvas).color.match(/\d+/g) ?? [];
      this.#theme[name] = channels.slice(0, 3).reduce((colour, channel) => colour * 256 + Number(channel), 0);
    }
    this.#showTable();
  }

  /** Draws now, and not in the next frame. */
  draw() {
    const scene = this.#scene;
    if (!scene) return;
    this.cursor.update(scene);
    const showsAnswer = scene.lesson[this.#step]?.showsAnswer ?? true;
    this.#painter.paint({ scene, layer: this.#layer(), time: this.#clock.now, showsAnswer, cursor: this.cursor.cell, theme: this.#theme });
    this.#frameAsked = false;
  }

  /** @returns {import("./scene.js").Layer | undefined} */
  #layer() {
    return this.#scene?.layers[Number(this.#tables.value)];
  }

  #redraw() {
    if (this.#frameAsked) return;
    this.#frameAsked = this.#scene !== undefined;
    requestAnimationFrame(() => this.#frameAsked && this.draw());
  }

  #showTable() {
    if (!this.#scene) return;
    const items = legendItems(this.#scene, this.#layer(), this.#palette, this.#theme);
    const shown = this.#legend.children;
    if (items.length !== shown.length || items.some((item, index) => item !== shown[index])) this.#legend.replaceChildren(...items);
    this.#clock.follow(this.#scene, this.#layer());
    this.#redraw();
  }

  #showLesson() {
    const steps = this.#scene?.lesson ?? [];
    const step = steps[this.#step];
    this.#learn.hidden = steps.length === 0;
    this.#learn.ariaPressed = String(step !== undefined);
    this.#lesson.hidden = !step;
    if (!step) return;
    this.#lessonText.replaceChildren(make("b", {}, `${this.#step + 1}/${steps.length} `), said(step.text));
    this.#lessonNext.textContent = this.#step + 1 < steps.length ? say("Next") : say("Done");
  }

  /** @param {number} index */
  #teach(index) {
    if (!this.#scene) return;
    const step = this.#scene.lesson[index];
    const hadFocus = this.#lesson.contains(document.activeElement);
    this.startAfresh();
    if (step) {
      this.#step = index;
      this.#hasChosenATable = true;
      this.#tables.value = String(step.layer);
    }
    this.show(this.#scene);
    if (step) this.#clock.jumpTo(step.time ?? Infinity);
    else if (hadFocus) this.#learn.focus();
  }

  /**
   * @param {number} down
   * @param {number} right
   */
  #moveCursor(down, right) {
    if (this.#scene) this.cursor.move(this.#scene, down, right);
    this.#redraw();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const key = event.key.toLowerCase();
    const isTyping = target.closest("textarea, select, dialog, [contenteditable], input:not([type=range])");
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
    if (key === " " && target.closest("button, summary")) return;
    const { camera } = this;
    const clock = this.#clock;
    const steps = event.shiftKey ? 10 : 1;
    const arrow = target === this.canvas ? ARROWS.get(key) : undefined;
    /** @type {[string[], () => void][]} */
    const actions = [
      [arrow ? [key] : [], () => arrow && this.#moveCursor(arrow[0] * steps, arrow[1] * steps)],
      [[" "], () => clock.playOrPause()],
      [["arrowleft", ",", "<"], () => clock.step(-steps)],
      [["arrowright", ".", ">"], () => clock.step(steps)],
      [["home"], () => clock.jumpTo(-Infinity)],
      [["end"], () => clock.jumpTo(Infinity)],
      [["t"], () => cycle(this.#tables, 1)],
      [["+", "="], () => camera.zoom(1.5)],
      [["-"], () => camera.zoom(1 / 1.5)],
      [["0"], () => camera.fit()],
      [["w", "s"], () => camera.pan(0, key === "w" ? 80 : -80)],
      [["a", "d"], () => camera.pan(key === "a" ? 80 : -80, 0)],
    ];
    const action = actions.find(([keys]) => keys.includes(key))?.[1];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
