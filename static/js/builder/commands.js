// What the builder's buttons and shortcuts do, by name.
import { find } from "../ui/dom.js";
import { step } from "./tree.js";

/**
 * @param {object} parts
 * @param {import("./editor.js").Editor} parts.editor
 * @param {import("./typing.js").Typing} parts.typing
 * @param {import("./clipboard.js").Clipboard} parts.clipboard
 * @param {import("./dialogs.js").Dialogs} parts.dialogs
 * @returns {Record<string, () => unknown>}
 */
export function commandsOf({ editor, typing, clipboard, dialogs }) {
  const onSelected = (/** @type {string} */ verb) => () =>
    editor.act(() => (editor.selected ? { action: { do: verb, id: editor.selected } } : null));
  const walk = (/** @type {"previous" | "next" | "outer" | "inner"} */ way) => () =>
    editor.goTo(editor.outline.neighbour(editor.selected, way));
  const move = (/** @type {"up" | "down"} */ direction) => () =>
    editor.act(() => {
      const block = editor.outline.block(editor.selected);
      const place = block && step(block, direction);
      return place && { action: { do: "move", id: editor.selected, ...place } };
    });
  const keep = (/** @type {"mine" | "theirs"} */ side) => async () => {
    if (!(await editor.autosave.settleConflict(side))) return;
    await editor.catchUp(true);
    editor.select(editor.selected);
  };

  return {
    undo: () => editor.step("undo"),
    redo: () => editor.step("redo"),
    up: move("up"),
    down: move("down"),
    duplicate: onSelected("duplicate"),
    remove: onSelected("remove"),
    previous: walk("previous"),
    next: walk("next"),
    outer: walk("outer"),
    inner: walk("inner"),
    deselect: () => editor.goTo(""),
    type: async () => (await editor.settle()) && typing.startByKeyboard(),
    copy: () => clipboard.take("copied"),
    cut: () => clipboard.take("cut"),
    paste: () => clipboard.paste(),
    saveSection: () => editor.selected && dialogs.call(`/save-section?block=${editor.selected}`),
    publish: () => dialogs.call("/publish", new URLSearchParams()),
    keepMine: keep("mine"),
    keepTheirs: keep("theirs"),
    shortcuts: () => find(document, "#shortcuts", HTMLDialogElement).showModal(),
    search: () => {
      showPane("blocks");
      const search = find(document, ".palette [type=search]", HTMLInputElement);
      search.focus();
      search.select();
    },
    settings: async () => {
      const goesBack = editor.inspector.isInUse;
      showPane(goesBack ? "outline" : "settings");
      if (goesBack) return editor.outline.mark(editor.selected, true);
      await editor.settle();
      editor.inspector.focus();
    },
  };
}

/**
 * The settings have a tab only on a narrow screen.
 * @param {string} name
 */
export function showPane(name) {
  const tab = find(document, `[name=pane][value=${name}]`, HTMLInputElement);
  if (tab.offsetParent) tab.checked = true;
}
