// A set of values, each a chip. Enter, a suggestion or a pasted column adds to it, and Backspace takes the last away.
import { announceChange, find, on } from "../ui/dom.js";
import { copy } from "./parts.js";

/** @param {Element} set */
export const entryOf = (set) => find(set, "input", HTMLInputElement);

/** @param {Element} set */
const chipsOf = (set) => [...set.querySelectorAll(".value-chip")];

/**
 * What is still being typed counts too, so that saving at once loses nothing.
 * @param {Element} set
 */
export function valuesOf(set) {
  const values = [...chipsOf(set).map((chip) => chip.firstElementChild?.textContent ?? ""), entryOf(set).value.trim()];
  return [...new Set(values)].filter(Boolean);
}

/**
 * @param {Element} set
 * @param {unknown[]} values
 */
export function setValues(set, values) {
  for (const chip of chipsOf(set)) chip.remove();
  entryOf(set).value = "";
  for (const value of new Set(values.map(String))) {
    const chip = copy("chip");
    const button = find(chip, "button", HTMLButtonElement);
    find(chip, "span", HTMLElement).textContent = value;
    button.ariaLabel = `${button.ariaLabel}: ${value}`;
    entryOf(set).before(chip);
  }
}

/**
 * @param {HTMLElement} within
 * @param {(values: string[]) => string[]} change
 */
function edit(within, change) {
  const set = within.closest(".value-chips");
  if (!set) return;
  setValues(set, change(valuesOf(set)).filter(Boolean));
  entryOf(set).focus();
  announceChange(set);
}

/** @param {HTMLElement} root */
export function listenToChips(root) {
  const entry = ".value-chips input";
  on(root, "keydown", entry, (typed, event) => {
    if (event.isComposing || !(typed instanceof HTMLInputElement)) return;
    if (event.key === "Enter") edit(typed, (values) => values);
    else if (event.key === "Backspace" && !typed.value) edit(typed, (values) => values.slice(0, -1));
    else return;
    event.preventDefault();
  });
  on(root, "input", entry, (typed, event) => {
    const suggested = !(event instanceof InputEvent) || event.inputType === "insertReplacementText";
    if (suggested) edit(typed, (values) => values);
  });
  on(root, "paste", entry, (typed, event) => {
    const cells = event.clipboardData?.getData("text").split(/[\r\n\t]+/) ?? [];
    if (cells.length < 2) return;
    event.preventDefault();
    edit(typed, (values) => [...values, ...cells.map((cell) => cell.trim())]);
  });
  on(root, "click", "[data-do=drop-chip]", (button) => {
    const dropped = button.previousElementSibling?.textContent;
    edit(button, (values) => values.filter((value) => value !== dropped));
  });
}
