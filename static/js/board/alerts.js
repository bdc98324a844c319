// Pops a new request up with a chime, on any screen of the console, in the tab that was used last.
import { follow, isLeading, tray } from "./link.js";
import "./moments.js";

const SHOWN_MS = 12_000;
const MOST_SHOWN = 3;
const ACTIVE = `waggle.activeTab:${tray.dataset.board}`;
const tab = String(Math.random());

const claim = () => !document.hidden && localStorage.setItem(ACTIVE, tab);
claim();
for (const type of ["focus", "visibilitychange", "pointerdown"]) addEventListener(type, claim);
addEventListener("pagehide", () => localStorage.getItem(ACTIVE) === tab && localStorage.removeItem(ACTIVE));

function isActive() {
  if (!localStorage.getItem(ACTIVE) && isLeading()) localStorage.setItem(ACTIVE, tab);
  return localStorage.getItem(ACTIVE) === tab;
}

/** @type {AudioContext | undefined} */
let audio;
// Browsers let a page sound only after someone has used the site, and Safari only from such a gesture.
addEventListener("pointerup", () => wakeAudio(), { once: true });

function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

function chime() {
  const context = wakeAudio();
  for (const [i, hertz] of [880, 1320].entries()) {
    const begins = context.currentTime + i * 0.14;
    const tone = new OscillatorNode(context, { frequency: hertz });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.18, begins).exponentialRampToValueAtTime(0.001, begins + 0.5);
    tone.connect(volume).connect(context.destination);
    tone.start(begins);
    tone.stop(begins + 0.5);
  }
}

/**
 * @param {string} key
 * @param {string} html A card, or a link to a trip.
 */
function popUp(key, html) {
  const source = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  if (!source) return;
  /** @param {string} name @param {object} properties */
  const make = (name, properties) => Object.assign(document.createElement(name), properties);
  const link = make("a", { href: source.getAttribute("href") ?? `${tray.dataset.board}#${key}` });
  link.append(
    make("b", { textContent: source.getAttribute("data-news") }),
    (source.querySelector("h2") ?? source).textContent ?? "",
  );
  const alert = make("div", { className: "alert", id: `alert-${key}`, onclick: () => alert.remove() });
  alert.append(link, make("button", { type: "button", ariaLabel: tray.dataset.close, textContent: "×" }));
  tray.replaceChildren(alert, ...[...tray.children].slice(0, MOST_SHOWN - 1));
  setTimeout(() => !document.hidden && alert.remove(), SHOWN_MS);
}

follow((scene, before) => {
  for (const alert of [...tray.children]) {
    if (alert.id.startsWith("alert-trip-") && !scene.order?.includes(alert.id.slice("alert-".length))) alert.remove();
  }
  // A card that becomes a dispatch is new again.
  const isOffer = (html = "") => /^<article [^>]* data-offer/.test(html);
  // A board is bounded, so an old request comes into view as another leaves it. Ids sort by age.
  const [had, has] = [before, scene].map(({ order }) => (order ?? []).filter((key) => key.startsWith("trip-")));
  const movedUp = (/** @type {string} */ key) =>
    key.startsWith("trip-") && has?.length === had?.length && had?.every((other) => other > key);
  const isNew = (/** @type {string} */ key) =>
    (!(key in before.parts) && !movedUp(key)) || isOffer(scene.parts[key]) > isOffer(before.parts[key]);
  const wanted = (/** @type {string} */ key) =>
    key.startsWith("news-") || (key.startsWith("trip-") && scene.parts.standing === "on");
  const fresh = before.order ? (scene.order ?? []).filter((key) => wanted(key) && isNew(key)) : [];
  if (fresh.length === 0 || !isActive()) return;
  for (const key of fresh.slice(0, MOST_SHOWN).reverse()) popUp(key, scene.parts[key] ?? "");
  chime();
});
