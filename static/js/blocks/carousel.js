// <slide-show data-seconds> adds arrows, dots and a timer to slides that scroll by themselves.
import { define, find, on } from "../ui/dom.js";
import { rotate } from "./rotation.js";

define("slide-show", (show) => {
  const slides = find(show, ".slides", HTMLElement);
  const dots = [...show.querySelectorAll(".slide-dot")];
  if (dots.length < 2) return;
  const current = () => Math.round(slides.scrollLeft / (slides.clientWidth || 1));
  const go = (/** @type {number} */ to) => {
    slides.scrollLeft = ((to + dots.length) % dots.length) * slides.clientWidth;
  };
  const mark = () => {
    for (const dot of dots) dot.removeAttribute("aria-current");
    dots[current()]?.setAttribute("aria-current", "true");
  };

  find(show, ".slide-tools", HTMLElement).hidden = false;
  on(show, "click", "[data-step]", (button) => go(current() + Number(button.dataset.step)));
  on(show, "click", ".slide-dot", (dot) => go(dots.indexOf(dot)));
  slides.addEventListener("scroll", mark, { passive: true });
  mark();
  const ms = Number(show.dataset.seconds) * 1000;
  if (ms > 0) rotate(show, ms, () => go(current() + 1));
});
