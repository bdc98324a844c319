// The fields that a task asks for: gathering them before a play, and marking those that were refused.
import { dialog, show } from "./dialog.js";

/** @typedef {Record<string, string>} Fields */

/**
 * A refused form is kept, so that nothing has to be typed twice.
 * @type {Map<string, HTMLFormElement>}
 */
export const refusedForms = new Map();

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) => /** @type {Fields} */ (Object.fromEntries(new FormData(form)));

/**
 * Fills in what the page's address gives, such as a friend code.
 * @param {ParentNode} root
 */
export function fillFromLink(root) {
  for (const input of root.querySelectorAll("input")) {
    const value = input.hasAttribute("data-from-link") && new URLSearchParams(location.search).get(input.name);
    if (!value) continue;
    input.value = value;
    input.closest(".ask")?.toggleAttribute("hidden", true);
  }
}

/**
 * Asks in the dialog for whatever the task needs beyond what is given.
 * @param {string} task
 * @param {Fields} given
 * @returns {Promise<{fields: Fields, form?: HTMLFormElement} | null>} Null if the visitor closed the dialog.
 */
export async function gather(task, given) {
  const template = [...document.querySelectorAll("template")].find((each) => each.dataset.asks === task);
  const form = refusedForms.get(task) ?? template?.content.querySelector("form")?.cloneNode(true);
  if (!(form instanceof HTMLFormElement)) return { fields: given };
  if (!refusedForms.has(task)) fillFromLink(form);
  for (const ask of form.querySelectorAll(".ask")) {
    if (Object.hasOwn(given, ask.getAttribute("data-ask") ?? "")) ask.remove();
  }
  if (form.querySelector(".ask:not([hidden])")) {
    form.onsubmit = (event) => {
      event.preventDefault();
      dialog?.close("yes");
    };
    if (!(await show(form))) return null;
  }
  return { fields: { ...fieldsOf(form), ...given }, form };
}

/**
 * Puts each fault below its field, and clears the others.
 * @param {HTMLFormElement} form
 * @param {{field?: string, message: string}[]} faults
 * @returns {boolean} Whether the form has a field at fault.
 */
export function markMistakes(form, faults) {
  for (const ask of form.querySelectorAll(".ask")) {
    const fault = faults.find((each) => each.field === ask.getAttribute("data-ask"));
    ask.querySelector(".mistake")?.replaceChildren(fault?.message ?? "");
    if (fault) ask.removeAttribute("hidden");
    for (const control of ask.querySelectorAll("input, textarea")) control.ariaInvalid = fault ? "true" : null;
  }
  const first = form.querySelector("[aria-invalid]");
  if (first instanceof HTMLElement) first.focus();
  return first !== null;
}
