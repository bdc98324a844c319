// Reports the view of a published page, and clicks on its blocks. The page itself may have come from a cache.
import { kept, request } from "./request.js";

const CONTROLS = "a[href], button, summary, canvas, [role=button], [role=tab]";

/** @param {string} [block] */
function report(block) {
  const first = !kept(block ? "clicked" : "seen", "1");
  // keepalive lets it outlive a click that leaves the page.
  request("seen", { method: "POST", keepalive: true, body: JSON.stringify({ block, first }) }).catch(() => {});
}

report();
document.addEventListener(
  "click",
  ({ target, isTrusted }) => {
    const block = target instanceof Element && target.closest(CONTROLS)?.closest("[data-id]")?.getAttribute("data-id");
    if (block && isTrusted) report(block);
  },
  { capture: true },
);
