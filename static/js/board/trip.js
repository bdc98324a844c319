// Redraws a customizer's trip when news of it arrives, but never under an open dialog.
import { morphChildren } from "../ui/morph.js";
import { follow } from "./link.js";
import { wordMoments } from "./moments.js";

async function redraw() {
  const response = await fetch(location.pathname);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const dialog = document.querySelector("dialog[open]");
  const main = document.querySelector("main");
  if (dialog) dialog.addEventListener("close", redraw, { once: true });
  else if (response.ok && !response.redirected && main && fresh) {
    wordMoments(fresh);
    morphChildren(main, fresh);
  }
}

follow((scene, before) => {
  const isNews = (/** @type {string} */ key) =>
    key.startsWith("news-") && !(key in before.parts) && scene.parts[key]?.includes(`href="${location.pathname}"`);
  if (scene.order?.some(isNews)) redraw();
});
