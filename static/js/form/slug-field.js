// <slug-field> fills an empty key from the name beside it, until someone edits the key itself.
import { define, find } from "../ui/dom.js";

const LONGEST = 40;

define("slug-field", (field) => {
  const key = find(field, "input", HTMLInputElement);
  const path = key.name.slice(0, key.name.lastIndexOf(".") + 1);
  const name = key.form?.elements.namedItem(`${path}name`) ?? key.form?.elements.namedItem(`${path}title`);
  if (key.value || !(name instanceof HTMLInputElement)) return;
  const tag = Math.random().toString(36).slice(2, 8);
  key.value = slugOf(name.value, tag);
  const untouched = new AbortController();
  name.addEventListener(
    "input",
    () => {
      key.value = slugOf(name.value, tag);
    },
    { signal: untouched.signal },
  );
  key.addEventListener("input", () => untouched.abort());
});

/**
 * @param {string} name
 * @param {string} tag Tells apart names whose letters, such as Chinese ones, cannot be in a key.
 */
export function slugOf(name, tag) {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.slice(0, LONGEST).match(/[a-z0-9]+/g) ?? [];
  return (tag && /(?![a-z])\p{L}/u.test(plain) ? [...words, tag] : words).join("-");
}
