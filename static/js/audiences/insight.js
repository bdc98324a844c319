// <audience-insight> shows the count, charts and sample of a rule. <search-watch> reloads the page when a search has ended.
import { define, find, on } from "../ui/dom.js";

const SETTLE_MS = 250;
const WATCH_MS = 1000;

/** Tells the panel which rule to describe, in its detail. */
export const DESCRIBE = "describe-rule";
/** Bubbles from the panel once it has. */
export const DESCRIBED = "rule-described";

define("audience-insight", (panel) => {
  let rule = panel.dataset.audience ? JSON.stringify({ audience: panel.dataset.audience }) : "";
  let charts = /** @type {string[]} */ ([]);
  let asking = new AbortController();
  let timer = 0;

  async function ask() {
    const { signal } = asking;
    const body = JSON.stringify({ rule: JSON.parse(rule), charts });
    const card = find(panel, ".insight", HTMLElement);
    try {
      const options = { method: "POST", body, signal, headers: { "Content-Type": "application/json" } };
      const answer = await fetch(panel.getAttribute("src") ?? "", options);
      const html = await answer.text();
      if (!answer.ok || answer.redirected) throw new Error(answer.statusText);
      const focused = panel.querySelector(":focus")?.id;
      card.outerHTML = html;
      if (focused) document.getElementById(focused)?.focus();
    } catch {
      if (signal.aborted) return;
      card.replaceChildren(Object.assign(document.createElement("p"), { textContent: panel.dataset.failed }));
    }
    panel.ariaBusy = null;
    const summary = panel.querySelector("[data-announce]")?.textContent ?? panel.dataset.failed ?? "";
    find(panel, "[role=status]", HTMLElement).textContent = summary;
    panel.dispatchEvent(new Event(DESCRIBED, { bubbles: true }));
  }

  /** @param {number} wait */
  function askAfter(wait) {
    asking.abort();
    asking = new AbortController();
    panel.ariaBusy = "true";
    clearTimeout(timer);
    timer = setTimeout(ask, wait);
  }

  document.addEventListener(DESCRIBE, (event) => {
    if (!(event instanceof CustomEvent) || event.detail === rule) return;
    rule = event.detail;
    askAfter(SETTLE_MS);
  });
  on(panel, "change", "select", () => {
    charts = [...panel.querySelectorAll("select")].map((menu) => menu.value);
    askAfter(0);
  });
  if (panel.dataset.audience) askAfter(0);
});

define("search-watch", (watch) => {
  const timer = setInterval(async () => {
    if (!watch.isConnected) return clearInterval(timer);
    const status = await fetch(watch.getAttribute("src") ?? "")
      .then((answer) => answer.json())
      .catch(() => ({ state: "running" }));
    if (status.state === "running") return;
    clearInterval(timer);
    location.reload();
  }, WATCH_MS);
});
