// The clauses that name an uploaded list or another audience.
import { slugOf } from "../form/slug-field.js";
import { announceChange, on } from "../ui/dom.js";
import { choose, hasOnly, input, negatable, part, select, show, template } from "./parts.js";
import { placesOf, setPlaces } from "./stores.js";

/** @import { Rule } from "./parts.js" */

const LONGEST_NAME = 60;

/** @param {(key: string) => boolean} offers */
const reference = (offers) =>
  negatable({
    fits: (rule) => rule.audience !== undefined && hasOnly(rule, "audience", "with") && offers(rule.audience),

    write(clause, rule) {
      const { days, radius, stores = [] } = rule?.with ?? {};
      choose(select(clause, "audience"), rule?.audience ?? "");
      input(clause, "days").value = days ? String(days) : "";
      input(clause, "radius").value = radius ? String(radius / 1000) : "";
      setPlaces(clause, stores);
    },

    read(clause) {
      const chosen = select(clause, "audience");
      const takes = chosen.selectedOptions[0]?.dataset.takes ?? "";
      const stores = placesOf(clause);
      const given = Object.entries({
        days: input(clause, "days").valueAsNumber,
        radius: Math.round(input(clause, "radius").valueAsNumber * 1000),
        stores: stores.length > 0 && stores,
      });
      for (const [name] of given) show(part(clause, `takes-${name}`), takes.includes(name));
      part(clause, "numbers").hidden = !/days|radius/.test(takes);
      const set = given.filter(([name, value]) => value && takes.includes(name));
      return { audience: chosen.value, ...(set.length > 0 && { with: Object.fromEntries(set) }) };
    },
  });

export const list = reference((key) => [...select(template("list"), "audience").options].some((o) => o.value === key));

export const audience = reference(() => true);

/**
 * Saves a file as a list that is named after it.
 * @param {HTMLInputElement} chooser
 * @param {File} file
 * @returns {Promise<{key?: string, name?: string, detail?: string}>}
 */
async function upload(chooser, file) {
  const name = [...file.name.replace(/(?<=.)\.\w+$/, "")].slice(0, LONGEST_NAME).join("");
  const body = new FormData();
  body.set("name", name);
  body.set("key", [slugOf(name, ""), Date.now().toString(36)].filter(Boolean).join("-"));
  body.set("file", file);
  try {
    const answer = await fetch(chooser.dataset.post ?? "", {
      method: "POST",
      body,
      headers: { Accept: "application/json" },
    });
    return await answer.json();
  } catch {
    return { detail: chooser.dataset.failed ?? "" };
  }
}

/** @param {HTMLElement} root */
export function listenToUploads(root) {
  on(root, "click", "[data-do=upload]", (button) => input(button.closest(".clause") ?? root, "file").click());
  on(root, "change", "[data-part=file]", async (chooser) => {
    const clause = chooser.closest(".clause");
    if (!(chooser instanceof HTMLInputElement) || !chooser.files?.[0] || !clause) return;
    clause.ariaBusy = "true";
    const { key, name = "", detail = "" } = await upload(chooser, chooser.files[0]);
    chooser.value = "";
    clause.ariaBusy = null;
    part(clause, "refusal").textContent = detail;
    if (!key) return;
    for (const each of [template("list"), ...root.querySelectorAll("[data-kind=list]")]) {
      select(each, "audience").add(new Option(name, key));
    }
    select(clause, "audience").value = key;
    announceChange(clause);
  });
}
