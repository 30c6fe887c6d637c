import { make } from "./dom.js";
import { css, drawMark, penOf } from "./marks.js";
import { NARROW, SLOW, WALL, written } from "./scene.js";
import { said, say } from "./words.js";

/** @typedef {number[] | import("./marks.js").Mark} Look */

/**
 * By place and look. A new canvas at each stroke would be dear.
 * @type {Map<string, HTMLElement>}
 */
const madeItems = new Map();

/**
 * @param {Look} look Colours side by side, or a mark.
 * @param {import("./scene.js").Palette} palette
 * @returns {HTMLCanvasElement}
 */
export function swatchOf(look, palette) {
  const isMark = typeof look === "string";
  const swatch = make("canvas", { class: "swatch", height: "32", width: isMark || look.length === 1 ? "32" : "96" });
  const pen = penOf(swatch);
  if (isMark) {
    drawMark(pen, palette, look, 16, 16, 11);
    return swatch;
  }
  look.forEach((colour, step) => Object.assign(pen, { fillStyle: css(colour) }).fillRect((swatch.width * step) / look.length, 0, 96, 32));
  Object.assign(pen, { strokeStyle: "#888", lineWidth: 3 }).strokeRect(0, 0, swatch.width, 32);
  return swatch;
}

/**
 * A list item for each colour and mark that the scene uses.
 * @param {import("./scene.js").Scene} scene
 * @param {import("./scene.js").Layer | undefined} layer
 * @param {import("./scene.js").Palette} palette
 * @param {import("./painter.js").Theme} theme
 * @returns {HTMLElement[]}
 */
export function legendItems(scene, layer, palette, theme) {
  const { names, ground } = scene;
  /** @type {[unknown, string, Look][]} */
  const keys = [
    [layer, layer ? say("{}, {} to {}", said(layer.name), written(layer.least), written(layer.largest)) : "", palette.looks[layer?.look ?? 0]],
    [true, layer ? (layer.followsClock ? say("not reached by now") : say("not reached")) : said(names.floor), [theme.floor]],
    [layer?.values.includes(Infinity), say("forever"), [palette.forever]],
    [scene.reach >= 0 && layer === scene.layers[0], say("where the person could be by then"), [palette.reach]],
    [ground.includes(WALL), scene.wallCost ? say("{} of cost {}", said(names.wall), scene.wallCost) : said(names.wall), [theme.wall]],
    [ground.includes(NARROW), say("too near a wall"), [palette.narrow]],
    [ground.includes(SLOW), say("slow ground"), [palette.slow]],
    [ground.some((kind) => kind > 0 && kind < WALL), said(names.door), [palette.door]],
    [scene.opened.length, said(names.opened), "opened"],
    [scene.people.length, said(names.person), scene.isRace && scene.routes.length ? "start" : "person"],
    [scene.isRace && scene.routes.length, say("person"), "person"],
    [scene.fires.length, said(names.fire), "fire"],
    [scene.exits.length, said(names.exit), "exit"],
    [scene.cutOff.length, say("cut off"), "cutOff"],
    [scene.meeting >= 0, say("where they meet"), "meeting"],
    [scene.marked >= 0, say("the cell that matters"), "marked"],
    [scene.routes.length, say("route"), "route"],
    [scene.waypoints.length, say("waypoint"), "waypoint"],
  ];
  return keys.flatMap(([isUsed, label, look], place) => {
    if (!isUsed) return [];
    const item = madeItems.get(`${place} ${look}`) ?? make("li", {}, swatchOf(look, palette), "");
    madeItems.set(`${place} ${look}`, item);
    if (item.textContent !== label) item.childNodes[1].textContent = label;
    return item;
  });
}
