// <yaml-editor> gives its text area line numbers, colours, indentation and marks for the server's faults.
import { announceChange, define, find, on } from "./ui/dom.js";
import { toast } from "./ui/toast.js";
import { indent, newLine } from "./yaml/edits.js";
import { paint } from "./yaml/paint.js";

const LARGEST_FILE_BYTES = 2 << 20;

define("yaml-editor", (editor) => {
  const area = find(editor, "textarea", HTMLTextAreaElement);
  const view = find(editor, ".editor-lines", HTMLElement);
  paint(view, area.value);
  markFaults(editor, view);
  if (area.readOnly) return;

  area.addEventListener("input", () => {
    paint(view, area.value);
    // The area scrolled to keep up with the caret before the copy below it grew.
    find(editor, ".editor-scroll", HTMLElement).scrollBy(area.scrollLeft, area.scrollTop);
    area.scrollTo(0, 0);
  });
  handleKeys(area);
  on(editor, "change", "[type=file]", (chooser) => chooser instanceof HTMLInputElement && load(chooser, area));
});

/**
 * @param {HTMLElement} editor
 * @param {HTMLElement} view
 */
function markFaults(editor, view) {
  for (const fault of editor.querySelectorAll("data")) {
    const line = view.children[Number(fault.value) - 1] ?? view.lastElementChild;
    if (!line.hasAttribute("data-fault")) line.setAttribute("data-fault", fault.textContent ?? "");
  }
  const first = view.querySelector("[data-fault]");
  if (first instanceof HTMLElement) find(editor, ".editor-scroll", HTMLElement).scrollTo(0, first.offsetTop - 120);
}

/**
 * Tab indents only after a click or a key in the text, and not after Escape, so the keyboard is never trapped.
 * @param {HTMLTextAreaElement} area
 */
function handleKeys(area) {
  let editing = false;
  area.addEventListener("pointerdown", () => {
    editing = true;
  });
  area.addEventListener("blur", () => {
    editing = false;
  });
  area.addEventListener("keydown", (event) => {
    if (event.isComposing || event.key === "Shift") return;
    if (event.key !== "Tab") editing = event.key !== "Escape";
    if (event.key === "Tab" && editing) indent(area, event.shiftKey);
    else if (event.key === "s" && (event.ctrlKey || event.metaKey)) area.form?.requestSubmit();
    else if (event.key === "Enter") newLine(area);
    else return;
    event.preventDefault();
  });
}

/**
 * @param {HTMLInputElement} chooser
 * @param {HTMLTextAreaElement} area
 */
async function load(chooser, area) {
  const file = chooser.files?.[0];
  if (!file) return;
  try {
    if (file.size > LARGEST_FILE_BYTES) throw new RangeError("too large");
    area.value = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    announceChange(area);
  } catch {
    toast(chooser.dataset.unreadable ?? "");
  }
  chooser.value = "";
}
