// The Solve panel: which problem, its rules, and ways to get a map in and out.

import { button, make, offer } from "../viewer/dom.js";
import { inEveryTongue, said, say } from "../viewer/words.js";
import { fragmentOf } from "./link.js";

/** @typedef {import("./desk.js").Desk} Desk */

/**
 * @param {() => string} label
 * @param {HTMLElement} control
 * @returns {HTMLElement}
 */
export const labelled = (label, control) => make("label", {}, make("span", {}, label), control);

/**
 * @param {Desk} desk
 * @returns {HTMLElement}
 */
function problemChoice(desk) {
  const question = make("p", { class: "hint" });
  /** @type {Map<import("./desk.js").Problem, import("./link.js").Board>} */
  const lastBoards = new Map();
  const buttons = desk.problems.map((problem) =>
    button(`problem-${problem.example.format}`, () => said(problem.title), () => desk.open([lastBoards.get(problem) ?? problem.example])));
  const speed = make("input", { id: "speed", size: "5", inputmode: "text", autocomplete: "off" });
  const moves = make("select", { id: "moves" });
  const rules = make("div", { class: "group" }, labelled(() => say("Fire speed"), speed), labelled(() => say("Moves"), moves));
  speed.addEventListener("change", () => desk.attempt(() => desk.change({ speed: speed.value.replaceAll(" ", "") })));
  moves.addEventListener("change", () => desk.change({ moves: Number(moves.value) }));
  const follow = () => {
    lastBoards.set(desk.problem, desk.board);
    desk.problems.forEach((problem, index) => (buttons[index].ariaPressed = String(problem === desk.problem)));
    question.textContent = said(desk.problem.question);
    rules.hidden = !desk.problem.isVaried;
    offer(moves, [[0, say("4 ways")], [1, say("8 ways")], [2, say("8, cutting corners")]]);
    [speed.value, moves.value] = [desk.board.speed, String(desk.board.moves)];
  };
  desk.addEventListener("change", follow);
  inEveryTongue(follow);
  return make("section", { id: "problems" }, make("h2", {}, () => say("Problem")), make("div", { class: "group" }, ...buttons), question, rules);
}

/**
 * @param {Desk} desk
 * @returns {HTMLElement}
 */
function generator(desk) {
  const family = make("select", { id: "family" });
  const [rows, columns] = [["rows", "15"], ["columns", "25"]].map(([id, value]) => make("input", { id, type: "number", min: "1", max: "1000", value }));
  const generate = () => desk.attempt(() => {
    if (!rows.reportValidity() || !columns.reportValidity()) return;
    const { format, speed, moves } = desk.board;
    const seed = Math.floor(Math.random() * 1e9);
    const board = desk.engine.call({ job: "generate", format, family: family.value, rows: Number(rows.value), columns: Number(columns.value), seed });
    desk.open([{ ...board, speed, moves }]);
    desk.viewer.element.scrollIntoView();
  });
  /** @type {import("./desk.js").Problem | undefined} */
  let listed;
  const follow = () => {
    offer(family, desk.problem.families.map(({ name, title }) => [name, said(title)]));
    if (listed !== desk.problem) family.value = desk.problem.usualFamily;
    listed = desk.problem;
  };
  desk.addEventListener("change", follow);
  inEveryTongue(follow);
  return make("section", {}, make("h2", {}, () => say("A new map")),
    make("div", { class: "group" }, labelled(() => say("Family"), family), labelled(() => say("Rows"), rows), labelled(() => say("Columns"), columns)),
    make("div", { class: "group" }, button("generate", () => say("Generate"), generate)));
}

/**
 * @param {Desk} desk
 * @returns {HTMLElement}
 */
function textExchange(desk) {
  const format = make("select", { id: "format" });
  const text = make("textarea", { id: "text", rows: "5", spellcheck: "false", wrap: "off", "aria-label": () => say("A judge's input"), placeholder: () => say("Paste a judge's input here") });
  const fault = make("p", { id: "text-fault", class: "fault", role: "alert", hidden: "" });
  const file = make("input", { id: "file", type: "file", hidden: "" });
  const read = (/** @type {Uint8Array} */ bytes, /** @type {string} */ name) => {
    try {
      desk.open(desk.engine.call({ job: "read", format: desk.board.format }, bytes));
      desk.viewer.element.scrollIntoView();
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      Object.assign(fault, { hidden: false, textContent: name ? `${name}: ${message}` : message });
    }
  };
  desk.addEventListener("open", () => (fault.hidden = true));
  const readText = () => read(new TextEncoder().encode(text.value), "");
  // The box keeps a copy, for a browser that will not give the clipboard.
  const copy = (/** @type {() => Promise<string> | string} */ make) => desk.attempt(async () => {
    const copied = await make();
    try {
      await navigator.clipboard.writeText(copied);
      desk.tell(say("Copied."));
    } catch {
      text.value = copied;
      text.select();
      desk.tell(say("The browser refused the clipboard, so copy it from the box."));
    }
  });
  format.addEventListener("change", () => desk.change({ format: format.value }));
  text.addEventListener("input", (event) => event instanceof InputEvent && event.inputType === "insertFromPaste" && readText());
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (chosen?.size > 64e6) desk.tell(say("This file is past the limit of 64 MB."), true);
    else if (chosen) read(new Uint8Array(await chosen.arrayBuffer()), chosen.name);
    file.value = "";
  });
  const follow = () => {
    offer(format, desk.problem.formats.map(({ name, knownAs }) => [name, `${knownAs} (${name})`]));
    format.value = desk.board.format;
  };
  desk.addEventListener("change", follow);
  follow();
  return make("section", {}, make("h2", {}, () => say("A judge's input")), labelled(() => say("Format"), format), text, fault,
    make("div", { class: "group" }, button("read", () => say("Read"), readText), button("open", () => say("Open a file"), () => file.click()), file),
    make("div", { class: "group" },
      button("copy-input", () => say("Copy as input"), () => copy(() => desk.engine.call({ job: "write", board: desk.board }))),
      button("copy-link", () => say("Copy a link"), () => copy(async () => new URL(await fragmentOf(desk.board), location.href).href))));
}

/**
 * @param {Desk} desk
 * @returns {HTMLElement}
 */
export function solvePanel(desk) {
  return make("div", { id: "solve", class: "panel" }, problemChoice(desk), textExchange(desk), generator(desk),
    make("p", { class: "hint" }, () => say("Drag on the map to paint. By keyboard, digits choose a brush, arrows move and Enter paints.")));
}
