// Loads the page again once a block's time has come or gone, at a moment when that interrupts nothing.
const SPREAD_MS = 3000;
const PATIENCE_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 30;

const due = Date.parse(document.querySelector("main")?.dataset.changes ?? "");
let typed = false;
document.addEventListener("input", () => {
  typed = true;
});

function reloadIfIdle() {
  const busy = typed || document.hidden || document.querySelector("dialog[open], [aria-busy=true]");
  if (busy || Date.now() < due) setTimeout(reloadIfIdle, SPREAD_MS);
  else location.reload();
}

// A page that is overdue as it arrives came from a cache, or this clock is fast. Asking again at once would loop.
const left = due - Date.now();
setTimeout(reloadIfIdle, Math.min(left > 0 ? left : PATIENCE_MS - left, LONGEST_TIMER_MS) + Math.random() * SPREAD_MS);
