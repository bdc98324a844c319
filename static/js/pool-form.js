// <pool-form odds> gives new prizes their keys, offers them as the fallback and the guarantee, and keeps the odds current.
import { slugOf } from "./form/slug-field.js";
import { define, find, on } from "./ui/dom.js";

const TYPING_PAUSE_MS = 200;

define("pool-form", (root) => {
  const pickers = ["fallback", "guaranteePrize"].map((name) => find(root, `[name=${name}]`, HTMLSelectElement));
  const prizes = () => [...root.querySelectorAll(".prize-main")].map(partsOf);
  const keyed = new Set(prizes().flatMap(({ key }) => (key.value ? [key] : [])));
  // A new prize's key changes as it is named, so the choice is held by its input.
  /** @param {HTMLSelectElement} picker */
  const choiceOf = (picker) => prizes().find(({ key }) => key.value && key.value === picker.value)?.key;
  const chosen = new Map(pickers.map((picker) => [picker, choiceOf(picker)]));
  let timer = 0;
  let asking = new AbortController();

  const refresh = () => {
    const all = prizes();
    const taken = new Set([...keyed].map((key) => key.value));
    for (const { key, name } of all.filter(({ key }) => !keyed.has(key))) {
      key.value = freeKey(slugOf(name.value, "") || "prize", taken);
      taken.add(key.value);
    }
    const named = all.filter(({ name }) => name.value.trim());
    for (const [picker, choice] of chosen) {
      picker.length = 1;
      picker.append(...named.map(({ key, name }) => new Option(name.value, key.value, false, key === choice)));
    }
  };

  const showOdds = async () => {
    asking.abort();
    asking = new AbortController();
    const odds = find(root, ".odds", HTMLElement);
    try {
      const body = new FormData(root.closest("form") ?? undefined);
      const fields = new URLSearchParams([...body].map(([name, value]) => [name, String(value)]));
      const answer = await fetch(root.getAttribute("odds") ?? "", {
        method: "POST",
        body: fields,
        signal: asking.signal,
      });
      if (!answer.ok) return;
      odds.innerHTML = await answer.text();
      odds.ariaBusy = null;
    } catch {
      // The old odds stay dimmed until an edit gets through.
    }
  };

  on(root, "input", ".chance select", (unit) => {
    const amount = unit.previousElementSibling;
    if (amount instanceof HTMLInputElement && unit instanceof HTMLSelectElement) {
      amount.name = amount.name.replace(/\w+$/, unit.value);
    }
  });
  root.addEventListener("input", (event) => {
    const picker = pickers.find((each) => each === event.target);
    if (picker) chosen.set(picker, choiceOf(picker));
    else refresh();
    find(root, ".odds", HTMLElement).ariaBusy = "true";
    clearTimeout(timer);
    timer = window.setTimeout(showOdds, TYPING_PAUSE_MS);
  });
  refresh();
});

/** @param {Element} prize */
function partsOf(prize) {
  return {
    key: find(prize, "[name$='.key']", HTMLInputElement),
    name: find(prize, "[name$='.name']", HTMLInputElement),
  };
}

/**
 * @param {string} wanted
 * @param {Set<string>} taken
 */
function freeKey(wanted, taken) {
  let key = wanted;
  for (let number = 2; taken.has(key); number++) key = `${wanted}-${number}`;
  return key;
}
