// <category-shelf> shows one category at a time, and keeps the choice when its products are drawn again.
import { define, on } from "../ui/dom.js";

define("category-shelf", (shelf) => {
  /** @type {string | undefined} */
  let chosen;
  const show = () => {
    const parts = [...shelf.querySelectorAll("[data-category]")];
    if (!parts.some((part) => part.getAttribute("data-category") === chosen)) return;
    for (const part of parts) {
      const isChosen = part.getAttribute("data-category") === chosen;
      if (part instanceof HTMLButtonElement) part.setAttribute("aria-pressed", String(isChosen));
      else part.toggleAttribute("hidden", !isChosen);
    }
  };
  on(shelf, "click", "button[data-category]", (button) => {
    chosen = button.dataset.category;
    show();
  });
  shelf.addEventListener("refreshed", show);
});
