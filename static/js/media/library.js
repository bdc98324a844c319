// The Media screen: files dropped or pasted anywhere on it join the grid.
import { find } from "../ui/dom.js";
import { fetchHTML, setUpUploader } from "./uploader.js";

const uploader = document.querySelector(".uploader");
let latest = 0;

if (uploader instanceof HTMLElement) {
  setUpUploader(uploader, document.body, async () => {
    const mine = ++latest;
    // A new picture is on the first page, whatever was searched for.
    const fresh = await fetchHTML(location.pathname);
    if (mine !== latest) return;
    find(document, "#pictures", HTMLElement).replaceWith(find(fresh, "#pictures", HTMLElement));
    history.replaceState(null, "", location.pathname);
  });
  window.addEventListener("beforeunload", (event) => {
    if (uploader.querySelector("progress")) event.preventDefault();
  });
}
