// Text only ever goes into the page as text, never as HTML.

import { inEveryTongue } from "./words.js";

/**
 * A function among the attributes or children gives words, which then follow the language.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | (() => string)>} attributes
 * @param {(Node | string | (() => string))[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "string") made.setAttribute(name, value);
    else inEveryTongue(() => made.setAttribute(name, value()));
  }
  for (const child of children) {
    const node = typeof child === "function" ? new Text() : child;
    if (typeof child === "function" && node instanceof Text) inEveryTongue(() => (node.data = child()));
    made.append(node);
  }
  return made;
}

/**
 * @param {string} id
 * @param {string | (() => string)} label
 * @param {() => unknown} action
 * @param {() => string} [description] For a label that is only a sign.
 * @returns {HTMLButtonElement}
 */
export function button(id, label, action, description) {
  const made = make("button", { id, type: "button", ...(description && { title: description, "aria-label": description }) }, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * Keeps the choice, if it is still there.
 * @param {HTMLSelectElement} picker
 * @param {[value: string | number, label: string][]} choices
 */
export function offer(picker, choices) {
  const { value: chosen, options } = picker;
  if (options.length === choices.length && choices.every(([value, label], index) => options[index].value === String(value) && options[index].text === label)) return;
  picker.replaceChildren(...choices.map(([value, label]) => new Option(label, String(value), false, String(value) === chosen)));
}

/**
 * @param {HTMLSelectElement} picker
 * @param {number} by
 */
export function cycle(picker, by) {
  picker.selectedIndex = (picker.selectedIndex + by + picker.length) % picker.length;
  picker.dispatchEvent(new Event("change"));
}
