// <rule-builder> edits the rule in its hidden input. This module also shows the fields of an audience's form that apply.
import { announceChange, define, find, on } from "../ui/dom.js";
import { listenToChips } from "./chips.js";
import { DESCRIBE, DESCRIBED } from "./insight.js";
import { part, select } from "./parts.js";
import { listenToUploads } from "./references.js";
import { listenToStores } from "./stores.js";
import { clausesOf, duplicate, makeClause, makeGroup, makeRoot, read } from "./tree.js";

/** @type {(element: Element) => HTMLElement | null} */
const groupOf = (element) => element.parentElement?.closest(".rule-group") ?? null;

/** @param {HTMLElement} added */
function enter(added) {
  announceChange(added);
  added.querySelector("select")?.focus();
  if (added.dataset.kind === "near" && !added.querySelector(".place")) {
    find(added, "[data-do=pick-stores]", HTMLElement).click();
  }
}

/** @param {HTMLElement} builder */
function listenToTools(builder) {
  on(builder, "click", "[data-add]", (button) => {
    const [group, name] = [groupOf(button), button.dataset.add ?? ""];
    if (!group) return;
    const added =
      name === "group" ? makeGroup(select(group, "match").value === "all" ? "any" : "all", []) : makeClause(name);
    const menu = button.closest(":popover-open");
    // A menu gives the focus back as it closes, so it closes first.
    if (menu instanceof HTMLElement) menu.hidePopover();
    part(group, "clauses").append(added);
    enter(added);
  });
  on(builder, "click", "[data-do=duplicate]", (button) => {
    const original = button.closest("[data-kind]");
    if (!(original instanceof HTMLElement)) return;
    const added = duplicate(original);
    original.after(added);
    enter(added);
  });
  on(builder, "click", "[data-do=remove]", (button) => {
    const removed = button.closest("[data-kind]");
    const group = removed && groupOf(removed);
    if (!group) return;
    const neighbour = removed.nextElementSibling ?? removed.previousElementSibling ?? group;
    removed.remove();
    (neighbour.querySelector("select") ?? select(group, "match")).focus();
    announceChange(group);
  });
}

/**
 * Puts the panel's counts and faults beside their clauses.
 * @param {HTMLElement} root
 */
function annotate(root) {
  for (const note of root.querySelectorAll("[data-part=count], [data-part=fault]")) note.textContent = "";
  const counts = [...document.querySelectorAll("[data-clause]")];
  for (const clause of clausesOf(root).filter((each) => each.dataset.path)) {
    part(clause, "count").textContent = counts.shift()?.textContent ?? "";
  }
  for (const fault of document.querySelectorAll("[data-fault]")) {
    const path = `${fault.getAttribute("data-fault")}.`;
    const clauses = [...root.querySelectorAll(".clause[data-path]")];
    const clause = clauses.find((each) => path.startsWith(`${each.getAttribute("data-path")}.`));
    if (clause) part(clause, "fault").textContent = fault.textContent;
  }
}

define("rule-builder", (builder) => {
  const stored = find(builder, "[name=rule]", HTMLInputElement);
  const root = builder.appendChild(makeRoot(JSON.parse(stored.value || "{}")));
  const update = () => {
    stored.value = JSON.stringify(read(root, "rule") ?? {});
    document.dispatchEvent(new CustomEvent(DESCRIBE, { detail: stored.value }));
  };
  for (const listen of [listenToChips, listenToStores, listenToUploads, listenToTools]) listen(builder);
  builder.addEventListener("input", update);
  builder.addEventListener("change", update);
  // Enter in a clause would save a rule that is half made.
  on(builder, "keydown", "input", (_, event) => {
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  });
  document.addEventListener(DESCRIBED, () => annotate(root));
  update();
});

function showChosen() {
  for (const fields of document.querySelectorAll("fieldset")) {
    const { whenChosen } = fields.dataset;
    if (whenChosen) fields.hidden = fields.disabled = !find(document, whenChosen, HTMLInputElement).checked;
  }
}

on(document, "change", ".audience-form", showChosen);
showChosen();
