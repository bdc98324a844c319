// Puts a video site's player in the place of its cover, once the visitor presses play.
import { on } from "../ui/dom.js";

on(document, "click", ".video [data-player]", (link, event) => {
  if (!link.dataset.player) return;
  event.preventDefault();
  const player = Object.assign(document.createElement("iframe"), {
    title: link.getAttribute("aria-label"),
    allow: "autoplay; encrypted-media; fullscreen; picture-in-picture",
    // YouTube refuses to play for a page that sends no referrer.
    referrerPolicy: "strict-origin-when-cross-origin",
    src: link.dataset.player,
  });
  link.parentElement?.replaceWith(player);
  player.focus();
});
