// Asks again when a sale opens or a token lapses, by the server's clock.
import { clock } from "../visit/clock.js";
import { refresh } from "../visit/visit.js";

// A sale opens for a whole crowd at once, so each page asks at a moment of its own.
const SPREAD_MS = 400;
let waking = 0;

function waitForNext() {
  clearTimeout(waking);
  const moments = [...document.querySelectorAll("[data-wakes]")].map((each) =>
    Date.parse(each.getAttribute("data-wakes") ?? ""),
  );
  const wait = Math.min(...moments.filter(Number.isFinite), clock() + 2 ** 30) - clock();
  // An answer that changes nothing sends no event, as when this page's clock is a little ahead.
  waking = setTimeout(() => refresh().then(waitForNext), (wait > 0 ? wait : 2 * SPREAD_MS) + Math.random() * SPREAD_MS);
}

document.addEventListener("refreshed", waitForNext);
