// Starts the page builder, and ties its parts to its buttons, keys and pointer.
import { acceptFiles } from "../form/upload.js";
import { find, on } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { Canvas } from "./canvas.js";
import { Clipboard } from "./clipboard.js";
import { commandsOf, showPane } from "./commands.js";
import { Dialogs } from "./dialogs.js";
import { Drags } from "./drag.js";
import { Editor } from "./editor.js";
import { commandOf, isForControl } from "./keys.js";
import { makeSearchable } from "./palette.js";
import { roveThrough } from "./palette-keys.js";
import { phrase } from "./phrases.js";
import { watchPointer } from "./pointer.js";
import { keepInTouch } from "./presence.js";
import { gapAt } from "./tree.js";
import { Typing } from "./typing.js";

const root = find(document, ".builder", HTMLElement);
const stage = find(root, ".stage", HTMLElement);
const palette = find(root, ".palette", HTMLElement);
const canvas = new Canvas(stage, watchCanvas);
const editor = new Editor(root, canvas);
const typing = new Typing(editor, canvas);
const clipboard = new Clipboard(editor, root.dataset.media ?? "");
const commands = commandsOf({ editor, typing, clipboard, dialogs: new Dialogs(root, editor) });
const drags = new Drags(root, canvas, (cargo, place) => {
  if (place === "itself") toast(phrase("intoItself"));
  else editor.act(() => editOf(cargo, place));
});

/**
 * @param {{id?: string, kind?: string, section?: string}} cargo
 * @param {import("./tree.js").Place} place
 * @returns {import("./autosave.js").Edit}
 */
function editOf({ id, kind, section }, place) {
  if (section) return { action: { do: "paste", ...place }, section: Number(section) };
  return { action: kind ? { do: "insert", kind, ...place } : { do: "move", id, ...place } };
}

/** @param {Document} page The builder's own, or the canvas. */
function watchKeys(page) {
  page.addEventListener("keydown", (event) => {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    commands[command]();
  });
  page.addEventListener("paste", (event) => {
    if (event.defaultPrevented || page.activeElement?.matches("[contenteditable]") || isForControl(event)) return;
    clipboard.paste(event.clipboardData);
  });
}

/** @param {Document} page */
async function watchCanvas(page) {
  watchKeys(page);
  watchPointer(page, { editor, canvas, drags, typing, tapped: () => showPane("settings") });
  acceptFiles(page.documentElement, (files, event) => {
    const { x = 0, y = 0 } = /** @type {Partial<DragEvent>} */ (event);
    clipboard.addPictures(files, gapAt(page.documentElement, x, y)?.place);
  });
  canvas.mark("selection", editor.selected);
  canvas.reveal(editor.selected);
  await started;
  root.ariaBusy = "false";
}

// What the server sent may be older than edits that were left unanswered, so it stays covered until they are in.
async function start() {
  if (editor.autosave.resume() && (await editor.autosave.drain())) {
    await editor.catchUp(true);
    toast(phrase("recovered"));
  }
  editor.select(location.hash.slice(1));
  keepInTouch(editor, canvas);
}

watchKeys(document);
acceptFiles(stage, (files) => clipboard.addPictures(files));
makeSearchable(palette);
roveThrough(palette);
on(root, "click", "[data-does]", (button) => commands[button.dataset.does ?? ""]());
on(root, "click", "[data-select]", async (button) => {
  const { select = "", setting } = button.dataset;
  if (!editor.outline.element.contains(button)) showPane("settings");
  await editor.goTo(select);
  if (setting !== undefined) editor.inspector.focus(setting);
});
on(root, "click", "[data-restores]", async ({ dataset }) => {
  await editor.act(() => ({ action: { do: "replace" }, version: Number(dataset.restores) }));
  toast(phrase("restored"));
});
on(palette, "click", "[data-kind], [data-section]", ({ dataset }) =>
  editor.act(() => editOf(dataset, editor.placeForNew)),
);
on(palette, "pointerdown", "[data-kind], [data-section]", (button, event) => {
  drags.follow(event, { ...button.dataset, label: button.textContent ?? "" });
});
on(root, "pointerdown", ".outline li > button, .block-grip", (handle, event) => {
  const id = handle.dataset.select ?? editor.selected;
  drags.follow(event, { id, label: editor.outline.labelOf(id) });
});
on(root, "change", "[name=device]", (choice) => canvas.resize(Number(choice.dataset.width)));
// Tasks and prizes are edited in another tab. Someone who went there only to copy a text keeps the caret.
document.addEventListener("visibilitychange", () => {
  const isTyping = typing.element || document.activeElement?.matches("input, textarea, [contenteditable]");
  if (document.hidden || isTyping || !root.querySelector(".supplies")) return;
  editor.catchUp(true);
  editor.select(editor.selected);
});
const started = start();
