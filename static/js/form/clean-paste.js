// Reduces pasted HTML to what rich text may hold. The server cleans it again: this is so that staff see what is kept.

/** @type {Record<string, string>} */
const KEPT = { P: "p", UL: "ul", OL: "ol", LI: "li", BR: "br", BLOCKQUOTE: "blockquote" };
const BLOCKS = "p, div, ul, ol, table, tr, blockquote, pre, section, article, h1, h2, h3, h4, h5, h6";

/**
 * @param {DataTransfer} carried
 * @returns {string} HTML with no styles, pictures or scripts.
 */
export function cleanPaste(carried) {
  // A parsed document is inert: it runs no script and loads no picture.
  const inert = new DOMParser().parseFromString(carried.getData("text/html"), "text/html");
  const clean = inert.createElement("div");
  clean.append(...[...inert.body.childNodes].flatMap(tidy));
  for (const each of clean.querySelectorAll("p, h3, li")) if (!each.textContent?.trim()) each.remove();
  if (clean.textContent?.trim()) return clean.innerHTML.trim();
  const lines = carried.getData("text/plain").split(/[\r\n]+/);
  clean.replaceChildren(...(lines.length === 1 ? lines : lines.map((line) => wrap("p", [line]))));
  return clean.innerHTML;
}

/**
 * @param {Node} node
 * @returns {(Node | string)[]}
 */
function tidy(node) {
  if (node instanceof Text) return [node.data.replace(/\s+/g, " ")];
  if (!(node instanceof HTMLElement) || node.matches("style, script, title, template, noscript")) return [];
  let inside = [...node.childNodes].flatMap(tidy);
  const holdsBlocks = node.querySelector(BLOCKS);
  if (/^H\d$/.test(node.tagName)) return [wrap("h3", [node.textContent ?? ""])];
  if (node.matches("li > p")) return inside;
  if (node.matches("td, th")) inside.push(" ");
  // Google Docs wraps everything in a <b> that is not bold, and marks bold text by its style alone.
  const weight = node.style.fontWeight || (node.matches("b, strong") ? "bold" : "");
  if (!holdsBlocks && (weight === "bold" || Number(weight) >= 600)) inside = [wrap("b", inside)];
  if (!holdsBlocks && (node.matches("i, em") || node.style.fontStyle === "italic")) inside = [wrap("i", inside)];
  const href = node.getAttribute("href") ?? "";
  if (node.matches("a") && /^(https?|mailto|tel):/i.test(href)) return [Object.assign(wrap("a", inside), { href })];
  const tag = KEPT[node.tagName] ?? (node.matches(BLOCKS) && !holdsBlocks ? "p" : "");
  return tag ? [wrap(tag, inside)] : inside;
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} inside
 */
function wrap(tag, inside) {
  const element = document.createElement(tag);
  element.append(...inside);
  return element;
}
