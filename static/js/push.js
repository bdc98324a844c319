// <push-view src busy> follows a push for as long as it is busy, by asking for its screen again.
import { define } from "./ui/dom.js";

const EVERY_MS = 2000;

define("push-view", async (view) => {
  let shown = "";
  while (view.isConnected && view.hasAttribute("busy")) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    // A refusal stays until it has been read.
    if (document.hidden || view.hasAttribute("refused")) continue;
    const answer = await fetch(view.getAttribute("src") ?? "").catch(() => null);
    const fresh = answer?.ok && new DOMParser().parseFromString(await answer.text(), "text/html").querySelector("push-view");
    if (!fresh) continue;
    view.toggleAttribute("busy", fresh.hasAttribute("busy"));
    if (fresh.innerHTML === shown) continue;
    shown = fresh.innerHTML;
    morph(view, fresh);
  }
});
