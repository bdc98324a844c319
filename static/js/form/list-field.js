// <list-field path max> adds, removes and reorders items. The server reads them in the order
// in which they stand, so an item's number only has to be unique.
import { announceChange, define, find, on } from "../ui/dom.js";

define("list-field", (field) => {
  const items = find(field, ":scope > ol", HTMLOListElement);
  const add = find(field, ":scope > [data-list=add]", HTMLButtonElement);
  let nextNumber = items.children.length;

  const refresh = () => {
    add.disabled = items.children.length >= Number(field.getAttribute("max"));
    for (const item of items.children) {
      toolOf(item, "up").disabled = !item.previousElementSibling;
      toolOf(item, "down").disabled = !item.nextElementSibling;
    }
  };

  const append = () => {
    const path = field.getAttribute("path") ?? "";
    const numbered = `${path}[${nextNumber++}]`;
    const html = find(field, ":scope > template", HTMLTemplateElement)
      .innerHTML.replaceAll(`${path}[]`, numbered)
      .replaceAll(`${path.replaceAll(".", "-")}[]`, numbered.replaceAll(".", "-"));
    items.insertAdjacentHTML("beforeend", html);
    return items.lastElementChild?.querySelector("input:not([type=hidden]), select, textarea, [contenteditable]");
  };

  /**
   * @param {HTMLElement} button
   * @returns {Element | null | undefined} What should have the focus afterwards.
   */
  const act = (button) => {
    const item = button.closest("li");
    if (button === add || !item) return append();
    if (button.dataset.list === "remove") {
      item.remove();
      return add;
    }
    // The neighbour moves, so the pressed button keeps the focus.
    if (button.dataset.list === "up") {
      item.after(item.previousElementSibling ?? "");
      return item.previousElementSibling ? button : toolOf(item, "down");
    }
    item.before(item.nextElementSibling ?? "");
    return item.nextElementSibling ? button : toolOf(item, "up");
  };

  on(field, "click", "[data-list]", (button) => {
    if (button.closest("list-field") !== field) return;
    const focused = act(button);
    refresh();
    if (focused instanceof HTMLElement) focused.focus();
    announceChange(find(field, ":scope > input", HTMLInputElement));
  });
  refresh();
});

/**
 * @param {Element} item
 * @param {string} action
 */
function toolOf(item, action) {
  return find(item, `:scope > .list-tools > [data-list=${action}]`, HTMLButtonElement);
}
