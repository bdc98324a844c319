// Makes the palette one stop for Tab, with the arrow keys moving through it. Enter in its search takes the first match.
import { find } from "../ui/dom.js";

/** @param {HTMLElement} palette */
export function roveThrough(palette) {
  const search = find(palette, "[type=search]", HTMLInputElement);
  const shown = () => [...palette.querySelectorAll("button")].filter((button) => button.offsetParent);

  /** @param {HTMLElement | undefined} stop */
  const stopAt = (stop) => {
    for (const button of palette.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
  };

  search.addEventListener("focus", () => stopAt(shown()[0]));
  palette.addEventListener("input", () => stopAt(shown()[0]));
  palette.addEventListener("keydown", (event) => {
    if (event.isComposing || event.altKey) return;
    const buttons = shown();
    const from = buttons.find((button) => button === event.target);
    const next = from
      ? neighbour(buttons, from, event.key)
      : { ArrowDown: buttons[0], Enter: best(buttons) }[event.key];
    if (!next) return;
    event.preventDefault();
    stopAt(next);
    next.focus();
    if (event.key === "Enter") next.click();
  });

  /**
   * A block that is called what was typed comes before one that only mentions it.
   * @param {HTMLElement[]} buttons
   */
  function best(buttons) {
    const typed = search.value.trim().toLowerCase();
    const name = (/** @type {HTMLElement} */ button) => button.textContent?.trim().toLowerCase() ?? "";
    const named = buttons.filter((button) => name(button).includes(typed));
    return typed ? (named.find((button) => name(button) === typed) ?? named[0] ?? buttons[0]) : undefined;
  }
}

/**
 * @param {HTMLElement[]} buttons
 * @param {HTMLElement} from
 * @param {string} key
 */
function neighbour(buttons, from, key) {
  const at = buttons.indexOf(from);
  if (key === "ArrowLeft" || key === "ArrowRight") return buttons[at + (key === "ArrowRight" ? 1 : -1)];
  const ahead = { ArrowDown: buttons.slice(at + 1), ArrowUp: buttons.slice(0, at).reverse() }[key] ?? [];
  const { left, top, height } = from.getBoundingClientRect();
  const otherRows = ahead.filter((button) => Math.abs(button.getBoundingClientRect().top - top) > height / 2);
  const rowTop = otherRows[0]?.getBoundingClientRect().top;
  const away = (/** @type {HTMLElement} */ button) => Math.abs(button.getBoundingClientRect().left - left);
  return otherRows
    .filter((button) => button.getBoundingClientRect().top === rowTop)
    .sort((a, b) => away(a) - away(b))[0];
}
