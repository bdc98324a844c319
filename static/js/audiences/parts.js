// What the rule builder's clauses share: their templates, and their named parts.
import { find } from "../ui/dom.js";

/**
 * A rule, as the API has it.
 * @typedef {object} Rule
 * @property {Rule[]} [all]
 * @property {Rule[]} [any]
 * @property {Rule} [not]
 * @property {string} [feature]
 * @property {string} [op]
 * @property {unknown} [value]
 * @property {string} [event]
 * @property {string} [within]
 * @property {number} [times]
 * @property {string[]} [items]
 * @property {number} [minAmount]
 * @property {boolean} [latest]
 * @property {Place[]} [near]
 * @property {string} [audience]
 * @property {{days?: number, radius?: number, stores?: Place[]}} [with]
 */

/** @typedef {{name?: string, lat: number, lon: number, meters?: number}} Place */

/**
 * One kind of clause. Its controls are its only state.
 * @typedef {object} Kind
 * @property {(rule: Rule) => boolean} fits Whether it can show the whole of a rule.
 * @property {(clause: HTMLElement, rule?: Rule) => void} write Sets the controls, for a new clause if there is no rule.
 * @property {(clause: HTMLElement) => Rule} read Also shows the controls that now apply.
 */

/** @param {string} name */
export function template(name) {
  return find(document, `[data-template=${name}]`, HTMLTemplateElement).content;
}

/** @param {string} name */
export function copy(name) {
  return find(document.importNode(template(name), true), "*", HTMLElement);
}

/** @type {(within: ParentNode, name: string) => HTMLElement} */
export const part = (within, name) => find(within, `[data-part=${name}]`, HTMLElement);

/** @type {(within: ParentNode, name: string) => HTMLInputElement} */
export const input = (within, name) => find(within, `[data-part=${name}]`, HTMLInputElement);

/** @type {(within: ParentNode, name: string) => HTMLSelectElement} */
export const select = (within, name) => find(within, `[data-part=${name}]`, HTMLSelectElement);

/**
 * A hidden control is disabled too, so that it cannot hold the form back.
 * @param {HTMLElement} element
 * @param {boolean} shown
 */
export function show(element, shown) {
  element.hidden = !shown;
  for (const each of [element, ...element.querySelectorAll("input")]) {
    if (each instanceof HTMLInputElement) each.disabled = !shown;
  }
}

/**
 * Keeps a value that is no longer on offer, such as a feature that the last import lacks.
 * @param {HTMLSelectElement} menu
 * @param {string} value
 */
export function choose(menu, value) {
  menu.value = value;
  if (menu.value !== value) menu.add(new Option(value, value, true, true));
}

/**
 * @param {Rule} rule
 * @param {string[]} keys
 */
export function hasOnly(rule, ...keys) {
  return Object.keys(rule).every((key) => keys.includes(key));
}

/**
 * Gives a kind the choice between "did" and "did not".
 * @param {Kind} kind
 * @returns {Kind}
 */
export function negatable(kind) {
  return {
    fits: (rule) => kind.fits(rule.not ?? rule),
    write(clause, rule) {
      select(clause, "negate").value = rule?.not ? "no" : "yes";
      kind.write(clause, rule?.not ?? rule);
    },
    read: (clause) => (select(clause, "negate").value === "no" ? { not: kind.read(clause) } : kind.read(clause)),
  };
}
