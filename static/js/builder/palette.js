// Narrows the palette to the blocks whose name or description holds what is typed.
import { find } from "../ui/dom.js";

/** @param {HTMLElement} palette */
export function makeSearchable(palette) {
  const search = find(palette, "[type=search]", HTMLInputElement);
  search.addEventListener("input", () => {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const block of palette.querySelectorAll("button")) {
      const text = `${block.dataset.kind} ${block.textContent} ${block.title}`.toLowerCase();
      block.hidden = !words.every((word) => text.includes(word));
    }
  });
}
