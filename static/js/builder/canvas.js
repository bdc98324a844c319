// The real page in its frame: its size, the marks drawn over it, and the patches that edits make to it.
import { find } from "../ui/dom.js";
import { blockIn, idOf, listIn } from "./tree.js";

const TOOLS_GAP = 6;
const ROOM_FOR_TOOLS = 48;

/** @typedef {import("./autosave.js").DrawnBlock} DrawnBlock */

export class Canvas {
  #stage;
  #device;
  #width = 390;
  #scale = 1;
  #marked = { selection: "", hover: "" };
  /** @type {DOMStringMap[]} */
  #colleagues = [];
  /** @type {Element | null} */
  #held = null;
  /** What would have replaced the held element, by block. @type {Map<string, DrawnBlock>} */
  #heldBack = new Map();

  /**
   * @param {HTMLElement} stage
   * @param {(page: Document) => void} loaded Called for each document that the frame loads.
   */
  constructor(stage, loaded) {
    this.#stage = stage;
    this.#device = find(stage, ".device", HTMLElement);
    this.frame = find(stage, "iframe", HTMLIFrameElement);
    this.tools = find(stage, ".block-tools", HTMLElement);
    const watcher = new ResizeObserver(() => this.#draw());
    const ready = () => {
      this.page.addEventListener("scroll", () => this.#draw());
      watcher.disconnect();
      watcher.observe(this.page.querySelector("main") ?? this.page.body);
      loaded(this.page);
    };
    this.frame.addEventListener("load", ready);
    if (this.page.readyState === "complete" && this.page.querySelector("main")) queueMicrotask(ready);
    new ResizeObserver(() => this.resize(this.#width)).observe(stage);
  }

  get page() {
    return this.frame.contentDocument ?? new Document();
  }

  /**
   * Shows the page as a screen of that width would, scaled down if it does not fit.
   * @param {number} width
   */
  resize(width) {
    const margins = Number.parseFloat(getComputedStyle(this.#stage).paddingLeft) * 2;
    this.#width = width;
    this.#scale = Math.min(1, (this.#stage.clientWidth - margins) / width);
    this.#device.style.setProperty("--width", `${width}px`);
    this.#device.style.setProperty("--scale", String(this.#scale));
    this.#draw();
  }

  /**
   * A box of the page, in the builder's own coordinates.
   * @param {DOMRect} box
   */
  outward({ x, y, width, height }) {
    const frame = this.frame.getBoundingClientRect();
    const scale = this.#scale;
    return new DOMRect(frame.x + x * scale, frame.y + y * scale, width * scale, height * scale);
  }

  /**
   * A point of the builder, in the page's coordinates.
   * @param {{x: number, y: number}} point
   */
  inward({ x, y }) {
    const frame = this.frame.getBoundingClientRect();
    return { x: (x - frame.x) / this.#scale, y: (y - frame.y) / this.#scale };
  }

  /**
   * @param {"selection" | "hover"} mark
   * @param {string} id Empty for none.
   */
  mark(mark, id) {
    if (mark === "selection") blockIn(this.page, this.#marked.selection)?.removeAttribute("data-selected");
    this.#marked[mark] = id;
    this.#draw();
  }

  /** @param {DOMStringMap[]} colleagues Each one's name, and the block that they are at. */
  markColleagues(colleagues) {
    this.#colleagues = colleagues;
    for (const old of this.#device.querySelectorAll("[data-marks=colleague]")) old.remove();
    for (const { name } of colleagues) {
      const marker = Object.assign(document.createElement("div"), { className: "marker" });
      Object.assign(marker.dataset, { marks: "colleague", name });
      this.tools.before(marker);
    }
    this.#draw();
  }

  /**
   * Keeps an element from being drawn again. Letting go of it draws what was held back.
   * @param {Element | null} element
   */
  hold(element) {
    this.#held = element;
    const waiting = [...this.#heldBack.values()];
    this.#heldBack.clear();
    for (const block of waiting) this.put(block);
    this.#draw();
  }

  /** @param {string} id */
  reveal(id) {
    blockIn(this.page, id)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} id */
  remove(id) {
    blockIn(this.page, id)?.remove();
    this.#draw();
  }

  /**
   * Draws one block again, in its place, or all of them for the empty id. The rest of the page is left alone.
   * @param {DrawnBlock} block
   */
  put(block) {
    const { id, parent = "", before = "", html, styles, scripts } = block;
    const { page } = this;
    const [list, old] = [listIn(page, parent), id ? blockIn(page, id) : listIn(page, "")];
    if (!list || page.readyState === "loading") return this.reload();
    // What is newer than a drawing that waits must be drawn again after it.
    this.#heldBack.delete(id);
    if (this.#heldBack.size > 0 || old?.contains(this.#held)) this.#heldBack.set(id, block);
    if (old?.contains(this.#held)) return;
    for (const href of styles) this.#load("link", "href", { rel: "stylesheet", href });
    for (const src of scripts) this.#load("script", "src", { type: "module", src });
    const drawn = page.createRange().createContextualFragment(html);
    if (id) list.insertBefore(drawn, [...list.children].find((child) => idOf(child) === before) ?? null);
    else list.before(drawn);
    old?.remove();
    this.#draw();
  }

  /** @param {Record<string, string | boolean>} look The attributes of the page's root. */
  restyle(look) {
    const root = this.page.documentElement;
    if (!this.page.querySelector("main")) return;
    if (root.lang !== look.lang) return this.reload();
    for (const name of root.getAttributeNames()) if (!look[name]) root.removeAttribute(name);
    for (const [name, value] of Object.entries(look)) {
      if (value && root.getAttribute(name) !== value) root.setAttribute(name, value === true ? "" : value);
    }
  }

  reload() {
    this.frame.contentWindow?.location.reload();
  }

  /**
   * @param {string} tag
   * @param {string} key
   * @param {Record<string, string>} properties
   */
  #load(tag, key, properties) {
    if (this.page.head.querySelector(`${tag}[${key}="${properties[key]}"]`)) return;
    const element = Object.assign(this.page.createElement(tag), properties);
    // A new block has its true height only once its CSS has arrived.
    element.addEventListener("load", () => this.reveal(this.#marked.selection));
    this.page.head.append(element);
  }

  #draw() {
    const { selection, hover } = this.#marked;
    blockIn(this.page, selection)?.setAttribute("data-selected", "");
    this.#cover(find(this.#device, "[data-marks=hover]", HTMLElement), hover === selection ? "" : hover);
    this.#placeTools(this.#cover(find(this.#device, "[data-marks=selection]", HTMLElement), selection));
    const markers = this.#device.querySelectorAll(/** @type {"div"} */ ("[data-marks=colleague]"));
    for (const [i, { at = "" }] of this.#colleagues.entries()) this.#cover(markers[i], at);
  }

  /**
   * @param {HTMLElement} marker
   * @param {string} id
   */
  #cover(marker, id) {
    const box = blockIn(this.page, id)?.getBoundingClientRect();
    marker.hidden = !box;
    for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
      marker.style[side] = `${(box?.[side] ?? 0) * this.#scale}px`;
    }
    return box;
  }

  /** @param {DOMRect | undefined} box */
  #placeTools(box) {
    const [top, bottom] = [(box?.top ?? 0) * this.#scale, (box?.bottom ?? 0) * this.#scale];
    const { clientWidth, clientHeight } = this.#device;
    this.tools.hidden = !box || bottom <= 0 || top >= clientHeight;
    if (!box) return;
    const standsBeside = !this.#held && this.#stage.clientWidth - clientWidth >= 2 * ROOM_FOR_TOOLS;
    this.tools.toggleAttribute("data-beside", standsBeside);
    if (standsBeside) {
      this.tools.style.top = `${Math.max(0, Math.min(top, clientHeight - this.tools.offsetHeight))}px`;
      this.tools.style.right = `${-this.tools.offsetWidth - TOOLS_GAP}px`;
      return;
    }
    const above = top - this.tools.offsetHeight - TOOLS_GAP;
    const fitsBelow = bottom + this.tools.offsetHeight + TOOLS_GAP < clientHeight;
    const right = Math.min(clientWidth - box.right * this.#scale, clientWidth - this.tools.offsetWidth);
    this.tools.style.top = `${above >= 0 ? above : (fitsBelow ? bottom : 0) + TOOLS_GAP}px`;
    this.tools.style.right = `${Math.max(right, TOOLS_GAP)}px`;
  }
}
