// Finds out what the page is open in, and loads only the code for that.
const about = document.querySelector("meta[name=waggle]");

/** The page's own path. Its live parts, plays and claims are below it. */
export const base = new URL(about?.getAttribute("content") ?? "", location.href).pathname;

export const inWeChat = navigator.userAgent.includes("MicroMessenger");

/** Set in the frame that the embedding script made. */
export const framed = about && window.name === "waggle" && parent !== window ? import("./framed.js") : null;

if (inWeChat && !framed && about?.hasAttribute("data-wechat")) import("./wechat.js");

/**
 * A channel that an app has put into its web view, or undefined.
 * @param {string} name
 * @returns {{postMessage(json: string): void} | undefined}
 */
export function app(name) {
  const view = /** @type {any} */ (window);
  return view[`Waggle${name}`] ?? view.webkit?.messageHandlers?.[`Waggle${name}`];
}
