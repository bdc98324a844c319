// Sends several files in turn, each with a line that shows its progress or why it was refused.
import { acceptFiles, uploadPicture } from "../form/upload.js";
import { find } from "../ui/dom.js";

const DONE_SHOWN_MS = 4000;

/**
 * @param {HTMLElement} uploader
 * @param {HTMLElement} zone Where files may be dropped or pasted.
 * @param {(url: string, alone: boolean) => unknown} onAdded
 */
export function setUpUploader(uploader, zone, onAdded) {
  const chooser = find(uploader, "[type=file]", HTMLInputElement);
  const lines = find(uploader, ".uploads", HTMLElement);
  let queue = Promise.resolve();

  /** @param {File[]} files */
  const take = (files) => {
    for (const file of files) {
      const line = lines.appendChild(document.createElement("li"));
      const name = Object.assign(document.createElement("span"), { className: "truncate", textContent: file.name });
      const bar = Object.assign(document.createElement("progress"), { value: 0, ariaLabel: file.name });
      line.append(name, bar);
      queue = queue.then(async () => {
        const { url, detail } = await uploadPicture(uploader.dataset.upload ?? "", file, (share) => {
          // Once all is sent the server still has to resize it, for a time that nobody knows.
          if (share < 1) bar.value = share;
          else bar.removeAttribute("value");
        });
        const textContent = url ? uploader.dataset.done : (detail ?? uploader.dataset.failed);
        bar.replaceWith(
          Object.assign(document.createElement("span"), {
            className: url ? "upload-done" : "field-error",
            textContent,
          }),
        );
        if (!url) return;
        setTimeout(() => line.remove(), DONE_SHOWN_MS);
        onAdded(url, files.length === 1);
      });
    }
  };

  acceptFiles(zone, take);
  chooser.addEventListener("change", () => {
    take([...(chooser.files ?? [])]);
    chooser.value = "";
  });
}

/**
 * Fetches a screen or a part of one.
 * @param {string} address
 */
export async function fetchHTML(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
