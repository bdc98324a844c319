// The gallery's pictures of pages, and the preview that follows the choice of language.
import { define, find, on } from "./ui/dom.js";

// <scaled-frame> shrinks its iframe, which is as wide as a real screen, to its own width.
define("scaled-frame", (box) => {
  const frame = find(box, "iframe", HTMLIFrameElement);
  const fit = new ResizeObserver(() => box.style.setProperty("--scale", String(box.clientWidth / frame.offsetWidth)));
  fit.observe(box);
  fit.observe(frame);

  const reveal = () => {
    const page = frame.contentDocument;
    if (page?.readyState !== "complete" || page.URL === "about:blank") return;
    page.querySelector(".preview-note")?.remove();
    page.documentElement.style.scrollbarWidth = "none";
    // A wall of moving cards is tiring, to people and to batteries.
    if (box.inert) for (const animation of page.getAnimations()) animation.pause();
    box.dataset.ready = "";
  };
  frame.addEventListener("load", reveal);
  reveal();
});

on(document, "change", "[name=language]", (control) => {
  const value = "value" in control ? control.value : "";
  const chosen = find(document, `[data-language="${value}"]`, HTMLElement);
  find(document, ".showcase iframe", HTMLIFrameElement).contentWindow?.location.replace(chosen.dataset.preview ?? "");
  const name = find(document, "[name=name]", HTMLInputElement);
  const isSuggestion = document.querySelector(`[data-name="${CSS.escape(name.value)}"]`);
  if (isSuggestion) name.value = chosen.dataset.name ?? "";
});
