// A clause's stores, each with its own radius, and the dialog in which they are picked.
import { announceChange, find, on } from "../ui/dom.js";
import { copy, input, part } from "./parts.js";

/** @import { Place } from "./parts.js" */

/** @type {(clause: HTMLElement) => Place[]} */
export function placesOf(clause) {
  return [...clause.querySelectorAll(".place")].map((row) => {
    const meters = Math.round(input(row, "km").valueAsNumber * 1000);
    return { ...JSON.parse(row.getAttribute("data-place") ?? "{}"), ...(meters > 0 && { meters }) };
  });
}

/** @type {(clause: HTMLElement, places: Place[]) => void} */
export function setPlaces(clause, places) {
  const rows = places.map(({ meters, ...place }) => {
    const [row, name] = [copy("place"), place.name || `${place.lat}, ${place.lon}`];
    const km = input(row, "km");
    row.dataset.place = JSON.stringify(place);
    Object.assign(row, { role: "group", ariaLabel: name });
    part(row, "name").textContent = name;
    // A store that is handed to another audience may leave its radius to that one.
    km.required = clause.dataset.kind === "near";
    if (meters || !km.required) km.value = meters ? String(meters / 1000) : "";
    return row;
  });
  part(clause, "places").replaceChildren(...rows);
}

/** @type {(box: HTMLInputElement) => Place} */
const placeOf = ({ dataset }) => ({ name: dataset.name ?? "", lat: Number(dataset.lat), lon: Number(dataset.lon) });

/** @type {(a: Place, b: Place) => boolean} */
const same = (a, b) => a.lat === b.lat && a.lon === b.lon && a.name === b.name;

/** @type {(within: Element) => HTMLInputElement[]} */
const storesIn = (within) => [...within.querySelectorAll("input")].filter((box) => "lat" in box.dataset);

/** @param {HTMLElement} picker */
function tidy(picker) {
  const search = find(picker, "[type=search]", HTMLInputElement).value.trim().toLowerCase();
  for (const shop of picker.querySelectorAll("[role=group]")) {
    const [boxes, all] = [storesIn(shop), find(shop, "[data-shop]", HTMLInputElement)];
    for (const box of boxes) {
      const words = `${box.dataset.name} ${box.parentElement?.textContent}`.toLowerCase();
      box.parentElement?.toggleAttribute("hidden", !words.includes(search));
    }
    shop.toggleAttribute("hidden", !boxes.some((box) => !box.parentElement?.hidden));
    all.checked = boxes.every((box) => box.checked);
    all.indeterminate = !all.checked && boxes.some((box) => box.checked);
  }
  const own = ["place", "lat", "lon"].map((name) => find(picker, `[name=${name}]`, HTMLInputElement));
  for (const field of own.slice(1)) field.required = own.some((each) => each.value !== "");
}

/**
 * Stores that stay keep their radius, and so do places that the catalogue does not have.
 * @type {(picker: HTMLElement, before: Place[]) => Place[]}
 */
function picked(picker, before) {
  const boxes = storesIn(picker);
  const kept = before.filter((place) => boxes.find((box) => same(placeOf(box), place))?.checked ?? true);
  const added = boxes.filter((box) => box.checked && !before.some((place) => same(placeOf(box), place))).map(placeOf);
  const [name = "", lat, lon] = ["place", "lat", "lon"].map((key) => find(picker, `#${key}`, HTMLInputElement).value);
  return [...kept, ...added, ...(lat && lon ? [{ name, lat: Number(lat), lon: Number(lon) }] : [])];
}

/** @param {HTMLElement} root */
export function listenToStores(root) {
  const picker = find(document, "#store-picker", HTMLDialogElement);
  /** @type {HTMLElement | null} */
  let asking = null;

  on(root, "click", "[data-do=pick-stores]", (button) => {
    asking = button.closest(".clause");
    const chosen = asking ? placesOf(asking) : [];
    find(picker, "form", HTMLFormElement).reset();
    for (const box of storesIn(picker)) box.checked = chosen.some((place) => same(place, placeOf(box)));
    tidy(picker);
    picker.showModal();
  });
  on(root, "click", "[data-do=drop-place]", (button) => {
    const opener = find(button.closest(".clause") ?? root, "[data-do=pick-stores]", HTMLElement);
    button.closest(".place")?.remove();
    opener.focus();
    announceChange(opener);
  });
  on(picker, "input", "input", (box) => {
    if (box instanceof HTMLInputElement && "shop" in box.dataset) {
      const shown = storesIn(box.closest("[role=group]") ?? box).filter((store) => !store.parentElement?.hidden);
      for (const store of shown) store.checked = box.checked;
    }
    tidy(picker);
  });
  picker.addEventListener("submit", (event) => {
    // The page's own form is not the one being sent, so its warning of unsaved changes must stay.
    event.stopPropagation();
    if (!asking) return;
    setPlaces(asking, picked(picker, placesOf(asking)));
    announceChange(asking);
  });
}
