// Undo and redo. The server answers each action with the one that reverses it.
const LONGEST = 200;
const SAME_THOUGHT_MS = 1500;

/** @typedef {import("./autosave.js").Action} Action */

export class History {
  /** @type {Action[]} */
  undo = [];
  /** @type {Action[]} */
  redo = [];
  #last = { topic: "", at: 0 };

  /**
   * Notes a new edit. Typing without a pause in one field is one step.
   * @param {Action} reverse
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
   * @param {(action: Action) => Promise<Action | undefined>} apply Gives the action's reverse.
   */
  async step(direction, apply) {
    const action = this[direction].pop();
    this.#last.topic = "";
    const reverse = action && (await apply(action));
    if (reverse) this[direction === "undo" ? "redo" : "undo"].push(reverse);
  }

  clear() {
    this.undo = [];
    this.redo = [];
  }
}
