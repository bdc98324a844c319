// What the blocks that move by themselves share.
import { find } from "../ui/dom.js";
import { isStill } from "./game.js";

/**
 * Calls next every so often, except while the visitor points at the block, is in it, or has paused it.
 * @param {HTMLElement} block It holds a pause button.
 * @param {number} ms
 * @param {() => void} next
 * @returns {boolean} False where nothing may move: on the canvas, and for a visitor who asked for less motion.
 */
export function rotate(block, ms, next) {
  if (isStill() || block.closest('[data-mode="editing"]')) return false;
  const button = find(block, ".pause", HTMLButtonElement);
  let paused = false;
  button.hidden = false;
  button.addEventListener("click", () => {
    paused = !paused;
    button.setAttribute("aria-pressed", String(paused));
  });
  // A finger leaves :hover behind it, so only a mouse counts.
  const isHeld = () =>
    block.querySelector(":focus-visible:not(.pause)") || (matchMedia("(hover)").matches && block.matches(":hover"));
  setInterval(() => paused || document.hidden || isHeld() || next(), ms);
  return true;
}
