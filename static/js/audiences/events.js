// The clauses about what someone did, and where.
import { find } from "../ui/dom.js";
import { setValues, valuesOf } from "./chips.js";
import { choose, hasOnly, input, negatable, part, select, show } from "./parts.js";
import { placesOf, setPlaces } from "./stores.js";

/** @import { Rule } from "./parts.js" */

const PERIOD = /^(\d+)([dhm])$/;

const minorUnits = () => 10 ** Number(find(document, "rule-builder", HTMLElement).dataset.digits);

/** @type {(rule: Rule, ...more: string[]) => boolean} */
const isEvent = (rule, ...more) =>
  Boolean(rule.event) && hasOnly(rule, "event", "times", "within", ...more) && PERIOD.test(rule.within ?? "1d");

/** @type {(clause: HTMLElement, rule: Rule) => void} */
function writeEvent(clause, rule) {
  const [, length = "30", unit = "ever"] = PERIOD.exec(rule.within ?? "") ?? [];
  choose(select(clause, "event"), rule.event ?? "");
  input(clause, "times").value = String(rule.times ?? 1);
  input(clause, "length").value = length;
  select(clause, "unit").value = unit;
}

/** @type {(clause: HTMLElement) => Rule} */
function readEvent(clause) {
  const [times, unit] = [input(clause, "times").valueAsNumber, select(clause, "unit").value];
  show(part(clause, "lately"), unit !== "ever");
  return {
    event: select(clause, "event").value,
    ...(times > 1 && { times }),
    ...(unit !== "ever" && { within: input(clause, "length").valueAsNumber + unit }),
  };
}

export const event = negatable({
  fits: (rule) => isEvent(rule, "items", "minAmount"),

  write(clause, rule = { event: "purchase", within: "30d" }) {
    writeEvent(clause, rule);
    setValues(part(clause, "items"), rule.items ?? []);
    input(clause, "amount").value = rule.minAmount ? String(rule.minAmount / minorUnits()) : "";
    part(clause, "more").toggleAttribute("open", Boolean(rule.items || rule.minAmount));
  },

  read(clause) {
    const items = valuesOf(part(clause, "items"));
    const minAmount = Math.round(input(clause, "amount").valueAsNumber * minorUnits());
    return { ...readEvent(clause), ...(items.length > 0 && { items }), ...(minAmount > 0 && { minAmount }) };
  },
});

export const near = negatable({
  fits: (rule) => Boolean(rule.near) && isEvent(rule, "near", "latest"),

  write(clause, rule = { event: "visit", within: "7d" }) {
    writeEvent(clause, rule);
    setPlaces(clause, rule.near ?? []);
    input(clause, "latest").checked = rule.latest === true;
  },

  read(clause) {
    const [places, guard, latest] = [placesOf(clause), input(clause, "hasStores"), input(clause, "latest").checked];
    guard.setCustomValidity(places.length > 0 ? "" : (guard.dataset.empty ?? ""));
    return { ...readEvent(clause), near: places, ...(latest && { latest }) };
  },
});
