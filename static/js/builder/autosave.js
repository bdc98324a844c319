// Sends edits to the server, one at a time and in order. An edit stays in the browser's storage until
// it is answered, and the server counts a repeated one once, so neither a reload, a closed tab nor an outage loses it.

const RETRY_MS = 2000;
const PATIENCE_MS = 15_000;

/**
 * @typedef {object} Action
 * @property {string} do
 * @property {string} [id]
 * @property {string} [parent]
 * @property {string} [before]
 * @property {string} [kind]
 * @property {object} [block]
 * @property {Record<string, string>} [settings]
 * @property {string} [path]
 * @property {string} [text]
 */

/**
 * @typedef {object} Edit
 * @property {Action} action
 * @property {[string, string][]} [inputs] A form's inputs, from which the server makes the action's settings.
 * @property {number} [section] A saved section, which stands for the action's block.
 * @property {number} [version] A version of the page, likewise.
 * @property {number} [revision] The one that its author was looking at, if that is not the latest shown.
 * @property {string} [topic] Edits of one topic, such as one field, replace each other while they wait.
 */

/** @typedef {{id: string, parent?: string, before?: string, html: string, styles: string[], scripts: string[]}} DrawnBlock */
/** @typedef {{revision: number, blocks: DrawnBlock[], outline: string, state: string, look: Record<string, string | boolean>}} Drawn */
/** @typedef {Drawn & {undo?: Action}} Saved It has no undo when the edit had been applied before. */
/** @typedef {{code?: string, detail?: string, errors?: {field: string, message: string}[]}} Problem */
/** @typedef {{saved?: Saved, problem?: Problem}} Outcome */
/** @typedef {Edit & {editor: string, number: number, insists?: boolean, sent?: boolean, settle?: (outcome: Outcome) => void}} Waiting */
/** @typedef {"saved" | "saving" | "offline" | "conflict" | "signedOut" | "forbidden"} Status */

/** The refusals that keep an edit waiting. @type {Record<string, Status | undefined>} */
const HALTS = { conflict: "conflict", not_signed_in: "signedOut", forbidden: "forbidden", not_found: "forbidden" };

export class Autosave {
  editor = crypto.getRandomValues(new Uint32Array(3)).join("-");
  /** @type {Status} */
  status = "saved";
  #path;
  #shelf;
  #report;
  #count = 0;
  #isStored = true;
  /** @type {Waiting[]} */
  #edits = [];
  /** @type {Promise<boolean> | null} */
  #sending = null;

  /**
   * @param {string} path The builder's own address.
   * @param {(status: Status, detail?: string) => void} report
   */
  constructor(path, report) {
    this.#path = path;
    this.#shelf = `edits ${document.body.dataset.user} ${path} `;
    this.#report = report;
    addEventListener("pagehide", () => this.#sendAll());
    addEventListener("beforeunload", (event) => {
      if (!this.#isStored || this.status === "offline" || this.status === "conflict") event.preventDefault();
    });
  }

  /**
   * Takes over what other loads of this page left unanswered, and reports whether there was any.
   * If one of them is still open, both send its edits, which does no harm.
   */
  resume() {
    const shelves = Object.keys(localStorage).filter((key) => key.startsWith(this.#shelf));
    this.#edits = shelves.flatMap((key) => JSON.parse(localStorage.getItem(key) ?? "[]"));
    for (const key of shelves) localStorage.removeItem(key);
    this.#store();
    return this.#edits.length > 0;
  }

  /**
   * @param {Edit} edit
   * @returns {Promise<Outcome>} Empty for an edit that was replaced or dropped.
   */
  save(edit) {
    return new Promise((settle) => {
      const last = this.#edits.at(-1);
      if (edit.topic && last?.topic === edit.topic && !last.sent) this.#edits.pop()?.settle?.({});
      this.#edits.push({ ...edit, editor: this.editor, number: ++this.#count, settle });
      this.drain();
      this.#store();
    });
  }

  /** @returns {Promise<boolean>} True once every edit is answered, and false if someone must step in first. */
  drain() {
    if (this.#edits.length > 0) this.#sending ??= this.#sendEach();
    return this.#sending ?? Promise.resolve(true);
  }

  /**
   * Settles the conflict of the first waiting edit, and of those that carry it on.
   * @param {"mine" | "theirs"} kept
   */
  async settleConflict(kept) {
    await this.#sending;
    const [first] = this.#edits;
    const contested = this.#edits.filter((edit) => edit === first || (edit.topic && edit.topic === first.topic));
    for (const edit of contested) edit.insists = true;
    if (kept === "theirs") this.#edits = this.#edits.filter((edit) => !contested.includes(edit));
    if (kept === "theirs") for (const edit of contested) edit.settle?.({});
    this.#store();
    this.#show("saved");
    return this.drain();
  }

  async #sendEach() {
    while (this.#edits.length > 0) {
      if (this.status === "saved") this.#show("saving");
      const [edit] = this.#edits;
      edit.sent = true;
      const response = await this.#post([edit]).catch(() => null);
      const isAnswer = response && response.status < 500 && response.status !== 429;
      const answer = isAnswer && (await response.json().catch(() => null));
      const halt = answer && HALTS[answer.code];
      if (!answer) {
        this.#show("offline");
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      } else if (halt) {
        this.#show(halt, answer.detail);
        break;
      } else {
        this.#edits.shift();
        this.#store();
        this.#show(this.#edits.length > 0 ? "saving" : "saved");
        edit.settle?.(response?.ok ? { saved: answer } : { problem: answer });
      }
    }
    this.#sending = null;
    return this.#edits.length === 0;
  }

  /**
   * @param {Status} status
   * @param {string} [detail]
   */
  #show(status, detail) {
    this.status = status;
    this.#report(status, detail);
  }

  // The page may never be opened here again, so what waits goes now, in a request that outlives the tab.
  #sendAll() {
    for (const edit of this.#edits) edit.sent = true;
    if (this.#edits.length > 0) this.#post(this.#edits, true).catch(() => {});
  }

  /**
   * @param {Waiting[]} edits
   * @param {boolean} [keepalive]
   */
  #post(edits, keepalive) {
    const signal = keepalive ? null : AbortSignal.timeout(PATIENCE_MS);
    return fetch(`${this.#path}/edits`, { method: "POST", body: JSON.stringify({ edits }), keepalive, signal });
  }

  #store() {
    try {
      if (this.#edits.length > 0) localStorage.setItem(this.#shelf + this.editor, JSON.stringify(this.#edits));
      else localStorage.removeItem(this.#shelf + this.editor);
      this.#isStored = true;
    } catch {
      // A full storage must not stop the sending.
      this.#isStored = false;
    }
  }
}
