// Buttons with data-copy put it on the clipboard.
import { on } from "./dom.js";
import { toast } from "./toast.js";

// navigator.clipboard does not exist on plain HTTP, where a self-hosted console often runs.
on(document, "click", "[data-copy]", (button) => {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", button.dataset.copy ?? "");
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  if (document.execCommand("copy")) toast(button.dataset.done ?? "");
  document.removeEventListener("copy", fill);
});
