// A checkbox with data-ticks sets every checkbox of that name in its form.
import { on } from "./ui/dom.js";

on(document, "change", "[data-ticks]", (master) => {
  if (!(master instanceof HTMLInputElement)) return;
  for (const box of master.form?.querySelectorAll("input") ?? []) {
    if (box.name === master.dataset.ticks) box.checked = master.checked;
  }
});
