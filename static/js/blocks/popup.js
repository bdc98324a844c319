// <pop-up data-key data-opens data-seconds data-again> opens its dialog by itself, or for a link to its bookmark.
import { define, find } from "../ui/dom.js";

const DAY_MS = 86_400_000;
const BUSY_MS = 1000;

define("pop-up", (popup) => {
  const dialog = find(popup, "dialog", HTMLDialogElement);
  const { key, opens, seconds, again } = popup.dataset;
  const slot = `waggle.popup:${location.pathname}:${key}`;
  const remembers = again !== "always" && popup.closest("main")?.dataset.mode === "public";
  let timer = 0;

  // Some apps' web views refuse storage. There the popup opens on every visit.
  const wasSeen = () => {
    try {
      const at = remembers && Number(localStorage.getItem(slot));
      return at && (again === "never" || Date.now() - at < DAY_MS);
    } catch {
      return false;
    }
  };
  const open = () => {
    clearTimeout(timer);
    if (!dialog.open) dialog.showModal();
    try {
      if (remembers) localStorage.setItem(slot, String(Date.now()));
    } catch {}
  };
  // It never breaks into a game, another dialog or typing. Nor does it open while it is hidden, which would lock the page.
  const openWhenFree = () => {
    const busy = document.querySelector("dialog[open], [data-playing], input:focus, textarea:focus");
    if (busy || popup.getClientRects().length === 0) timer = setTimeout(openWhenFree, BUSY_MS);
    else open();
  };

  if (opens !== "link" && !wasSeen()) timer = setTimeout(openWhenFree, opens === "delay" ? Number(seconds) * 1000 : 0);
  popup.parentElement?.addEventListener("reveal", (event) => {
    event.preventDefault();
    // The containers around it open later in the same event.
    setTimeout(() => popup.getClientRects().length > 0 && open());
  });
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
});
