// Starts the page builder, and ties its buttons, keys and pointer to the editor.
import { find, on } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { Canvas } from "./canvas.js";
import { Drags } from "./drag.js";
import { Editor } from "./editor.js";
import { commandOf } from "./keys.js";
import { makeSearchable } from "./palette.js";
import { blockIn, idOf, placeNear, step } from "./tree.js";

const root = find(document, ".builder", HTMLElement);
const dialog = find(root, "#publishing", HTMLDialogElement);
const canvas = new Canvas(find(root, ".stage", HTMLElement), watchCanvas);
const editor = new Editor(root, canvas);
const { autosave } = editor;

const drags = new Drags(root, canvas, ({ id, kind }, place) => {
  if (place === "itself") toast(root.dataset.intoItself ?? "");
  else editor.act(kind ? { do: "insert", kind, ...place } : { do: "move", id, ...place });
});

/** @type {Record<string, () => unknown>} */
const commands = {
  undo: () => editor.step("undo"),
  redo: () => editor.step("redo"),
  up: () => move("up"),
  down: () => move("down"),
  duplicate: () => editor.selected && editor.act({ do: "duplicate", id: editor.selected }),
  remove: () => editor.selected && editor.act({ do: "remove", id: editor.selected }),
  deselect: () => editor.select(""),
  publish: () => publish(false),
  publishAnyway: () => publish(true),
  merge: async () => (await autosave.merge()) && location.reload(),
  discard: () => {
    autosave.discard();
    location.reload();
  },
};

/** @param {"up" | "down"} direction */
function move(direction) {
  const block = blockIn(editor.outline, editor.selected);
  const place = block && step(block, direction);
  if (place) editor.act({ do: "move", id: editor.selected, ...place });
}

/** @param {boolean} anyway */
async function publish(anyway) {
  if (!(await autosave.drain())) return;
  const body = JSON.stringify({ revision: autosave.revision, anyway });
  const { html, state, detail } = await fetch(`${editor.path}/publish`, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ detail: root.dataset.unreachable }));
  dialog.close();
  if (!html) return toast(detail);
  editor.showState(state);
  dialog.innerHTML = html;
  dialog.showModal();
}

/** @param {KeyboardEvent} event */
function runShortcut(event) {
  const command = commandOf(event);
  if (!command) return;
  event.preventDefault();
  commands[command]();
}

/** On a narrow screen the settings share their place with the palette. */
function showSettings() {
  const tab = find(root, "[name=pane][value=settings]", HTMLInputElement);
  if (tab.offsetParent) tab.checked = true;
}

/** @param {Document} page */
function watchCanvas(page) {
  const blockUnder = (/** @type {Event} */ event) =>
    idOf(/** @type {Element} */ (event.target).closest("[data-block]"));
  page.addEventListener("pointermove", (event) => canvas.mark("hover", blockUnder(event)));
  page.documentElement.addEventListener("pointerleave", () => canvas.mark("hover", ""));
  page.addEventListener("keydown", runShortcut);
  page.addEventListener("pointerdown", (event) => {
    const id = blockUnder(event);
    if (id !== editor.selected) editor.select(id);
    // A finger on the page scrolls it, and drags by the toolbar's grip.
    if (id && event.pointerType !== "touch") drags.follow(event, { id, label: editor.labelOf(id) });
  });
  page.addEventListener("click", (event) => {
    event.preventDefault();
    showSettings();
  });
  canvas.mark("selection", editor.selected);
  canvas.reveal(editor.selected);
  if (!recovering) root.ariaBusy = "false";
}

document.addEventListener("keydown", runShortcut);
on(root, "click", "[data-command]:not(.inspector *)", (button) => commands[button.dataset.command ?? ""]());
on(root, "click", "[data-select]", (button) => {
  editor.select(button.dataset.select ?? "");
  canvas.reveal(editor.selected);
  if (!editor.outline.contains(button)) showSettings();
});
on(root, "click", ".palette [data-kind]", ({ dataset: { kind } }) => {
  editor.act({ do: "insert", kind, ...placeNear(blockIn(editor.outline, editor.selected)) });
});
on(root, "pointerdown", ".palette [data-kind]", (button, event) => {
  drags.follow(event, { kind: button.dataset.kind, label: button.textContent ?? "" });
});
on(root, "pointerdown", ".outline li > button, .block-grip", (handle, event) => {
  const id = handle.dataset.select ?? editor.selected;
  drags.follow(event, { id, label: editor.labelOf(id) });
});
on(root, "change", "[name=device]", (choice) => canvas.resize(Number(choice.getAttribute("value"))));
makeSearchable(find(root, ".palette", HTMLElement));

// What the server sent may be older than edits that this tab left unanswered, so it stays covered until they are in.
const recovering = autosave.resume();
if (recovering) autosave.drain().then((done) => done && location.reload());
else editor.select(location.hash.slice(1));
