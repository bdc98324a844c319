// Leads a link to a bookmark that is folded away. A "reveal" event rises from the block, and each container on its way opens.
import { on } from "../ui/dom.js";

/** @param {string} hash */
function targetOf(hash) {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return null;
  }
}

/**
 * @param {HTMLElement} target
 * @returns {boolean} False if a popup has opened, so that there is nowhere to scroll.
 */
function reveal(target) {
  for (let fold = target.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  return target.dispatchEvent(new Event("reveal", { bubbles: true, cancelable: true }));
}

function followAddress() {
  const target = targetOf(location.hash);
  // The label of a tab or a fold stands above its block, and belongs in view too.
  if (target && reveal(target)) (target.closest("details, .tabs") ?? target).scrollIntoView();
}

on(document, "click", 'a[href^="#"]', (link, event) => {
  const target = targetOf(link.getAttribute("href") ?? "");
  const popup = link.closest("dialog");
  if (!popup?.contains(target)) popup?.close();
  if (target && !reveal(target)) event.preventDefault();
});
addEventListener("hashchange", followAddress);
addEventListener("DOMContentLoaded", followAddress);
