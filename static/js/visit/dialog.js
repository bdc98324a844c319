// The dialog that shows what came of a play.
import { visit } from "./visit.js";

export const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.outcome"));
const body = dialog?.querySelector(".outcome-body");

/**
 * @param {string | Element} content
 * @returns {Promise<boolean>} Settles when the dialog closes: true if the visitor asked to try again, or sent its form.
 */
export function show(content) {
  if (!dialog || !body) return Promise.resolve(false);
  if (typeof content === "string") body.innerHTML = content;
  else body.replaceChildren(content);
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  // The heading takes the focus, or a phone's keyboard would cover the prize.
  const first = body.querySelector("[aria-invalid]") ?? body.querySelector("h2");
  if (first instanceof HTMLHeadingElement) first.tabIndex = -1;
  if (first instanceof HTMLElement) first.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * Explains why something did not go through.
 * @param {string} code A problem's code, or "offline".
 * @param {string} [detail] The server's own words, which replace the usual ones.
 */
export function showSetback(code, detail) {
  const templates = [...document.querySelectorAll("template")];
  const named = (/** @type {string} */ name) => templates.find((each) => each.dataset.setback === name);
  const closed = show((named(code) ?? named("other"))?.innerHTML ?? "");
  if (detail) body?.querySelector("p")?.replaceChildren(detail);
  const link = body?.querySelector("a");
  if (link && visit.signIn) Object.assign(link, { href: visit.signIn, hidden: false });
  return closed;
}

dialog?.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-close]") : null;
  if (button) dialog.close(button.hasAttribute("data-retry") ? "yes" : "");
});
