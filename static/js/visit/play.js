// Plays a task for any block. A play keeps its Idempotency-Key and its fields until its result has
// been shown, so neither a retry nor a reload costs a second chance or loses a prize.
// A button or a form with data-play needs no script of its own.
import { on } from "../ui/dom.js";
import { fieldsOf, fillFromLink, gather, markMistakes, refusedForms } from "./asks.js";
import { show, showSetback } from "./dialog.js";
import { randomId } from "./request.js";
import { base, hold, refresh, request } from "./visit.js";

const ATTEMPTS = 3;
const LONGEST_WAIT_SECONDS = 5;

/**
 * A game is only its animation.
 * @typedef {object} Game
 * @property {() => void} begin Starts moving, before the result is known.
 * @property {(face: Face | null) => Promise<void>} end Comes to rest on what was won, or anywhere for a refusal.
 * @property {boolean} [thanks] The block thanks the visitor itself, so a play that gives nothing opens no dialog.
 * @property {() => void} [reset] Readies the next round, once the dialog has closed.
 */

/** @typedef {{prize: string, name: string, image: string, count?: number}} Face Its prize is a key, or "" when none was won. */
/** @typedef {import("./asks.js").Fields} Fields */
/** @typedef {{key: string, fields: Fields}} OpenPlay */
/** @typedef {{html?: string, plain?: boolean, code?: string, detail?: string, errors?: {field?: string, message: string}[], again?: boolean}} Answer */

/** @type {Map<string, OpenPlay>} */
const openPlays = new Map();
const SLOTS = `waggle.play:${base}:`;
let playing = false;

/** Whether a play is under way. A game should not move for a press that will be ignored. */
export const isPlaying = () => playing;

/**
 * Readies a game, and finishes a play that the last load of this page left open.
 * @param {string} task
 * @param {Game} game
 * @returns {() => Promise<void>} Plays once.
 */
export function player(task, game) {
  if (openPlay(task)) play(task, game);
  return () => play(task, game);
}

/**
 * @param {string} task
 * @param {Game} game
 * @param {Fields} [given]
 * @param {HTMLFormElement} [ownForm] The form on the page that gave them.
 */
export async function play(task, game, given = {}, ownForm = undefined) {
  if (playing) return;
  playing = true;
  const left = openPlay(task);
  const asked = left ? { fields: left.fields, form: undefined } : await gather(task, given);
  if (!asked) {
    playing = false;
    game.reset?.();
    return;
  }
  hold();
  const open = left ?? { key: randomId(), fields: asked.fields };
  remember(task, open);
  document.body.toggleAttribute("data-playing", true);
  game.begin();
  const answer = await send(task, open);
  const face = answer.html ? /** @type {Face} */ (answer) : null;
  await game.end(face);
  if (face) dispatchEvent(new CustomEvent("played", { detail: { task, prize: face.prize, name: face.name } }));
  if (!answer.again) remember(task, null);
  playing = false;
  document.body.removeAttribute("data-playing");
  refresh();

  const form = ownForm ?? asked.form;
  const marked = form && markMistakes(form, answer.errors ?? []);
  if (answer.html) ownForm?.reset();
  if (!answer.html && !ownForm && form) refusedForms.set(task, form);
  else refusedForms.delete(task);
  const again = marked ? !ownForm : !(game.thanks && answer.plain) && (await explain(answer));
  if (again) await play(task, game, given, ownForm);
  else if (!playing) {
    game.reset?.();
    refresh(); // scores and triggered tasks follow a moment after the play
  }
}

/** @param {Answer} answer */
function explain({ html, code = "", detail, errors, again }) {
  if (html) return show(html);
  if (again) return showSetback(code === "offline" ? code : "overloaded");
  return showSetback(code, code === "not_signed_in" ? undefined : (errors?.[0]?.message ?? detail));
}

/**
 * @param {string} task
 * @param {OpenPlay} open
 * @returns {Promise<Answer>}
 */
async function send(task, { key, fields }) {
  const options = {
    method: "POST",
    headers: { "Idempotency-Key": key },
    body: JSON.stringify(fields),
  };
  for (let attempt = 1; ; attempt++) {
    let answer = /** @type {Answer} */ ({ code: "offline" });
    let wait = attempt / 2;
    try {
      const response = await request(`tasks/${task}/plays`, options);
      if (response.status !== 429 && response.status < 500) return await response.json();
      answer = { code: "overloaded" };
      wait = Number(response.headers.get("Retry-After") ?? wait);
    } catch {
      // The play may have been made all the same. Its key will tell.
    }
    if (attempt === ATTEMPTS || wait > LONGEST_WAIT_SECONDS) return { ...answer, again: true };
    await new Promise((resolve) => setTimeout(resolve, wait * 1000 * (1 + Math.random() / 4)));
  }
}

// Some apps' web views refuse storage. There a key lasts as long as the page, and the device has no name.

/**
 * @param {string} task
 * @returns {OpenPlay | null}
 */
function openPlay(task) {
  try {
    return openPlays.get(task) ?? JSON.parse(sessionStorage.getItem(SLOTS + task) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} task
 * @param {OpenPlay | null} open
 */
function remember(task, open) {
  if (open) openPlays.set(task, open);
  else openPlays.delete(task);
  try {
    if (open) sessionStorage.setItem(SLOTS + task, JSON.stringify(open));
    else sessionStorage.removeItem(SLOTS + task);
  } catch {}
}

/**
 * The game of a plain button or form.
 * @param {Element} element
 * @returns {Game}
 */
export function waiting(element) {
  return {
    begin: () => element.setAttribute("aria-busy", "true"),
    end: async () => element.removeAttribute("aria-busy"),
  };
}

on(document, "click", "button[data-play]", (button) => {
  play(button.dataset.play ?? "", waiting(button), JSON.parse(button.dataset.fields ?? "{}"));
});

on(document, "submit", "form[data-play]", (form, event) => {
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  playForm(form.dataset.play ?? "", form, waiting(form));
});

/**
 * Plays with what a form on the page holds.
 * @param {string} task
 * @param {HTMLFormElement} form
 * @param {Game} game
 */
export function playForm(task, form, game) {
  // A choice that was left open is still answered, or the dialog would ask for it again.
  const blank = Object.fromEntries([...form.querySelectorAll("input")].map((input) => [input.name, ""]));
  play(task, game, { ...blank, ...fieldsOf(form) }, form);
}

fillFromLink(document);

// By now each game has taken up its own open play. Any other was a button's or a form's.
addEventListener("load", () => {
  try {
    const slot = Object.keys(sessionStorage).find((each) => each.startsWith(SLOTS));
    if (slot) play(slot.slice(SLOTS.length), waiting(document.body));
  } catch {}
});
