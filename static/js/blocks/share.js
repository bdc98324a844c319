// Shares the page by whatever its surroundings offer. Copying is in visit.js.
import { on } from "../ui/dom.js";
import { app, framed, inWeChat } from "../visit/around.js";
import { card } from "../visit/card.js";
import { copy, refresh, request } from "../visit/visit.js";

const hasSheet = Boolean(app("Share") || inWeChat || navigator.share);
if (document.querySelector("main")?.dataset.mode !== "editing") {
  document.documentElement.toggleAttribute("data-no-share-sheet", !hasSheet);
}

/**
 * @param {Element} block
 * @param {"wechat" | "failed" | "nothing"} what
 */
function say(block, what) {
  const note = block.querySelector(".share-note");
  note?.replaceChildren(note.getAttribute(`data-${what}`) ?? "");
}

/** @param {Element} block */
async function openSheet(block) {
  const { title, text, url } = card();
  if (app("Share")) app("Share")?.postMessage(JSON.stringify(card()));
  else if (inWeChat && !framed) say(block, "wechat");
  else {
    try {
      await navigator.share({ title, text, url });
    } catch (error) {
      if (!(error instanceof Error && error.name === "AbortError")) copyLink(block);
    }
  }
}

/** @param {Element} block */
function copyLink(block) {
  const button = block.querySelector("[data-share=link]");
  if (button instanceof HTMLElement) copy(button);
}

on(document, "click", "[data-share]", async (button) => {
  const block = button.closest(".share");
  if (!block) return;
  const way = button.dataset.share;
  say(block, "nothing");
  try {
    // Someone who has not played yet has no friend code. If they cannot become a guest, the plain link will do.
    if (button.closest("[data-joins]")) {
      await request("join", { method: "POST" });
      await refresh();
      if (way === "link") copyLink(block);
    }
    if (way === "sheet") await openSheet(block);
    if (way !== "poster") return;
    button.ariaBusy = "true";
    await (await import("../visit/poster.js")).showPoster(block);
  } catch {
    say(block, "failed");
  }
  button.ariaBusy = null;
});
