// The form of the selected block. It is drawn only when the selection or an undo asks for it,
// never in answer to typing, so the caret and an input method's half-made word are left alone.

/** @typedef {import("./autosave.js").Edit} Edit */

export class Inspector {
  #pane;
  #path;
  #save;
  #loading = new AbortController();
  /** What each field last sent. @type {WeakMap<Element, string>} */
  #sent = new WeakMap();

  /**
   * @param {HTMLElement} pane
   * @param {string} path The builder's own address.
   * @param {(edit: Edit) => Promise<import("./autosave.js").Outcome>} save
   */
  constructor(pane, path, save) {
    this.#pane = pane;
    this.#path = path;
    this.#save = save;
    for (const type of ["input", "change", "compositionend"]) {
      pane.addEventListener(type, (event) => {
        if (!(event instanceof InputEvent && event.isComposing)) this.#changed(event.target);
      });
    }
    pane.addEventListener("submit", (event) => event.preventDefault());
  }

  /**
   * @param {string} id A block's, or empty for the page.
   * @param {Promise<unknown>} saved Edits that are still on their way, which the form must not lag behind.
   */
  async show(id, saved) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.#pane.inert = true;
    await saved;
    const html = await fetch(`${this.#path}/settings?block=${encodeURIComponent(id)}`, { signal })
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    if (signal.aborted) return;
    this.#pane.innerHTML = html;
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
    const { saved, problem } = await this.#save({ action: { do: "set", id }, inputs, topic });
    if (saved || problem) remark(field, problem?.errors?.[0].message ?? problem?.detail);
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
 * @param {string | undefined} message
 */
function remark(field, message) {
  field.querySelector("[data-refusal]")?.remove();
  field.querySelector(".input")?.setAttribute("aria-invalid", String(Boolean(message)));
  if (!message) return;
  const note = Object.assign(document.createElement("p"), { className: "field-error", role: "alert" });
  note.toggleAttribute("data-refusal");
  note.append(message);
  field.append(note);
}
