// One open page: its selection, and the path from an action to the server and back to the screen.
import { find } from "../ui/dom.js";
import { morphChildren } from "../ui/morph.js";
import { toast } from "../ui/toast.js";
import { Autosave } from "./autosave.js";
import { History } from "./history.js";
import { Inspector } from "./inspector.js";
import { blockIn } from "./tree.js";

/** @typedef {import("./autosave.js").Action} Action */

export class Editor {
  /** The selected block's id, or empty for the page. */
  selected = "";
  #root;
  #canvas;
  #inspector;
  #history = new History();
  #stepping = Promise.resolve();

  /**
   * @param {HTMLElement} root
   * @param {import("./canvas.js").Canvas} canvas
   */
  constructor(root, canvas) {
    this.#root = root;
    this.#canvas = canvas;
    this.path = root.dataset.path ?? "";
    this.outline = find(root, ".outline", HTMLElement);
    this.autosave = new Autosave(this.path, Number(root.dataset.revision), this.#showStatus.bind(this));
    this.#inspector = new Inspector(find(root, ".inspector", HTMLElement), this.path, this.#edit.bind(this));
  }

  /** @param {string} id */
  labelOf(id) {
    return blockIn(this.outline, id)?.querySelector("[data-label]")?.textContent ?? "";
  }

  /** @param {string} id */
  select(id) {
    this.selected = blockIn(this.outline, id) ? id : "";
    window.history.replaceState(null, "", this.selected ? `#${this.selected}` : location.pathname);
    find(this.#canvas.tools, ".block-grip span", HTMLElement).textContent = this.labelOf(this.selected);
    this.#canvas.mark("selection", this.selected);
    this.#markOutline();
    this.#inspector.show(this.selected, this.autosave.drain());
  }

  /**
   * Changes the tree, and selects what the action leaves.
   * @param {Action} action
   */
  async act(action) {
    this.#follow(await this.#edit({ action }));
  }

  /**
   * Steps run one after another, because each needs the answer to the last.
   * @param {"undo" | "redo"} direction
   */
  step(direction) {
    this.#stepping = this.#stepping.then(async () => {
      if (!(await this.autosave.drain())) return;
      await this.#history.step(direction, async (action) => {
        const outcome = await this.#send({ action });
        this.#follow(outcome);
        return outcome.saved?.undo;
      });
      this.#showHistory();
    });
  }

  /** @param {string} badge */
  showState(badge) {
    find(this.#root, "[data-state]", HTMLElement).innerHTML = badge;
  }

  /** @param {import("./autosave.js").Outcome} outcome */
  #follow({ saved, problem }) {
    if (problem) return toast(problem.detail ?? "");
    this.select(saved?.block?.id ?? "");
    this.#canvas.reveal(this.selected);
  }

  /** @param {import("./autosave.js").Edit} edit */
  async #edit(edit) {
    const outcome = await this.#send(edit);
    if (outcome.saved?.undo) this.#history.record(outcome.saved.undo, edit.topic);
    this.#showHistory();
    return outcome;
  }

  /** @param {import("./autosave.js").Edit} edit */
  async #send(edit) {
    const outcome = await this.autosave.save(edit);
    const { saved } = outcome;
    if (!saved) return outcome;
    this.#drawOutline(saved.outline);
    this.showState(saved.state);
    if (saved.block) this.#canvas.put(saved.block);
    else if (saved.undo) this.#canvas.remove(edit.action.id ?? "");
    else {
      // The first answer to this edit was lost, and its reverse with it.
      this.#history.clear();
      this.#canvas.reload();
    }
    this.#canvas.restyle(saved);
    return outcome;
  }

  /** @param {string} html */
  #drawOutline(html) {
    const focused = this.outline.contains(document.activeElement);
    morphChildren(this.outline, document.createRange().createContextualFragment(html));
    const current = this.#markOutline();
    if (focused) (current ?? this.outline.querySelector("button"))?.focus();
  }

  #markOutline() {
    const rows = [...this.outline.querySelectorAll("button")];
    for (const row of rows) row.ariaCurrent = row.dataset.select === this.selected ? "true" : null;
    return rows.find((row) => row.ariaCurrent);
  }

  #showHistory() {
    for (const direction of /** @type {const} */ (["undo", "redo"])) {
      const button = find(this.#root, `[data-command=${direction}]`, HTMLButtonElement);
      button.disabled = this.#history[direction].length === 0;
    }
  }

  /**
   * @param {import("./autosave.js").Status} status
   * @param {string} [detail]
   */
  #showStatus(status, detail = "") {
    find(this.#root, ".saving", HTMLElement).dataset.now = status.startsWith("sav") ? status : "unsaved";
    find(this.#root, "[data-detail]", HTMLElement).textContent = detail;
    for (const notice of this.#root.querySelectorAll("[data-trouble]")) {
      notice.toggleAttribute("hidden", notice.getAttribute("data-trouble") !== status);
    }
  }
}
