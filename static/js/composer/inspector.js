// The selected card's form. It reports an edit as the form before and after, so the server changes only what differs.
import { find } from "../ui/dom.js";

/** @param {string} html */
export function fragmentOf(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export class Inspector {
  #panel;
  #before;

  /**
   * @param {HTMLElement} panel
   * @param {() => void} edited
   */
  constructor(panel, edited) {
    this.#panel = panel;
    this.#before = this.#values();
    const notice = () => JSON.stringify(this.#values()) !== JSON.stringify(this.#before) && edited();
    panel.addEventListener("input", notice);
    panel.addEventListener("change", notice);
    panel.addEventListener("submit", (event) => event.preventDefault());
  }

  get card() {
    return this.#form.dataset.card ?? "";
  }

  /** @param {boolean} locked */
  set locked(locked) {
    this.#panel.inert = locked;
  }

  takeChange() {
    const before = this.#before;
    this.#before = this.#values();
    return { action: "set", card: this.card, before, after: this.#before };
  }

  /** @param {string} html */
  show(html) {
    this.#panel.innerHTML = html;
    this.#before = this.#values();
  }

  /**
   * Takes only the errors from a fresh form, so that the caret stays. A list's items may have other numbers there,
   * so fields are paired by their order.
   * @param {string} html
   */
  showErrors(html) {
    const fresh = fragmentOf(html).querySelectorAll("[data-field]");
    const fields = this.#panel.querySelectorAll("[data-field]");
    if (fresh.length !== fields.length) return;
    fields.forEach((field, i) => {
      const error = fresh[i].querySelector(":scope > .field-error");
      const control = field.matches("fieldset") ? null : field.querySelector("[id]:is(input, select, textarea)");
      const help = field.querySelector(":scope > .field-help");
      field.querySelector(":scope > .field-error")?.remove();
      if (error) field.insertBefore(error, help);
      if (!control) return;
      if (error) error.id = `${control.id}-error`;
      control.ariaInvalid = error && "true";
      control.setAttribute("aria-describedby", (error ?? help)?.id ?? "");
    });
  }

  get #form() {
    return find(this.#panel, "form", HTMLFormElement);
  }

  #values() {
    return [...new FormData(this.#form)].filter(([, value]) => typeof value === "string");
  }
}
