// The form of the selected block. It is drawn only when the selection or an undo asks for it,
// never in answer to typing, so the caret and an input method's half-made word are left alone.
import { phrase } from "./phrases.js";

export class Inspector {
  #pane;
  #editor;
  #loading = new AbortController();
  #shown = Promise.resolve();
  /** The revision that the form was drawn from. A colleague's later change to a field is not overwritten unasked. */
  #revision = 0;
  /** What each field last sent. @type {WeakMap<Element, string>} */
  #sent = new WeakMap();

  /**
   * @param {HTMLElement} pane
   * @param {import("./editor.js").Editor} editor
   */
  constructor(pane, editor) {
    this.#pane = pane;
    this.#editor = editor;
    for (const type of ["input", "change", "compositionend"]) {
      pane.addEventListener(type, (event) => {
        if (!(event instanceof InputEvent && event.isComposing)) this.#changed(event.target);
      });
    }
    pane.addEventListener("submit", (event) => event.preventDefault());
  }

  get isInUse() {
    return this.#pane.contains(document.activeElement);
  }

  /** @param {string} id A block's, or empty for the page. */
  show(id) {
    this.#loading.abort();
    this.#loading = new AbortController();
    this.#pane.inert = true;
    this.#shown = this.#load(id, this.#loading.signal);
    return this.#shown;
  }

  /** @param {string} [key] The setting to go to, in place of the first. */
  async focus(key) {
    await this.#shown;
    const field = this.#fields().find((each) => each.getAttribute("data-key") === key) ?? this.#pane;
    const controls = field.querySelectorAll(/** @type {"input"} */ ("input, select, textarea, button, .rich-body"));
    [...controls].find((control) => control.offsetParent && !control.closest(".rich-tools"))?.focus();
  }

  /**
   * Shows in the form what was typed into the page.
   * @param {string} id
   * @param {string} path
   * @param {string} text
   * @param {Promise<import("./autosave.js").Outcome>} saving
   */
  async mirror(id, path, text, saving) {
    await this.#shown;
    const control = this.#pane.querySelector(/** @type {"input"} */ (`[data-for="${id}"] [name="${path}"]`));
    const field = this.#fields().find((each) => each.contains(control));
    if (!control || !field) return;
    control.value = text;
    const body = control.closest("rich-text")?.querySelector(".rich-body");
    if (body) body.innerHTML = text;
    this.#sent.set(field, JSON.stringify(inputsOf(field)));
    remark(field, await saving);
  }

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  async #load(id, signal) {
    // The form must not lag behind edits that are still on their way.
    await this.#editor.autosave.drain();
    const { path, revision } = this.#editor;
    const html = await fetch(`${path}/settings?block=${encodeURIComponent(id)}`, { signal })
      .then((response) => (response.ok && !response.redirected ? response.text() : ""))
      .catch(() => "");
    if (signal.aborted) return;
    this.#revision = revision;
    this.#pane.innerHTML = html;
    if (!html) this.#pane.append(Object.assign(document.createElement("p"), { textContent: phrase("unreachable") }));
    this.#pane.inert = false;
    for (const field of this.#fields()) this.#sent.set(field, JSON.stringify(inputsOf(field)));
  }

  #fields() {
    return [...this.#pane.querySelectorAll(":scope > form > section > .fields > [data-key]")];
  }

  /** @param {EventTarget | null} control */
  async #changed(control) {
    const field = this.#fields().find((each) => control instanceof Node && each.contains(control));
    if (!field) return;
    const inputs = inputsOf(field);
    if (this.#sent.get(field) === JSON.stringify(inputs)) return;
    this.#sent.set(field, JSON.stringify(inputs));
    const id = field.closest("form")?.dataset.for ?? "";
    const topic = `${id}.${field.getAttribute("data-key")}`;
    remark(field, await this.#editor.edit({ action: { do: "set", id }, inputs, topic, revision: this.#revision }));
  }
}

/**
 * @param {Element} field
 * @returns {[string, string][]}
 */
function inputsOf(field) {
  const key = field.getAttribute("data-key");
  return [...new FormData(field.closest("form") ?? undefined)]
    .filter(([name]) => name.split(/[.[]/)[0] === key)
    .map(([name, value]) => [name, String(value)]);
}

/**
 * Puts an error beside a field, or takes it away.
 * @param {Element} field
 * @param {import("./autosave.js").Outcome} outcome
 */
function remark(field, { saved, problem }) {
  if (!saved && !problem) return;
  const message = problem?.errors?.[0].message ?? problem?.detail;
  field.querySelector("[data-refusal]")?.remove();
  field.querySelector(".input")?.setAttribute("aria-invalid", String(Boolean(message)));
  if (!message) return;
  const note = Object.assign(document.createElement("p"), { className: "field-error", role: "alert" });
  note.toggleAttribute("data-refusal");
  note.append(message);
  field.append(note);
}
