// <color-field> keeps a colour picker and its hex text in step. The text is what is sent, so it can be empty.
import { define, find } from "../ui/dom.js";

define("color-field", (field) => {
  const picker = find(field, "[type=color]", HTMLInputElement);
  const text = find(field, "[type=text]", HTMLInputElement);
  const show = () => {
    const hex = text.value.trim().replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
    const unset = field.toggleAttribute("data-unset", !/^#[0-9a-f]{6}$/i.test(hex));
    if (!unset) picker.value = hex;
  };
  picker.addEventListener("input", () => {
    text.value = picker.value;
  });
  field.addEventListener("input", show);
  show();
});
