// The dialog that offers a workspace's pictures and the built-in artwork.
import { find, on } from "../ui/dom.js";
import { fetchHTML, setUpUploader } from "./uploader.js";

const TYPING_PAUSE_MS = 200;
let isOpening = false;

/**
 * @param {string} library The workspace's /media.
 * @returns {Promise<string>} The chosen picture's address, or empty.
 */
export async function pickPicture(library) {
  if (isOpening) return "";
  /** @param {Record<string, string>} query */
  const load = (query) => fetchHTML(`${library}/_picker?${new URLSearchParams(query)}`);
  isOpening = true;
  const fetched = await load({}).finally(() => {
    isOpening = false;
  });
  const dialog = document.body.appendChild(find(fetched, "dialog", HTMLDialogElement));
  const search = find(dialog, "[type=search]", HTMLInputElement);
  let timer = 0;

  const refresh = async () => {
    const q = search.value;
    const fresh = await load({ q });
    if (q !== search.value) return;
    find(dialog, "[data-results]", HTMLElement).replaceWith(find(fresh, "[data-results]", HTMLElement));
  };

  search.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(refresh, TYPING_PAUSE_MS);
  });
  on(dialog, "click", "[data-url]", (choice) => dialog.close(choice.dataset.url));
  on(dialog, "click", "[data-after]", async (more) => {
    const fresh = await load({ q: search.value, after: more.dataset.after ?? "" });
    const added = [...fresh.querySelectorAll("[data-own] > *")];
    more.replaceWith(...added);
    if (added[0] instanceof HTMLElement) added[0].focus();
  });
  setUpUploader(find(dialog, ".uploader", HTMLElement), dialog, (url, alone) =>
    alone ? dialog.close(url) : refresh(),
  );
  // The builder behind it has shortcuts of its own, such as Delete.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());

  const styles = find(dialog, "link", HTMLLinkElement);
  await new Promise((resolve) => {
    for (const type of ["load", "error"]) styles.addEventListener(type, resolve);
  });
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue;
}
