// The builder's keyboard shortcuts. components/builder/shortcuts.templ lists them for staff.

const CONTROLS = "input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable]";
const OVERLAYS = "dialog, [popover], .text-tools";
// Here the plain keys belong to what has the focus.
const OWN_KEYS = "input, .inspector, .palette, .troubles";

/**
 * Whether keys, and what is pasted, belong to a control and not to the selected block.
 * @param {Event} event
 */
export const isForControl = (event) => Boolean(targetOf(event).closest(`${CONTROLS}, ${OVERLAYS}`));

/** @param {Event} event */
const targetOf = (event) => /** @type {Element} */ (event.target);

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} The command that the keys stand for.
 */
export function commandOf(event) {
  const target = targetOf(event);
  const key = event.key?.toLowerCase();
  if (event.isComposing || target.closest(OVERLAYS) || document.querySelector(":popover-open")) return undefined;
  if (event.altKey && key === "enter") return "settings";
  if (target.closest(CONTROLS)) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const hasSelectedText = !target.ownerDocument.getSelection()?.isCollapsed;
    if (key === "c" || key === "x") return hasSelectedText ? undefined : { c: "copy", x: "cut" }[key];
    return { z: event.shiftKey ? "redo" : "undo", y: "redo", d: "duplicate" }[key];
  }
  // With Alt, a Mac gives other letters, so these go by the key's place.
  if (event.altKey) return { ArrowUp: "up", ArrowDown: "down", KeyS: "saveSection", KeyP: "publish" }[event.code];
  const anywhere = { "/": "search", "?": "shortcuts", f2: "type" }[key];
  // The palette keeps the focus after it adds a block, and has no use for this key.
  if (key === "delete" && target.closest(".palette")) return "remove";
  if (anywhere || target.closest(OWN_KEYS)) return anywhere;
  if (key === "enter") return target.matches("body, .outline [aria-current]") ? "type" : undefined;
  const arrow = { arrowup: "previous", arrowdown: "next", arrowleft: "outer", arrowright: "inner" }[key];
  return arrow ?? { delete: "remove", backspace: "remove", escape: "deselect" }[key];
}
