// Keeps the board's cards equal to the scene without moving the one that someone is about to press:
// a new card joins at the end, and one that has gone keeps its place for a moment, saying why.
import { find, on } from "../ui/dom.js";
import { morphChildren } from "../ui/morph.js";
import { toast } from "../ui/toast.js";
import { follow } from "./link.js";
import { wordMoments } from "./moments.js";

const LINGER_MS = 3000;
const REFUSAL_MS = 6000;
/** A press this soon after the cards have shifted was aimed at another one. */
const SETTLE_MS = 350;

const board = find(document, ".board", HTMLElement);
const list = find(board, ".cards", HTMLElement);
/** @type {string[]} */
let order = [];
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();
/** @type {WeakMap<Element, number>} When a card that has left the scene may go. */
const leaves = new WeakMap();
/** @type {WeakMap<Element, number>} */
const shifted = new WeakMap();

const cards = () => [...list.querySelectorAll("article")];

/**
 * @param {HTMLElement} card
 * @param {"" | "pending" | "yours" | "refused" | "gone"} state
 * @param {string} [words]
 */
function mark(card, state, words = "") {
  card.dataset.state = state;
  card.querySelector(".verdict")?.replaceChildren(words);
}

/** @param {string} key @param {string} html */
function draw(key, html) {
  const card = document.getElementById(key);
  if (card && drawn.get(card) === html && !leaves.has(card)) return;
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  if (!fresh) return;
  wordMoments(fresh);
  drawn.set(card ?? fresh, html);
  if (!card) {
    fresh.classList.add("arriving");
    list.append(fresh);
    return;
  }
  if (leaves.delete(card)) mark(card, "");
  card.toggleAttribute("data-offer", fresh.hasAttribute("data-offer"));
  morphChildren(card, fresh);
}

/** Runs a change that may move cards, and notes which it did move. @param {() => void} change */
function rearrange(change) {
  const place = (/** @type {Element} */ card) => JSON.stringify(card.getBoundingClientRect());
  const before = new Map(cards().map((card) => [card, place(card)]));
  change();
  for (const card of cards()) if (before.get(card) !== place(card)) shifted.set(card, performance.now());
}

function clearAway() {
  const aimedAt = cards().findIndex((card) => !leaves.has(card) && card.matches(":active, :has(footer:hover)"));
  const due = cards().filter(
    (card, i) => i > aimedAt && (leaves.get(card) ?? Infinity) < performance.now() && card.dataset.state !== "pending",
  );
  if (due.length > 0) rearrange(() => due.map((card) => card.remove()));
}

function sort() {
  rearrange(() => list.replaceChildren(...order.flatMap((key) => document.getElementById(key) ?? [])));
  board.toggleAttribute("data-unsorted", false);
}

follow((scene, before) => {
  if (!scene.order) return;
  board.dataset.standing = scene.parts.standing ?? "";
  const duty = document.querySelector("[name=onDuty]");
  if (
    duty instanceof HTMLInputElement &&
    ["on", "off"].includes(board.dataset.standing) &&
    scene.parts.standing !== before.parts.standing
  ) {
    duty.checked = board.dataset.standing === "on";
  }
  order = scene.order.filter((key) => key.startsWith("trip-"));
  rearrange(() => order.map((key) => draw(key, scene.parts[key] ?? "")));
  for (const card of cards().filter((each) => !order.includes(each.id) && !leaves.has(each))) {
    const state = card.dataset.state;
    leaves.set(card, state === "yours" ? Infinity : performance.now() + (state ? REFUSAL_MS : LINGER_MS));
    if (!state) mark(card, "gone", board.dataset.gone);
  }
  const shown = cards().filter((card) => !leaves.has(card));
  board.toggleAttribute("data-unsorted", shown.map((card) => card.id).join() !== order.join());
  if (document.hidden) sort();
});

on(list, "submit", "form", async (form, event) => {
  const card = form.closest("article");
  event.preventDefault();
  if (!card || card.dataset.state === "pending" || performance.now() - (shifted.get(card) ?? -Infinity) < SETTLE_MS)
    return;
  const action = form.getAttribute("action") ?? "";
  mark(card, "pending");
  // Success is a redirect. Pressing again after a lost answer is safe: a holder's grab succeeds.
  const refusal = await fetch(action, { method: "POST", redirect: "manual", signal: AbortSignal.timeout(15_000) })
    .then(async (response) => (response.type === "opaqueredirect" ? "" : (await response.json()).detail))
    .catch(() => board.dataset.offline);
  if (refusal) mark(card, "refused", refusal);
  else if (action.endsWith("/declines")) mark(card, "gone", board.dataset.declined);
  else mark(card, "yours");
  if (leaves.has(card)) leaves.set(card, card.dataset.state === "yours" ? Infinity : performance.now() + REFUSAL_MS);
  if (card.dataset.state === "refused" && !leaves.has(card))
    setTimeout(() => card.dataset.state === "refused" && !leaves.has(card) && mark(card, ""), REFUSAL_MS);
});

on(board, "click", ".board-sort", sort);
setInterval(clearAway, 250);

// A notice can outlive its card.
if (location.hash.startsWith("#trip-") && !document.getElementById(location.hash.slice(1)))
  toast(board.dataset.gone ?? "");
