// Edits to a YAML text area. They go through execCommand, so that Undo takes them back.

/**
 * @param {HTMLTextAreaElement} area
 * @param {number} start
 * @param {number} end
 * @param {string} text
 */
function replace(area, start, end, text) {
  area.focus();
  area.setSelectionRange(start, end);
  if (text || end > start) document.execCommand(text ? "insertText" : "delete", false, text);
}

/** @param {HTMLTextAreaElement} area */
function lineStart(area) {
  return area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
}

/**
 * Moves the selected lines in or out by one level.
 * @param {HTMLTextAreaElement} area
 * @param {boolean} outwards
 */
export function indent(area, outwards) {
  const { selectionStart, selectionEnd, value } = area;
  const start = lineStart(area);
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, end);
  const moved = outwards ? lines.replace(/^ {1,2}/gm, "") : lines.replace(/^/gm, "  ");
  replace(area, start, end, moved);
  const caret = Math.max(start, selectionEnd + moved.length - lines.length);
  area.setSelectionRange(selectionStart === selectionEnd ? caret : start, caret);
}

/**
 * Starts a line at the depth of this one, or one deeper after a key with no value.
 * @param {HTMLTextAreaElement} area
 */
export function newLine(area) {
  const before = area.value.slice(lineStart(area), area.selectionStart);
  const opens = before.trimEnd().endsWith(":");
  const depth = opens ? before.search(/[^ -]/) + 2 : before.search(/[^ ]|$/);
  replace(area, area.selectionStart, area.selectionEnd, `\n${" ".repeat(depth)}`);
}
