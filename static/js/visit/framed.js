// The page's side of embedding. The embedding page keeps the visitor's passes, since a frame may have neither
// cookies nor storage, and it gives the frame the height of its content.
import { on } from "../ui/dom.js";
import { base } from "./around.js";

const HEADER = "Waggle-Passes";
const root = document.documentElement;
const embedders = document.querySelector("meta[name=waggle]")?.getAttribute("data-embedders")?.split(" ") ?? [];

/** @type {Promise<{port: MessagePort, token: string}>} Never settles for an origin that is not allowed. */
const greeted = new Promise((resolve) => {
  addEventListener("message", ({ source, origin, data, ports: [port] }) => {
    if (source === parent && embedders.includes(origin) && port) resolve({ port, token: data.token });
  });
  parent.postMessage({ waggle: "hello" }, "*");
});

/**
 * @param {string} type
 * @param {unknown} [detail]
 * @returns {Promise<any>} The embedding page's answer.
 */
async function tell(type, detail) {
  const { port } = await greeted;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    port.postMessage({ type, detail }, [port2]);
  });
}

/** @type {(address: string, options: RequestInit) => Promise<Response>} */
async function carry(address, options) {
  const headers = new Headers(options.headers);
  headers.set(HEADER, (await tell("passes")) || "none");
  const response = await fetch(address, { ...options, headers, credentials: "omit" });
  if (response.headers.has(HEADER)) await tell("passes", response.headers.get(HEADER));
  return response;
}

/** @param {{token?: string}} body Without a token it asks for a guest's pass. */
const askForPass = (body) => carry(`${base}/pass?lang=${root.lang}`, { method: "POST", body: JSON.stringify(body) });

async function tradeToken() {
  const { token } = await greeted;
  if (!token) return;
  const response = await askForPass({ token });
  if (response.status >= 500) throw new Error("the token could not be checked");
  await tell("traded", response.ok ? "" : (await response.json()).detail);
}

/** @type {Promise<void> | null} */
let entering = null;
/** @type {Promise<Response> | null} */
let admitting = null;

/** @type {(address: string, options: RequestInit) => Promise<Response>} */
export async function send(address, options) {
  // Until the token has had its answer nothing else is sent, or a member would play as a guest.
  entering ??= tradeToken().catch((error) => {
    entering = null;
    throw error;
  });
  await entering;
  // A pass that came with a play's own answer could be lost with it, and the prize too. So it is kept first.
  // Counting, which is sent with keepalive, makes no guest.
  if (options.method === "POST" && !options.keepalive) {
    admitting ??= askForPass({}).finally(() => {
      admitting = null;
    });
    const response = await admitting;
    if (!response.ok) return response.clone();
  }
  return carry(address, options);
}

const styles = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: new URL("../../css/visit/framed.css", import.meta.url).href,
  onload: () => new ResizeObserver(() => tell("height", document.body.offsetHeight)).observe(document.body),
});
document.head.append(styles);

greeted.then(({ port }) => {
  port.onmessage = ({ data }) => {
    root.style.setProperty("--view-top", `${data.top}px`);
    root.style.setProperty("--view-height", `${data.height}px`);
  };
});

addEventListener("played", (event) => tell("play", /** @type {CustomEvent} */ (event).detail));

on(document, "click", "a[href]", (link, event) => {
  if (!(link instanceof HTMLAnchorElement) || link.download) return;
  // Most sites refuse to be framed.
  if (link.origin !== location.origin) link.target ||= "_top";
  else if (/^\/v\/[^/]+\/sign-in$/.test(link.pathname)) {
    event.preventDefault();
    tell("signin", link.pathname + link.search);
  }
});
