// <expression-field> edits a condition with three pickers, or as free text. The text is what is posted.
import { announceChange, define, find, on } from "../ui/dom.js";

const SIMPLE = /^(\w+) *(?:(==|!=|>=|<=|>|<) *(\d{1,12})|% *(\d{1,12}) *== *0)$/;

define("expression-field", (field) => {
  const text = find(field, "textarea", HTMLTextAreaElement);
  on(field, "click", "[data-insert]", (button) => {
    text.setRangeText(button.dataset.insert ?? "", text.selectionStart, text.selectionEnd, "end");
    text.focus();
    announceChange(text);
  });
  if (field.querySelector(".expression-picker")) setUpPicker(field, text);
});

/**
 * @param {HTMLElement} field
 * @param {HTMLTextAreaElement} text
 */
function setUpPicker(field, text) {
  const variable = find(field, "[data-part=variable]", HTMLSelectElement);
  const operator = find(field, "[data-part=operator]", HTMLSelectElement);
  const number = find(field, "[data-part=number]", HTMLInputElement);
  const toPicker = find(field, "[data-to=picker]", HTMLButtonElement);

  const write = () => {
    const amount = number.value.normalize("NFKC").trim() || "0";
    const comparison = operator.value === "every" ? `% ${amount} == 0` : `${operator.value} ${amount}`;
    text.value = variable.value && `${variable.value} ${comparison}`;
  };
  // The pickers are offered only while they can say what the text says, so switching loses nothing.
  const read = () => {
    const [, name = "", sign = "every", compared, divisor] = SIMPLE.exec(text.value.trim()) ?? [];
    const known = name !== "" && [...variable.options].some((option) => option.value === name);
    toPicker.hidden = !known && text.value.trim() !== "";
    variable.value = known ? name : "";
    if (known) [operator.value, number.value] = [sign, compared ?? divisor ?? ""];
  };
  on(field, "input", "[data-part]", write);
  on(field, "change", "[data-part]", write);
  text.addEventListener("input", read);
  on(field, "click", "[data-to]", (button) => {
    read();
    (field.toggleAttribute("data-picking", button === toPicker) ? variable : text).focus();
  });
  read();
}
