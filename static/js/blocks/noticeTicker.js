// <notice-ticker> shows its notices one at a time.
import { define } from "../ui/dom.js";
import { rotate } from "./rotation.js";

const NOTICE_MS = 4000;

define("notice-ticker", (ticker) => {
  const notices = [...ticker.querySelectorAll("li")];
  let now = 0;
  const show = (/** @type {number} */ at) => {
    now = at % notices.length;
    for (const [i, notice] of notices.entries()) notice.toggleAttribute("data-now", i === now);
  };
  if (notices.length < 2 || !rotate(ticker, NOTICE_MS, () => show(now + 1))) return;
  for (const [i, notice] of notices.entries()) notice.addEventListener("focusin", () => show(i));
  ticker.toggleAttribute("data-turning", true);
  show(0);
});
