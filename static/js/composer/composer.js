// Wires the composer's controls to its editor.
import "../console.js";
import "../yaml-editor.js";
import { makeSearchable } from "../builder/palette.js";
import { find, on } from "../ui/dom.js";
import { follow } from "./drag.js";
import { Editor } from "./editor.js";

const LAST = 1000;

const root = find(document, ".composer", HTMLElement);
const dialog = find(root, "#publishing", HTMLDialogElement);
const editor = new Editor(root);

/**
 * @param {string} name
 * @param {string} value
 */
function choose(name, value) {
  find(root, `[name=${name}][value=${value}]`, HTMLInputElement).checked = true;
}

/** @param {string} card */
function indexOf(card) {
  return Number(/\[(\d+)]$/.exec(card)?.[1]);
}

/**
 * Shows the selected card and its settings once an edit is done.
 * @param {Promise<void>} edit
 * @param {boolean} [focus]
 */
async function reveal(edit, focus = true) {
  choose("pane", "settings");
  await edit;
  const face = root.querySelector(".step-face[aria-pressed=true]");
  face?.parentElement?.scrollIntoView({ block: "nearest" });
  if (focus && face instanceof HTMLElement) face.focus({ preventScroll: true });
}

/** @param {number} by */
function shift(by) {
  reveal(
    editor.act(() =>
      editor.selected ? { action: "move", card: editor.selected, index: indexOf(editor.selected) + by } : null,
    ),
  );
}

/** @type {Record<string, () => void>} */
const commands = {
  undo: () => editor.travel(true),
  redo: () => editor.travel(false),
  up: () => shift(-1),
  down: () => shift(1),
  remove: () => reveal(editor.act(() => (editor.selected ? { action: "remove", card: editor.selected } : null))),
  yaml: () => find(root, "[name=view][value=yaml]", HTMLElement).click(),
  theirs: () => editor.draft.abandon(),
  publish: () => {
    editor.flush();
    editor.draft.inTurn(async () => {
      dialog.innerHTML = await editor.draft.html("/publish");
      dialog.showModal();
    });
  },
};

on(root, "click", "[data-command]:not(rich-text *)", (button) => commands[button.dataset.command ?? ""]?.());
on(root, "click", ".step-face", (face) => reveal(editor.select(face.parentElement?.dataset.card ?? ""), false));
on(root, "change", "[name=view]", () => editor.act(() => null));
on(dialog, "click", "[data-select]", (finding, event) => {
  event.preventDefault();
  dialog.close();
  choose("view", "visual");
  reveal(editor.select(finding.dataset.select ?? ""));
});

if (!("readOnly" in root.dataset)) {
  setUpPalette(find(root, ".palette", HTMLElement));
  setUpCards();
  setUpTrial(find(root, ".trial", HTMLElement));
}
root.querySelector(".step-face[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
root.removeAttribute("aria-busy");

/** @param {HTMLElement} palette */
function setUpPalette(palette) {
  const insert = (/** @type {HTMLElement} */ offer, /** @type {number} */ index) =>
    reveal(editor.act(() => ({ action: "insert", kind: offer.dataset.kind, index })));
  makeSearchable(palette);
  on(palette, "click", "[data-kind]", (offer) => insert(offer, LAST));
  // A finger scrolls the palette, and adds a step with a tap.
  on(palette, "pointerdown", "[data-kind]", (offer, press) => {
    if (press.pointerType !== "touch") follow(press, root, offer, (index) => insert(offer, index));
  });
  on(root, "click", "[data-browse]", ({ dataset }) => {
    const search = find(palette, "[type=search]", HTMLInputElement);
    search.value = "";
    search.dispatchEvent(new Event("input"));
    if (palette.offsetParent === null) choose("pane", "steps");
    const section = find(palette, `[data-lane=${dataset.browse}]`, HTMLElement);
    section.scrollIntoView({ block: "start" });
    section.querySelector("button")?.focus();
    section.animate({ background: ["rgb(245 166 35 / 0.25)", "transparent"] }, 900);
  });
}

function setUpCards() {
  on(root, "pointerdown", "[data-lane] > ol > .step", (card, press) => {
    const byGrip = press.target instanceof Element && press.target.closest(".step-grip");
    if (press.pointerType === "touch" && !byGrip) return;
    const id = card.dataset.card;
    follow(press, root, card, (index) => reveal(editor.act(() => ({ action: "move", card: id, index }))));
  });
  on(root, "keydown", ".step-face", (face, event) => {
    const moves = event.altKey ? { ArrowUp: "up", ArrowDown: "down" }[event.key] : undefined;
    const command = event.key === "Delete" || event.key === "Backspace" ? "remove" : moves;
    if (!command) return;
    event.preventDefault();
    if (face.ariaPressed !== "true") editor.select(face.parentElement?.dataset.card ?? "");
    commands[command]();
  });
  document.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    const typing = event.target instanceof Element && event.target.matches("textarea, input.input, [contenteditable]");
    if (event.key === "s") editor.flush();
    else if (event.key.toLowerCase() === "z" && !typing) editor.travel(!event.shiftKey);
    else return;
    event.preventDefault();
  });
}

/** @param {HTMLElement} trial */
function setUpTrial(trial) {
  const form = find(trial, "form", HTMLFormElement);
  on(trial, "change", "[data-ask]", (input) => input.setAttribute("data-edited", ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const outcome = find(trial, "[data-region=outcome]", HTMLElement);
    outcome.replaceChildren();
    await editor.try(new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)])));
    outcome.scrollIntoView({ block: "nearest" });
  });
  on(trial, "change", "[name=play]", (play) => {
    for (const verdict of root.querySelectorAll(".verdict")) {
      verdict.toggleAttribute("hidden", verdict.getAttribute("data-play") !== play.getAttribute("value"));
    }
  });
}
