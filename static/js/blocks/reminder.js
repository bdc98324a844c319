// Keeps a reminder's token in this browser, so that the visitor sees that it is set and can cancel it.
import { on } from "../ui/dom.js";
import { base } from "../visit/visit.js";
import { goTo, send } from "./codeForm.js";

/** @typedef {{to: string, token?: string, due?: number}} Promised */

/**
 * Stands in for storage, which some frames and private windows refuse.
 * @type {Map<string, Promised | null>}
 */
const known = new Map();

/** @param {HTMLElement} block */
const keyOf = (block) => `reminder ${base} ${block.dataset.reminder}`;

/**
 * @param {HTMLElement} block
 * @returns {Promised | null}
 */
function recall(block) {
  try {
    const promised = known.get(keyOf(block)) ?? JSON.parse(localStorage.getItem(keyOf(block)) ?? "null");
    return promised?.due > Date.now() ? promised : null; // it may have gone out before the start was put off
  } catch {
    return null;
  }
}

/** @param {HTMLElement} block */
function draw(block) {
  const promised = recall(block);
  block.querySelector("[data-asking]")?.toggleAttribute("hidden", Boolean(promised));
  block.querySelector("[data-promised]")?.toggleAttribute("hidden", !promised);
  block.querySelector("[data-to]")?.replaceChildren(promised?.to ?? "");
}

/**
 * @param {HTMLElement} block
 * @param {Promised | null} promised
 */
function keep(block, promised) {
  if (promised) promised.due = Number(block.dataset.due);
  known.set(keyOf(block), promised);
  try {
    if (promised) localStorage.setItem(keyOf(block), JSON.stringify(promised));
    else localStorage.removeItem(keyOf(block));
  } catch {
    // It is then known only until the page is left.
  }
  draw(block);
  const form = block.querySelector("[data-code-form]");
  if (form instanceof HTMLElement) goTo(form, "contact");
  const next = block.querySelector(promised ? ".code-done" : "[data-remind-proven] button");
  if (next instanceof HTMLElement) next.focus();
}

for (const block of document.querySelectorAll(".reminder")) {
  if (!(block instanceof HTMLElement)) continue;
  const path = block.dataset.path ?? "";
  draw(block);
  block.addEventListener("refreshed", () => draw(block));
  block.addEventListener("proven", (event) => keep(block, /** @type {CustomEvent} */ (event).detail));
  on(block, "submit", "[data-remind-proven]", async (form, event) => {
    event.preventDefault();
    const promised = await send(form, path, {});
    if (promised) keep(block, promised);
  });
  on(block, "click", "[data-promised]", async (part, { target }) => {
    if (!(target instanceof Element && target.matches("[data-cancel-reminder]"))) return;
    if (await send(part, `${path}/cancellations`, { token: recall(block)?.token })) keep(block, null);
  });
}
