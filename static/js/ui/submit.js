// Sends a form once, however often its button is pressed, and leads the eye to the first error.
import { on } from "./dom.js";

// A download or a cancelled request leaves the page in place, so the guard lifts by itself.
const GUARD_MS = 8000;

// On window, so that a script that sends a form itself has had its say.
window.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post") return;
  if (form.ariaBusy === "true") {
    event.preventDefault();
    return;
  }
  form.ariaBusy = "true";
  setTimeout(() => form.removeAttribute("aria-busy"), GUARD_MS);
});

window.addEventListener("pageshow", () => {
  for (const form of document.forms) form.removeAttribute("aria-busy");
});

on(document, "change", "form[data-autosubmit] :is(select, [type=checkbox], [type=file])", (control) => {
  control.closest("form")?.requestSubmit();
});

const firstError = document.querySelector("[aria-invalid=true]");
if (firstError instanceof HTMLElement) firstError.focus();
