// The builder's keyboard shortcuts.

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} The command that the keys stand for. Keys typed into a control are its own.
 */
export function commandOf(event) {
  const typing = "input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable], dialog";
  const target = /** @type {Element} */ (event.target);
  if (target.closest(typing)) return undefined;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? "redo" : "undo", y: "redo", d: "duplicate" }[key];
  if (event.altKey) return { arrowup: "up", arrowdown: "down" }[key];
  if (target.closest(".inspector")) return undefined;
  return { delete: "remove", backspace: "remove", escape: "deselect" }[key];
}
