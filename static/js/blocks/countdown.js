// <count-down> counts to the first of its targets that is still ahead.
import { define, find } from "../ui/dom.js";
import { clock as pageClock } from "../visit/clock.js";

define("count-down", (element) => {
  const targets = [...element.querySelectorAll("p")].filter((line) => line.dataset.target);
  const clock = find(element, ".countdown-clock", HTMLElement);
  const over = find(element, "[data-over]", HTMLElement);
  const momentOf = (/** @type {HTMLElement} */ line) => Date.parse(line.dataset.target ?? "");

  const tick = () => {
    const now = pageClock();
    const next = targets.find((line) => momentOf(line) > now);
    for (const line of targets) line.hidden = line !== next;
    clock.hidden = !next;
    over.hidden = Boolean(next);
    if (!next || !element.isConnected) return;
    const seconds = Math.ceil((momentOf(next) - now) / 1000);
    const parts = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60, seconds % 60];
    for (const [i, digits] of clock.querySelectorAll("b").entries()) {
      digits.textContent = String(Math.floor(parts[i])).padStart(2, "0");
    }
    setTimeout(tick, 1000 - (now % 1000));
  };
  tick();
});
