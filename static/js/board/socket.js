// One WebSocket that comes back by itself. Each connection begins with a whole snapshot.

const ACCESS_REVOKED = 4403;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 15_000;
/** The server beats every 15 seconds. */
const SILENCE_MS = 35_000;

/**
 * @typedef {object} Scene
 * @property {"connecting" | "open" | "retrying" | "closed"} link
 * @property {string[] | null} order The parts' keys, or null before the first snapshot.
 * @property {Record<string, string>} parts
 */

/**
 * Keeps a scene current, until it reports the link as closed.
 * @param {URL} address
 * @param {Scene} scene What is known so far.
 * @param {(scene: Scene) => void} changed
 */
export function connect(address, scene, changed) {
  /** @type {WebSocket | undefined} */
  let socket;
  let failures = 0;
  let timer = 0;

  /** @param {Partial<Scene>} change */
  const report = (change) => {
    scene = { ...scene, ...change };
    changed(scene);
  };

  /** @param {number} wait @param {() => void} then */
  const after = (wait, then) => {
    clearTimeout(timer);
    timer = window.setTimeout(then, wait);
  };

  // A dead link may take minutes to report its close, so it is not waited for.
  const drop = () => {
    if (!socket) return;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  };

  const retry = () => {
    drop();
    report({ link: "retrying" });
    // The jitter keeps every browser from returning at once after a restart.
    after(Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random()), open);
  };

  const open = () => {
    drop();
    socket = new WebSocket(address);
    after(SILENCE_MS, retry);
    socket.onmessage = ({ data }) => {
      failures = 0;
      after(SILENCE_MS, retry);
      /** @type {{order?: string[], parts?: Record<string, string>}} */
      const { order, parts } = JSON.parse(data);
      if (!order) return;
      report({
        link: "open",
        order,
        parts: Object.fromEntries(order.map((key) => [key, parts?.[key] ?? scene.parts[key] ?? ""])),
      });
    };
    socket.onclose = ({ code }) => {
      if (code !== ACCESS_REVOKED) return retry();
      clearTimeout(timer);
      report({ link: "closed", order: [], parts: {} });
    };
  };

  const hurry = () => scene.link === "retrying" && !document.hidden && open();
  addEventListener("online", hurry);
  addEventListener("offline", () => scene.link !== "closed" && retry());
  document.addEventListener("visibilitychange", hurry);
  open();
}
