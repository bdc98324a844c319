// Undo and redo. The server answers each action with the one that reverses it.
const LONGEST = 200;
const SAME_THOUGHT_MS = 1500;

/** @typedef {import("./autosave.js").Edit} Edit */

export class History {
  /** Each step has the revision that it would undo, so it cannot erase a colleague's later change unasked. @type {Edit[]} */
  undo = [];
  /** @type {Edit[]} */
  redo = [];
  #last = { topic: "", at: 0 };

  /**
   * Notes a new edit. Typing without a pause in one field is one step.
   * @param {Edit} reverse
   * @param {string} [topic]
   */
  record(reverse, topic = "") {
    const at = performance.now();
    const continues = topic && topic === this.#last.topic && at - this.#last.at < SAME_THOUGHT_MS;
    if (!continues) this.undo = [...this.undo.slice(1 - LONGEST), reverse];
    this.redo = [];
    this.#last = { topic, at };
  }

  /**
   * @param {"undo" | "redo"} direction
   * @param {(edit: Edit) => Promise<Edit | undefined>} apply Gives the edit's reverse.
   */
  async step(direction, apply) {
    const edit = this[direction].pop();
    this.#last.topic = "";
    const reverse = edit && (await apply(edit));
    if (reverse) this[direction === "undo" ? "redo" : "undo"].push(reverse);
  }

  clear() {
    this.undo = [];
    this.redo = [];
  }

  /**
   * Puts the steps aside for the tab's next load.
   * @param {string} draft Names the page and its revision.
   * @param {number} since The revision after the latest change by anyone else. Older steps are dropped.
   */
  keep(draft, since) {
    const own = (/** @type {Edit[]} */ steps) => steps.filter(({ revision = 0 }) => revision >= since);
    sessionStorage.setItem("builder history", JSON.stringify({ draft, undo: own(this.undo), redo: own(this.redo) }));
  }

  /**
   * Takes them back, unless the draft has moved on.
   * @param {string} draft
   * @param {number} revision
   */
  restore(draft, revision) {
    const kept = JSON.parse(sessionStorage.getItem("builder history") ?? "null");
    if (kept?.draft !== draft) return;
    const renew = (/** @type {Edit} */ step) => ({ ...step, revision });
    this.undo = kept.undo.map(renew);
    this.redo = kept.redo.map(renew);
  }
}
