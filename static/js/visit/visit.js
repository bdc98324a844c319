// Fetches, in one request, everything on a page that differs by visitor or by the minute.
import { on } from "../ui/dom.js";
import { app, base } from "./around.js";
import { kept, request } from "./request.js";

export { base, request };

const page = document.querySelector("main");
const REFRESH_MS = 30_000;
const RETRY_MS = 5000;
const COPIED_MS = 3000;
const SIGN_IN_MS = 600_000;

/** What the server last said of this visitor. */
export const visit = { signIn: "" };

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
  openGates(answer && (answer.opened ?? []));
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

/**
 * Shows the blocks that are for this visitor. Until the server has answered once, a failure shows the usual ones.
 * @param {string[] | null} opened
 */
function openGates(opened) {
  for (const block of document.querySelectorAll("[data-gate]")) {
    if (!opened && block.getAttribute("data-gate")) continue;
    const open = opened ? opened.includes(block.getAttribute("data-id") ?? "") : block.hasAttribute("data-usual");
    block.setAttribute("data-gate", open ? "open" : "shut");
  }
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

/** Brings a visitor who left to sign in back to where they were on the page. */
function resume() {
  const [until, top, path] = kept("place", "").split(" ");
  if (!(Number(until) > Date.now() && path === location.pathname)) return;
  kept("place", "0");
  scrollTo({ top: Number(top), behavior: "instant" });
}

on(document, "click", "a[href^='/v/']", (link, event) => {
  kept("place", `${Date.now() + SIGN_IN_MS} ${scrollY} ${location.pathname}`);
  if (!app("SignIn") || link.getAttribute("href") !== visit.signIn) return;
  event.preventDefault();
  const returnTo = location.origin + visit.signIn.replace(/\/[^/?]+\?/, "/enter?");
  app("SignIn")?.postMessage(JSON.stringify({ returnTo }));
});

addEventListener("played", (event) =>
  app("Play")?.postMessage(JSON.stringify(/** @type {CustomEvent} */ (event).detail)),
);

if (page?.dataset.mode !== "editing") {
  refresh().then(resume);
  document.addEventListener("visibilitychange", refreshIfWatched);
  addEventListener("online", refreshIfWatched);
}
