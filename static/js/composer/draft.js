// The draft as the server has it, and the line of requests that change it. They go one at a time, in order,
// and one that cannot be delivered waits and holds up those behind it.
import { find } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

const RETRY_MS = 2000;
const CONFLICT = 409;
const SIGNED_OUT = 401;

/** @typedef {{source: string, seen: string, regions: Record<string, string>}} Update */

class Refusal extends Error {}

export class Draft {
  source;
  #seen;
  #root;
  #line = Promise.resolve();
  #waiting = 0;
  /** Set while an edit has been typed and has not joined the line. */
  #typed = false;
  #refused = false;

  /**
   * @param {HTMLElement} root
   * @param {string} source
   */
  constructor(root, source) {
    this.#root = root;
    this.source = source;
    this.#seen = root.dataset.seen ?? "";
    window.addEventListener("beforeunload", (event) => {
      if (root.querySelector(".saving:not([data-now=saved])")) event.preventDefault();
    });
  }

  /** @param {boolean} typed */
  set typed(typed) {
    this.#typed = typed;
    this.#report();
  }

  /**
   * Runs job after those before it.
   * @param {() => Promise<void>} job
   */
  inTurn(job) {
    this.#waiting++;
    this.#report();
    this.#line = this.#line
      .then(job)
      .catch((error) => (error instanceof Refusal ? toast(error.message) : reportError(error)))
      .finally(() => {
        this.#waiting--;
        this.#report();
      });
    return this.#line;
  }

  /**
   * Saves an edit. Call it in turn.
   * @param {object} change
   */
  async change(change) {
    for (let overwrite = false; ; overwrite = true) {
      const body = JSON.stringify({ source: this.source, seen: this.#seen, overwrite, ...change });
      const answer = await this.#deliver("/actions", { method: "POST", body });
      if (answer.status !== CONFLICT) {
        this.#refused = !answer.ok && "source" in change;
        return this.#accept(answer);
      }
      this.#trouble("conflict");
      const mine = find(this.#root, "[data-command=mine]", HTMLElement);
      await new Promise((resolve) => mine.addEventListener("click", resolve, { once: true }));
    }
  }

  /**
   * Asks for a view of the draft. Call it in turn.
   * @param {string} path
   * @param {RequestInit} [init]
   */
  async look(path, init) {
    return this.#accept(await this.#deliver(path, init));
  }

  /** @param {string} path */
  async html(path) {
    return (await checked(await this.#deliver(path))).text();
  }

  /** Leaves the page without asking, and with it whatever has not been saved. */
  abandon() {
    this.#root.querySelector(".saving")?.setAttribute("data-now", "saved");
    location.reload();
  }

  /** @param {Response} answer */
  async #accept(answer) {
    /** @type {Update} */
    const update = await (await checked(answer)).json();
    this.source = update.source;
    this.#seen = update.seen;
    return update;
  }

  /**
   * @param {string} path
   * @param {RequestInit} [init]
   */
  async #deliver(path, init) {
    for (;;) {
      const answer = await fetch(this.#root.dataset.path + path, init).catch(() => null);
      if (answer && answer.status !== SIGNED_OUT && answer.status <= 500) {
        this.#trouble("");
        return answer;
      }
      this.#trouble(answer?.status === SIGNED_OUT ? "signedOut" : "offline");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** @param {string} name */
  #trouble(name) {
    for (const each of this.#root.querySelectorAll("[data-trouble]")) {
      each.toggleAttribute("hidden", each.getAttribute("data-trouble") !== name);
    }
    this.#report();
  }

  #report() {
    const stuck = this.#refused || this.#root.querySelector("[data-trouble]:not([hidden])");
    const busy = this.#typed || this.#waiting > 0;
    this.#root.querySelector(".saving")?.setAttribute("data-now", stuck ? "unsaved" : busy ? "saving" : "saved");
  }
}

/** @param {Response} answer */
async function checked(answer) {
  if (answer.ok) return answer;
  const problem = await answer.json().catch(() => ({}));
  throw new Refusal(problem.detail ?? answer.statusText);
}
