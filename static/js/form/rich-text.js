// <rich-text> edits a little HTML in a form.
import { define, find } from "../ui/dom.js";
import { markupOf, RichTools } from "./rich-tools.js";

define("rich-text", (field) => {
  const sent = find(field, "[type=hidden]", HTMLInputElement);
  const body = find(field, ".rich-body", HTMLElement);
  new RichTools(field).serve(body);
  body.addEventListener("input", () => {
    sent.value = markupOf(body);
  });
  body.addEventListener("blur", () => sent.dispatchEvent(new Event("change", { bubbles: true })));
});
