// What the pointer does on the canvas: a press selects or drags, and a press on a selected block's text types there.
import { idOf } from "./tree.js";

/**
 * @param {Document} page
 * @param {object} parts
 * @param {import("./editor.js").Editor} parts.editor
 * @param {import("./canvas.js").Canvas} parts.canvas
 * @param {import("./drag.js").Drags} parts.drags
 * @param {import("./typing.js").Typing} parts.typing
 * @param {() => void} parts.tapped
 */
export function watchPointer(page, { editor, canvas, drags, typing, tapped }) {
  const under = (/** @type {Event} */ event, /** @type {string} */ selector) =>
    /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(selector));
  /** @type {HTMLElement | null} */
  let armed = null;

  page.addEventListener("pointermove", (event) => canvas.mark("hover", idOf(under(event, "[data-block]"))));
  page.documentElement.addEventListener("pointerleave", () => canvas.mark("hover", ""));
  page.addEventListener("pointerdown", (event) => {
    const [id, text] = [idOf(under(event, "[data-block]")), under(event, "[data-edits]")];
    armed = id === editor.selected && text !== typing.element ? text : null;
    if (text && text === typing.element) return;
    // Stopping would draw the block again, under the press.
    if (armed && typing.element) return typing.start(armed, event);
    typing.stop();
    if (id !== editor.selected) editor.select(id);
    // A finger on the page scrolls it, and drags by the toolbar's grip.
    if (id && event.pointerType !== "touch") drags.follow(event, { id, label: editor.outline.labelOf(id) });
  });
  const click = (/** @type {MouseEvent} */ event) => {
    // The blocks' own scripts run here too, and must not hear of it.
    event.preventDefault();
    event.stopPropagation();
    if (armed && armed === under(event, "[data-edits]") && !typing.element) typing.start(armed, event);
    armed = null;
    tapped();
  };
  page.addEventListener("click", click, { capture: true });
  page.addEventListener("dragstart", (event) => event.preventDefault());
}
