// The real page in its frame: its size, the marks drawn over it, and the patches that edits make to it.
import { find } from "../ui/dom.js";
import { blockIn, listIn } from "./tree.js";

const TOOLS_GAP = 6;

export class Canvas {
  #stage;
  #device;
  #width = 390;
  #scale = 1;
  #marked = { selection: "", hover: "" };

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
    this.#marked[mark] = id;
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
   * Draws one block again, in its place. The rest of the page is left alone.
   * @param {NonNullable<import("./autosave.js").Saved["block"]>} block
   */
  put({ id, parent = "", before = "", html, styles, scripts }) {
    const { page } = this;
    const list = listIn(page, parent);
    if (!list || page.readyState === "loading") return this.reload();
    for (const href of styles) this.#load("link", "href", { rel: "stylesheet", href });
    for (const src of scripts) this.#load("script", "src", { type: "module", src });
    const old = blockIn(page, id);
    list.insertBefore(page.createRange().createContextualFragment(html), blockIn(page, before));
    old?.remove();
    this.#draw();
  }

  /** @param {{theme: string, lang: string}} look */
  restyle({ theme, lang }) {
    this.page.documentElement.dataset.theme = theme;
    if (this.page.documentElement.lang !== lang) this.reload();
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
    const scale = this.#scale;
    for (const [mark, id] of Object.entries(this.#marked)) {
      const marker = find(this.#device, `[data-marks=${mark}]`, HTMLElement);
      const box = blockIn(this.page, id)?.getBoundingClientRect();
      marker.hidden = !box || (mark === "hover" && id === this.#marked.selection);
      if (mark === "selection") this.#placeTools(box);
      if (!box) continue;
      for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
        marker.style[side] = `${box[side] * scale}px`;
      }
    }
  }

  /** @param {DOMRect | undefined} box */
  #placeTools(box) {
    const [top, bottom] = [(box?.top ?? 0) * this.#scale, (box?.bottom ?? 0) * this.#scale];
    const { clientWidth, clientHeight } = this.#device;
    this.tools.hidden = !box || bottom <= 0 || top >= clientHeight;
    if (!box) return;
    const above = top - this.tools.offsetHeight - TOOLS_GAP;
    const fitsBelow = bottom + this.tools.offsetHeight + TOOLS_GAP < clientHeight;
    const right = Math.min(clientWidth - box.right * this.#scale, clientWidth - this.tools.offsetWidth);
    this.tools.style.top = `${above >= 0 ? above : (fitsBelow ? bottom : 0) + TOOLS_GAP}px`;
    this.tools.style.right = `${Math.max(right, TOOLS_GAP)}px`;
  }
}
