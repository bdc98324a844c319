// Turns a rule into groups and clauses, and those back into a rule.
import { event, near } from "./events.js";
import { feature } from "./feature.js";
import { copy, part, select } from "./parts.js";
import { audience, list } from "./references.js";

/** @import { Kind, Rule } from "./parts.js" */

/**
 * What the API allows and no other clause can show is kept as it is.
 * @type {Kind}
 */
const raw = {
  fits: () => true,
  write(clause, rule) {
    part(clause, "json").textContent = JSON.stringify(rule);
  },
  read: (clause) => JSON.parse(part(clause, "json").textContent ?? "{}"),
};

/** @type {Record<string, Kind>} */
const KINDS = { feature, near, event, list, audience, raw };

let menus = 0;

/** @param {HTMLElement} group */
export const clausesOf = (group) => [...part(group, "clauses").children].filter((each) => each instanceof HTMLElement);

/** @type {(rule: Rule) => string} */
const kindOf = (rule) => Object.keys(KINDS).find((name) => KINDS[name]?.fits(rule)) ?? "raw";

/** @type {(rule: Rule) => boolean} */
const isGroup = (rule) => kindOf(rule) === "raw" && Boolean(rule.not ?? (rule.all ?? rule.any)?.length);

/**
 * @param {string} match
 * @param {Rule[]} rules
 */
export function makeGroup(match, rules) {
  const [group, id] = [copy("group"), `clause-menu-${++menus}`];
  part(group, "menu").id = id;
  part(group, "opener").setAttribute("popovertarget", id);
  select(group, "match").value = match;
  part(group, "clauses").append(...rules.map(make));
  return group;
}

/**
 * @param {string} name
 * @param {Rule} [rule]
 */
export function makeClause(name, rule) {
  const clause = copy(name);
  KINDS[name]?.write(clause, rule);
  return clause;
}

/** @type {(rule: Rule) => HTMLElement} */
export function make(rule) {
  if (!isGroup(rule)) return makeClause(kindOf(rule), rule);
  if (!rule.not) return makeGroup(rule.all ? "all" : "any", rule.all ?? rule.any ?? []);
  if (!isGroup(rule.not) || rule.not.not) return makeGroup("none", [rule.not]);
  return makeGroup(rule.not.all ? "notAll" : "none", rule.not.all ?? rule.not.any ?? []);
}

/** @param {Rule} rule */
export function makeRoot(rule) {
  return isGroup(rule) ? make(rule) : makeGroup("all", Object.keys(rule).length > 0 ? [rule] : []);
}

/**
 * Gives nothing for a clause that is unfinished or a group that is empty. Each that is read is marked with its path in the rule.
 * @param {HTMLElement} element
 * @param {string} path
 * @returns {Rule | undefined}
 */
export function read(element, path) {
  const kind = KINDS[element.dataset.kind ?? ""];
  let rule = kind ? kind.read(element) : readGroup(element, path);
  if (kind && element.querySelector(":invalid")) rule = undefined;
  if (rule) element.dataset.path = path;
  else delete element.dataset.path;
  return rule;
}

/**
 * A copy of what is there, unfinished clauses too.
 * @param {HTMLElement} element
 * @returns {HTMLElement}
 */
export function duplicate(element) {
  const name = element.dataset.kind ?? "";
  if (name !== "group") return makeClause(name, KINDS[name]?.read(element));
  const group = makeGroup(select(element, "match").value, []);
  part(group, "clauses").append(...clausesOf(element).map(duplicate));
  return group;
}

/** @type {(group: HTMLElement, path: string) => Rule | undefined} */
function readGroup(group, path) {
  const match = select(group, "match").value;
  const [negated, joint] = [
    match === "none" || match === "notAll",
    match === "any" || match === "none" ? "any" : "all",
  ];
  group.dataset.joint = joint;
  part(group, "negated").hidden = !negated;
  /** @type {Rule[]} */
  const rules = [];
  for (const clause of clausesOf(group)) {
    const rule = read(clause, `${path}${negated ? ".not" : ""}.${joint}[${rules.length}]`);
    if (rule) rules.push(rule);
  }
  if (rules.length === 0) return undefined;
  return negated ? { not: { [joint]: rules } } : { [joint]: rules };
}
