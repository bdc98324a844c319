// The dialogs that the server draws: the check, publishing, the schedule, versions and saved sections.
import { find, on } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { phrase } from "./phrases.js";

export class Dialogs {
  #editor;
  #dialog;
  #isBusy = false;
  #seen = 0;

  /**
   * @param {HTMLElement} root
   * @param {import("./editor.js").Editor} editor
   */
  constructor(root, editor) {
    this.#editor = editor;
    this.#dialog = find(root, "#builder-dialog", HTMLDialogElement);
    on(root, "click", "[data-asks]", ({ dataset }) => this.call(dataset.asks ?? ""));
    on(root, "click", "[data-posts]", ({ dataset }) => this.call(dataset.posts ?? "", new URLSearchParams()));
    on(this.#dialog, "submit", "form", (form, event) => {
      event.preventDefault();
      const inputs = [...new FormData(/** @type {HTMLFormElement} */ (form))];
      const typed = new URLSearchParams(inputs.map(([name, value]) => [name, String(value)]));
      if (form.dataset.sends) this.call(form.dataset.sends, typed);
      else this.call(`${form.dataset.reads}&${typed}`);
    });
  }

  /**
   * @param {string} below One of the page's routes.
   * @param {URLSearchParams} [body] Makes it a POST.
   */
  async call(below, body) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#dialog.ariaBusy = "true";
    const answer = await this.#fetch(below, body);
    this.#isBusy = false;
    this.#dialog.ariaBusy = null;
    if (answer.state) this.#editor.showState(answer.state);
    if (answer.sections) find(document, "[data-sections]", HTMLElement).innerHTML = answer.sections;
    // A toast would be hidden behind the dialog.
    if (answer.detail && this.#dialog.open) return this.#showRefusal(answer.detail);
    if (answer.toast || answer.detail) toast(answer.toast || answer.detail);
    this.#dialog.close();
    if (!answer.html) return;
    this.#dialog.innerHTML = answer.html;
    this.#dialog.showModal();
    this.#dialog.querySelector(/** @type {"input"} */ ("[aria-invalid=true]"))?.focus();
  }

  /**
   * @param {string} below
   * @param {URLSearchParams} [body]
   * @returns {Promise<Record<string, string>>}
   */
  async #fetch(below, body) {
    const unreachable = { detail: phrase("unreachable") };
    if (this.#editor.autosave.status === "offline") return unreachable;
    if (!(await this.#editor.settle())) return {};
    const address = new URL(this.#editor.path + below, location.href);
    // What is published is what was seen when the dialog opened, and not what a colleague has made of it behind the dialog.
    if (!this.#dialog.open) this.#seen = this.#editor.revision;
    address.searchParams.set("revision", String(this.#seen));
    return fetch(address, { method: body ? "POST" : "GET", body, headers: { Accept: "application/json" } })
      .then((response) => response.json())
      .catch(() => unreachable);
  }

  /** @param {string} detail */
  #showRefusal(detail) {
    this.#dialog.querySelector("[data-refusal]")?.remove();
    const note = Object.assign(document.createElement("p"), { className: "field-error", role: "alert" });
    note.toggleAttribute("data-refusal");
    note.append(detail);
    this.#dialog.querySelector("footer")?.prepend(note);
  }
}
