// <tab-set> shows one panel at a time. The arrow keys, Home and End move between its tabs.
import { define } from "../ui/dom.js";

define("tab-set", (set) => {
  const list = set.querySelector(":scope > [role=tablist]");
  if (!list) return;
  list.removeAttribute("hidden");
  const tabs = [...list.querySelectorAll("button")];
  const panels = [...set.querySelectorAll(":scope > .tab-panel")];
  const onScreen = () => tabs.filter((tab) => getComputedStyle(tab).display !== "none");
  const choose = (/** @type {HTMLElement | undefined} */ chosen) => {
    for (const [i, tab] of tabs.entries()) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      panels[i].toggleAttribute("hidden", tab !== chosen);
    }
  };

  for (const [i, tab] of tabs.entries()) {
    tab.addEventListener("click", () => choose(tab));
    panels[i].addEventListener("reveal", () => choose(tab));
    tab.addEventListener("keydown", (event) => {
      const shown = onScreen();
      const at = shown.indexOf(tab);
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const next = shown.at(to % shown.length);
      choose(next);
      next?.focus();
    });
  }
  choose(onScreen()[0]);
});
