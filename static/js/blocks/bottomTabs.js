// <bottom-tabs> marks the link to this page, or to the bookmark on it that was last followed.
import { define } from "../ui/dom.js";

define("bottom-tabs", (bar) => {
  const links = [...bar.querySelectorAll("a")];
  const mark = () => {
    const here = links.filter((link) => link.host === location.host && link.pathname === location.pathname);
    const leadsTo = (/** @type {string[]} */ ...hashes) => here.find((link) => hashes.includes(link.hash));
    const current = leadsTo(location.hash) ?? leadsTo("", "#top");
    for (const link of links) link.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "page");
  };
  addEventListener("hashchange", mark);
  mark();
});
