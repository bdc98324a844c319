// The builder's own words, which the server has put in the page in the user's language.
import { find } from "../ui/dom.js";

/**
 * @param {string} name
 * @param {(string | number)[]} values One for each %s.
 */
export function phrase(name, ...values) {
  const text = find(document, `[data-phrase=${name}]`, HTMLElement).textContent ?? "";
  return text.replaceAll("%s", () => String(values.shift()));
}

/**
 * Tells screen readers what others can see.
 * @param {string} text
 */
export function announce(text) {
  find(document, "[data-announces]", HTMLElement).textContent = text;
}
