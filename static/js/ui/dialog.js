// Opens and closes dialogs: data-opens names one, data-closes shuts its own, data-open shows it at load.
import { on } from "./dom.js";

on(document, "click", "[data-opens]", (button) => {
  const dialog = document.getElementById(button.dataset.opens ?? "");
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
});

on(document, "click", "[data-closes]", (button) => button.closest("dialog")?.close());

const opening = document.querySelector("dialog[data-open]");
if (opening instanceof HTMLDialogElement) opening.showModal();
