// Sends edits to the server, one at a time and in order. An edit stays in the tab's storage until
// it is answered, and the server counts a repeated one once, so a reload or an outage loses nothing.

const TYPING_PAUSE_MS = 120;
const RETRY_MS = 2000;

/** @typedef {{do: string, id?: string, parent?: string, before?: string, kind?: string}} Action */

/**
 * @typedef {object} Edit
 * @property {Action} action
 * @property {[string, string][]} [inputs] A form's inputs, from which the server makes the action's settings.
 * @property {string} [topic] Edits of one topic, such as one field, replace each other while they wait.
 */

/**
 * @typedef {object} Saved
 * @property {number} revision
 * @property {Action} [undo] Absent when the edit had been applied before.
 * @property {{id: string, parent?: string, before?: string, html: string, styles: string[], scripts: string[]}} [block]
 * @property {string} outline
 * @property {string} state
 * @property {string} theme
 * @property {string} lang
 */

/** @typedef {{code?: string, detail?: string, errors?: {field: string, message: string}[]}} Problem */
/** @typedef {{saved?: Saved, problem?: Problem}} Outcome */
/** @typedef {Edit & {number: number, sent?: boolean, settle?: (outcome: Outcome) => void}} Waiting */
/** @typedef {"saved" | "saving" | "offline" | "conflict" | "signedOut"} Status */

export class Autosave {
  #path;
  #report;
  #editor = crypto.getRandomValues(new Uint32Array(3)).join("-");
  #count = 0;
  /** @type {Waiting[]} */
  #edits = [];
  /** @type {Promise<boolean> | null} */
  #sending = null;

  /**
   * @param {string} path The builder's own address.
   * @param {number} revision
   * @param {(status: Status, detail?: string) => void} report
   */
  constructor(path, revision, report) {
    this.#path = path;
    this.revision = revision;
    this.#report = report;
    addEventListener("pagehide", () => this.#sendAll());
    addEventListener("beforeunload", (event) => {
      if (this.#stuck) event.preventDefault();
    });
  }

  #stuck = false;

  /** Takes over what the last load of this tab left unanswered, and reports whether there was any. */
  resume() {
    const left = JSON.parse(sessionStorage.getItem(this.#path) ?? "null");
    if (!left) return false;
    ({ editor: this.#editor, revision: this.revision, edits: this.#edits } = left);
    this.#count = this.#edits.at(-1)?.number ?? 0;
    return true;
  }

  /**
   * @param {Edit} edit
   * @returns {Promise<Outcome>} Empty for an edit that a later one replaced.
   */
  save(edit) {
    return new Promise((settle) => {
      const last = this.#edits.at(-1);
      if (edit.topic && last?.topic === edit.topic && !last.sent) this.#edits.pop()?.settle?.({});
      this.#edits.push({ ...edit, number: ++this.#count, settle });
      this.#store();
      this.drain();
    });
  }

  /** @returns {Promise<boolean>} True once every edit is answered, and false if someone must step in first. */
  drain() {
    this.#sending ??= this.#sendEach().finally(() => {
      this.#sending = null;
    });
    return this.#sending;
  }

  /** Settles a conflict by dropping the waiting edits. */
  discard() {
    this.#edits = [];
    this.#store();
    this.#stuck = false;
  }

  /** Settles a conflict by applying the waiting edits to the other person's version. */
  async merge() {
    const response = await this.#post([]).catch(() => null);
    if (!response?.ok) return false;
    this.revision = (await response.json()).revision;
    return this.drain();
  }

  async #sendEach() {
    while (this.#edits.length > 0) {
      if (!this.#stuck) this.#report("saving");
      if (this.#edits.length === 1 && this.#edits[0].topic) await pause(TYPING_PAUSE_MS);
      const [edit] = this.#edits;
      edit.sent = true;
      const response = await this.#post([edit]).catch(() => null);
      const answer = response && response.status < 500 && (await response.json().catch(() => null));
      this.#stuck = !answer || answer.code === "conflict";
      if (!answer) {
        this.#report("offline");
        await pause(RETRY_MS);
      } else if (answer.code === "conflict" || answer.code === "not_signed_in") {
        this.#report(answer.code === "conflict" ? "conflict" : "signedOut", answer.detail);
        return false;
      } else {
        this.revision = answer.revision ?? this.revision;
        this.#edits.shift();
        this.#store();
        edit.settle?.(response?.ok ? { saved: answer } : { problem: answer });
      }
    }
    this.#report("saved");
    return true;
  }

  // A tab that is closing has no next load, so what waits goes now, in a request that outlives it.
  #sendAll() {
    if (this.#edits.length === 0) return;
    for (const edit of this.#edits) edit.sent = true;
    this.#post(this.#edits, true).catch(() => {});
  }

  /**
   * @param {Waiting[]} edits
   * @param {boolean} [keepalive]
   */
  #post(edits, keepalive) {
    const body = JSON.stringify({ editor: this.#editor, revision: this.revision, edits });
    const signal = keepalive ? null : AbortSignal.timeout(15_000);
    return fetch(`${this.#path}/edits`, { method: "POST", body, keepalive, signal });
  }

  #store() {
    const waiting = { editor: this.#editor, revision: this.revision, edits: this.#edits };
    if (this.#edits.length > 0) sessionStorage.setItem(this.#path, JSON.stringify(waiting));
    else sessionStorage.removeItem(this.#path);
  }
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
