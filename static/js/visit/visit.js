// Fetches, in one request, everything on a page that differs by visitor or by the minute.
import { on } from "../ui/dom.js";
import { app, base, framed } from "./around.js";

export { base };

const page = document.querySelector("main");
const REFRESH_MS = 30_000;
const TIMEOUT_MS = 15_000;
const RETRY_MS = 5000;
const COPIED_MS = 3000;

/** What the server last said of this visitor. */
export const visit = { signIn: "" };

/**
 * Asks the server about this page, in the page's language.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function request(path, options) {
  const query = new URLSearchParams({ lang: document.documentElement.lang });
  const friend = new URLSearchParams(location.search).get("friend");
  if (friend) query.set("friend", friend);
  const send = (await framed)?.send ?? fetch;
  const patience = new AbortController(); // older web views lack AbortSignal.timeout
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  return send(`${base}/${path}?${query}`, { signal: patience.signal, ...options });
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
    slot.dispatchEvent(new Event("refreshed", { bubbles: true }));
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

/**
 * Copies a button's data-copy. navigator.clipboard does not exist on plain HTTP, nor in some apps' web views.
 * @param {HTMLElement} button
 */
export async function copy(button) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", button.dataset.copy ?? "");
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  let copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  copied ||= await navigator.clipboard?.writeText(button.dataset.copy ?? "").then(
    () => true,
    () => false,
  );
  const label = button.textContent;
  if (!copied || label === button.dataset.done) return;
  button.textContent = button.dataset.done ?? "";
  setTimeout(() => button.replaceChildren(label ?? ""), COPIED_MS);
}

on(document, "click", "[data-copy]", copy);

on(document, "click", "a[href^='/v/']", (link, event) => {
  if (!app("SignIn") || link.getAttribute("href") !== visit.signIn) return;
  event.preventDefault();
  const returnTo = location.origin + visit.signIn.replace(/\/[^/?]+\?/, "/enter?");
  app("SignIn")?.postMessage(JSON.stringify({ returnTo }));
});

addEventListener("played", (event) =>
  app("Play")?.postMessage(JSON.stringify(/** @type {CustomEvent} */ (event).detail)),
);

if (page?.dataset.mode !== "editing") {
  refresh();
  document.addEventListener("visibilitychange", refreshIfWatched);
  addEventListener("online", refreshIfWatched);
}
