// Drags a block, new or existing, over the canvas and the outline, and marks where it would land.
import { find } from "../ui/dom.js";
import { blockIn, gapAt } from "./tree.js";

const START_DISTANCE = 5;
const SCROLL_EDGE = 44;
const SCROLL_SPEED = 0.4;
const LINE_INSET = 8;

/** @typedef {{label: string, id?: string, kind?: string, section?: string}} Cargo */
/** @typedef {{x: number, y: number}} Point */

export class Drags {
  #root;
  #canvas;
  #outline;
  #line;
  #ghost;
  #drop;

  /**
   * @param {HTMLElement} root
   * @param {import("./canvas.js").Canvas} canvas
   * @param {(cargo: Cargo, place: import("./tree.js").Place | "itself") => void} drop
   */
  constructor(root, canvas, drop) {
    this.#root = root;
    this.#canvas = canvas;
    this.#drop = drop;
    this.#outline = find(root, ".outline", HTMLElement);
    this.#line = find(root, ".drop-line", HTMLElement);
    this.#ghost = find(root, ".drag-ghost", HTMLElement);
  }

  /**
   * Follows a press, which becomes a drag if it travels.
   * @param {PointerEvent} press
   * @param {Cargo} cargo
   */
  follow(press, cargo) {
    if (press.button !== 0) return;
    const from = this.#pointOf(press);
    const ended = new AbortController();
    let at = from;
    let dragging = false;

    const scroll = () => {
      if (ended.signal.aborted) return;
      this.#scrollNear(at);
      this.#aim(at, cargo);
      requestAnimationFrame(scroll);
    };
    const move = (/** @type {PointerEvent} */ event) => {
      at = this.#pointOf(event);
      if (dragging || Math.hypot(at.x - from.x, at.y - from.y) < START_DISTANCE) return;
      dragging = true;
      // Capturing also sends the click that ends the drag away from the button on which it began.
      event.view?.document.documentElement.setPointerCapture(event.pointerId);
      this.#show(cargo, true);
      scroll();
    };
    const end = (/** @type {boolean} */ dropped) => {
      ended.abort();
      if (!dragging) return;
      const place = dropped && this.#aim(at, cargo);
      this.#show(cargo, false);
      if (place) this.#drop(cargo, place);
    };
    const cancel = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      end(false);
    };

    const options = { signal: ended.signal, capture: true };
    for (const each of [document, this.#canvas.page]) {
      each.addEventListener("pointermove", move, options);
      each.addEventListener("pointerup", () => end(true), options);
      each.addEventListener("pointercancel", () => end(false), options);
      each.addEventListener("keydown", cancel, options);
    }
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #pointOf({ view, clientX: x, clientY: y }) {
    return view === window ? { x, y } : this.#canvas.outward(new DOMRect(x, y));
  }

  /**
   * @param {Cargo} cargo
   * @param {boolean} dragging
   */
  #show({ id = "", label }, dragging) {
    this.#root.toggleAttribute("data-dragging", dragging);
    this.#ghost.hidden = !dragging;
    this.#ghost.textContent = label;
    this.#line.hidden = true;
    for (const tree of [this.#canvas.page, this.#outline]) blockIn(tree, id)?.toggleAttribute("data-dragged", dragging);
  }

  /**
   * @param {Point} at
   * @param {Cargo} cargo
   */
  #aim(at, cargo) {
    const target = this.#gapAt(at);
    const intoItself = Boolean(cargo.id && target?.list.closest(`[data-block="${cargo.id}"]`));
    this.#ghost.style.translate = `${at.x + 12}px ${at.y + 12}px`;
    this.#ghost.toggleAttribute("data-refused", intoItself);
    this.#line.hidden = !target || intoItself;
    if (!target) return null;
    const { x, y, width, height } = target.line;
    const top = Math.min(Math.max(y, target.bounds.top + 3), target.bounds.bottom - 3);
    this.#line.style.cssText = height
      ? `left:${x - 2}px;top:${top}px;width:4px;height:${Math.min(y + height, target.bounds.bottom) - top}px`
      : `left:${x + LINE_INSET}px;top:${top}px;width:${width - 2 * LINE_INSET}px`;
    return intoItself ? "itself" : target.place;
  }

  /** @param {Point} at */
  #gapAt(at) {
    const outline = this.#outline.getBoundingClientRect();
    if (holds(outline, at)) {
      const found = gapAt(this.#outline, at.x, at.y);
      return found && { ...found, bounds: outline };
    }
    const frame = this.#canvas.frame.getBoundingClientRect();
    const { x, y } = this.#canvas.inward(at);
    const found = holds(frame, at) ? gapAt(this.#canvas.page.documentElement, x, y) : null;
    return found && { ...found, line: this.#canvas.outward(found.line), bounds: frame };
  }

  /** @param {Point} at */
  #scrollNear(at) {
    for (const [shown, scroller] of [
      [this.#canvas.frame, this.#canvas.page.documentElement],
      [this.#outline, this.#outline],
    ]) {
      const box = shown.getBoundingClientRect();
      if (at.x < box.left || at.x > box.right) continue;
      const past = Math.max(0, at.y - box.bottom + SCROLL_EDGE) - Math.max(0, box.top + SCROLL_EDGE - at.y);
      scroller.scrollBy(0, past * SCROLL_SPEED);
    }
  }
}

/**
 * @param {DOMRect} box
 * @param {Point} point
 */
function holds({ left, right, top, bottom }, { x, y }) {
  return x >= left && x < right && y >= top && y < bottom;
}
