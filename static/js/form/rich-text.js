// <rich-text> edits a little HTML. It uses execCommand because nothing else joins the browser's undo history.
import { announceChange, define, find, on } from "../ui/dom.js";

define("rich-text", (field) => {
  const sent = find(field, "[type=hidden]", HTMLInputElement);
  const body = find(field, ".rich-body", HTMLElement);
  const askForLink = linkEditor(field, body);

  const showState = () => {
    for (const button of field.querySelectorAll("[data-command]:not([data-command=createLink])")) {
      const command = button.getAttribute("data-command") ?? "";
      button.ariaPressed = String(command === "formatBlock" ? inHeading() : document.queryCommandState(command));
    }
  };

  body.addEventListener("focus", () => document.execCommand("defaultParagraphSeparator", false, "p"));
  body.addEventListener("input", () => {
    sent.value = body.textContent?.trim() ? body.innerHTML : "";
  });
  body.addEventListener("blur", () => sent.dispatchEvent(new Event("change", { bubbles: true })));
  body.addEventListener("keyup", showState);
  body.addEventListener("pointerup", showState);
  body.addEventListener("paste", (event) => {
    event.preventDefault();
    document.execCommand("insertText", false, event.clipboardData?.getData("text/plain"));
  });

  // Pressing a tool must not take the selection away from the text.
  on(field, "mousedown", "[data-command]", (_, event) => event.preventDefault());
  on(field, "click", "[data-command]", (button) => {
    const command = button.dataset.command ?? "";
    body.focus();
    if (command === "createLink") return askForLink();
    document.execCommand(command, false, command === "formatBlock" ? (inHeading() ? "p" : "h3") : undefined);
    showState();
    announceChange(sent);
  });
});

function inHeading() {
  return /^h\d$/.test(document.queryCommandValue("formatBlock"));
}

/**
 * @param {HTMLElement} field
 * @param {HTMLElement} body
 * @returns {() => void} Opens the bar that asks for the selected text's link.
 */
function linkEditor(field, body) {
  const bar = find(field, ".rich-link", HTMLElement);
  const address = find(bar, "input", HTMLInputElement);
  let selected = new Range();

  const close = () => {
    bar.hidden = true;
    body.focus();
    getSelection()?.removeAllRanges();
    getSelection()?.addRange(selected);
  };
  const apply = () => {
    const typed = address.value.trim();
    close();
    document.execCommand(
      typed ? "createLink" : "unlink",
      false,
      /^([a-z]+:|\/|#)/i.test(typed) ? typed : `https://${typed}`,
    );
  };

  for (const type of ["input", "change"]) bar.addEventListener(type, (event) => event.stopPropagation());
  on(bar, "click", "[data-apply]", apply);
  address.addEventListener("keydown", (event) => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Enter") apply();
    else close();
  });

  return () => {
    selected = getSelection()?.getRangeAt(0).cloneRange() ?? selected;
    const link = selected.startContainer.parentElement?.closest("a");
    if (link) selected.selectNodeContents(link);
    address.value = link?.getAttribute("href") ?? "";
    bar.hidden = false;
    address.focus();
  };
}
