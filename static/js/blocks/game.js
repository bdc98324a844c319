// What the games' animations share.
import { find } from "../ui/dom.js";

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Waits, except for a visitor who asked for less motion.
 * @param {number} ms
 */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, isStill() ? 0 : ms));

/**
 * Writes what was won on the face inside root.
 * @param {ParentNode} root
 * @param {import("../visit/play.js").Face} face
 */
export function showFace(root, { name, image }) {
  find(root, ".game-face img", HTMLImageElement).src = image;
  find(root, ".game-face b", HTMLElement).textContent = name;
}
