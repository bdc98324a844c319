// Sends a trip request, and the traveller's answers to its plans.
import { on } from "../ui/dom.js";
import { refresh, request } from "../visit/visit.js";

/** Plans arrive while the traveller waits, so the page looks more often than it otherwise would. */
const WATCH_MS = 5000;
const mode = document.querySelector("main")?.dataset.mode;

/** @typedef {{code?: string, detail?: string, errors?: {field?: string, message: string}[]}} Problem */

/**
 * @param {HTMLFormElement} form
 * @param {Problem} problem
 */
function explain(form, { detail = "", errors = [] }) {
  for (const field of form.querySelectorAll("[data-ask]")) {
    const fault = errors.find((each) => each.field === field.getAttribute("data-ask"));
    field.querySelector(".mistake")?.replaceChildren(fault?.message ?? "");
    for (const control of field.querySelectorAll("input, textarea")) control.ariaInvalid = fault ? "true" : null;
  }
  const first = form.querySelector("[aria-invalid]");
  if (first instanceof HTMLElement) first.focus();
  form.querySelector("[data-refusal]")?.replaceChildren(first ? "" : (errors[0]?.message ?? detail));
}

// No key is needed: the server takes the same request for one while it is open, and each answer is safe to repeat.
on(document, "submit", "form[data-trip]", async (form, event) => {
  event.preventDefault();
  if (!(form instanceof HTMLFormElement) || form.ariaBusy === "true") return;
  const words = form.closest("[data-offline]");
  form.ariaBusy = "true";
  const body = JSON.stringify(Object.fromEntries(new FormData(form)));
  /** @type {Problem} */
  const problem =
    mode === "preview"
      ? { code: "preview", detail: words?.getAttribute("data-preview") ?? "" }
      : await request(`trips${form.dataset.trip}`, { method: "POST", body })
          .then((response) => response.json())
          .catch(() => ({ code: "offline", detail: words?.getAttribute("data-offline") }));
  form.ariaBusy = null;
  explain(form, problem);
  for (const sent of document.querySelectorAll(".trip-sent"))
    sent.toggleAttribute("hidden", Boolean(problem.code) || !form.contains(sent));
  if (problem.code) return;
  form.reset();
  form.closest("details")?.toggleAttribute("open", false);
  await refresh();
  if (!form.dataset.trip) document.querySelector(".own-trip")?.scrollIntoView({ block: "center" });
});

on(document, "change", ".trip-form [name=departs]", (departs) => {
  if (departs instanceof HTMLInputElement)
    departs.form?.querySelector("[name=returns]")?.setAttribute("min", departs.value);
});

// A refresh replaces a live part, so what the traveller had unfolded or typed is carried over by id.
/** @type {Map<string, Element>} */
const unfolded = new Map();
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof HTMLDetailsElement) || !target.isConnected) return;
    if (target.open) unfolded.set(target.id, target);
    else unfolded.delete(target.id);
  },
  true,
);

document.addEventListener("refreshed", ({ target }) => {
  if (!(target instanceof Element)) return;
  for (const fresh of target.querySelectorAll("details")) {
    const kept = unfolded.get(fresh.id);
    if (kept && fresh.dataset.action) fresh.replaceWith(kept);
    else if (kept) fresh.open = true;
  }
  const places = target.querySelector("datalist");
  const form = places && target.closest("form");
  for (const date of form?.querySelectorAll("[type=date]:not([min])") ?? [])
    date.setAttribute("min", places?.dataset.today ?? "");
  form?.querySelector("[data-ask=budget] span")?.setAttribute("data-unit", places?.dataset.currency ?? "");
});

setInterval(() => {
  const waiting = document.querySelector(
    ".own-trip:is([data-phase=waiting], [data-phase=raised], [data-phase=grabbed], [data-phase=planned], [data-phase=confirmed])",
  );
  if (mode === "public" && waiting && !document.hidden && !document.activeElement?.closest(".own-trips textarea"))
    refresh();
}, WATCH_MS);
