// <locale-picker kind> fills its select with the browser's time zones, or names its currencies, in the page's language.
import { define, find } from "../ui/dom.js";

const language = document.documentElement.lang;

define("locale-picker", (picker) => {
  const select = find(picker, "select", HTMLSelectElement);
  if (picker.getAttribute("kind") === "zone") listZones(select);
  else nameCurrencies(select);
});

/** @param {HTMLSelectElement} select */
function nameCurrencies(select) {
  const names = new Intl.DisplayNames(language, { type: "currency" });
  for (const option of select.options) {
    if (/^[A-Z]{3}$/.test(option.value)) option.text = `${option.value} · ${names.of(option.value)}`;
  }
}

/** @param {HTMLSelectElement} select */
function listZones(select) {
  const chosen = select.value;
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set([chosen, own, "UTC"].filter(Boolean));
  if (chosen) select.selectedOptions[0]?.remove();
  select.append(...[...zones].map(zoneOption));
  const others = Intl.supportedValuesOf("timeZone").filter((zone) => !zones.has(zone));
  for (const label of new Set(others.map((zone) => zone.split("/")[0]))) {
    const group = Object.assign(document.createElement("optgroup"), { label });
    group.append(...others.filter((zone) => zone.startsWith(label)).map(zoneOption));
    select.append(group);
  }
  select.value = chosen;
}

/**
 * The city comes first, so that typing its name finds it.
 * @param {string} zone
 */
function zoneOption(zone) {
  const city = zone.slice(zone.lastIndexOf("/") + 1).replaceAll("_", " ");
  return new Option(city === zone ? zone : `${city} (${zone})`, zone);
}
