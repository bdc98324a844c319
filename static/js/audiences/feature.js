// The clause that tests one feature. "Between" and "or missing" are small rules of their own, which it knows again.
import { entryOf, setValues, valuesOf } from "./chips.js";
import { choose, hasOnly, input, part, select, show, template } from "./parts.js";

/** @import { Kind, Rule } from "./parts.js" */

/** @type {Record<string, string>} */
const OPS = {
  atLeast: ">=",
  atMost: "<=",
  above: ">",
  below: "<",
  from: ">=",
  until: "<=",
  after: ">",
  before: "<",
  is: "=",
  isNot: "!=",
};

/**
 * These compare a date with so many days ago.
 * @type {Record<string, string>}
 */
const RELATIVE = { lastDays: ">=", daysAgo: "<" };

/** @param {string} name */
function kindOf(name) {
  const column = [...select(template("feature"), "feature").options].find((option) => option.value === name);
  return column?.dataset.kind;
}

/** @param {string} kind */
function comparisonsFor(kind) {
  return [...select(template("feature"), "op").options].filter((option) => option.dataset.for?.includes(kind));
}

/** @type {(rule: Rule) => boolean} */
const isTest = (rule) => Boolean(rule.feature) && hasOnly(rule, "feature", "op", "value");

/**
 * @param {Rule} rule
 * @returns {{feature: string, op: string, values: unknown[], orMissing?: boolean} | undefined}
 */
function understand(rule) {
  const [first, second, third] = rule.any ?? rule.all ?? [];
  if (first && second && !third && isTest(second)) {
    const inner = understand(first);
    if (!inner || inner.orMissing || inner.feature !== second.feature) return undefined;
    if (rule.any && second.op === "missing" && inner.values.length > 0) return { ...inner, orMissing: true };
    const isRange = rule.all && OPS[inner.op] === ">=" && OPS[understand(second)?.op ?? ""] === "<=";
    return isRange ? { ...inner, op: "between", values: [first.value, second.value] } : undefined;
  }
  if (!isTest(rule)) return undefined;
  const { feature = "", op = "=", value } = rule;
  const values = value === undefined ? [] : [value].flat();
  const kind = kindOf(feature) ?? (typeof values[0] === "number" ? "number" : "text");
  const [, days] = /^-(\d+)d$/.exec(String(value)) ?? [];
  const relative = Object.keys(RELATIVE).find((name) => RELATIVE[name] === op);
  if (kind === "date" && days && relative) return { feature, op: relative, values: [days] };
  if (kind === "date" && !values.every((day) => /^\d{4}-\d\d-\d\d$/.test(String(day)))) return undefined;
  let wanted = op;
  if (kind === "text") wanted = { "=": "in", "!=": "notIn" }[op] ?? op;
  if (kind === "boolean" && op === "=" && typeof value === "boolean") wanted = value ? "yes" : "no";
  const found = comparisonsFor(kind).find((option) => (OPS[option.value] ?? option.value) === wanted);
  return found && { feature, op: found.value, values };
}

/**
 * Offers the comparisons and suggestions of the chosen feature, when that has changed.
 * @param {HTMLElement} clause
 * @param {string} [otherwise] The kind of a feature that is not known.
 */
function follow(clause, otherwise = "text") {
  const column = select(clause, "feature");
  if (clause.dataset.feature === column.value) return;
  const { kind = otherwise, values = "" } = column.selectedOptions[0]?.dataset ?? {};
  if (clause.dataset.holds !== kind) {
    select(clause, "op").replaceChildren(
      ...comparisonsFor(kind).map((option) => new Option(option.text, option.value)),
    );
  }
  Object.assign(clause.dataset, { feature: column.value, holds: kind });
  for (const name of ["value", "upper"]) {
    Object.assign(input(clause, name), { value: "", type: kind === "date" ? "date" : "number" });
  }
  setValues(part(clause, "values"), []);
  entryOf(part(clause, "values")).setAttribute("list", values);
}

/** @type {Kind} */
export const feature = {
  fits: (rule) => understand(rule) !== undefined,

  write(clause, rule) {
    const test = rule && understand(rule);
    if (!test) return;
    choose(select(clause, "feature"), test.feature);
    follow(clause, typeof test.values[0] === "number" ? "number" : "text");
    select(clause, "op").value = test.op;
    input(clause, "orMissing").checked = test.orMissing === true;
    if (test.op === "in" || test.op === "notIn") return setValues(part(clause, "values"), test.values);
    if (clause.dataset.holds === "boolean") return;
    input(clause, test.op in RELATIVE ? "days" : "value").value = String(test.values[0] ?? "");
    input(clause, "upper").value = String(test.values[1] ?? "");
  },

  read(clause) {
    follow(clause);
    const [name, op, set] = [select(clause, "feature").value, select(clause, "op").value, part(clause, "values")];
    const [isSet, isPresence] = [op === "in" || op === "notIn", op === "exists" || op === "missing"];
    show(input(clause, "value"), op in OPS || op === "between");
    show(part(clause, "range"), op === "between");
    show(part(clause, "period"), op in RELATIVE);
    show(set, isSet);
    show(part(clause, "whenMissing"), !isPresence);
    entryOf(set).setCustomValidity(valuesOf(set).length > 0 ? "" : (set.dataset.empty ?? ""));
    if (isPresence) return { feature: name, op };

    // What is no number stays as it was typed, for the server to name.
    /** @type {(text: string) => unknown} */
    const typed = (text) => (clause.dataset.holds === "number" && Number.isFinite(Number(text)) ? Number(text) : text);
    /** @type {Rule} */
    let test = { feature: name, op: OPS[op] ?? ">=", value: typed(input(clause, "value").value) };
    if (op in RELATIVE)
      test = { feature: name, op: RELATIVE[op] ?? op, value: `-${input(clause, "days").valueAsNumber}d` };
    if (isSet) test = { feature: name, op, value: valuesOf(set).map(typed) };
    if (op === "yes" || op === "no") test = { feature: name, op: "=", value: op === "yes" };
    if (op === "between")
      test = { all: [test, { feature: name, op: "<=", value: typed(input(clause, "upper").value) }] };
    return input(clause, "orMissing").checked ? { any: [test, { feature: name, op: "missing" }] } : test;
  },
};
