// The board's scene, shared by all of a browser's tabs. Whichever holds the lock has the one socket, and the
// lock passes on when that tab closes. Browsers have no locks on plain HTTP, so there each tab has its own.
import { find } from "../ui/dom.js";
import { connect } from "./socket.js";

/** @typedef {import("./socket.js").Scene} Scene */

export const tray = find(document, "#alerts", HTMLElement);
const user = document.body.dataset.user ?? "";
const address = new URL(`${tray.dataset.board}/live`, location.href);
address.protocol = address.protocol.replace("http", "ws");
address.search = new URLSearchParams({ user, lang: document.documentElement.lang }).toString();

/** @type {Scene} */
let scene = { link: "connecting", order: null, parts: {} };
/** @type {((scene: Scene, before: Scene) => void)[]} */
const followers = [];
let leading = false;

/** Whether this tab has a socket. */
export const isLeading = () => leading;

/** @param {(scene: Scene, before: Scene) => void} follower Called now, and after each change. */
export function follow(follower) {
  followers.push(follower);
  follower(scene, scene);
}

/** @param {Scene} next */
function show(next) {
  const before = scene;
  scene = next;
  if (scene.link !== "connecting") document.documentElement.dataset.live = scene.link;
  for (const follower of followers) follower(scene, before);
}

/**
 * Resolves when the server has ended the session's access.
 * @param {BroadcastChannel} [others]
 */
function lead(others) {
  leading = true;
  return new Promise((resign) => {
    connect(address, scene, (next) => {
      show(next);
      others?.postMessage(next);
      leading = next.link !== "closed";
      if (!leading) resign(undefined);
    });
  });
}

if (navigator.locks) {
  const others = new BroadcastChannel(address.href);
  let standing = false;
  const stand = async () => {
    if (standing) return;
    standing = true;
    await navigator.locks.request(address.href, () => lead(others));
    standing = false;
  };
  others.onmessage = ({ data }) => {
    // A tab that has resigned stands again when another shows that someone has signed in.
    if (data.link !== "closed") stand();
    if (data === "hello") leading && others.postMessage(scene);
    else if (!leading) show(data);
  };
  others.postMessage("hello");
  stand();
} else {
  lead();
}

new BroadcastChannel("waggle.user").onmessage = ({ data }) => data !== user && location.reload();

// A page that comes back from the browser's cache has lost its socket without being told.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
