// <nearby-stores data-count> puts the nearest first. The visitor's position never leaves the browser.
import { define, find, on } from "../ui/dom.js";

const EARTH_KM = 6371;

/**
 * @param {number[]} from Latitude and longitude, in degrees.
 * @param {number[]} to
 */
function kilometres(from, to) {
  const [lat1, lon1, lat2, lon2] = [...from, ...to].map((degrees) => (degrees * Math.PI) / 180);
  const half = Math.sin((lat2 - lat1) / 2) ** 2 + Math.cos(lat1) * Math.cos(lat2) * Math.sin((lon2 - lon1) / 2) ** 2;
  return 2 * EARTH_KM * Math.asin(Math.sqrt(half));
}

define("nearby-stores", (block) => {
  const unit = { style: /** @type {const} */ ("unit"), unit: "kilometer", maximumFractionDigits: 1 };
  const format = new Intl.NumberFormat(document.documentElement.lang, unit);
  /** @type {number[]} */
  let here = [];

  const sort = () => {
    if (here.length === 0) return;
    const stores = [...block.querySelectorAll("li")].map((row) => ({
      row,
      away: kilometres(here, (row.dataset.at ?? "").split(",").map(Number)),
    }));
    for (const [place, { row, away }] of stores.sort((a, b) => a.away - b.away).entries()) {
      row.hidden = place >= Number(block.dataset.count);
      find(row, "[data-distance]", HTMLElement).textContent = format.format(away);
      row.parentElement?.append(row);
    }
  };

  on(block, "click", "[data-locates]", () => {
    const note = find(block, "[data-denied]", HTMLElement);
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        here = [coords.latitude, coords.longitude];
        sort();
      },
      () => note.replaceChildren(note.dataset.denied ?? ""),
      { timeout: 10_000 },
    );
  });
  block.addEventListener("refreshed", sort);
});
