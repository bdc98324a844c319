// Copies blocks between pages and tabs, and turns pasted or dropped pictures into blocks.
// A block is kept in the browser's storage, since the system's clipboard cannot be read on plain http.
import { uploadPicture } from "../form/upload.js";
import { toast } from "../ui/toast.js";
import { phrase } from "./phrases.js";

export class Clipboard {
  #editor;
  #library;
  #key = `copied block ${document.body.dataset.user}`;
  #copying = Promise.resolve(true);

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {string} library The workspace's /media.
   */
  constructor(editor, library) {
    this.#editor = editor;
    this.#library = library;
  }

  /** @param {"copied" | "cut"} how */
  async take(how) {
    const { selected: id, outline } = this.#editor;
    if (!id) return;
    const label = outline.labelOf(id);
    displacePictures(label);
    this.#copying = this.#keep(id);
    if (!(await this.#copying)) return toast(phrase("unreachable"));
    if (how === "cut") this.#editor.act(() => ({ action: { do: "remove", id } }));
    toast(phrase(how, label));
  }

  /** @param {DataTransfer | null} [carried] */
  async paste(carried) {
    if (carried?.files.length) return this.addPictures([...carried.files]);
    await this.#copying;
    const block = JSON.parse(localStorage.getItem(this.#key) ?? "null");
    if (!block) return toast(phrase("nothingCopied"));
    this.#editor.act(() => ({ action: { do: "paste", block, ...this.#editor.placeFor(block.id) } }));
  }

  /**
   * @param {File[]} files
   * @param {import("./tree.js").Place | null} [place]
   */
  async addPictures(files, place) {
    for (const file of files) {
      toast(phrase("uploading", file.name));
      const { url, detail } = await uploadPicture(this.#library, file);
      if (!url) return toast(detail ?? phrase("unreachable"));
      const action = { do: "insert", kind: "image", settings: { image: url, alt: "" } };
      await this.#editor.act(() => ({ action: { ...action, ...(place ?? this.#editor.place) } }));
    }
    document.querySelector(".toast")?.remove();
  }

  /** @param {string} id */
  async #keep(id) {
    if (!(await this.#editor.settle())) return false;
    const response = await fetch(`${this.#editor.path}/block?block=${encodeURIComponent(id)}`).catch(() => null);
    if (response?.ok) localStorage.setItem(this.#key, await response.text());
    return Boolean(response?.ok);
  }
}

/**
 * Overwrites the system's clipboard, where an older picture would be pasted in place of the block.
 * @param {string} text
 */
function displacePictures(text) {
  const write = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  document.execCommand("copy");
  document.removeEventListener("copy", write);
}
