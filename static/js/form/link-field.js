// <link-field> holds a page or a bookmark picked from its list, or else a typed address.
import { announceChange, define, find } from "../ui/dom.js";

define("link-field", (field) => {
  const picker = find(field, "select", HTMLSelectElement);
  const address = find(field, "input", HTMLInputElement);
  picker.addEventListener("input", (event) => event.stopPropagation());
  picker.addEventListener("change", (event) => {
    event.stopPropagation();
    address.value = picker.value;
    address.hidden = picker.value !== "";
    announceChange(address);
  });
});
