// Asks before leaving a form marked data-unsaved-warning that has been edited and not sent.
import { on } from "./dom.js";

let edited = false;

on(document, "input", "form[data-unsaved-warning]", () => {
  edited = true;
});
on(document, "submit", "form", () => {
  edited = false;
});
window.addEventListener("beforeunload", (event) => {
  if (edited) event.preventDefault();
});
