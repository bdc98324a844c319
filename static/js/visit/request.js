// Asks the server about this page, and says which browser asks and by which channel it came.
import { base, framed } from "./around.js";

const TIMEOUT_MS = 15_000;
const CHANNEL_LASTS_MS = 7 * 86_400_000;
const address = new URLSearchParams(location.search);

export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Reads or sets something that the browser keeps for all of the campaign's pages. Some apps' web views keep nothing.
 * @param {string} name
 * @param {string} [value]
 * @returns {string} What it was before.
 */
export function kept(name, value) {
  const slot = `waggle.${name}:${base.replace(/[^/]*$/, "")}`;
  try {
    const before = localStorage.getItem(slot) ?? "";
    if (value) localStorage.setItem(slot, value);
    return before;
  } catch {
    return "";
  }
}

/** Names this browser to risk scenes and experiments. */
function device() {
  try {
    localStorage["waggle.device"] ||= randomId();
    return localStorage["waggle.device"];
  } catch {
    return "";
  }
}

/** It outlasts the address, which the next page and the way back from signing in do not have. */
function findChannel() {
  const named = address.get("src")?.slice(0, 100) || (address.has("friend") ? "friend" : "");
  const [, until, earlier] =
    kept("channel", named && `${Date.now() + CHANNEL_LASTS_MS} ${named}`).match(/(\d+) (.*)/) ?? [];
  return named || (Number(until) > Date.now() ? earlier : "");
}

const channel = findChannel();

/**
 * @param {string} path
 * @param {RequestInit & {headers?: Record<string, string>}} [options]
 */
export async function request(path, options) {
  const query = new URLSearchParams({ lang: document.documentElement.lang });
  const friend = address.get("friend");
  if (friend) query.set("friend", friend);
  if (channel) query.set("src", channel);
  const send = (await framed)?.send ?? fetch;
  const patience = new AbortController(); // older web views lack AbortSignal.timeout
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  const headers = { "Device-Id": device(), ...options?.headers };
  return send(`${base}/${path}?${query}`, { signal: patience.signal, ...options, headers });
}
