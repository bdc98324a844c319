// <push-view src busy> follows a push for as long as it is busy, by asking for its screen again.
import { define } from "./ui/dom.js";
import { morphChildren } from "./ui/morph.js";

const EVERY_MS = 2000;

define("push-view", async (view) => {
  while (view.isConnected && view.hasAttribute("busy")) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    if (document.hidden) continue;
    const answer = await fetch(view.getAttribute("src") ?? "").catch(() => null);
    const fresh =
      answer?.ok && new DOMParser().parseFromString(await answer.text(), "text/html").querySelector("push-view");
    if (!fresh) continue;
    view.toggleAttribute("busy", fresh.hasAttribute("busy"));
    morphChildren(view, fresh);
  }
});
