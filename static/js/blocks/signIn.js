// Brings the whole page up to date when the visitor signs in or out, and takes "Sign in" buttons to the block.
import { on } from "../ui/dom.js";
import { refresh } from "../visit/visit.js";
import { send } from "./codeForm.js";

/** @param {Element} block */
async function showChange(block) {
  await refresh();
  const first = block.querySelector(".code-done, input");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

document.addEventListener("proven", ({ target }) => {
  const block = target instanceof Element && target.closest(".sign-in");
  if (block) showChange(block);
});

on(document, "click", ".sign-in [data-sign-out]", async (button) => {
  const block = button.closest(".sign-in");
  if (block instanceof HTMLElement && (await send(block, "sign-out", {}))) showChange(block);
});

// The link is followed as usual, so that a tab or a popup around the block can open.
on(document, "click", "a[href*='#sign-in-']", (link) => {
  link.closest("dialog")?.close();
  const block = document.getElementById(link.getAttribute("href")?.split("#")[1] ?? "");
  setTimeout(() => {
    const input = block?.querySelector("[data-step]:not([hidden]) input");
    if (input instanceof HTMLElement) input.focus({ preventScroll: true });
    block?.scrollIntoView({ block: "center" });
  });
});
