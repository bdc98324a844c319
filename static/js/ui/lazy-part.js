// <lazy-part src> loads its HTML each time it comes into view.
import { define } from "./dom.js";

define("lazy-part", (part) => {
  new IntersectionObserver(async (entries) => {
    if (!entries.at(-1)?.isIntersecting) return;
    const answer = await fetch(part.getAttribute("src") ?? "").catch(() => null);
    if (answer?.ok) part.innerHTML = await answer.text();
    else part.textContent = part.dataset.failed ?? "";
    part.removeAttribute("aria-busy");
  }).observe(part);
});
