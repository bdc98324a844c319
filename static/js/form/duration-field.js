// <duration-field> joins an amount and a unit into text such as "15m".
import { define, find } from "../ui/dom.js";

define("duration-field", (field) => {
  const sent = find(field, "[type=hidden]", HTMLInputElement);
  const amount = find(field, "input.input", HTMLInputElement);
  const unit = find(field, "select", HTMLSelectElement);
  const join = () => {
    sent.value = amount.value.trim() && amount.value.trim() + unit.value;
  };
  field.addEventListener("input", join);
  field.addEventListener("change", join);
});
