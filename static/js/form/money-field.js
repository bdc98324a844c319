// <money-field currency digits> takes an amount as people write it, and posts minor units.
import { define, find } from "../ui/dom.js";

const AMOUNT = /^(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*?)0*)?$/;

define("money-field", (field) => {
  const sent = find(field, "[type=hidden]", HTMLInputElement);
  const typed = find(field, "input.input", HTMLInputElement);
  typed.addEventListener("input", () => {
    const text = typed.value.normalize("NFKC").trim();
    const minor = text && minorUnits(text, Number(field.getAttribute("digits")));
    // With its currency, an unreadable amount is refused by the server too, and never taken for minor units.
    sent.value = minor ?? `${text} ${field.getAttribute("currency")}`;
    typed.setCustomValidity(minor === null ? (field.dataset.invalid ?? "") : "");
  });
});

/**
 * Moves the point in the text, since 1.15 * 100 is not 115.
 * @param {string} text
 * @param {number} digits
 */
function minorUnits(text, digits) {
  const [, whole, fraction = ""] = AMOUNT.exec(text) ?? [];
  if (whole === undefined || !/\d/.test(text) || fraction.length > digits) return null;
  return BigInt(whole.replaceAll(",", "") + fraction.padEnd(digits, "0")).toString();
}
