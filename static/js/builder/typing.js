// Text typed straight into the page. While it lasts, the canvas holds back whatever would replace
// the element, so the caret and an input method's half-made word are left alone.
import { markupOf, RichTools } from "../form/rich-tools.js";
import { find } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { phrase } from "./phrases.js";
import { blockIn, idOf } from "./tree.js";

/** @typedef {{element: HTMLElement, ended: AbortController, revision: number, text: string, refused?: boolean}} Spell */

export class Typing {
  #editor;
  #canvas;
  #toolbar;
  #richTools;
  /** @type {Spell | null} */
  #spell = null;
  /** What had the focus before the keyboard started the typing. @type {Element | null} */
  #opener = null;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {import("./canvas.js").Canvas} canvas
   */
  constructor(editor, canvas) {
    this.#editor = editor;
    this.#canvas = canvas;
    this.#toolbar = find(canvas.tools, ".text-tools", HTMLElement);
    this.#richTools = new RichTools(this.#toolbar);
    for (const type of ["pointerdown", "focusin"]) {
      document.addEventListener(type, ({ target }) => {
        if (target !== canvas.frame && !(target instanceof Node && this.#toolbar.contains(target))) this.stop();
      });
    }
    this.#toolbar.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#spell?.element.focus();
    });
  }

  get element() {
    return this.#spell?.element;
  }

  /** Starts on the selected block's first text, with all of it selected. */
  startByKeyboard() {
    const [first] = this.#textsOf(this.#editor.selected);
    if (!first) return toast(phrase("noText"));
    this.#opener = document.activeElement;
    this.start(first);
  }

  /**
   * @param {HTMLElement} element One with data-edits.
   * @param {{x: number, y: number}} [point] Where the caret goes.
   */
  start(element, point) {
    this.#release();
    const { holds } = element.dataset;
    const spell = { element, ended: new AbortController(), revision: this.#editor.revision, text: textOf(element) };
    const options = { signal: spell.ended.signal };
    this.#spell = spell;
    this.#canvas.hold(element);
    element.contentEditable = holds === "rich" ? "true" : "plaintext-only";
    const typed = (/** @type {Event} */ event) => ("isComposing" in event && event.isComposing) || this.#save(spell);
    for (const type of ["input", "compositionend"]) element.addEventListener(type, typed, options);
    element.addEventListener("keydown", (event) => this.#onKey(event, element), options);
    if (holds === "rich") this.#richTools.serve(element, options.signal);
    this.#toolbar.hidden = holds !== "rich";
    this.#canvas.mark("selection", this.#editor.selected);
    element.focus({ preventScroll: Boolean(point) });
    const page = element.ownerDocument;
    const caret = point && page.caretPositionFromPoint?.(point.x, point.y);
    if (caret && element.contains(caret.offsetNode)) page.getSelection()?.collapse(caret.offsetNode, caret.offset);
    else page.getSelection()?.selectAllChildren(element);
  }

  stop() {
    const spell = this.#spell;
    if (!spell) return;
    this.#release();
    this.#opener = null;
    this.#toolbar.hidden = true;
    this.#canvas.page.getSelection()?.removeAllRanges();
    this.#canvas.mark("selection", this.#editor.selected);
    // What was held back may be older than the last key, so it waits for the last answer.
    this.#editor.autosave.drain().then(() => {
      if (!this.#spell) this.#canvas.hold(null);
      if (spell.refused) this.#editor.catchUp(true);
    });
  }

  #release() {
    const spell = this.#spell;
    if (!spell) return;
    this.#spell = null;
    spell.ended.abort();
    spell.element.removeAttribute("contenteditable");
    this.#save(spell);
  }

  /** @param {Spell} spell */
  async #save(spell) {
    const { element, revision } = spell;
    const text = textOf(element);
    if (text === spell.text) return;
    spell.text = text;
    const [id, path] = [idOf(element.closest("[data-block]")), element.dataset.edits ?? ""];
    const saving = this.#editor.edit({ action: { do: "set", id, path, text }, revision, topic: `${id}.${path}` });
    this.#editor.inspector.mirror(id, path, text, saving);
    const { saved, problem } = await saving;
    if (saved || problem) spell.refused = Boolean(problem);
    if (problem) toast(problem.detail ?? "");
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLElement} element
   */
  #onKey(event, element) {
    // Safari ends a composition before it reports the Enter that ended it, and gives that key the code 229.
    if (event.isComposing || event.keyCode === 229) return;
    const { holds } = element.dataset;
    if (event.key === "Tab") this.#moveOn(element, event.shiftKey ? -1 : 1);
    else if (event.key === "Escape" || (event.key === "Enter" && holds === "text")) this.#leave();
    // In a button, a space would press it.
    else if (event.key === " " && element.closest("button, summary")) {
      element.ownerDocument.execCommand("insertText", false, " ");
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * @param {HTMLElement} element
   * @param {number} by
   */
  #moveOn(element, by) {
    const texts = this.#textsOf(this.#editor.selected);
    const next = texts[texts.indexOf(element) + by];
    if (next) this.start(next);
    else if (element.dataset.holds === "rich") this.#toolbar.querySelector("button")?.focus();
    else this.#leave();
  }

  #leave() {
    const opener = this.#opener;
    this.stop();
    if (opener instanceof HTMLElement) opener.focus();
  }

  /**
   * @param {string} id
   * @returns {HTMLElement[]}
   */
  #textsOf(id) {
    const block = blockIn(this.#canvas.page, id);
    const texts = /** @type {HTMLElement[]} */ ([...(block?.querySelectorAll("[data-edits]") ?? [])]);
    return texts.filter((each) => each.closest("[data-block]") === block && each.getClientRects().length > 0);
  }
}

/**
 * innerText would also carry the theme's capitals.
 * @param {HTMLElement} element
 */
function textOf(element) {
  if (element.dataset.holds === "rich") return markupOf(element);
  const text = [...element.childNodes].map((node) => (node.nodeName === "BR" ? "\n" : node.textContent)).join("");
  return text.replace(element.dataset.holds === "long" ? /[^\S\n\u3000]+/g : /[^\S\u3000]+/g, " ").trim();
}
