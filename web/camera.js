// Which part of the map is in view, and the gestures that change it.

export class Camera {
  /** Pixels a cell. */
  scale = 1;
  /** Where the map's top left corner lies on the canvas. */
  x = 0;
  y = 0;
  #smallest = 1;
  #canvas;
  #onChange;
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onChange
   */
  constructor(canvas, onChange) {
    this.#canvas = canvas;
    this.#onChange = onChange;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    });
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.002 : 0.05)), event.offsetX, event.offsetY);
    }, { passive: false });
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  fit(rows, columns) {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    this.scale = Math.min((width - 32) / columns, (height - 32) / rows, 80);
    this.#smallest = this.scale / 2;
    this.x = (width - columns * this.scale) / 2;
    this.y = (height - rows * this.scale) / 2;
    this.#onChange();
  }

  /**
   * Zooms about a point of the canvas.
   * @param {number} factor
   */
  zoom(factor, x = this.#canvas.clientWidth / 2, y = this.#canvas.clientHeight / 2) {
    const change = Math.min(Math.max(this.scale * factor, this.#smallest), 160) / this.scale;
    this.scale *= change;
    this.pan((x - this.x) * (1 - change), (y - this.y) * (1 - change));
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.x += right;
    this.y += down;
    this.#onChange();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const now = { x: event.offsetX, y: event.offsetY };
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    this.#pointers.set(event.pointerId, now);
    if (!other) return this.pan(now.x - last.x, now.y - last.y);
    const before = Math.hypot(last.x - other.x, last.y - other.y);
    if (before > 0) this.zoom(Math.hypot(now.x - other.x, now.y - other.y) / before, other.x, other.y);
  }
}
