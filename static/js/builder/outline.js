// The page's tree beside the canvas. It is one stop for Tab, and the arrow keys move the selection through it.
import { morphChildren } from "../ui/morph.js";
import { phrase } from "./phrases.js";
import { blockIn, idOf } from "./tree.js";

export class Outline {
  #selected = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {string} id */
  block(id) {
    return blockIn(this.element, id);
  }

  /** @param {string} id */
  labelOf(id) {
    const label = id ? this.block(id)?.querySelector("[data-label]") : this.element.querySelector("button");
    return label?.textContent?.trim() ?? "";
  }

  /**
   * Says where a block stands.
   * @param {string} id
   */
  describe(id) {
    const block = this.block(id);
    if (!block?.parentElement) return this.labelOf("");
    const siblings = [...block.parentElement.children];
    const container = this.labelOf(this.neighbour(id, "outer"));
    return phrase("placed", this.labelOf(id), siblings.indexOf(block) + 1, siblings.length, container);
  }

  /**
   * @param {string} id
   * @param {"previous" | "next" | "outer" | "inner"} way
   * @returns {string} The id of the block that lies that way, or else the same id.
   */
  neighbour(id, way) {
    const block = this.block(id);
    if (way === "outer") return idOf(block?.parentElement?.closest("[data-block]"));
    if (way === "inner") return idOf((block ?? this.element).querySelector("[data-block]")) || id;
    const ids = ["", ...[...this.element.querySelectorAll("[data-block]")].map(idOf)];
    return ids[ids.indexOf(id) + (way === "next" ? 1 : -1)] ?? id;
  }

  /** @param {string} html */
  draw(html) {
    const focused = this.element.contains(document.activeElement);
    morphChildren(this.element, document.createRange().createContextualFragment(html));
    this.mark(this.#selected, focused);
  }

  /**
   * @param {string} id
   * @param {boolean} [takeFocus]
   */
  mark(id, takeFocus = this.element.contains(document.activeElement)) {
    this.#selected = this.block(id) ? id : "";
    for (const row of this.element.querySelectorAll("button")) {
      const isCurrent = row.dataset.select === this.#selected;
      row.ariaCurrent = isCurrent ? "true" : null;
      row.tabIndex = isCurrent ? 0 : -1;
      if (isCurrent && takeFocus) row.focus();
    }
  }

  reveal() {
    this.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }
}
