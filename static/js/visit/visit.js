// Fetches, in one request, everything on a page that differs by visitor or by the minute.
const page = document.querySelector("main");
const REFRESH_MS = 30_000;
const RETRY_MS = 5000;

/** The page's own path. Its live parts, plays and claims are below it. */
export const base = location.pathname;

/** What the server last said of this visitor. */
export const visit = { signIn: "" };

/**
 * Asks the server about this page, in the page's language.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export function request(path, options) {
  const address = `${base}/${path}?lang=${document.documentElement.lang}`;
  return fetch(address, { signal: AbortSignal.timeout(15_000), ...options });
}

/** @type {Map<Element, string>} */
const shown = new Map();
let latest = 0;
let timer = 0;
let held = false;

/** Keeps the live parts as they are until the next refresh, so that they do not give away a result. */
export function hold() {
  held = true;
  latest++;
}

/** Brings every live part up to date. */
export async function refresh() {
  held = false;
  const asked = ++latest;
  const answer = await request("live")
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (asked !== latest) return;
  visit.signIn = answer?.signIn ?? visit.signIn;
  for (const slot of document.querySelectorAll("[data-live]")) {
    const html = answer?.parts[slot.getAttribute("data-live") ?? ""];
    if (!answer && !shown.has(slot)) slot.replaceChildren(offlineNote());
    if (html === undefined || shown.get(slot) === html) continue;
    shown.set(slot, html);
    slot.innerHTML = html;
  }
  clearTimeout(timer);
  timer = setTimeout(refreshIfWatched, answer ? REFRESH_MS : RETRY_MS);
}

function offlineNote() {
  return Object.assign(document.createElement("p"), { className: "quiet", textContent: page?.dataset.offline });
}

function refreshIfWatched() {
  if (!document.hidden && !held) refresh();
}

if (page?.dataset.mode !== "editing") {
  refresh();
  document.addEventListener("visibilitychange", refreshIfWatched);
  addEventListener("online", refreshIfWatched);
}
