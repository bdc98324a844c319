// Has every field that holds a place suggest the workspace's own, also one that a list adds later.
import { on } from "./ui/dom.js";

on(document, "focusin", "input:is([name^='destinations['], [name$='.destination'], [name=region])", (input) => {
  input.setAttribute("list", "place-names");
});
