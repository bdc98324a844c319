// Reads the page's tree from markup. The canvas and the outline both mark a block with data-block,
// and the list of a container's blocks with data-inside.
// The canvas is another window, so instanceof does not work on its elements.

/** @typedef {{parent: string, before: string}} Place */

/**
 * @param {ParentNode} root
 * @param {string} id
 */
export const blockIn = (root, id) => root.querySelector(`[data-block="${CSS.escape(id)}"]`);

/**
 * @param {ParentNode} root
 * @param {string} id A container's, or empty for the page.
 */
export const listIn = (root, id) => root.querySelector(`[data-inside="${CSS.escape(id)}"]`);

/** @param {Element | null | undefined} block */
export const idOf = (block) => block?.getAttribute("data-block") ?? "";

/** @param {Element} block */
const ownList = (block) => listIn(block, idOf(block));

/**
 * @param {Element | null} list
 * @param {Element | null} next
 * @returns {Place}
 */
const gap = (list, next) => ({ parent: list?.getAttribute("data-inside") ?? "", before: idOf(next) });

/** @param {Element} block */
const before = (block) => gap(block.parentElement, block);

/** @param {Element} block */
const after = (block) => gap(block.parentElement, block.nextElementSibling);

/**
 * Where a new block goes when it is not dragged: into the selected container, or after the selected block.
 * @param {Element | null} selected
 * @param {boolean} [mayEnter]
 */
export function placeNear(selected, mayEnter = true) {
  if (!selected) return gap(null, null);
  return mayEnter && ownList(selected) ? gap(ownList(selected), null) : after(selected);
}

/**
 * One step up or down. Steps lead into containers and out of them, so the keyboard reaches every place.
 * @param {Element} block
 * @param {"up" | "down"} direction
 * @returns {Place | null}
 */
export function step(block, direction) {
  const up = direction === "up";
  const neighbour = up ? block.previousElementSibling : block.nextElementSibling;
  const list = neighbour && ownList(neighbour);
  if (list) return gap(list, up ? null : list.firstElementChild);
  const passed = neighbour ?? block.parentElement?.closest("[data-block]");
  if (!passed) return null;
  return up ? before(passed) : after(passed);
}

/**
 * The gap nearest to a point, with the line that marks it. Both are in the coordinates of root's window.
 * @param {Element} root
 * @param {number} x
 * @param {number} y
 * @returns {{place: Place, list: Element, line: DOMRect} | null}
 */
export function gapAt(root, x, y) {
  const hit = root.ownerDocument.elementFromPoint(x, y)?.closest("[data-block]");
  const inner = hit && ownList(hit);
  const list = inner && distance(inner, x, y) < 6 ? inner : (hit?.parentElement ?? listIn(root, ""));
  if (!list) return null;
  const [nearest] = [...list.children].sort((a, b) => distance(a, x, y) - distance(b, x, y));
  const { left, top, width, height } = (nearest ?? list).getBoundingClientRect();
  const line = (/** @type {number} */ down) => new DOMRect(left, top + down * height, width, 0);
  if (!nearest) return { place: gap(list, null), list, line: line(0.25) };
  if (standsInRow(nearest)) {
    const isBefore = x < left + width / 2;
    const edge = new DOMRect(isBefore ? left : left + width, top, 0, height);
    return { place: isBefore ? before(nearest) : after(nearest), list, line: edge };
  }
  if (y < top + height / 2) return { place: before(nearest), list, line: line(0) };
  return { place: after(nearest), list, line: line(1) };
}

/** @param {Element} block */
function standsInRow(block) {
  const { left, right } = block.getBoundingClientRect();
  return [block.previousElementSibling, block.nextElementSibling].some((neighbour) => {
    const beside = neighbour?.getBoundingClientRect();
    return beside && beside.width > 0 && (beside.left >= right - 1 || beside.right <= left + 1);
  });
}

/**
 * @param {Element} element
 * @param {number} x
 * @param {number} y
 */
function distance(element, x, y) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
