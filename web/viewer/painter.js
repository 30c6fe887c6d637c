// Draws one moment of a scene.

import { RULER } from "./camera.js";
import { css, drawMark, INK, penOf } from "./marks.js";
import { drawRoute, outside } from "./routes.js";
import { doorCost, hasCome, NARROW, REGIONS, SLOW, WALL, written } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {Record<"wall" | "floor" | "faint" | "paper", number>} Theme */
/** @typedef {{scene: Scene, layer: import("./scene.js").Layer | undefined, time: number, showsAnswer: boolean, cursor: number, theme: Theme}} Moment */
/** @typedef {{left: number, top: number, right: number, bottom: number}} View */

/** The least pixels a cell at which it has lines and a number. */
const DETAIL = 15;
/** From the top of a small cell to below its number. */
const NUMBER_HEIGHT = 14;

/**
 * A colour as a pixel of an ImageData, read as a little-endian word.
 * @param {number} colour 0xRRGGBB
 * @returns {number}
 */
const pixel = (colour) => 0xff000000 | ((colour & 255) << 16) | (colour & 0xff00) | (colour >> 16);

/**
 * @param {number} first
 * @param {number} second
 * @returns {number} Halfway between two pixels.
 */
const blend = (first, second) => 0xff000000 | (((first & 0xfefefe) >> 1) + ((second & 0xfefefe) >> 1));

/**
 * @param {number} least
 * @returns {number} The first of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less.
 */
function roundNumber(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

export class Painter {
  #canvas;
  #pen;
  #camera;
  #palette;
  /** The cells in view, a pixel each or fewer. */
  #cells = document.createElement("canvas");
  /** @type {{ground?: Float64Array, stride?: number, counts: Uint32Array}} */
  #walls = { counts: new Uint32Array() };

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./camera.js").Camera} camera
   * @param {import("./scene.js").Palette} palette
   */
  constructor(canvas, camera, palette) {
    this.#canvas = canvas;
    this.#pen = penOf(canvas);
    this.#camera = camera;
    this.#palette = palette;
  }

  /** @param {Moment} moment */
  paint(moment) {
    const { scene } = moment;
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const { scale, x, y } = this.#camera;
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    const view = {
      left: Math.max(Math.floor(-x / scale), 0),
      top: Math.max(Math.floor(-y / scale), 0),
      right: Math.min(Math.ceil((width - x) / scale), scene.columns),
      bottom: Math.min(Math.ceil((height - y) / scale), scene.rows),
    };
    if (view.left >= view.right || view.top >= view.bottom) return;
    this.#paintCells(moment, view);
    if (scale >= DETAIL) this.#paintLines(scene, view);
    this.#paintRulers(moment, view);
    // In a small cell, marks and routes shrink and move down to clear the number at its top.
    const room = scale >= DETAIL ? Math.max((scale - NUMBER_HEIGHT) / 2, 3.5) : Infinity;
    const clearance = NUMBER_HEIGHT + Math.min(room, Math.max(scale * 0.2, 6)) - scale / 2;
    this.#pen.save();
    if (scale >= DETAIL) this.#pen.translate(0, Math.max(Math.min(clearance, scale / 2 - 3.5), 0));
    this.#paintStory(moment, room);
    this.#pen.restore();
    if (scale >= DETAIL) this.#paintNumbers(moment, view);
    if (moment.cursor >= 0) {
      const [middleX, middleY] = this.#camera.centre(moment.cursor);
      const side = Math.max(scale, 8);
      for (const [strokeStyle, lineWidth] of [["#fff", 4], [INK, 2]])
        Object.assign(this.#pen, { strokeStyle, lineWidth }).strokeRect(middleX - side / 2, middleY - side / 2, side, side);
    }
  }

  /**
   * @param {Moment} moment
   * @returns {(cell: number) => number}
   */
  #colouring({ scene, layer, time, showsAnswer, theme }) {
    const palette = this.#palette;
    const grounds = new Int32Array(SLOW + 1).fill(pixel(palette.door));
    grounds.set([theme.wall, palette.narrow, palette.slow].map(pixel), WALL);
    grounds[0] = pixel(theme.floor);
    const { ground } = scene;
    if (!layer) return (cell) => grounds[ground[cell]];
    const { values, least, largest, look } = layer;
    const colours = Int32Array.from(palette.looks[look], pixel);
    const perValue = look === REGIONS ? 1 : (colours.length - 0.01) / (largest - least || 1);
    const until = layer.followsClock ? time : largest;
    const reach = showsAnswer && layer === scene.layers[0] ? scene.layers[scene.reach]?.values : undefined;
    // Large doors have a frame instead.
    const tintsDoors = this.#camera.scale < DETAIL;
    return (cell) => {
      const kind = ground[cell];
      if (kind === WALL || kind === NARROW) return grounds[kind];
      const colour = hasCome(values[cell], until) ? colours[(((values[cell] - least) * perValue) | 0) % colours.length]
        : values[cell] === Infinity ? pixel(palette.forever)
        : reach && hasCome(reach[cell], time) ? pixel(palette.reach) : grounds[kind];
      return kind === SLOW || (kind > 0 && tintsDoors) ? blend(colour, grounds[kind]) : colour;
    };
  }

  /**
   * How many walls each square of cells has.
   * @param {Scene} scene
   * @param {number} stride
   * @returns {Uint32Array}
   */
  #countWalls({ ground, rows, columns }, stride) {
    if (this.#walls.ground === ground && this.#walls.stride === stride) return this.#walls.counts;
    const across = Math.ceil(columns / stride);
    const counts = new Uint32Array(Math.ceil(rows / stride) * across);
    for (let row = 0, cell = 0; row < rows; ++row) {
      for (let column = 0; column < columns; ++column) if (ground[cell++] === WALL) ++counts[((row / stride) | 0) * across + ((column / stride) | 0)];
    }
    this.#walls = { ground, stride, counts };
    return counts;
  }

  /**
   * @param {Moment} moment
   * @param {View} view
   */
  #paintCells(moment, view) {
    const { ground, columns } = moment.scene;
    const { scale, x, y } = this.#camera;
    // From afar, a pixel is an even square of cells, or it would beat against the grain of a maze. Any wall darkens it.
    const cellsAPixel = 1 / (scale * devicePixelRatio);
    const stride = cellsAPixel <= 1 ? 1 : 2 * Math.ceil(cellsAPixel / 2);
    const [left, top] = [view.left - (view.left % stride), view.top - (view.top % stride)];
    const image = new ImageData(Math.ceil((view.right - left) / stride), Math.ceil((view.bottom - top) / stride));
    const pixels = new Int32Array(image.data.buffer);
    const colourOf = this.#colouring(moment);
    const walls = stride > 1 ? this.#countWalls(moment.scene, stride) : undefined;
    const wall = pixel(moment.theme.wall);
    for (let row = top, out = 0; row < view.bottom; row += stride) {
      for (let column = left; column < view.right; column += stride) {
        const cell = row * columns + column;
        const count = walls?.[(row / stride) * Math.ceil(columns / stride) + column / stride];
        const open = count && ground[cell] === WALL ? Math.min(cell + columns + 1, ground.length - 1) : cell;
        pixels[out++] = count ? blend(colourOf(open), wall) : colourOf(cell);
      }
    }
    this.#cells.width = image.width;
    this.#cells.height = image.height;
    penOf(this.#cells).putImageData(image, 0, 0);
    this.#pen.imageSmoothingEnabled = scale * devicePixelRatio < 2;
    const size = (/** @type {number} */ cells) => Math.max(cells * scale, 2);
    this.#pen.drawImage(this.#cells, x + left * scale, y + top * scale, size(view.right - left), size(view.bottom - top));
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   */
  #paintLines({ ground, columns }, { left, top, right, bottom }) {
    const { scale, x, y } = this.#camera;
    const pen = Object.assign(this.#pen, { fillStyle: "#8884", strokeStyle: "#a86a00", lineWidth: scale > 24 ? 3 : 2 });
    for (let row = top; row <= bottom; ++row) pen.fillRect(x + left * scale, y + row * scale - 0.5, (right - left) * scale, 1);
    for (let column = left; column <= right; ++column) pen.fillRect(x + column * scale - 0.5, y + top * scale, 1, (bottom - top) * scale);
    for (let row = top; row < bottom; ++row) {
      for (let column = left; column < right; ++column) {
        const kind = ground[row * columns + column];
        if (kind > 0 && kind < WALL) pen.strokeRect(x + column * scale + 1.5, y + row * scale + 1.5, scale - 3, scale - 3);
      }
    }
  }

  /**
   * The numbers of the rows and columns, and a scale bar.
   * @param {Moment} moment
   * @param {View} view
   */
  #paintRulers({ scene, theme }, { left, top, right, bottom }) {
    const { scale, x, y } = this.#camera;
    const pen = Object.assign(this.#pen, { font: "11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle", lineWidth: 4, lineJoin: "round" });
    Object.assign(pen, { strokeStyle: css(theme.paper), fillStyle: css(theme.faint) });
    const write = (/** @type {string | number} */ text, /** @type {number} */ atX, /** @type {number} */ atY) => {
      pen.strokeText(String(text), atX, atY);
      pen.fillText(String(text), atX, atY);
    };
    const every = roundNumber(Math.max((8 + 7 * String(Math.max(right, bottom)).length) / scale, 1));
    for (let column = Math.ceil(left / every) * every; column < right; column += every) write(column, x + (column + 0.5) * scale, Math.max(y - 9, 8));
    for (let row = Math.ceil(top / every) * every; row < bottom; row += every) write(row, Math.max(x - RULER / 2 - 2, RULER / 2), y + (row + 0.5) * scale);
    if (!scene.cellSize) return;
    const metres = roundNumber((60 / scale) * scene.cellSize);
    const length = (metres / scene.cellSize) * scale;
    pen.strokeRect(RULER, this.#canvas.clientHeight - 14, length, 4);
    pen.fillRect(RULER, this.#canvas.clientHeight - 14, length, 4);
    write(`${Number(metres.toPrecision(2))} m`, RULER + length + 24, this.#canvas.clientHeight - 12);
  }

  /**
   * @param {Moment} moment
   * @param {number} room The largest radius for a mark.
   */
  #paintStory({ scene, layer, time, showsAnswer }, room) {
    const camera = this.#camera;
    const { routes, minutes, finish } = scene;
    const radius = (/** @type {number} */ least) => Math.min(Math.max(camera.scale * 0.2, least), room);
    const mark = (/** @type {Float64Array | number[]} */ cells, /** @type {import("./marks.js").Mark} */ kind, size = 1) => {
      // A crowd of marks would hide a map seen from afar.
      if (cells.length > 2000 && camera.scale < 6) return;
      for (const cell of cells) if (cell >= 0) this.#paintMark(kind, camera.centre(cell), size * radius(cells.length > 100 ? 2 : 5));
    };
    const walks = showsAnswer && scene.isRace && routes.length > 0;
    const now = layer?.followsClock ? time : (finish ?? Infinity);
    const isOut = !scene.isRace || (finish !== null && hasCome(finish, now));
    const walked = walks ? Math.max(minutes.findLastIndex((minute) => hasCome(minute, now)), 0) + 1 : Infinity;
    for (const route of showsAnswer ? routes : [])
      drawRoute(this.#pen, camera, this.#palette.route, route.subarray(0, walked), isOut ? outside(scene, camera, route[route.length - 1]) : undefined);
    mark(scene.fires, "fire");
    mark(scene.exits, "exit");
    if (showsAnswer) {
      mark(scene.waypoints, "waypoint", 0.6);
      mark(scene.opened, "opened");
      mark(scene.cutOff, "cutOff", 0.9);
      mark([scene.meeting], "meeting", 1.6);
      mark([scene.marked], "marked", 2.4);
    }
    mark(scene.people, walks ? "start" : "person");
    if (!walks) return;
    const cell = routes[0][walked - 1];
    if (finish === null && hasCome(scene.layers[0].values[cell], now)) return;
    this.#paintMark("person", isOut ? outside(scene, camera, cell) : camera.centre(cell), radius(6));
  }

  /**
   * @param {import("./marks.js").Mark} mark
   * @param {[number, number]} centre
   * @param {number} radius
   */
  #paintMark(mark, [x, y], radius) {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (x > -radius && y > -radius && x < width + radius && y < height + radius) drawMark(this.#pen, this.#palette, mark, x, y, radius);
  }

  /**
   * Each cell's value or, on the bare map, what it costs to open. They go over the marks, with a rim.
   * @param {Moment} moment
   * @param {View} view
   */
  #paintNumbers({ scene, layer, time }, view) {
    const { scale, x, y } = this.#camera;
    const size = Math.max(scale * 0.27, 10);
    const pen = Object.assign(this.#pen, { font: `${size}px system-ui, sans-serif`, textAlign: "left", textBaseline: "top", lineWidth: 2.5 });
    Object.assign(pen, { strokeStyle: "#fffc", fillStyle: INK });
    const opened = new Set(layer ? [] : scene.opened);
    for (let row = view.top; row < view.bottom; ++row) {
      for (let column = view.left; column < view.right; ++column) {
        const cell = row * scene.columns + column;
        const value = layer ? layer.values[cell] : doorCost(scene, cell);
        const isShown = layer ? hasCome(value, layer.followsClock ? time : layer.largest) : opened.has(cell) || (value > 1 && scene.ground[cell] !== WALL);
        const text = isShown ? written(value) : "";
        if (!text || text.length * size * 0.38 > scale - 3) continue;
        pen.strokeText(text, x + column * scale + 2.5, y + row * scale + 3, scale - 4);
        pen.fillText(text, x + column * scale + 2.5, y + row * scale + 3, scale - 4);
      }
    }
  }
}
