// Plays a task for any game. A play keeps its Idempotency-Key until its result has been shown,
// so neither a retry nor a reload costs a second chance or loses a prize.
import { show, showSetback } from "./dialog.js";
import { base, hold, refresh, request } from "./visit.js";

const ATTEMPTS = 3;
const LONGEST_WAIT_SECONDS = 5;

/**
 * A game is only its animation.
 * @typedef {object} Game
 * @property {() => void} begin Starts moving, before the result is known.
 * @property {(prize: string | null) => Promise<void>} end Comes to rest on a prize's key, on a miss for "", or anywhere for null.
 */

/** @typedef {{prize?: string, html?: string, code?: string, detail?: string, again?: boolean}} Answer */

/** @type {Map<string, string>} */
const keys = new Map();
let playing = false;

/**
 * Readies a game, and finishes a play that the last load of this page left open.
 * @param {string} task
 * @param {Game} game
 * @returns {() => Promise<void>} Plays once.
 */
export function player(task, game) {
  const slot = `waggle.play:${base}:${task}`;
  const play = async () => {
    if (playing) return;
    playing = true;
    hold();
    const key = openKey(slot) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    remember(slot, key);
    game.begin();
    const answer = await send(task, key);
    await game.end(answer.prize ?? null);
    if (!answer.again) remember(slot, null);
    playing = false;
    refresh();
    if (await explain(answer)) play();
  };
  if (openKey(slot)) play();
  return play;
}

/** @param {Answer} answer */
function explain({ html, code = "", detail, again }) {
  if (html) return show(html);
  if (again) return showSetback(code === "offline" ? code : "overloaded");
  return showSetback(code, code === "not_signed_in" ? undefined : detail);
}

/**
 * @param {string} task
 * @param {string} key
 * @returns {Promise<Answer>}
 */
async function send(task, key) {
  for (let attempt = 1; ; attempt++) {
    let answer = /** @type {Answer} */ ({ code: "offline" });
    let wait = attempt / 2;
    try {
      const response = await request(`tasks/${task}/plays`, { method: "POST", headers: { "Idempotency-Key": key } });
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

// Some apps' web views refuse storage. There a key lasts as long as the page.

/** @param {string} slot */
function openKey(slot) {
  try {
    return keys.get(slot) ?? sessionStorage.getItem(slot);
  } catch {
    return null;
  }
}

/**
 * @param {string} slot
 * @param {string | null} key
 */
function remember(slot, key) {
  if (key) keys.set(slot, key);
  else keys.delete(slot);
  try {
    if (key) sessionStorage.setItem(slot, key);
    else sessionStorage.removeItem(slot);
  } catch {}
}
