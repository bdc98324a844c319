// One open page: its selection, and the path from an edit to the server and back to the screen.
import { find } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { Autosave } from "./autosave.js";
import { History } from "./history.js";
import { Inspector } from "./inspector.js";
import { Outline } from "./outline.js";
import { announce, phrase } from "./phrases.js";
import { idOf, placeNear } from "./tree.js";

/** @typedef {import("./autosave.js").Edit} Edit */
/** @typedef {import("./autosave.js").Outcome} Outcome */

export class Editor {
  /** The selected block's id, or empty for the page. */
  selected = "";
  #root;
  #canvas;
  #history = new History();
  #turns = Promise.resolve();
  #sent = 0;
  /** The revision after the latest change by anyone else. */
  #sharedUntil = 0;
  /** When saving was last held up. */
  #stalledAt = 0;
  /** Whether a colleague's change waits for the typing to end. */
  #isBehind = false;

  /**
   * @param {HTMLElement} root
   * @param {import("./canvas.js").Canvas} canvas
   */
  constructor(root, canvas) {
    this.#root = root;
    this.#canvas = canvas;
    this.path = root.dataset.path ?? "";
    /** The last revision of which the canvas shows everything. */
    this.revision = Number(root.dataset.revision);
    this.outline = new Outline(find(root, ".outline", HTMLElement));
    this.autosave = new Autosave(this.path, this.#showStatus.bind(this));
    this.inspector = new Inspector(find(root, ".inspector", HTMLElement), this);
    this.#history.restore(`${this.path} ${this.revision}`, this.revision);
    this.#showHistory();
    addEventListener("pagehide", () => this.#history.keep(`${this.path} ${this.revision}`, this.#sharedUntil));
  }

  /** Where a pasted picture goes. */
  get place() {
    return placeNear(this.outline.block(this.selected));
  }

  /**
   * Where a block goes that is clicked in the palette. It enters only an empty container: new columns, tabs and
   * popups arrive filled and selected, and would swallow the rest of the page.
   */
  get placeForNew() {
    const selected = this.outline.block(this.selected);
    return placeNear(selected, !selected?.querySelector("[data-block]"));
  }

  /**
   * Where a copy goes. That of the selected container goes after it, and not inside.
   * @param {string} original
   */
  placeFor(original) {
    return placeNear(this.outline.block(this.selected), original !== this.selected);
  }

  /**
   * @param {string} id
   * @returns {Promise<void>} Settles once its settings are shown.
   */
  select(id) {
    this.selected = this.outline.block(id) ? id : "";
    window.history.replaceState(null, "", this.selected ? `#${this.selected}` : location.pathname);
    find(this.#canvas.tools, ".block-grip span", HTMLElement).textContent = this.outline.labelOf(this.selected);
    this.#canvas.mark("selection", this.selected);
    this.outline.mark(this.selected);
    this.outline.reveal();
    return this.inspector.show(this.selected);
  }

  /**
   * Selects a block that may be out of sight.
   * @param {string} id
   */
  goTo(id) {
    const shown = this.select(id);
    this.#canvas.reveal(this.selected);
    announce(this.outline.describe(this.selected));
    return shown;
  }

  /**
   * Changes the tree, and selects what the edit leaves. It waits for those before it, since they move the selection.
   * @param {() => Edit | null} make
   */
  act(make) {
    const [meant, askedAt] = [this.selected, performance.now()];
    return this.#inTurn(async () => {
      // Someone who sees nothing happen presses Delete again, and does not mean the next block.
      if (this.#stalledAt > askedAt) this.select(meant);
      const edit = make();
      if (edit) await this.#follow(edit, () => this.edit(edit));
    });
  }

  /** @param {"undo" | "redo"} direction */
  step(direction) {
    return this.#inTurn(async () => {
      if (!(await this.autosave.drain())) return;
      await this.#history.step(direction, async (edit) => reverseOf(await this.#follow(edit, () => this.#send(edit))));
      this.#showHistory();
    });
  }

  /** @param {Edit} edit */
  async edit(edit) {
    const outcome = await this.#send(edit);
    const reverse = reverseOf(outcome);
    if (reverse) this.#history.record(reverse, edit.topic);
    this.#showHistory();
    return outcome;
  }

  /** Waits until everything asked for so far is saved and shown, and reports whether it is. */
  async settle() {
    if (!(await this.autosave.drain())) return false;
    await this.#turns;
    return this.autosave.drain();
  }

  /**
   * Shows the whole draft as the server has it.
   * @param {boolean} [quietly] For changes that are not a colleague's.
   */
  async catchUp(quietly) {
    if (!(await this.autosave.drain()) || (this.#isBehind && this.#isTyping)) return;
    const query = new URLSearchParams({ editor: this.autosave.editor, revision: String(this.revision) });
    const edits = this.#sent;
    /** @type {(import("./autosave.js").Drawn & {news: {by: string, blocks: string[] | null, whole: boolean}}) | null} */
    const drawn = await fetch(`${this.path}/drawing?${query}`)
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    // An edit that was made meanwhile may be missing from this drawing. Its own answer asks for another.
    if (!drawn || edits !== this.#sent || drawn.revision < this.revision) return;
    const { by, blocks, whole } = drawn.news;
    if (by && !quietly && !this.#isBehind) toast(phrase("changedBy", by));
    // The canvas would hold the drawing back, so it must not count as seen. The next beat asks again.
    this.#isBehind = Boolean(by) && this.#isTyping;
    if (this.#isBehind) return;
    const touchesSelection = whole || blocks?.includes(this.selected);
    this.revision = drawn.revision;
    if (by) this.#sharedUntil = drawn.revision + 1;
    this.#draw(drawn);
    const isGone = this.selected && !this.outline.block(this.selected);
    if (isGone || (touchesSelection && !this.inspector.isInUse)) this.select(this.selected);
  }

  /** @param {string} badge */
  showState(badge) {
    const state = find(this.#root, "[data-state]", HTMLElement);
    if (state.innerHTML !== badge) state.innerHTML = badge;
  }

  get #isTyping() {
    return Boolean(this.#canvas.page.querySelector("[contenteditable]"));
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const turn = this.#turns.then(work);
    this.#turns = turn.catch(() => {});
    return turn;
  }

  /**
   * @param {Edit} edit
   * @param {() => Promise<Outcome>} send
   */
  async #follow({ action }, send) {
    const id = action.id ?? "";
    const [block, label] = [this.outline.block(id), this.outline.labelOf(id)];
    const heir =
      idOf(block?.nextElementSibling ?? block?.previousElementSibling) || this.outline.neighbour(id, "outer");
    const outcome = await send();
    if (outcome.problem) toast(outcome.problem.detail ?? "");
    if (!outcome.saved) return outcome;
    this.goTo(action.do === "remove" ? heir : (outcome.saved.undo?.id ?? id));
    if (action.do === "remove") announce(phrase("removed", label));
    return outcome;
  }

  /** @param {Edit} edit */
  async #send(edit) {
    this.#sent++;
    const outcome = await this.autosave.save({ revision: this.revision, ...edit });
    const { saved } = outcome;
    if (!saved) return outcome;
    if (edit.action.do === "remove") this.#canvas.remove(edit.action.id ?? "");
    this.#draw(saved);
    if (saved.revision === this.revision + 1) this.revision++;
    else if (saved.revision > this.revision) this.catchUp();
    // The first answer to this edit was lost, and its reverse with it.
    if (!saved.undo && !edit.topic) this.#history.clear();
    return outcome;
  }

  /** @param {import("./autosave.js").Drawn} drawn */
  #draw({ outline, state, blocks, look }) {
    for (const block of blocks) this.#canvas.put(block);
    this.#canvas.restyle(look);
    this.outline.draw(outline);
    this.showState(state);
  }

  #showHistory() {
    for (const direction of /** @type {const} */ (["undo", "redo"])) {
      find(this.#root, `[data-does=${direction}]`, HTMLButtonElement).disabled = this.#history[direction].length === 0;
    }
  }

  /**
   * @param {import("./autosave.js").Status} status
   * @param {string} [detail]
   */
  #showStatus(status, detail = "") {
    const shown = find(this.#root, ".saving", HTMLElement).dataset;
    if (shown.now === "unsaved") this.#stalledAt = performance.now();
    shown.now = status.startsWith("sav") ? status : "unsaved";
    for (const notice of this.#root.querySelectorAll("[data-trouble]")) {
      notice.toggleAttribute("hidden", notice.getAttribute("data-trouble") !== status);
      notice.querySelector("[data-detail]")?.replaceChildren(detail);
    }
  }
}

/**
 * @param {Outcome} outcome
 * @returns {Edit | undefined}
 */
function reverseOf({ saved }) {
  return saved?.undo && { action: saved.undo, revision: saved.revision };
}
