// Turns what the user does into changes of the draft, and shows what the server makes of them.
import { find } from "../ui/dom.js";
import { morphChildren } from "../ui/morph.js";
import { Draft } from "./draft.js";
import { fragmentOf, Inspector } from "./inspector.js";

const TYPING_MS = 350;
const LONGEST_HISTORY = 200;

/** @typedef {{source: string, card: string}} Moment */

export class Editor {
  draft;
  #root;
  #inspector;
  #text;
  /** @type {Moment[]} */
  #past = [];
  /** @type {Moment[]} */
  #future = [];
  /** @type {(() => void) | null} */
  #typed = null;
  #timer = 0;
  #locks = 0;
  #painting = false;
  #shownAsks = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#text = find(root, ".source textarea", HTMLTextAreaElement);
    this.draft = new Draft(root, this.#text.value);
    this.#inspector = new Inspector(find(root, ".inspector", HTMLElement), () => this.#soon(() => this.#saveForm()));
    this.#text.addEventListener("input", () => this.#painting || this.#soon(() => this.#saveText()));
    this.#markFaults();
  }

  get selected() {
    return this.#inspector.card;
  }

  /** Sends what has been typed without waiting for a pause. */
  flush() {
    const save = this.#typed;
    clearTimeout(this.#timer);
    this.#typed = null;
    save?.();
    this.draft.typed = false;
  }

  /**
   * Inserts, moves or removes a card. The action is worked out in its turn, from the selection as it then is.
   * With none, this only holds the cards until what was typed has been saved.
   * @param {() => object | null} action
   */
  act(action) {
    return this.#locked(async () => {
      const change = action();
      if (change) this.#show(await this.#change(change));
    });
  }

  /** @param {string} card Its id, or a path inside it. */
  select(card) {
    return this.#locked(async () => {
      const { source } = this.draft;
      const update = await this.#look(`/view?card=${encodeURIComponent(card)}`);
      // While the task is the same, a trial's verdicts stay on the cards.
      if (update.source !== source) return this.#show(update);
      this.#inspector.show(update.regions.inspector);
      for (const face of this.#root.querySelectorAll(".step-face")) {
        face.ariaPressed = String(face.parentElement?.dataset.card === this.selected);
      }
    });
  }

  /** @param {URLSearchParams} body */
  try(body) {
    return this.#locked(async () => {
      this.#show(await this.#look(`/trial?card=${encodeURIComponent(this.selected)}`, { method: "POST", body }));
    });
  }

  /** @param {boolean} backwards */
  travel(backwards) {
    return this.#locked(async () => {
      const [from, to] = backwards ? [this.#past, this.#future] : [this.#future, this.#past];
      const [wanted, now] = [from.at(-1), { source: this.draft.source, card: this.selected }];
      if (!wanted) return;
      const update = await this.draft.change(wanted);
      from.pop();
      to.push(now);
      this.#show(update);
    });
  }

  /** @param {() => void} save */
  #soon(save) {
    clearTimeout(this.#timer);
    this.#typed = save;
    this.draft.typed = true;
    this.#timer = setTimeout(() => this.flush(), TYPING_MS);
  }

  #saveForm() {
    const change = this.#inspector.takeChange();
    this.draft.inTurn(async () => {
      const update = await this.#change(change);
      this.#inspector.showErrors(update.regions.inspector);
      this.#show(update, "form");
    });
  }

  #saveText() {
    const source = this.#text.value;
    this.draft.inTurn(async () => this.#show(await this.#change({ source, card: this.selected }), "text"));
  }

  /**
   * Cards are known by their places, which a job may change. So they take no input until it is done.
   * @param {() => Promise<void>} job
   */
  async #locked(job) {
    this.flush();
    this.#lock(1);
    await this.draft.inTurn(job);
    this.#lock(-1);
  }

  /** @param {number} change */
  #lock(change) {
    this.#locks += change;
    this.#inspector.locked = this.#root.toggleAttribute("data-locked", this.#locks > 0);
  }

  /** @param {object} change */
  async #change(change) {
    const before = { source: this.draft.source, card: this.selected };
    const update = await this.draft.change(change);
    if (update.source !== before.source) {
      this.#past = [...this.#past.slice(-LONGEST_HISTORY), before];
      this.#future = [];
    }
    return update;
  }

  /**
   * @param {string} path
   * @param {RequestInit} [init]
   */
  async #look(path, init) {
    const { source } = this.draft;
    const update = await this.draft.look(path, init);
    // A colleague has changed the task, and undoing would now take their work away.
    if (update.source !== source) [this.#past, this.#future] = [[], []];
    return update;
  }

  /**
   * @param {import("./draft.js").Update} update
   * @param {"form" | "text"} [typedIn] What the user may still be typing in, which is left as it is.
   */
  #show({ source, regions }, typedIn) {
    for (const region of this.#root.querySelectorAll("[data-region]")) {
      morphChildren(region, fragmentOf(regions[region.getAttribute("data-region") ?? ""]));
    }
    this.#showAsks(regions.asks);
    if (typedIn !== "form") this.#inspector.show(regions.inspector);
    if (typedIn !== "text" && this.#text.value !== source) {
      this.#text.value = source;
      this.#painting = true;
      this.#text.dispatchEvent(new Event("input"));
      this.#painting = false;
    }
    if (this.#text.value === source) this.#markFaults();
    this.#root.querySelector("[data-command=undo]")?.toggleAttribute("disabled", this.#past.length === 0);
    this.#root.querySelector("[data-command=redo]")?.toggleAttribute("disabled", this.#future.length === 0);
  }

  /**
   * What the user has typed for a trial stays for as long as the task asks the same.
   * @param {string} html
   */
  #showAsks(html) {
    const asks = this.#root.querySelector("[data-asks]");
    if (!asks || html === this.#shownAsks) return;
    this.#shownAsks = html;
    const fresh = fragmentOf(html);
    for (const old of asks.querySelectorAll("[data-ask][data-edited]")) {
      const same = fresh.querySelector(`[data-ask="${CSS.escape(old.getAttribute("data-ask") ?? "")}"]`);
      if (same && "value" in same && "value" in old) {
        same.value = old.value;
        same.setAttribute("data-edited", "");
      }
    }
    asks.replaceChildren(fresh);
  }

  #markFaults() {
    const lines = find(this.#root, ".editor-lines", HTMLElement).children;
    for (const line of lines) line.removeAttribute("data-fault");
    for (const fault of this.#root.querySelectorAll(".source [data-line]")) {
      const line = lines[Number(fault.getAttribute("data-line")) - 1];
      line?.setAttribute("data-fault", fault.getAttribute("data-message") ?? "");
    }
  }
}
