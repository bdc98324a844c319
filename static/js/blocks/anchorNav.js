// <anchor-nav> marks the bookmark that the visitor has scrolled to, and keeps its link in view.
import { define, find } from "../ui/dom.js";

/** A block is the current one once its top is this far down the screen. */
const READING_LINE = 0.3;

define("anchor-nav", (bar) => {
  const nav = find(bar, "nav", HTMLElement);
  const links = [...nav.querySelectorAll("a")];
  const targetOf = (/** @type {Element} */ link) => document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
  /** A link that was followed stays marked, though the page may be too short to bring its block to the top. */
  let followed = false;

  /** @param {HTMLElement | undefined} current */
  const mark = (current) => {
    if (!current || current.hasAttribute("aria-current")) return;
    for (const link of links) link.removeAttribute("aria-current");
    current.setAttribute("aria-current", "location");
    nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.offsetWidth) / 2;
  };
  const follow = () => {
    // A block that this screen or this visitor does not get has no box. A popup has no height, and is no place.
    for (const link of links) link.hidden = targetOf(link)?.getClientRects().length === 0;
    const places = links.filter((link) => targetOf(link)?.offsetHeight);
    const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const line = innerHeight * (atEnd ? 1 : READING_LINE);
    const passed = places.filter((link) => (targetOf(link)?.getBoundingClientRect().top ?? 0) <= line);
    if (!followed) mark(passed.at(-1) ?? places[0]);
  };

  for (const link of links) {
    link.addEventListener("click", () => {
      followed = Boolean(targetOf(link)?.offsetHeight);
      if (followed) mark(link);
    });
  }
  for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    addEventListener(
      type,
      () => {
        followed = false;
      },
      { passive: true },
    );
  }
  addEventListener("scroll", follow, { passive: true });
  new ResizeObserver(() => requestAnimationFrame(follow)).observe(document.body);
});
