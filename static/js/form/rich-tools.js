// The toolbar of rich text. It uses execCommand because nothing else joins the browser's undo history.
// What it edits may be in another document, such as the builder's canvas.
import { find, on } from "../ui/dom.js";
import { cleanPaste } from "./clean-paste.js";

export class RichTools {
  #tools;
  #linkBar;
  #address;
  /** @type {HTMLElement} */
  #body = document.body;
  #linked = new Range();

  /** @param {HTMLElement} tools Holds what form.RichTools draws. */
  constructor(tools) {
    this.#tools = tools;
    this.#linkBar = find(tools, ".rich-link", HTMLElement);
    this.#address = find(this.#linkBar, "input", HTMLInputElement);
    // Pressing a tool must not take the selection away from the text.
    on(tools, "mousedown", "[data-command]", (_, event) => event.preventDefault());
    on(tools, "click", "[data-command]", (button) => this.#run(button.dataset.command ?? ""));
    on(tools, "click", "[data-apply]", () => this.#applyLink());
    for (const type of ["input", "change"]) this.#linkBar.addEventListener(type, (event) => event.stopPropagation());
    this.#address.addEventListener("keydown", (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.key === "Enter") this.#applyLink();
      else this.#closeLinkBar();
    });
  }

  /**
   * @param {HTMLElement} body An editable element.
   * @param {AbortSignal} [signal] Ends the tie.
   */
  serve(body, signal) {
    this.#body = body;
    this.#linkBar.hidden = true;
    const page = body.ownerDocument;
    const options = { signal };
    body.addEventListener("focus", () => page.execCommand("defaultParagraphSeparator", false, "p"), options);
    for (const type of ["keyup", "pointerup"]) body.addEventListener(type, () => this.#showState(), options);
    body.addEventListener("keydown", (event) => this.#runShortcut(event), options);
    const paste = (/** @type {ClipboardEvent} */ event) => {
      event.preventDefault();
      if (event.clipboardData) page.execCommand("insertHTML", false, cleanPaste(event.clipboardData));
    };
    body.addEventListener("paste", paste, options);
    body.addEventListener("drop", (event) => event.preventDefault(), options);
  }

  /** @param {KeyboardEvent} event */
  #runShortcut(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "k") return;
    event.preventDefault();
    this.#run("createLink");
  }

  /** @param {string} command */
  #run(command) {
    this.#body.focus();
    if (command === "createLink") return this.#askForLink();
    const block = this.#inHeading() ? "p" : "h3";
    this.#body.ownerDocument.execCommand(command, false, command === "formatBlock" ? block : undefined);
    this.#showState();
  }

  #inHeading() {
    return /^h\d$/.test(this.#body.ownerDocument.queryCommandValue("formatBlock"));
  }

  #showState() {
    for (const button of this.#tools.querySelectorAll("[data-command]:not([data-command=createLink])")) {
      const command = button.getAttribute("data-command") ?? "";
      const isOn = command === "formatBlock" ? this.#inHeading() : this.#body.ownerDocument.queryCommandState(command);
      button.ariaPressed = String(isOn);
    }
  }

  #askForLink() {
    this.#linked = this.#body.ownerDocument.getSelection()?.getRangeAt(0).cloneRange() ?? this.#linked;
    const link = this.#linked.startContainer.parentElement?.closest("a");
    if (link) this.#linked.selectNodeContents(link);
    this.#address.value = link?.getAttribute("href") ?? "";
    this.#linkBar.hidden = false;
    this.#address.focus();
  }

  #closeLinkBar() {
    this.#body.focus();
    this.#linkBar.hidden = true;
    const selection = this.#body.ownerDocument.getSelection();
    selection?.removeAllRanges();
    selection?.addRange(this.#linked);
  }

  #applyLink() {
    const typed = this.#address.value.trim();
    this.#closeLinkBar();
    const address = /^([a-z]+:|\/|#)/i.test(typed) ? typed : `https://${typed}`;
    this.#body.ownerDocument.execCommand(typed ? "createLink" : "unlink", false, address);
  }
}

/** @param {HTMLElement} body */
export const markupOf = (body) => (body.textContent?.trim() ? body.innerHTML : "");
